#include "ui/gomoku/NewGomokuDialog.h"

#include "gomoku/Handicap.h"
#include "ui/frame/Words.h"
#include "ui/gomoku/GomokuText.h"
#include "ui/gomoku/RuleRows.h"
#include "ui/kit/Controls.h"
#include "ui/kit/FilePicker.h"
#include "ui/kit/Picker.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>

using namespace lian::gomoku;

namespace lian {
namespace {

bool isSamePlayer(const PlayerSpec &a, const PlayerSpec &b)
{
    if (a.kind != b.kind)
        return false;
    if (a.kind == PlayerKind::Computer)
        return a.adapts == b.adapts && (a.adapts || a.level == b.level);
    return a.kind != PlayerKind::Program || a.program == b.program;
}

/// The first row if the player is in none.
int rowOf(const std::vector<PlayerSpec> &rows, const PlayerSpec &player)
{
    const auto found = std::ranges::find_if(rows, std::bind_front(isSamePlayer, player));
    return found == rows.end() ? 0 : static_cast<int>(found - rows.begin());
}

QComboBox *newPlayerList()
{
    auto *list = new QComboBox;
    list->setMaxVisibleItems(16);
    list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    list->setMinimumContentsLength(26);
    return list;
}

} // namespace

NewGomokuDialog::NewGomokuDialog(Settings &settings, HighScores scores, QWidget *parent)
    : Dialog(parent, tr("New Game of Gomoku"), tr("Start"))
    , m_settings(settings)
    , m_scores(std::move(scores))
    , m_options(settings->gomoku)
    , m_seat(solePerson(m_options.players).value_or(Seat::First))
    , m_self(m_options.players[m_seat])
    , m_opponent(m_options.players[opposite(m_seat)])
    , m_coaching(settings->coaching)
    , m_handicap(settings->handicap)
    , m_form(new QFormLayout)
    , m_moreForm(new QFormLayout)
    , m_opponents(newPlayerList())
    , m_levels(newPlayerList())
    , m_standIns(newPlayerList())
{
    auto *columns = new QHBoxLayout;
    columns->setSpacing(28);
    body()->addLayout(columns);
    columns->addLayout(m_form);
    m_form->setVerticalSpacing(7);
    addBasicRows();
    addHelpRows();
    QWidget *panel = newMorePanel();
    columns->addWidget(panel);
    panel->hide();

    QPushButton *more = buttons()->addButton(tr("More"), QDialogButtonBox::ResetRole);
    more->setAutoDefault(false);
    more->setCheckable(true);
    connect(more, &QPushButton::toggled, panel, &QWidget::setVisible);
    more->setChecked(m_options.rules != Rules());
    layout()->setSizeConstraint(QLayout::SetFixedSize);
    fillLists();
}

GomokuOptions NewGomokuDialog::options() const
{
    GomokuOptions chosen = m_options;
    const Seat seat = m_self.isPerson() && m_opponent.isPerson() ? Seat::First : m_seat;
    chosen.players[seat] = m_self;
    chosen.players[opposite(seat)] = m_opponent;
    return chosen;
}

void NewGomokuDialog::addBasicRows()
{
    m_form->addRow(tr("Opponent"), m_opponents);
    m_form->addRow(tr("Level"), m_levels);
    const auto colourOf = [](Seat seat) {
        return Words::name(seat == Seat::First ? Stone::Black : Stone::White);
    };
    m_sides = RuleRows::explained(newButtonPicker(m_seat, +colourOf, [] {}), {});
    m_form->addRow(tr("You play"), m_sides);

    connect(m_opponents, &QComboBox::activated, this, [this](int row) {
        m_opponent = row == 0   ? computers()[m_levels->currentIndex()]
                     : row == 1 ? PlayerSpec{PlayerKind::Person, m_opponent.level}
                                : programs()[row - 2];
        refresh();
    });
    connect(m_levels, &QComboBox::activated, this, [this](int row) {
        m_opponent = computers()[row];
        refresh();
    });
}

/// Each shows only for the players that it applies to.
void NewGomokuDialog::addHelpRows()
{
    m_coach = new QCheckBox(tr("A coach shows threats and warns me"));
    m_form->addRow(QString(), m_coach);
    connect(m_coach, &QCheckBox::clicked, this, [this](bool isOn) {
        m_coaching = isOn ? Coaching::Always : Coaching::Never;
        if (isCoached(options(), Coaching::LowLevels) == isOn)
            m_coaching = Coaching::LowLevels;
    });

    QSpinBox *stones = newNumberPicker(m_handicap, 0, maxHandicap, [] {});
    stones->setSpecialValueText(tr("No extra stones"));
    m_handicapRow = RuleRows::explained(stones, tr("Black starts with this many stones, and moves "
                                                   "first. Give Black to the weaker player."));
    m_form->addRow(tr("Handicap"), m_handicapRow);

    connect(this, &QDialog::accepted, this, [this] {
        m_settings.set(&Preferences::coaching, m_coaching);
        m_settings.set(&Preferences::handicap, m_handicap);
    });
}

QWidget *NewGomokuDialog::newMorePanel()
{
    auto *panel = new QWidget;
    panel->setFixedWidth(fontInfo().pixelSize() * 39);
    panel->setLayout(m_moreForm);
    m_moreForm->setContentsMargins({});
    m_moreForm->setVerticalSpacing(5);
    QWidget *clock = RuleRows::add(m_moreForm, m_options, [this] { refresh(); });
    m_moreForm->setRowVisible(clock, !m_settings->gentle);

    auto *strict = new QCheckBox(tr("Strict play"));
    strict->setChecked(m_options.isStrict);
    connect(strict, &QCheckBox::toggled, this, [this](bool isOn) {
        m_options.isStrict = isOn;
        refresh();
    });
    m_strictRow =
        RuleRows::explained(strict, tr("Forbidden points are not marked, and to play one loses."));
    m_moreForm->addRow(QString(), m_strictRow);

    m_moreForm->addRow(
        tr("Your seat"),
        RuleRows::explained(m_standIns, tr("Give it to a program, to watch two of them play.")));
    connect(m_standIns, &QComboBox::activated, this, [this](int row) {
        m_self = standIns()[row];
        refresh();
    });
    m_moreForm->addRow(
        tr("Engines"),
        RuleRows::explained(newEngineField(),
                            tr("Any program that speaks the Gomocup protocol can play.")));
    return panel;
}

QWidget *NewGomokuDialog::newEngineField()
{
    auto *field = new QWidget;
    auto *row = new QHBoxLayout(field);
    row->setContentsMargins({});
    row->setSpacing(6);
    const auto addButton = [&](const QString &label, const std::function<void()> &run) {
        auto *button = new QPushButton(label);
        button->setAutoDefault(false);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, run);
        return button;
    };
    field->setFocusProxy(addButton(tr("Add Engine…"), [this] { chooseProgram(); }));
    m_forget = addButton(tr("Remove Engine"), [this] { forgetChosenPrograms(); });
    QSpinBox *moveTime =
        newNumberPicker(m_options.programMoveTime, 1, GomokuOptions::maxProgramMoveTime, [] {});
    moveTime->setSuffix(tr(" s a move"));
    moveTime->setAccessibleName(tr("Engine time"));
    row->addWidget(m_moveTime = moveTime);
    return field;
}

std::vector<PlayerSpec> NewGomokuDialog::computers() const
{
    std::vector<PlayerSpec> players{{.kind = PlayerKind::Computer,
                                     .level = numberOf(m_scores.adaptation.strength.nearestLevel()),
                                     .adapts = true}};
    for (int level = PlayerSpec::minLevel; level <= PlayerSpec::maxLevel; ++level)
        players.push_back({PlayerKind::Computer, level});
    return players;
}

std::vector<PlayerSpec> NewGomokuDialog::programs() const
{
    std::vector<PlayerSpec> players;
    for (const QString &program : m_settings->programs)
        players.push_back({.kind = PlayerKind::Program, .program = program});
    return players;
}

std::vector<PlayerSpec> NewGomokuDialog::standIns() const
{
    std::vector<PlayerSpec> players = computers();
    players.front() = {PlayerKind::Person};
    std::ranges::copy(programs(), std::back_inserter(players));
    return players;
}

void NewGomokuDialog::fillLists()
{
    for (QComboBox *list : {m_opponents, m_levels, m_standIns})
        list->clear();
    m_opponents->addItems({tr("The computer"), tr("A friend at this screen")});
    for (const PlayerSpec &program : programs())
        m_opponents->addItem(program.title());
    for (const PlayerSpec &computer : computers()) {
        const LevelTally tally =
            computer.adapts ? LevelTally() : m_scores.gomokuTallies.value(computer.level);
        m_levels->addItem(tally == LevelTally() ? computer.title()
                                                : tr("%1 (you won %2, lost %3)")
                                                      .arg(computer.title())
                                                      .arg(tally.wins)
                                                      .arg(tally.losses));
    }
    for (const PlayerSpec &player : standIns())
        m_standIns->addItem(player.isPerson() ? tr("You") : player.title());

    if (m_opponent.kind == PlayerKind::Program
        && !m_settings->programs.contains(m_opponent.program))
        m_opponent = {PlayerKind::Computer};
    m_opponents->setCurrentIndex(m_opponent.kind == PlayerKind::Program
                                     ? 2 + rowOf(programs(), m_opponent)
                                 : m_opponent.isPerson() ? 1
                                                         : 0);
    m_levels->setCurrentIndex(rowOf(
        computers(),
        {.kind = PlayerKind::Computer, .level = m_opponent.level, .adapts = m_opponent.adapts}));
    m_standIns->setCurrentIndex(rowOf(standIns(), m_self));
    m_self = standIns()[m_standIns->currentIndex()];
    refresh();
}

void NewGomokuDialog::chooseProgram()
{
    pickFileToOpen(this, tr("Choose a Gomocup Engine"), {}, [this](const QString &program) {
        if (!m_settings->programs.contains(program))
            m_settings.set(&Preferences::programs, m_settings->programs + QStringList(program));
        m_opponent = {.kind = PlayerKind::Program, .program = program};
        fillLists();
    });
}

void NewGomokuDialog::forgetChosenPrograms()
{
    QStringList kept = m_settings->programs;
    for (const PlayerSpec &player : {m_self, m_opponent}) {
        if (player.kind == PlayerKind::Program)
            kept.removeAll(player.program);
    }
    m_settings.set(&Preferences::programs, kept);
    fillLists();
}

void NewGomokuDialog::refresh()
{
    const GomokuOptions chosen = options();
    const bool hasProgram =
        m_self.kind == PlayerKind::Program || m_opponent.kind == PlayerKind::Program;
    m_form->setRowVisible(m_levels, m_opponent.kind == PlayerKind::Computer);
    m_form->setRowVisible(m_sides, !m_self.isPerson() || !m_opponent.isPerson());
    m_form->setRowVisible(m_coach, chosen.computerOpponent().has_value());
    m_form->setRowVisible(m_handicapRow, chosen.allowsHandicap());
    m_moreForm->setRowVisible(m_strictRow, chosen.rules.rule == Rule::Renju);
    RuleRows::setExplanation(m_sides,
                             GameState(chosen.rules).areColoursOpen()
                                 ? tr("Black begins, but the opening may swap the colours.")
                                 : tr("Black moves first."));
    m_coach->setChecked(isCoached(chosen, m_coaching));
    m_forget->setEnabled(hasProgram);
    m_moveTime->setEnabled(hasProgram);

    // What is behind More must not come as a surprise.
    const QString terms = Words::joined(
        {GomokuText::rules(chosen.rules), chosen.punishesFouls() ? tr("Strict play") : QString(),
         chosen.hasClocks() && !m_settings->gentle ? clockText(chosen.clock) : QString(),
         m_self.isPerson() ? QString() : m_self.title()});
    setNote(m_opponent.adapts ? tr("The adaptive opponent follows your results, so that you win "
                                   "about half your games.")
                                    + u'\n' + terms
                              : terms);
}

} // namespace lian
