#include "shell/study/DrillPage.h"

#include "shell/Services.h"
#include "shell/Words.h"
#include "shell/gomoku/GomokuText.h"
#include "shell/widgets/Announcer.h"
#include "shell/widgets/HeadingCard.h"
#include "shell/widgets/Table.h"
#include "text/ReviewText.h"

#include <QHeaderView>

using namespace lian::gomoku;

namespace lian {

using DrillStatus = DrillController::Status;

DrillPage::DrillPage(Services &services)
    : BoardPage(services)
    , m_drill(services.gomoku.engine())
    , m_display(services)
    , m_heading(new HeadingCard)
    , m_list(new Table)
{
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    layOut(m_display.view(), {m_heading}, m_list->onCard());

    bind(Command::PreviousExercise,
         {[this] { m_drill.previous(); }, [this] { return m_drill.canGoBack(); }});
    bind(Command::NextExercise, {[this] { m_drill.next(); }, [this] { return m_drill.canGoOn(); }});
    bind(Command::Restart, {[this] { m_drill.restart(); }});
    bind(Command::Hint, {[this] { m_drill.requestHint(); }, [this] { return m_drill.canHint(); }});
    bind(Command::ShowSolution, {[this] { m_drill.showAnswer(); },
                                 [this] { return m_drill.status() != DrillStatus::Revealed; }});

    connect(m_display.view(), &GridView::cellActivated, &m_drill, &DrillController::play);
    connect(m_list, &Table::rowChosen, &m_drill, &DrillController::goTo);
    connect(&m_drill, &DrillController::changed, this, [this] {
        m_declinedFoul.reset();
        refreshIfShown();
    });
    connect(&m_drill, &DrillController::played, this, [this](Point point, Stone colour) {
        m_display.showPlacement(point);
        Announcer::say(this, Words::name(colour) + u' '
                                 + GomokuText::move(point, m_drill.state().rules().size));
    });
    connect(&m_drill, &DrillController::refused, this,
            [this](Point point) { m_display.showRefusal(point); });
    connect(&m_drill, &DrillController::foulDeclined, this, [this](Point point, Foul foul) {
        m_declinedFoul = foul;
        m_display.showRefusal(point);
        refreshIfShown();
    });
    connect(&m_drill, &DrillController::solved, this, [&services](const Exercise &exercise) {
        services.puzzles.markSolved(exercise);
        services.sounds.play(Sound::Win);
    });
}

QString DrillPage::title() const
{
    return isRetry() ? tr("Retry My Mistakes") : tr("Puzzles");
}

std::vector<std::vector<Command>> DrillPage::tools() const
{
    using enum Command;
    return {{PreviousExercise, NextExercise}, {Restart, Hint, ShowSolution}};
}

void DrillPage::start(const std::vector<Exercise> &exercises)
{
    m_drill.start(exercises);
    emit raised();
}

QString DrillPage::task(const Exercise &exercise)
{
    return exercise.mistake ? tr("Move %1").arg(exercise.position.moves().size() + 1)
                            : tr("Win in %1").arg(exercise.winIn());
}

void DrillPage::refresh()
{
    if (m_drill.status() == DrillStatus::Empty)
        return;
    const GameState &state = m_drill.state();
    m_display.show(state, m_drill.status() == DrillStatus::Solving, marks());
    m_heading->setTexts(
        Words::joined(
            {title(), QStringLiteral("%1 / %2").arg(m_drill.index() + 1).arg(m_drill.count())}),
        Words::joined(
            {Words::name(state.rules().rule), tr("%1 solved").arg(m_drill.solvedCount())}));

    QList<QStringList> rows;
    for (const Exercise &exercise : m_drill.exercises()) {
        rows.append({QStringLiteral("%1.  %2").arg(rows.size() + 1).arg(task(exercise)),
                     Words::joined({exercise.isSolved ? tr("solved") : QString(),
                                    exercise.isFromOwnGame && !exercise.mistake ? tr("your game")
                                                                                : QString()})});
    }
    m_list->setAccessibleName(title());
    m_list->setRows(rows);
    m_list->setChosenRow(m_drill.index());
    setMessage(message());
}

GomokuMarks DrillPage::marks() const
{
    const Exercise &exercise = m_drill.exercise();
    GomokuMarks marks{m_drill.hint(), m_drill.answer(), exercise.position.colourToMove()};
    if (exercise.mistake && exercise.mistake->move && m_drill.status() == DrillStatus::Solving)
        marks.labels[*exercise.mistake->move] = {"?", ReviewText::name(exercise.mistake->verdict),
                                                 PointLabel::Tone::Bad};
    return marks;
}

Message DrillPage::message()
{
    const Exercise &exercise = m_drill.exercise();
    if (m_drill.status() == DrillStatus::Solved || m_drill.status() == DrillStatus::Revealed)
        return finishedMessage();
    const QString colour = Words::name(exercise.position.colourToMove());
    return {exercise.mistake ? tr("%1 to move").arg(colour)
                             : tr("%1 wins in %n move(s)", nullptr, exercise.winIn()).arg(colour),
            prompt(),
            m_declinedFoul || m_drill.refusedMove() ? Card::Tone::Warning : Card::Tone::Plain};
}

Message DrillPage::finishedMessage()
{
    const bool isSolved = m_drill.status() == DrillStatus::Solved;
    Message message{isSolved ? tr("Well done!") : tr("The answer"),
                    GomokuText::line(m_drill.answer(), m_drill.state().rules().size),
                    Card::Tone::Accent};
    if (!isSolved)
        message.choices.push_back({tr("Try Again"), [this] { m_drill.restart(); }});
    if (m_drill.canGoOn())
        message.choices.push_back({tr("Next"), [this] { m_drill.next(); }});
    if (isRetry())
        message.choices.push_back(
            {tr("Back to the Review"), [this] { emit requested(Command::Analysis); }});
    return message;
}

QString DrillPage::prompt() const
{
    const Exercise &exercise = m_drill.exercise();
    const auto name = [&](Move move) {
        return GomokuText::move(move, exercise.position.rules().size);
    };
    if (m_declinedFoul)
        return GomokuText::forbidden(*m_declinedFoul);
    if (m_drill.status() == DrillStatus::Checking || m_drill.isSeekingHint())
        return tr("Thinking…");
    if (m_drill.hint())
        return GomokuText::advice(m_drill.state(), Place{*m_drill.hint()});
    if (m_drill.refusedMove() && m_drill.refutation())
        return tr("%1 lets the win go: your opponent replies %2. Try again.")
            .arg(name(m_drill.refusedMove()), name(m_drill.refutation()));
    if (m_drill.refusedMove())
        return tr("%1 is not good enough. Try again.").arg(name(m_drill.refusedMove()));
    if (exercise.mistake)
        return tr("In the game it was %1. Find a better move.").arg(name(exercise.mistake->move));
    return m_drill.movesMade() > 0
               ? tr("Good. Keep going.")
               : tr("Keep making threats until you have five. Any way that wins will do.");
}

} // namespace lian
