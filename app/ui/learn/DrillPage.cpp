#include "ui/learn/DrillPage.h"

#include "models/ListModel.h"
#include "ui/analysis/Analysis.h"
#include "ui/frame/Words.h"
#include "ui/gomoku/GomokuText.h"
#include "ui/gomoku/Teaching.h"
#include "ui/kit/Announcer.h"
#include "ui/kit/HeadingCard.h"
#include "ui/kit/ListView.h"
#include "ui/learn/Learn.h"
#include "ui/learn/LearnText.h"

#include <QHeaderView>

#include <numeric>

using namespace lian::gomoku;

namespace lian {

using DrillStatus = DrillController::Status;

namespace {

/// As if there were no fouls, so that what the stone would make can be seen.
review::Rows rowsOfFoul(const GameState &state, Point point)
{
    return review::rowsAt({state.board(), Stone::Black, Rule::Freestyle}, point);
}

} // namespace

/// Its rows are the exercises' indices.
class ExercisesModel final : public ListModel<int>
{
public:
    explicit ExercisesModel(const DrillController &drill)
        : m_drill(drill)
    {
        follow(drill, &DrillController::changed);
    }

private:
    std::vector<int> read() const override
    {
        std::vector<int> indices(m_drill.count());
        std::iota(indices.begin(), indices.end(), 0);
        return indices;
    }

    QStringList headings() const override { return QStringList(2); }

    QStringList texts(const int &index, int) const override
    {
        if (index >= m_drill.count()) // While the rows of a longer drill are being removed.
            return {};
        const Exercise &exercise = m_drill.drill().exercises[index];
        const bool isClean =
            m_drill.drill().lesson || exercise.attempt.value_or(Attempt::Clean) == Attempt::Clean;
        QString result;
        if (exercise.isSolved)
            result = isClean ? "✓ " + DrillPage::tr("solved") : DrillPage::tr("solved late");
        else if (exercise.attempt == Attempt::Failed && !m_drill.drill().lesson)
            result = DrillPage::tr("missed");
        return {LearnText::label(m_drill.drill(), index), result};
    }

    const DrillController &m_drill;
};

DrillPage::DrillPage(Router &router, DrillController &drill, const PuzzleBook &book,
                     const Settings &settings, Sounds &sounds)
    : BoardPage(router, GameKind::Gomoku)
    , m_drill(drill)
    , m_book(book)
    , m_display(
          drill, [this] { return marks(); }, settings, sounds)
    , m_heading(new HeadingCard)
    , m_list(new ListView(new ExercisesModel(drill)))
{
    m_list->setHeaderHidden(true);
    layOut(m_display.view(), {m_heading}, m_list->onCard());
    bindCommands();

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
        m_declinedFoul = {point, foul};
        m_display.showRefusal(point);
        refreshIfShown();
    });
    connect(&m_drill, &DrillController::solved, this, [this, &sounds] {
        sounds.play(m_drill.nextOpen() ? Sound::Item : Sound::Win);
        if (!m_drill.nextOpen())
            m_display.view()->showVictory();
    });
    connect(this, &Page::suspended, &m_drill, &DrillController::suspend);
    connect(this, &Page::resumed, &m_drill, &DrillController::resume);
}

void DrillPage::bindCommands()
{
    const auto call = [this](auto member) { return std::bind_front(member, &m_drill); };
    bind(command::previousExercise,
         {[this] { m_drill.goTo(m_drill.index() - 1); }, call(&DrillController::canGoBack)});
    bind(command::nextExercise,
         {[this] { m_drill.goTo(m_drill.index() + 1); }, call(&DrillController::canGoOn)});
    bind(command::restart, {call(&DrillController::restart)});
    bind(command::hint, {call(&DrillController::requestHint), call(&DrillController::canHint)});
    bind(command::showSolution,
         {call(&DrillController::showAnswer), call(&DrillController::canShowAnswer)});
}

QString DrillPage::title() const
{
    return LearnText::title(m_drill.drill());
}

CommandGroups DrillPage::tools() const
{
    using namespace command;
    return {{learn}, {previousExercise, nextExercise}, {restart, hint, showSolution}};
}

void DrillPage::refresh()
{
    if (m_drill.status() == DrillStatus::Empty)
        return;
    m_display.refresh(m_drill.status() == DrillStatus::Solving);
    m_heading->setTexts(title(), standing());
    m_list->setAccessibleName(title());
    m_list->setChosenRow(m_drill.index());
    setMessage(message());
}

QString DrillPage::standing() const
{
    const bool isRated = m_drill.exercise().puzzle.rating > 0;
    return Words::joined(
        {m_drill.count() > 1
             ? QStringLiteral("%1 / %2").arg(m_drill.index() + 1).arg(m_drill.count())
             : QString(),
         Words::name(m_drill.state().rules().rule),
         isRated ? tr("Your rating: %1").arg(m_book.progress().rating) : QString()});
}

GomokuMarks DrillPage::marks() const
{
    const DrillStatus status = m_drill.status();
    if (status == DrillStatus::Empty)
        return {};
    const GameState &state = m_drill.state();
    GomokuMarks marks;
    if (const auto &hint = m_drill.hint(); hint && status == DrillStatus::Solving)
        marks = Teaching::hintMarks(state, hint->move, hint->step);
    // In a puzzle, to see the threats is the task.
    if (m_drill.drill().lesson || m_drill.lastTry())
        marks.rows = review::rowsOn(state.board(), state.rules().rule);
    if (m_drill.line())
        marks = Teaching::marks(*m_drill.line());
    if (m_drill.drill().lesson)
        addLessonMarks(marks);
    if (m_declinedFoul)
        marks.rows = rowsOfFoul(state, m_declinedFoul->first);

    const Move wrong = status == DrillStatus::Refused ? m_drill.lastTry()
                       : status == DrillStatus::Solving && !m_drill.lastTry()
                           ? m_drill.exercise().played
                           : Move();
    if (wrong)
        marks.labels[*wrong] = {"?", tr("Not this one"), PointLabel::Tone::Bad};
    return marks;
}

void DrillPage::addLessonMarks(GomokuMarks &marks) const
{
    const LessonStep &step = m_drill.drill().lesson->steps[m_drill.index()];
    const review::Puzzle &puzzle = step.puzzle;
    const GameState &state = m_drill.state();
    const bool isOver =
        m_drill.status() == DrillStatus::Solved || m_drill.status() == DrillStatus::Revealed;
    if (puzzle.goal == review::Goal::FindFoul && isOver)
        marks = {.rows = rowsOfFoul(state, puzzle.solution.front())};
    else if (!needsSolver(puzzle.goal))
        marks.forbidden.emplace(); // They would give the answer away.
    else if (state.rules().rule == Rule::Renju && !m_drill.line() && !isOver)
        marks.forbidden = forbiddenPoints(state.board()); // Even with White to move.

    for (char letter = 'A'; const Point choice : puzzle.choices)
        marks.authors[choice].label = QLatin1Char(letter++);
    for (const Point stone : isOver ? step.marked : std::vector<Point>())
        marks.authors[stone] = {.shape = records::Mark::Shape::Triangle};
}

Message DrillPage::message()
{
    const auto with = [](std::vector<Choice> first, const std::vector<Choice> &rest) {
        first.insert(first.end(), rest.begin(), rest.end());
        return first;
    };
    switch (m_drill.status()) {
    case DrillStatus::Posing:
        return {.text = tr("Working out this problem…")};
    case DrillStatus::Unposed:
        return {GomokuText::standing(m_drill.state()),
                tr("The solver finds no forced win here, and no threat that can be met."),
                Card::Tone::Warning, waysOn()};
    case DrillStatus::Refused:
        return {tr("Not this one"), LearnText::refusal(m_drill), Card::Tone::Warning,
                with({{tr("Try Again"), [this] { m_drill.takeBack(); }}}, lineChoices())};
    case DrillStatus::Revealed: {
        const bool isAtEnd = !m_drill.line()->canGoOn();
        const std::vector<Choice> again{{tr("Try It Yourself"), [this] { m_drill.restart(); }}};
        const bool isFoul = m_drill.exercise().puzzle.goal == review::Goal::FindFoul;
        return {tr("The answer"),
                ((isFoul ? QString() : Teaching::text(*m_drill.line())) + "\n\n"
                 + (isAtEnd ? LearnText::conclusion(m_drill) : QString()))
                    .trimmed(),
                Card::Tone::Accent,
                isAtEnd ? with(again, m_drill.drill().lesson ? lineChoices() : waysOn())
                        : with(lineChoices(), again)};
    }
    case DrillStatus::Solved:
        return solvedMessage();
    default:
        return {LearnText::goal(m_drill),
                m_declinedFoul ? GomokuText::forbidden(m_declinedFoul->second)
                               : LearnText::prompt(m_drill),
                m_declinedFoul ? Card::Tone::Warning : Card::Tone::Plain};
    }
}

Message DrillPage::solvedMessage()
{
    Message message{tr("Well done!"), LearnText::conclusion(m_drill), Card::Tone::Accent, waysOn()};
    if (m_drill.nextOpen())
        return message;
    const Drill &drill = m_drill.drill();
    message.finale.emplace();
    if (drill.lesson) {
        message.title = tr("Lesson finished!");
    } else if (drill.kind == Drill::Kind::Daily && m_book.streak() > 1) {
        message.finale->cheers.push_back({tr("%n day(s) in a row", nullptr, m_book.streak())});
    } else if (m_drill.count() > 1) {
        const auto clean = std::ranges::count(drill.exercises, Attempt::Clean, &Exercise::attempt);
        message.finale->cheers.push_back(
            {tr("%1 of %2 at the first try").arg(clean).arg(m_drill.count())});
    }
    return message;
}

std::vector<Choice> DrillPage::lineChoices()
{
    if (!m_drill.line())
        return {};
    return Teaching::choices(*m_drill.line(),
                             std::bind_front(&DrillController::stepLine, &m_drill));
}

std::vector<Choice> DrillPage::waysOn()
{
    if (const std::optional<int> next = m_drill.nextOpen())
        return {{tr("Next"), [this, next] { m_drill.goTo(*next); }}};

    const Drill &drill = m_drill.drill();
    if (drill.kind == Drill::Kind::Retry)
        return {{tr("Back to the Review"), router().runnerOf(command::analysis)}};
    std::vector<Choice> ways;
    const auto offer = [&](const QString &label, const std::function<Drill()> &make) {
        ways.push_back({label, [this, make] { router().open(make()); }});
    };
    if (drill.lesson) {
        if (const Lesson *next = m_book.nextLesson(drill.lesson))
            offer(tr("Next Lesson"), [next] { return Drill::of(*next); });
        const std::vector<review::Theme> &themes = drill.lesson->themes;
        if (!themes.empty() && hasPuzzles(themes.front()))
            offer(tr("Practise This"),
                  [this, theme = themes.front()] { return m_book.rated(theme); });
    } else if (drill.kind != Drill::Kind::File) {
        offer(tr("More Puzzles"), [this, theme = drill.theme] { return m_book.rated(theme); });
    }
    ways.push_back({tr("Back to Learn"), router().runnerOf(command::learn)});
    return ways;
}

} // namespace lian
