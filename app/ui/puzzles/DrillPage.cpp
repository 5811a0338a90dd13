#include "ui/puzzles/DrillPage.h"

#include "models/ListModel.h"
#include "text/ReviewText.h"
#include "ui/analysis/Analysis.h"
#include "ui/frame/Words.h"
#include "ui/gomoku/GomokuText.h"
#include "ui/kit/Announcer.h"
#include "ui/kit/HeadingCard.h"
#include "ui/kit/ListView.h"
#include "ui/puzzles/Puzzles.h"

#include <QHeaderView>

using namespace lian::gomoku;

namespace lian {

using DrillStatus = DrillController::Status;

class ExercisesModel final : public ListModel<Exercise>
{
public:
    explicit ExercisesModel(const DrillController &drill)
        : m_drill(drill)
    {
        follow(drill, &DrillController::changed);
    }

private:
    std::vector<Exercise> read() const override { return m_drill.exercises(); }
    QStringList headings() const override { return QStringList(2); }

    QStringList texts(const Exercise &exercise, int number) const override
    {
        const QString task =
            exercise.mistake ? DrillPage::tr("Move %1").arg(exercise.position.moves().size() + 1)
                             : DrillPage::tr("Win in %1").arg(exercise.winIn());
        return {
            QStringLiteral("%1.  %2").arg(number).arg(task),
            Words::joined({exercise.isSolved ? DrillPage::tr("solved") : QString(),
                           exercise.isFromOwnGame && !exercise.mistake ? DrillPage::tr("your game")
                                                                       : QString()})};
    }

    const DrillController &m_drill;
};

DrillPage::DrillPage(Router &router, DrillController &drill, const Settings &settings,
                     Sounds &sounds)
    : BoardPage(router, GameKind::Gomoku)
    , m_drill(drill)
    , m_display(
          drill, [this] { return marks(); }, settings, sounds)
    , m_heading(new HeadingCard)
    , m_list(new ListView(new ExercisesModel(drill)))
{
    m_list->setHeaderHidden(true);
    m_list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    layOut(m_display.view(), {m_heading}, m_list->onCard());

    bind(command::previousExercise,
         {[this] { m_drill.previous(); }, [this] { return m_drill.canGoBack(); }});
    bind(command::nextExercise, {[this] { m_drill.next(); }, [this] { return m_drill.canGoOn(); }});
    bind(command::restart, {[this] { m_drill.restart(); }});
    bind(command::hint, {[this] { m_drill.requestHint(); }, [this] { return m_drill.canHint(); }});
    bind(command::showSolution, {[this] { m_drill.showAnswer(); },
                                 [this] { return m_drill.status() != DrillStatus::Revealed; }});

    connect(m_display.view(), &GridView::cellActivated, &m_drill, &DrillController::play);
    connect(m_list, &ListView::rowChosen, &m_drill, &DrillController::goTo);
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
    connect(&m_drill, &DrillController::solved, this, [&sounds] { sounds.play(Sound::Win); });
    connect(this, &Page::suspended, &m_drill, &DrillController::suspend);
    connect(this, &Page::resumed, &m_drill, &DrillController::resume);
}

QString DrillPage::title() const
{
    return isRetry() ? tr("Retry My Mistakes") : tr("Puzzles");
}

CommandGroups DrillPage::tools() const
{
    using namespace command;
    return {{previousExercise, nextExercise}, {restart, hint, showSolution}};
}

void DrillPage::refresh()
{
    if (m_drill.status() == DrillStatus::Empty)
        return;
    const GameState &state = m_drill.state();
    m_display.refresh(m_drill.status() == DrillStatus::Solving);
    m_heading->setTexts(
        Words::joined(
            {title(), QStringLiteral("%1 / %2").arg(m_drill.index() + 1).arg(m_drill.count())}),
        Words::joined(
            {Words::name(state.rules().rule), tr("%1 solved").arg(m_drill.solvedCount())}));

    m_list->setAccessibleName(title());
    m_list->setChosenRow(m_drill.index());
    setMessage(message());
}

GomokuMarks DrillPage::marks() const
{
    if (m_drill.status() == DrillStatus::Empty)
        return {};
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
        message.choices.push_back({tr("Back to the Review"), router().runnerOf(command::analysis)});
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

void addPuzzles(Router &router, DrillController &drill, const PuzzleBook &puzzles,
                const Settings &settings, Sounds &sounds)
{
    const auto page =
        router.addPage([&] { return new DrillPage(router, drill, settings, sounds); });
    const auto start = [&router, &drill, page](const std::vector<Exercise> &exercises) {
        drill.start(exercises);
        router.showPage(page());
    };
    router.bindEntry(command::puzzles, [start, &puzzles] { start(puzzles.exercises()); });
    router.handle<RetryMistakes>([start](const RetryMistakes &retry) { start(retry.mistakes); });
}

} // namespace lian
