#include "ui/gomoku/NewGomokuDialog.h"

#include "gomocup/EngineHost.h"
#include "gomoku/Handicap.h"
#include "ui/frame/Words.h"
#include "ui/gomoku/RuleRows.h"
#include "ui/kit/Controls.h"
#include "ui/kit/FilePicker.h"
#include "ui/kit/Picker.h"

#include <QCheckBox>
#include <QFormLayout>

using namespace lian::gomoku;

namespace lian {
namespace {

bool isSamePlayer(const PlayerSpec &a, const PlayerSpec &b)
{
    return a.kind == b.kind && a.adapts == b.adapts
           && (a.kind != PlayerKind::Computer || a.adapts || a.level == b.level)
           && (a.kind != PlayerKind::Program || a.program == b.program);
}

} // namespace

NewGomokuDialog::NewGomokuDialog(Settings &settings, HighScores scores, QWidget *parent)
    : Dialog(parent, tr("New Game of Gomoku"), tr("Start"))
    , m_settings(settings)
    , m_scores(std::move(scores))
    , m_options(settings->gomoku)
    , m_coaching(settings->coaching)
    , m_handicap(settings->handicap)
    , m_form(addForm())
{
    addPlayerRows();
    addHelpRows();
    RuleRows::add(m_form, m_options, [this] { refresh(); });
    m_form->setRowVisible(m_form->rowCount() - 1, !settings->gentle); // The clock.
    fillPlayerLists();
}

void NewGomokuDialog::addPlayerRows()
{
    for (const Seat seat : allValues<Seat>()) {
        auto *list = new QComboBox;
        list->setMaxVisibleItems(16);
        list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_playerLists[seat] = list;
        m_form->addRow(" ", list);
        connect(list, &QComboBox::activated, this, [this, seat](int index) {
            m_options.players[seat] = candidates()[index];
            refresh();
        });
    }

    auto *row = new QHBoxLayout;
    row->setSpacing(6);
    const auto addButton = [&](const QString &label, const std::function<void()> &run) {
        auto *button = new QPushButton(label);
        button->setAutoDefault(false);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, run);
        return button;
    };
    addButton(tr("Swap Sides"), [this] {
        std::swap(m_options.players.first, m_options.players.second);
        fillPlayerLists();
    });
    addButton(tr("Add Engine…"), [this] { chooseProgram(); });
    m_forget = addButton(tr("Remove Engine"), [this] { forgetChosenPrograms(); });
    m_form->addRow(QString(), row);

    QSpinBox *moveTime =
        newNumberPicker(m_options.programMoveTime, 1, GomokuOptions::maxProgramMoveTime, [] {});
    moveTime->setSuffix(tr(" s a move"));
    m_moveTime = moveTime;
    m_form->addRow(tr("Engine time"), moveTime);
}

/// Each shows only for the players that it applies to.
void NewGomokuDialog::addHelpRows()
{
    m_coach = new QCheckBox(tr("Points out threats, and warns before a move that loses at once"));
    m_form->addRow(tr("Coach"), m_coach);
    connect(m_coach, &QCheckBox::clicked, this, [this](bool isOn) {
        m_coaching = isOn ? Coaching::Always : Coaching::Never;
        if (isCoached(m_options, Coaching::LowLevels) == isOn)
            m_coaching = Coaching::LowLevels;
    });

    QSpinBox *stones = newNumberPicker(m_handicap, 0, maxHandicap, [] {});
    stones->setSpecialValueText(tr("No extra stones"));
    stones->setPrefix(tr("Extra stones for Black: "));
    m_form->addRow(tr("Handicap"), m_handicapBox = stones);

    connect(this, &QDialog::accepted, this, [this] {
        m_settings.set(&Preferences::coaching, m_coaching);
        m_settings.set(&Preferences::handicap, m_handicap);
    });
}

std::vector<PlayerSpec> NewGomokuDialog::candidates() const
{
    std::vector<PlayerSpec> players{{PlayerKind::Person},
                                    {.kind = PlayerKind::Computer,
                                     .level = numberOf(m_scores.adaptation.strength.nearestLevel()),
                                     .adapts = true}};
    for (int level = PlayerSpec::minLevel; level <= PlayerSpec::maxLevel; ++level)
        players.push_back({PlayerKind::Computer, level});
    for (const QString &program : m_settings->programs)
        players.push_back({.kind = PlayerKind::Program, .program = program});
    return players;
}

void NewGomokuDialog::fillPlayerLists()
{
    const std::vector<PlayerSpec> players = candidates();
    for (const Seat seat : allValues<Seat>()) {
        QComboBox *list = m_playerLists[seat];
        list->clear();
        for (const PlayerSpec &player : players) {
            QString label = player.title();
            if (player.kind == PlayerKind::Computer && !player.adapts
                && m_scores.gomokuTallies.contains(player.level)) {
                const LevelTally tally = m_scores.gomokuTallies[player.level];
                label = tr("%1 (you won %2, lost %3)").arg(label).arg(tally.wins).arg(tally.losses);
            }
            list->addItem(label);
            if (isSamePlayer(player, m_options.players[seat]))
                list->setCurrentIndex(list->count() - 1);
        }
        m_options.players[seat] = players[list->currentIndex()];
    }
    refresh();
}

void NewGomokuDialog::chooseProgram()
{
    pickFileToOpen(this, tr("Choose a Gomocup Engine"), {}, [this](const QString &program) {
        if (!m_settings->programs.contains(program))
            m_settings.set(&Preferences::programs, m_settings->programs + QStringList(program));
        auto &[first, second] = m_options.players;
        (second.isPerson() && !first.isPerson() ? first : second) = {.kind = PlayerKind::Program,
                                                                     .program = program};
        fillPlayerLists();
    });
}

void NewGomokuDialog::forgetChosenPrograms()
{
    QStringList programs = m_settings->programs;
    for (const Seat seat : allValues<Seat>()) {
        if (PlayerSpec &player = m_options.players[seat]; player.kind == PlayerKind::Program) {
            programs.removeAll(player.program);
            player = {PlayerKind::Computer};
        }
    }
    m_settings.set(&Preferences::programs, programs);
    fillPlayerLists();
}

void NewGomokuDialog::refresh()
{
    const bool isFree = m_options.rules.opening == Opening::Free;
    const auto labelOf = [this](Seat seat) {
        return qobject_cast<QLabel *>(m_form->labelForField(m_playerLists[seat]));
    };
    labelOf(Seat::First)->setText(isFree ? Words::name(Stone::Black) : tr("First player"));
    labelOf(Seat::Second)->setText(isFree ? Words::name(Stone::White) : tr("Second player"));

    const bool hasProgram = m_options.players.first.kind == PlayerKind::Program
                            || m_options.players.second.kind == PlayerKind::Program;
    m_forget->setEnabled(hasProgram);
    m_form->setRowVisible(m_moveTime, hasProgram);
    m_form->setRowVisible(m_coach, m_options.computerOpponent().has_value());
    m_coach->setChecked(isCoached(m_options, m_coaching));
    m_form->setRowVisible(m_handicapBox, m_options.allowsHandicap());

    if (hasProgram && !gomocup::EngineHost::canPlay(m_options.rules.opening))
        setObjection(tr("Outside engines cannot play the swap opening. Choose Free or Swap2."));
    else if (m_options.players.first.adapts || m_options.players.second.adapts)
        setNote(tr(
            "The adaptive opponent follows your results, so that you win about half your games."));
    else
        setNote(Words::explain(m_options.rules.rule));
}

} // namespace lian
