#include "study/PuzzleBook.h"

#include "core/Random.h"
#include "review/Story.h"
#include "study/DrillController.h"
#include "text/study/PuzzleCourse.h"

namespace lian {
namespace {

using review::Puzzle;
using review::Theme;

constexpr auto fileName = "puzzles.json";

struct Entry
{
    QString id;
    const Puzzle *puzzle = nullptr;
};

const std::vector<Entry> &course()
{
    static const std::vector<Entry> entries = [] {
        std::vector<Entry> all;
        for (const Puzzle &puzzle : coursePuzzles())
            all.push_back({puzzleId(puzzle), &puzzle});
        return all;
    }();
    return entries;
}

} // namespace

PuzzleBook::PuzzleBook(DataFolder &folder, ScoreBook &scores, std::function<QDateTime()> dateTime)
    : m_folder(folder)
    , m_scores(scores)
    , m_dateTime(std::move(dateTime))
    , m_progress(folder.load<PuzzleProgress>(fileName).value_or(PuzzleProgress()))
{
}

void PuzzleBook::update(const std::function<void(PuzzleProgress &)> &change)
{
    change(m_progress);
    m_folder.update<PuzzleProgress>(fileName, m_progress, change);
    emit changed();
}

void PuzzleBook::follow(const DrillController &controller)
{
    connect(&controller, &DrillController::attempted, this, [this, &controller](Attempt attempt) {
        const Puzzle &puzzle = controller.exercise().puzzle;
        if (!controller.drill().lesson)
            update([puzzle, attempt, day = today()](PuzzleProgress &p) {
                p.record(puzzle, attempt, day);
            });
    });
    connect(&controller, &DrillController::solved, this,
            [this, &controller] { onSolved(controller); });
}

void PuzzleBook::onSolved(const DrillController &controller)
{
    const Drill &drill = controller.drill();
    if (!drill.lesson)
        update([id = puzzleId(controller.exercise().puzzle)](PuzzleProgress &p) {
            p.solved.insert(id);
        });
    else if (controller.solvedCount() == controller.count())
        update([id = drill.lesson->id](PuzzleProgress &p) { p.lessons.insert(id); });
    if (drill.kind == Drill::Kind::Daily)
        m_scores.update([day = drill.day](HighScores &scores) { scores.dailyPuzzles.insert(day); });
}

void PuzzleBook::addMistakes(const std::vector<Exercise> &mistakes)
{
    // A beginner has enough to do with wins and defences.
    const bool isBeginner = m_progress.sight() <= review::beginnersSight;
    update([mistakes, isBeginner, day = today()](PuzzleProgress &progress) {
        for (const Exercise &mistake : mistakes) {
            if (!isBeginner || mistake.puzzle.goal != review::Goal::Improve)
                progress.addOwn(mistake.puzzle, day);
        }
    });
}

void PuzzleBook::whenReady(const std::function<void()> &then)
{
    if (m_isReady) {
        then();
        return;
    }
    m_reader.run(
        [](const std::stop_token &) { return !course().empty() && !Lessons::chapters().empty(); },
        [this, then](bool) {
            m_isReady = true;
            then();
        });
}

int PuzzleBook::puzzleCount() const
{
    return static_cast<int>(course().size());
}

int PuzzleBook::solvedCount() const
{
    return static_cast<int>(std::ranges::count_if(
        course(), [this](const Entry &entry) { return m_progress.solved.contains(entry.id); }));
}

bool PuzzleBook::isDailySolved() const
{
    return m_scores.highScores().dailyPuzzles.contains(today());
}

int PuzzleBook::streak() const
{
    return m_scores.highScores().dailyStreak(today());
}

const Lesson *PuzzleBook::nextLesson(const Lesson *lesson) const
{
    std::vector<const Lesson *> lessons = Lessons::all();
    std::ranges::rotate(lessons, lesson ? std::ranges::find(lessons, lesson) : lessons.begin());
    const auto next = std::ranges::find_if(
        lessons, [this](const Lesson *each) { return !m_progress.lessons.contains(each->id); });
    return next == lessons.end() ? nullptr : *next;
}

Drill PuzzleBook::rated(std::optional<Theme> theme) const
{
    // Fouls would puzzle someone who has never heard of them.
    const bool knowsRenju = theme == Theme::Renju || theme == Theme::FoulTrap
                            || m_progress.lessons.contains(Lessons::on(Theme::Fouls).id)
                            || m_progress.tallies.contains(Theme::FoulTrap);
    constexpr int spread = 150; // So that a drill has more than one kind.
    Random random(m_progress.ratedCount + m_progress.solved.size());
    // The later an unfinished lesson comes, the less its theme suits the player yet.
    constexpr int pointsPerLesson = 15;
    const std::vector<const Lesson *> lessons = Lessons::all();
    const auto strangeness = [&](const Puzzle &puzzle) {
        const Lesson &lesson = Lessons::on(puzzle.themes.front());
        const auto index = std::ranges::find(lessons, &lesson) - lessons.begin();
        return m_progress.lessons.contains(lesson.id) ? 0
                                                      : pointsPerLesson * static_cast<int>(index);
    };
    std::multimap<std::pair<bool, int>, const Puzzle *> nearest;
    for (const auto &[id, puzzle] : course()) {
        const int distance = std::abs(puzzle->rating - m_progress.rating) + random.below(spread)
                             + strangeness(*puzzle);
        if ((!theme || puzzle->has(*theme)) && (knowsRenju || !puzzle->has(Theme::Renju)))
            nearest.emplace(std::pair(m_progress.hasMet(id), distance), puzzle);
    }
    Drill drill{.theme = theme};
    for (const auto &[rank, puzzle] : nearest) {
        if (std::ssize(drill.exercises) < puzzlesPerDrill)
            drill.exercises.push_back({*puzzle});
    }
    std::ranges::stable_sort(drill.exercises, {},
                             [](const Exercise &each) { return each.puzzle.rating; });
    return drill;
}

Drill PuzzleBook::daily() const
{
    constexpr int easiest = 600;
    constexpr int hardest = 1200;
    std::vector<const Puzzle *> pool;
    for (const Puzzle &puzzle : coursePuzzles()) {
        if (puzzle.rating >= easiest && puzzle.rating <= hardest && !puzzle.has(Theme::Renju))
            pool.push_back(&puzzle);
    }
    Random(1).shuffle(pool);
    return {.kind = Drill::Kind::Daily,
            .exercises = {{*pool[today().toJulianDay() % std::ssize(pool)]}},
            .day = today()};
}

Drill PuzzleBook::repeats() const
{
    Drill drill{Drill::Kind::Repeat};
    for (const Puzzle &puzzle : m_progress.ownPuzzles) {
        if (m_progress.isDue(puzzleId(puzzle), today()))
            drill.exercises.push_back({puzzle});
    }
    for (const auto &[id, puzzle] : course()) {
        if (m_progress.isDue(id, today()))
            drill.exercises.push_back({*puzzle});
    }
    return drill;
}

Drill PuzzleBook::withProgress(Drill drill) const
{
    for (Exercise &exercise : drill.exercises)
        exercise.isSolved = m_progress.solved.contains(puzzleId(exercise.puzzle));
    return drill;
}

Drill PuzzleBook::nextStep() const
{
    const Lesson *lesson = nextLesson();
    const std::vector<Lesson> &basics = Lessons::chapters().front().lessons;
    if (lesson && std::ranges::count(basics, lesson->id, &Lesson::id) > 0)
        return Drill::of(*lesson);
    if (Drill due = repeats(); !due.exercises.empty())
        return due;
    // A lesson sinks in with a few puzzles after it.
    constexpr int puzzlesPerLesson = 3;
    const auto beyondBasics = m_progress.lessons.size() - std::ssize(basics);
    if (lesson && m_progress.solved.size() >= puzzlesPerLesson * beyondBasics)
        return Drill::of(*lesson);
    if (!isDailySolved())
        return daily();
    // Only new puzzles can show that a weakness has gone.
    const std::optional<Theme> weakest = m_progress.weakestTheme();
    Drill practice = rated(weakest);
    const auto isTelling = [&](const Exercise &each) {
        return each.puzzle.themes.front() == weakest && !m_progress.hasMet(puzzleId(each.puzzle));
    };
    return std::ranges::any_of(practice.exercises, isTelling) ? practice : rated();
}

} // namespace lian
