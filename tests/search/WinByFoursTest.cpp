#include "search/WinByFours.h"
#include "search/RenjuProblems.h"
#include "search/Setups.h"

using namespace lian;
using namespace lian::gomoku;
using namespace lian::search;

namespace {

using Answer = Proof::Answer;
using test::fivePoints;
using test::hasInLine;

using Answers = std::map<std::pair<std::vector<Point>, std::vector<Point>>, bool>;

/// Tries every four and every reply, and knows nothing but the referee.
bool winsPlainly(const Setup &setup, Answers &known)
{
    const Stone attacker = setup.mover;
    const std::pair stones(setup.board.stones(Stone::Black), setup.board.stones(Stone::White));
    if (known.contains(stones))
        return known.at(stones);
    const auto points = PointRange(setup.board.size(), setup.board.size());
    const auto wins = [&](Point four) {
        if (!hasInLine(setup.board, four, attacker, 3) || !test::isLegal(setup, four))
            return false;
        const Setup threatened = setup.after(four);
        if (fivePoints(threatened, attacker).empty()
            || !fivePoints(threatened, opposite(attacker)).empty())
            return false;
        return std::ranges::all_of(points, [&](Point reply) {
            return !test::isLegal(threatened, reply) || winsPlainly(threatened.after(reply), known);
        });
    };
    return known[stones] =
               !fivePoints(setup, attacker).empty() || std::ranges::any_of(points, wins);
}

bool isAllFours(Setup setup, const std::vector<Point> &line)
{
    const Stone attacker = setup.mover;
    for (const Point point : std::span(line).first(line.size() - 1)) {
        setup = setup.after(point);
        if (setup.mover != attacker && fivePoints(setup, attacker).empty())
            return false;
    }
    return true;
}

} // namespace

class WinByFoursTest : public QObject
{
    Q_OBJECT

private slots:
    void agreesWithAPlainSearch_data() { test::addRuleRows(); }
    void agreesWithAPlainSearch()
    {
        QFETCH(Rule, rule);
        Random random(1);
        int longWins = 0;
        int failures = 0;
        for (int round = 0; round < 120; ++round) {
            const Setup setup = test::scattered(rule, 18 + round % 25, random);
            const Proof found = findWinByFours(setup, {});
            Answers known;
            QCOMPARE(found.answer, winsPlainly(setup, known) ? Answer::Win : Answer::None);
            QVERIFY(
                found.line.empty()
                || (test::endsInTheMoversFive(setup, found.line) && isAllFours(setup, found.line)));
            longWins += found.line.size() > 3 ? 1 : 0;
            failures += found.line.empty() ? 1 : 0;
        }
        QVERIFY(longWins > 5 && failures > 5);
    }

    void aBlockThatMakesAFourMustBeAnswered()
    {
        // Black's only fours are in the top row. Either block there gives White a four.
        const Board board = test::drawn({"OXXX..", "....OO", "....OO", "....OO", "....XX"});
        QCOMPARE(findWinByFours({board, Stone::Black, Rule::Freestyle}, {}).answer, Answer::None);
    }

    void blackCannotBlockOnAForbiddenPoint()
    {
        const Board trap =
            test::drawn({"", "", "", ".....X", ".....X", "XOOO..", "......X", ".......X"});
        QCOMPARE(findWinByFours({trap, Stone::White, Rule::Renju}, {}).answer, Answer::Win);
        QCOMPARE(findWinByFours({trap, Stone::White, Rule::Standard}, {}).answer, Answer::None);
    }

    void solvesThePublishedProblems()
    {
        const std::vector<test::RenjuProblem> problems = test::renjuProblems();
        if (problems.empty())
            QSKIP("LIAN_RENJU_PROBLEMS names no table of problems");
        for (const test::RenjuProblem &problem : problems) {
            if (!problem.isByFours)
                continue;
            const Proof found = findWinByFours(problem.setup, {.nodes = 1'000'000});
            QVERIFY2(found.answer == Answer::Win
                         && test::endsInTheMoversFive(problem.setup, found.line),
                     QByteArray::number(problem.line));
        }
    }

    void aSearchThatIsCutShortClaimsNothing()
    {
        // Many separate threes, which make many fours and no win.
        const Board board = test::drawn(
            {"OXXX..O.OXXX..O", "", "", "OXXX..O.OXXX..O", "", "", "", "", "OXXX..O.OXXX..O"});
        const Setup setup(board, Stone::Black, Rule::Freestyle);
        QCOMPARE(findWinByFours(setup, {.nodes = 64}).answer, Answer::Unknown);
    }
};

QTEST_APPLESS_MAIN(WinByFoursTest)
#include "WinByFoursTest.moc"
