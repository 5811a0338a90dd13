#include "Files.h"
#include "base/Json.h"
#include "base/Translator.h"
#include "core/Names.h"
#include "gomoku/Positions.h"
#include "gomoku/Symmetry.h"
#include "review/Examiner.h"
#include "review/Judge.h"
#include "review/PuzzleMiner.h"
#include "text/study/Lessons.h"
#include "text/study/PuzzleCourse.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

#include <set>

using namespace lian;
using namespace lian::gomoku;
using namespace lian::review;

namespace {

std::vector<Point> pointsIn(const QJsonValue &text)
{
    std::vector<Point> points;
    for (const Move move : *parseMoves(text.toString().toStdString(), Board::defaultSize))
        points.push_back(*move);
    return points;
}

/// Checks what a lesson's step says about its position. Each check returns whether the claim holds.
class Claims
{
public:
    explicit Claims(const Puzzle &puzzle)
        : m_puzzle(puzzle)
        , m_position(puzzle.position)
        , m_answer(puzzle.solution.front())
    {
    }

    bool holds(const QString &claim, const QJsonValue &value)
    {
        const std::string word = value.toString().toStdString();
        if (claim == "has")
            return std::ranges::all_of(value.toArray(), std::bind_front(&Claims::hasRow, this));
        if (claim == "makes")
            return nameOf(threatAt(m_position, m_answer)) == word;
        if (claim == "twos")
            return std::ssize(openTwosAt(m_position, m_answer)) == value.toInt();
        if (claim == "threat")
            return opponentsThreat() == fromName<Threat>(word);
        if (claim == "theme")
            return nameOf(themesOf(m_engine, m_puzzle).front()) == word;
        if (claim == "foul")
            return word
                   == std::array{"overline", "double-four",
                                 "double-three"}[int(*m_position.foulAt(m_answer))];
        if (claim == "loses")
            return std::ranges::all_of(pointsIn(value),
                                       [this](Point p) { return ruling(p, 50'000).isLost; });
        if (claim == "answers")
            return areTheOnlyAnswers(pointsIn(value));
        return claim == "best" && isBestChoice(word);
    }

    bool isSolved()
    {
        if (m_puzzle.goal <= Goal::Defend)
            return Examiner(m_engine, 20'000).proves(m_puzzle);
        return m_puzzle.goal != Goal::Choose || std::ranges::count(m_puzzle.choices, m_answer) == 1;
    }

private:
    Ruling ruling(Point move, std::int64_t nodes)
    {
        return Examiner(m_engine, nodes).rule(m_puzzle, m_position, move);
    }

    bool hasRow(const QJsonValue &name) const
    {
        return std::ranges::any_of(
            rowsOn(m_position.board(), m_position.rules().rule), [&](const Row &row) {
                return name
                       == nameString(row.colour)
                              + (row.kind == Row::Kind::OpenThree ? " open-three" : " four");
            });
    }

    Threat opponentsThreat()
    {
        const search::Setup passed = afterPass(m_position);
        const std::vector<Point> win = plainWin(m_engine, passed);
        return win.empty() ? Threat::None : threatAt(passed, win.front());
    }

    /// Far from every stone nothing differs, so one such point stands for all.
    bool areTheOnlyAnswers(const std::vector<Point> &answers)
    {
        const Board &board = m_position.board();
        for (const Point point : board.points()) {
            const bool isListed = std::ranges::count(answers, point) > 0;
            if (!board.isFree(point))
                continue;
            bool isRight = false;
            if (m_puzzle.goal == Goal::FindFoul)
                isRight = m_position.foulAt(point).has_value();
            else if (m_puzzle.goal == Goal::Defend)
                isRight = holdsAfter(point, isListed);
            else
                isRight = threatAt(m_position, point) == threatAt(m_position, m_answer);
            if (isRight != isListed)
                return false;
        }
        return true;
    }

    bool holdsAfter(Point point, bool isListed)
    {
        if (!isListed && movesToPlainWin(search::Setup(m_position).after(point)))
            return false;
        return ruling(point, 20'000).kind == Ruling::Kind::Solved;
    }

    bool isBestChoice(const std::string &measure)
    {
        const auto merit = [&](Point point) {
            if (measure == "legal")
                return m_position.foulAt(point) ? -search::maxEstimate : 0;
            m_engine.forget();
            const search::Score reply =
                m_engine.search(search::Setup(m_position).after(point), {.nodes = 30'000})
                    .lines.front()
                    .score;
            return measure == "fairest" ? -std::abs(reply) : -reply;
        };
        const int best = merit(m_answer);
        return std::ranges::all_of(m_puzzle.choices, [&](Point other) {
            return other == m_answer || merit(other) + search::scorePerLogit <= best;
        });
    }

    const Puzzle &m_puzzle;
    const GameState &m_position;
    Point m_answer;
    search::Engine m_engine{1 << 20};
};

bool isInEveryLanguage(const Phrase &phrase)
{
    return std::ranges::all_of(allValues<Language>(), [&](Language language) {
        return language == Language::System
               || !phrase.byLanguage[nameString(language)].toString().isEmpty();
    });
}

} // namespace

/// The lessons and the puzzle course that come with Lian.
class CurriculumTest : public QObject
{
    Q_OBJECT

private slots:
    void everyLessonHolds_data()
    {
        QTest::addColumn<QJsonArray>("steps");
        for (const QFileInfo &file : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name)) {
            const QJsonDocument chapter = QJsonDocument::fromJson(test::readFile(file.filePath()));
            for (const QJsonValue lesson : chapter["lessons"].toArray())
                QTest::newRow(qPrintable(lesson["id"].toString())) << lesson["steps"].toArray();
        }
    }

    void everyLessonHolds()
    {
        QFETCH(QJsonArray, steps);
        const std::vector<const Lesson *> lessons = Lessons::all();
        const auto found = std::ranges::find(lessons, QTest::currentDataTag(), &Lesson::id);
        QVERIFY(found != lessons.end());
        QVERIFY(isInEveryLanguage((*found)->title));
        for (qsizetype index = 0; const LessonStep &step : (*found)->steps) {
            const QJsonObject claims = steps[index++].toObject()["claims"].toObject();
            const QByteArray place = "step " + QByteArray::number(index) + ' ';
            QVERIFY(isInEveryLanguage(step.task) && isInEveryLanguage(step.conclusion));
            QVERIFY(step.puzzle.goal != Goal::Choose || isInEveryLanguage(step.rebuttal));
            Claims checker(step.puzzle);
            QVERIFY2(checker.isSolved(), place);
            QVERIFY2(claims.contains(step.puzzle.goal == Goal::Choose ? "best" : "answers")
                         || step.puzzle.goal <= Goal::Defend,
                     place);
            for (const QString &claim : claims.keys())
                QVERIFY2(checker.holds(claim, claims[claim]), QByteArray(place + claim.toUtf8()));
        }
    }

    void everyThemeHasALessonAndItsPuzzles()
    {
        QVERIFY(Lessons::all().size() >= 20);
        for (const Theme theme : allValues<Theme>()) {
            QVERIFY2(std::ranges::any_of(Lessons::all(),
                                         [&](const Lesson *lesson) {
                                             return std::ranges::count(lesson->themes, theme) > 0;
                                         }),
                     qPrintable(nameString(theme)));
            const auto count = std::ranges::count_if(coursePuzzles(),
                                                     [&](const Puzzle &p) { return p.has(theme); });
            QVERIFY2(hasPuzzles(theme) ? count >= 20 : count == 0, qPrintable(nameString(theme)));
        }
    }

    void theCourseIsWholeDistinctAndInOrder()
    {
        const std::vector<Puzzle> &puzzles = coursePuzzles();
        QCOMPARE(std::ssize(puzzles), test::readFile(":/puzzles/course.tsv").count('\n') - 1);
        QVERIFY(puzzles.size() >= 800);
        QVERIFY(std::ranges::count(puzzles, Goal::Defend, &Puzzle::goal) >= 200);
        QVERIFY(std::ranges::count_if(puzzles, [](const Puzzle &p) { return p.has(Theme::Renju); })
                >= 200);
        QVERIFY(std::ranges::is_sorted(puzzles, {}, &Puzzle::rating));
        std::set<Figure> figures;
        for (const Puzzle &puzzle : puzzles) {
            QVERIFY(figures.insert(figureOf(puzzle.position.board())).second);
            QVERIFY(puzzle.rating > 600 || puzzle.position.moves().size() <= 24);
        }
        QVERIFY(figureOf(test::played("h8h9j10").board())
                == figureOf(test::played("c5b5a3").board()));
        QVERIFY(figureOf(test::played("h8h9j10").board())
                != figureOf(test::played("h9h8j10").board()));
    }

    /// Progress is kept by these names.
    void theReleasedPuzzlesAreAllThere()
    {
        QSet<QByteArray> names;
        for (const Puzzle &puzzle : coursePuzzles()) {
            const auto position = QByteArray::fromStdString(formatPosition(puzzle.position));
            names.insert(
                QCryptographicHash::hash(position, QCryptographicHash::Sha256).first(8).toHex());
        }
        const QByteArrayList released =
            test::readFile(LIAN_TEST_DATA "/saves/puzzle-ids-v1.txt").simplified().split(' ');
        QCOMPARE(released.size(), 240);
        for (const QByteArray &name : released)
            QVERIFY2(names.contains(name), name);
    }

    /// LearnBench proves them all.
    void aSampleOfThePuzzlesIsProved()
    {
        search::Engine engine(4 << 20);
        Random random(1);
        for (int sample = 0; sample < 24; ++sample) {
            const Puzzle &puzzle = random.pick(coursePuzzles());
            const std::int64_t nodes = puzzle.goal == Goal::Win ? Examiner::defaultNodes : 20'000;
            QVERIFY2(Examiner(engine, nodes).proves(puzzle), formatCourseRow(puzzle).c_str());
        }
        Puzzle wrong = *parsePuzzle("freestyle 15 black g8h8 h10i10j10 i8a1j8a2k8");
        QVERIFY(!Examiner(engine, 2'000).proves(wrong));
        wrong = *parsePuzzle("freestyle 15 black g8h8 h10i10j10 i8", Goal::Defend);
        QVERIFY(!Examiner(engine, 2'000).proves(wrong));
    }

    void minesTheSamePuzzleFromTheSameSeed()
    {
        const auto mined = [] {
            search::Engine engine(1 << 20);
            Random random(2);
            const auto puzzle =
                minePuzzle(engine, Rule::Freestyle, random, [](const Puzzle &draft) {
                    return draft.goal == Goal::Win && draft.winIn() <= 3;
                });
            return puzzle ? formatCourseRow(*puzzle) : std::string();
        };
        const std::string row = mined();
        QCOMPARE(mined(), row);
        QCOMPARE(formatCourseRow(parseCourseRow(row).value()), row);
    }
};

QTEST_GUILESS_MAIN(CurriculumTest)
#include "CurriculumTest.moc"
