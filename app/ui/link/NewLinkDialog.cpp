#include "ui/link/NewLinkDialog.h"

#include "link/Dealer.h"
#include "text/LinkText.h"
#include "ui/frame/Words.h"
#include "ui/kit/Controls.h"
#include "ui/kit/Picker.h"
#include "ui/link/BattleRows.h"

#include <QDialogButtonBox>
#include <QFormLayout>

namespace lian {

NewLinkDialog::NewLinkDialog(const LinkOptions &options, bool isGentle, Unfinished unfinished,
                             QWidget *parent)
    : Dialog(parent, tr("New Game of Link"), tr("Start"))
    , m_options(options)
    , m_isGentle(isGentle)
    , m_unfinished(std::move(unfinished))
    , m_continue(buttons()->addButton(tr("Continue"), QDialogButtonBox::ResetRole))
{
    QWidget *styles = newButtonPicker(m_options.style, Words::name, [this] { refresh(); });
    for (QPushButton *button : styles->findChildren<QPushButton *>())
        button->setMinimumSize(150, 44);
    body()->addWidget(styles);
    addClassicPage();
    addPage()->addRow(tr("Difficulty"), newButtonPicker(m_options.marathon, Words::name, [] {}));
    BattleRows::add(addPage(), m_options.battle, [this] { refresh(); });
    m_continue->setAutoDefault(false);
    connect(m_continue, &QPushButton::clicked, this, [this] {
        reject();
        emit continued(m_options.style);
    });
    layout()->setSizeConstraint(QLayout::SetFixedSize);
    refresh();
}

QFormLayout *NewLinkDialog::addPage()
{
    body()->addWidget(m_pages.emplace_back(new QWidget));
    auto *form = new QFormLayout(m_pages.back());
    form->setContentsMargins(0, 6, 0, 0);
    form->setVerticalSpacing(7);
    return form;
}

void NewLinkDialog::addClassicPage()
{
    const auto onEdited = [this] { refresh(); };
    QFormLayout *form = addPage();
    m_difficulty = newButtonPicker(m_options.difficulty, Words::name, onEdited);
    form->addRow(tr("Difficulty"), m_difficulty);
    form->addRow(tr("Players"), newButtonPicker(m_options.company, Words::name, onEdited));
    m_pace = newButtonPicker(m_options.pace, Words::name, onEdited);
    form->addRow(tr("Clock"), m_pace);
    form->setRowVisible(m_pace, !m_isGentle);
    form->addRow(tr("Edge"), newButtonPicker(m_options.edge, Words::name, onEdited));
    form->addRow(tr("Shift"), newListPicker(m_options.shift, LinkText::name, onEdited));
    addNumberGrid(form);
}

void NewLinkDialog::addNumberGrid(QFormLayout *form)
{
    constexpr int columns = 4;
    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(6);
    grid->setVerticalSpacing(3);
    form->addRow(grid);
    const auto add = [&](const QString &caption, int &value, int min, int max) {
        const auto place = static_cast<int>(m_boxes.size());
        QSpinBox *box = newNumberPicker(value, min, max, [this] { onNumberEdited(); });
        QLabel *label = newLabel(TextStyle::Quiet, caption);
        label->setBuddy(box);
        grid->addWidget(label, place / columns * 2, place % columns);
        grid->addWidget(box, place / columns * 2 + 1, place % columns);
        grid->setColumnStretch(place % columns, 1);
        m_boxes.emplace_back(box, &value);
        return box;
    };
    add(tr("Rows"), m_shown.rows, LinkOptions::minSide, link::maxSide);
    add(tr("Columns"), m_shown.columns, LinkOptions::minSide, link::maxSide);
    add(tr("Kinds"), m_shown.kinds, 1, link::faceCount);
    m_seconds = add(tr("Seconds"), m_shown.seconds, LinkOptions::minSeconds, link::maxSeconds);
    add(tr("Hints"), m_shown.items.hints, 0, link::maxItems);
    add(tr("Shuffles"), m_shown.items.shuffles, 0, link::maxItems);
    add(tr("Bombs"), m_shown.items.bombs, 0, link::maxItems);
}

void NewLinkDialog::onNumberEdited()
{
    m_options.custom = m_shown;
    m_options.custom.kinder = false;
    m_difficulty->findChildren<QPushButton *>()
        .at(static_cast<int>(Difficulty::Custom))
        ->setChecked(true);
    refresh();
}

void NewLinkDialog::refresh()
{
    for (const LinkStyle style : allValues<LinkStyle>())
        m_pages[static_cast<int>(style)]->setVisible(style == m_options.style);
    const QString unfinished = m_unfinished(m_options.style);
    m_continue->setVisible(!unfinished.isEmpty());
    m_continue->setToolTip(unfinished);
    if (m_options.style == LinkStyle::Classic)
        refreshClassic();
    else if (m_options.style == LinkStyle::Battle)
        setNote(battleNote());
    else
        setNote(tr("Eleven boards, each sliding in its own way, on a few lives. A dead end costs a "
                   "life, and each board that you clear earns one. How far can you get?"));
}

QString NewLinkDialog::battleNote() const
{
    const BattleTerms terms = m_options.battle.terms(m_isGentle);
    return tr("Race on the same deal, and be the first to clear it.") + u'\n'
           + (terms.hasAttacks ? tr("Combos earn items, to help you or to throw at a rival.")
                               : tr("Nobody can attack."));
}

void NewLinkDialog::refreshClassic()
{
    const LinkOptions size{.difficulty = m_options.difficulty, .custom = m_options.custom};
    m_shown = m_isGentle ? size.gentleSetup() : size.setup();
    m_shown.seconds = size.setup().seconds;
    for (const auto &[box, value] : m_boxes) {
        const QSignalBlocker blocker(box);
        if (box->value() != *value)
            box->setValue(*value);
    }
    m_pace->setEnabled(m_options.company == Company::Alone && !m_isGentle);
    m_seconds->setEnabled(m_pace->isEnabled() && m_options.pace == Pace::Timed);

    using Cause = link::DealError::Cause;
    const int tiles = m_shown.rows * m_shown.columns;
    if (isPlayable(m_shown)) {
        setNote(tr("Every deal can be cleared. A shift slides the tiles after each pair; a closed "
                   "edge keeps paths inside the board."));
    } else {
        setObjection(LinkText::describe(tiles % 2 != 0
                                            ? link::DealError{Cause::OddTileCount, tiles}
                                            : link::DealError{Cause::TooManyKinds, tiles / 2}));
    }
}

} // namespace lian
