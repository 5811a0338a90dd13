#include "shell/link/EditorPage.h"

#include "shell/Services.h"
#include "shell/Words.h"
#include "shell/link/LevelOptionsDialog.h"
#include "shell/link/LinkTitles.h"
#include "shell/look/Icons.h"
#include "shell/widgets/HeadingCard.h"
#include "shell/widgets/Table.h"
#include "text/LinkText.h"
#include "views/art/Canvas.h"

#include <QButtonGroup>
#include <QFileInfo>

using lian::link::Cell;

namespace lian {

EditorPage::EditorPage(Services &services)
    : BoardPage(services)
    , m_editor(services.folder)
    , m_saving(this)
    , m_display(services)
    , m_view(m_display.view())
    , m_heading(new HeadingCard)
    , m_options(new Table)
{
    m_view->setShowsEmptyCells(true);
    m_options->setHeaderHidden(true);
    m_options->setColumnCount(2);
    layOut(m_view, {m_heading, newToolCard()}, m_options->onCard());

    bind(Command::New, {[this] { afterAsking([this] { m_editor.clear(); }); }});
    bind(Command::Save, {[this] { m_saving.save(source()); }});
    bind(Command::SaveAs, {[this] { m_saving.saveAs(source()); }});
    bind(Command::Undo, {[this] { m_editor.undo(); }, [this] { return m_editor.canUndo(); }});
    bind(Command::Redo, {[this] { m_editor.redo(); }, [this] { return m_editor.canRedo(); }});

    const auto beginStroke = [this](Point point, Cell cell) {
        m_stroke = cell;
        m_editor.beginStroke();
        m_editor.paint(point, cell);
    };
    // A stroke that starts on what the brush paints rubs it out instead.
    connect(m_view, &GridView::cellActivated, this, [this, beginStroke](Point point) {
        beginStroke(point, m_editor.layout().cells[point] == m_brush ? Cell() : m_brush);
    });
    connect(m_view, &GridView::cellInspected, this,
            [beginStroke](Point point) { beginStroke(point, {}); });
    connect(m_view, &GridView::cellDragged, this,
            [this](Point point) { m_editor.paint(point, m_stroke); });
    connect(&m_editor, &LevelEditor::changed, this, &EditorPage::refreshIfShown);
    connect(&m_saving, &SaveFlow::saved, this, &Page::fileUsed);
}

QWidget *EditorPage::newToolCard()
{
    auto *card = new Card;
    auto *layout = new QHBoxLayout(card);
    layout->setContentsMargins(10, 10, 10, 10);
    layout->setSpacing(6);
    auto *group = new QButtonGroup(card);
    for (const Cell brush : {Cell::blank(), Cell::wall()}) {
        QPushButton *button = newButton();
        button->setCheckable(true);
        button->setChecked(brush == m_brush);
        button->setIconSize({22, 22});
        button->setIcon(paintedIcon([brush](QPainter &painter, const QRectF &square) {
            const QRectF cell = square.adjusted(2, 0, -2, 0);
            brush.isWall() ? paintWall(painter, cell) : paintTile(painter, cell, {}, 0);
        }));
        translateWith(
            button, [button, brush] { button->setText(brush.isWall() ? tr("Wall") : tr("Tile")); });
        connect(button, &QPushButton::toggled, this, [this, brush](bool on) {
            if (on)
                m_brush = brush;
        });
        group->addButton(button);
        layout->addWidget(button);
    }
    return card;
}

QString EditorPage::title() const
{
    return Words::joined({tr("Level Editor"), levelName()});
}

std::vector<std::vector<Command>> EditorPage::tools() const
{
    using enum Command;
    return {{New, Open, Save}, {Undo, Redo}};
}

void EditorPage::suspend()
{
    if (m_editor.isModified())
        m_editor.keepDraft();
}

void EditorPage::open(const link::Layout &layout, const Origin &origin)
{
    afterAsking([this, layout, origin] { m_editor.open(layout, origin); });
}

void EditorPage::afterAsking(const std::function<void()> &replace)
{
    if (m_editor.isModified())
        m_saving.askAboutChanges(tr("This level has changes that are not in a file."), source(),
                                 replace);
    else
        replace();
}

void EditorPage::editOptions()
{
    auto *dialog = new LevelOptionsDialog(m_editor.layout(), this);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { m_editor.setLayout(dialog->level()); });
    dialog->open();
}

QString EditorPage::levelName() const
{
    if (!m_editor.layout().name.empty())
        return QString::fromStdString(m_editor.layout().name).left(LinkTitles::longestName);
    return m_editor.path().isEmpty() ? tr("Untitled")
                                     : QFileInfo(m_editor.path()).completeBaseName();
}

void EditorPage::showEvent(QShowEvent *event)
{
    m_editor.check();
    BoardPage::showEvent(event);
}

void EditorPage::refresh()
{
    const link::Layout &level = m_editor.layout();
    m_display.show(level.cells, level.edge);

    const QString file =
        m_editor.isModified() ? tr("Not saved") : QFileInfo(m_editor.path()).fileName();
    m_heading->setTexts(levelName(),
                        Words::joined({tr("%n tile(s)", nullptr, level.tileCount()), file}));
    m_options->setAccessibleName(tr("Options"));
    m_options->setRows({
        {tr("Size"), QStringLiteral("%1×%2").arg(level.cells.height()).arg(level.cells.width())},
        {tr("Shift"), LinkText::name(level.shift)},
        {tr("Edge"), Words::name(level.edge)},
        {tr("Kinds"), level.kinds > 0 ? QString::number(level.kinds) : tr("Automatic")},
        {tr("Clock"), level.seconds > 0 ? clockText(std::chrono::seconds(level.seconds))
                                        : Words::name(Pace::Relaxed)},
        {tr("Hints"), QString::number(level.items.hints)},
        {tr("Shuffles"), QString::number(level.items.shuffles)},
        {tr("Bombs"), QString::number(level.items.bombs)},
    });
    // The last answer stays up while the dealer works, or every stroke would flicker.
    if (!m_editor.isChecking())
        setMessage(message());
}

Message EditorPage::message()
{
    const Choice options{tr("Options…"), [this] { editOptions(); }};
    if (m_editor.layout().tileCount() == 0) {
        return {.text = tr("Click or drag to draw tiles and walls. The right button rubs out."),
                .choices = {options},
                .areChoicesEqual = true};
    }
    if (m_editor.problem()) {
        return {tr("Cannot be dealt yet"),
                LinkText::describe(*m_editor.problem()),
                Card::Tone::Warning,
                {options},
                true};
    }
    return {tr("Ready to play"),
            {},
            Card::Tone::Accent,
            {{tr("Try It"), [this] { emit trialRequested(m_editor.layout()); }}, options}};
}

} // namespace lian
