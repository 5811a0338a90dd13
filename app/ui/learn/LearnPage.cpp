#include "ui/learn/LearnPage.h"

#include "core/Names.h"
#include "text/study/ReviewText.h"
#include "ui/kit/Card.h"
#include "ui/kit/Controls.h"
#include "ui/kit/TileButton.h"
#include "ui/kit/look/Style.h"
#include "ui/learn/Learn.h"
#include "ui/learn/LearnText.h"
#include "views/art/Canvas.h"

#include <QEvent>
#include <QGridLayout>
#include <QMenu>
#include <QScrollArea>

namespace lian {
namespace {

constexpr QRgb finishedGreen = 0x23965a;

void paintBadge(QPainter &painter, const QRectF &square, Glyph glyph, QRgb colour)
{
    fillRounded(painter, square, square.width() / 2, QColor(colour));
    paintGlyph(painter, scaledAboutCentre(square, 0.6), glyph, Qt::white);
}

} // namespace

LearnPage::LearnPage(Router &router, const PuzzleBook &book)
    : Page(router, GameKind::Gomoku)
    , m_book(book)
    , m_rated(newTile(Glyph::Bolt, 0x2b74c9))
    , m_themes(newTile(Glyph::Gauge, 0x7a56c2))
    , m_daily(newTile(Glyph::Trophy, 0xe0413a))
    , m_repeats(newTile(Glyph::Restart, 0xd98315))
{
    auto *panel = new QWidget;
    panel->setFixedWidth(fontInfo().pixelSize() * 21);
    auto *column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(newNextStepCard());
    column->addWidget(newProgressCard());
    for (TileButton *tile : {m_rated, m_themes, m_daily, m_repeats})
        column->addWidget(tile);
    column->addStretch();
    // The window keeps its size, however long the texts are.
    panel->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 4, 4, 12);
    layout->setSpacing(16);
    layout->addWidget(panel);
    layout->addWidget(newChapters(), 1);
    setFocusProxy(m_start);

    connect(m_start, &QPushButton::clicked, this, [&] { router.open(book.nextStep()); });
    connect(m_rated, &QPushButton::clicked, this, [&] { router.open(book.rated()); });
    connect(m_themes, &QPushButton::clicked, this, &LearnPage::chooseTheme);
    connect(m_daily, &QPushButton::clicked, this, [&] { router.open(book.daily()); });
    connect(m_repeats, &QPushButton::clicked, this, [&] {
        if (const Drill due = book.repeats(); !due.exercises.empty())
            router.open(due);
    });
    connect(&book, &PuzzleBook::changed, this, &LearnPage::refreshIfShown);
}

CommandGroups LearnPage::tools() const
{
    return {{command::openProblems}};
}

TileButton *LearnPage::newTile(Glyph glyph, QRgb colour)
{
    return new TileButton([glyph, colour](QPainter &painter, const QRectF &square) {
        paintBadge(painter, square, glyph, colour);
    });
}

QWidget *LearnPage::newNextStepCard()
{
    auto *card = new Card;
    card->setTone(Card::Tone::Accent);
    QLabel *caption = newLabel(TextStyle::Quiet);
    translateWith(caption, [caption] { caption->setText(tr("Next step")); });
    m_start = newButton();
    m_start->setMinimumHeight(42);
    Style::setPrimary(m_start);

    auto *layout = new QVBoxLayout(card);
    layout->setSpacing(4);
    layout->addWidget(caption);
    layout->addWidget(m_nextTitle = newLabel(TextStyle::Heading));
    layout->addWidget(m_nextDetail = newLabel(TextStyle::Body));
    layout->addSpacing(4);
    layout->addWidget(m_start);
    return card;
}

QWidget *LearnPage::newProgressCard()
{
    auto *card = new Card;
    auto *layout = new QVBoxLayout(card);
    layout->setSpacing(2);
    layout->addWidget(m_rating = newLabel(TextStyle::Strong));
    layout->addWidget(m_progress = newLabel(TextStyle::Body));
    return card;
}

QWidget *LearnPage::newChapters()
{
    constexpr int columns = 3;
    auto *sheet = new QWidget;
    auto *grid = new QGridLayout(sheet);
    grid->setContentsMargins(0, 0, 8, 0);
    grid->setSpacing(6);
    for (const Chapter &chapter : Lessons::chapters()) {
        QLabel *heading = newLabel(TextStyle::Strong);
        translateWith(heading, [heading, &chapter] { heading->setText(chapter.title.text()); });
        heading->setContentsMargins(2, m_lessons.empty() ? 0 : 6, 0, 0);
        grid->addWidget(heading, grid->rowCount(), 0, 1, columns);
        const int top = grid->rowCount();
        for (int index = 0; const Lesson &lesson : chapter.lessons) {
            auto *tile = new TileButton([this, &lesson, number = m_lessons.size() + 1](
                                            QPainter &painter, const QRectF &square) {
                if (m_book.progress().lessons.contains(lesson.id)) {
                    paintBadge(painter, square, Glyph::Tick, finishedGreen);
                    return;
                }
                fillRounded(painter, square, square.width() / 2,
                            withAlpha(palette().color(QPalette::Text), 0.1));
                painter.setPen(palette().color(QPalette::Text));
                painter.setFont(sizedFont(font(), square.height() * 0.42, QFont::Bold));
                painter.drawText(square, Qt::AlignCenter, QString::number(number));
            });
            connect(tile, &QPushButton::clicked, this,
                    [this, &lesson] { router().open(Drill::of(lesson)); });
            grid->addWidget(tile, top + index / columns, index % columns);
            ++index;
            m_lessons.emplace_back(&lesson, tile);
        }
    }
    grid->setRowStretch(grid->rowCount(), 1);

    auto *scroller = new QScrollArea;
    scroller->setWidget(sheet);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return scroller;
}

void LearnPage::chooseTheme()
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const review::Theme theme : allValues<review::Theme>()) {
        if (!hasPuzzles(theme))
            continue;
        const auto [tries, passes] = m_book.progress().tallies.value(theme);
        menu->addAction(ReviewText::name(theme)
                            + (tries > 0
                                   ? QString(u'\t' + tr("%1 of %2 right").arg(passes).arg(tries))
                                   : QString()),
                        this, [this, theme] { router().open(m_book.rated(theme)); });
    }
    menu->popup(m_themes->mapToGlobal(m_themes->rect().topRight()));
}

/// The window may have been left open overnight.
void LearnPage::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::ActivationChange)
        refreshIfShown();
    Page::changeEvent(event);
}

void LearnPage::refresh()
{
    const Drill next = m_book.nextStep();
    m_nextTitle->setText(LearnText::title(next));
    m_nextDetail->setText(LearnText::summary(next));
    m_start->setText(tr("Start"));
    m_start->setAccessibleDescription(m_nextTitle->text());
    refreshProgress();

    m_rated->setTexts(tr("Puzzles"), tr("Near your rating"));
    m_themes->setTexts(tr("Themes"), tr("Practise one idea"));
    const QString streak =
        m_book.streak() > 1 ? tr("%n day(s) in a row", nullptr, m_book.streak()) : QString();
    m_daily->setTexts(tr("Daily Puzzle"), m_book.isDailySolved()
                                              ? "✓ " + (streak.isEmpty() ? tr("Solved") : streak)
                                              : tr("Not solved yet"));
    const auto coming = static_cast<int>(m_book.progress().repeats.size());
    const auto due = static_cast<int>(m_book.repeats().exercises.size());
    m_repeats->setTexts(tr("Second Chances"), due > 0 ? tr("%n due today", nullptr, due)
                                              : coming > 0
                                                  ? tr("%n to come on later days", nullptr, coming)
                                                  : tr("Nothing to repeat"));
    m_repeats->setEnabled(due > 0);
    for (const auto &[lesson, tile] : m_lessons) {
        tile->setTexts(lesson->title.text(),
                       m_book.progress().lessons.contains(lesson->id)
                           ? tr("Finished")
                           : tr("%n step(s)", nullptr, static_cast<int>(lesson->steps.size())));
    }
}

void LearnPage::refreshProgress()
{
    const PuzzleProgress &progress = m_book.progress();
    m_rating->setText(tr("Your puzzle rating: %1").arg(progress.rating));
    QStringList lines{
        tr("Lessons: %1 of %2").arg(progress.lessons.size()).arg(m_lessons.size()),
        tr("Puzzles: %L1 of %L2").arg(m_book.solvedCount()).arg(m_book.puzzleCount())};
    if (const auto weakest = progress.weakestTheme())
        lines << tr("Weakest theme: %1").arg(ReviewText::name(*weakest));
    m_progress->setText(lines.join(u'\n'));
}

} // namespace lian
