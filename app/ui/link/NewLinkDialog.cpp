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
    form->addRow(tr("Difficulty"), newButtonPicker(m_options.difficulty, Words::name, onEdited));
    form->addRow(tr("Players"), newButtonPicker(m_options.company, Words::name, onEdited));
    m_pace = newButtonPicker(m_options.pace, Words::name, onEdited);
    form->addRow(tr("Clock"), m_pace);
    form->setRowVisible(m_pace, !m_isGentle);
    form->addRow(tr("Edge"), newButtonPicker(m_options.edge, Words::name, onEdited));
    form->addRow(tr("Shift"), newListPicker(m_options.shift, LinkText::name, onEdited));
    form->addRow(m_numbers = newNumberGrid());
}

QWidget *NewLinkDialog::newNumberGrid()
{
    constexpr int columns = 4;
    auto *numbers = new QWidget;
    auto *grid = new QGridLayout(numbers);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(6);
    grid->setVerticalSpacing(3);
    const auto add = [&](const QString &caption, int &value, int min, int max) {
        const int place = grid->count() / 2;
        QSpinBox *box = newNumberPicker(value, min, max, [this] { refresh(); });
        QLabel *label = newLabel(TextStyle::Quiet, caption);
        label->setBuddy(box);
        grid->addWidget(label, place / columns * 2, place % columns);
        grid->addWidget(box, place / columns * 2 + 1, place % columns);
        grid->setColumnStretch(place % columns, 1);
        return box;
    };
    link::Setup &custom = m_options.custom;
    add(tr("Rows"), custom.rows, LinkOptions::minSide, link::maxSide);
    add(tr("Columns"), custom.columns, LinkOptions::minSide, link::maxSide);
    add(tr("Kinds"), custom.kinds, 1, link::faceCount);
    m_seconds = add(tr("Seconds"), custom.seconds, LinkOptions::minSeconds, link::maxSeconds);
    add(tr("Hints"), custom.items.hints, 0, link::maxItems);
    add(tr("Shuffles"), custom.items.shuffles, 0, link::maxItems);
    add(tr("Bombs"), custom.items.bombs, 0, link::maxItems);
    return numbers;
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
    const bool isCustom = m_options.difficulty == Difficulty::Custom;
    m_numbers->setVisible(isCustom);
    m_pace->setEnabled(m_options.company == Company::Alone && !m_isGentle);
    m_seconds->setEnabled(m_pace->isEnabled() && m_options.pace == Pace::Timed);

    using Cause = link::DealError::Cause;
    const int tiles = m_options.custom.rows * m_options.custom.columns;
    if (!isCustom || isPlayable(m_options.custom)) {
        setNote(tr("Every deal can be cleared. A shift slides the tiles after each pair; a closed "
                   "edge keeps paths inside the board."));
    } else {
        setObjection(LinkText::describe(tiles % 2 != 0
                                            ? link::DealError{Cause::OddTileCount, tiles}
                                            : link::DealError{Cause::TooManyKinds, tiles / 2}));
    }
}

} // namespace lian
