#include "search/ProofSearch.h"
#include "gomoku/Positions.h"
#include "search/Engine.h"
#include "search/RenjuProblems.h"
#include "search/Setups.h"
#include "search/WinByFours.h"

#include <set>

using namespace lian;
using namespace lian::gomoku;
using namespace lian::search;

namespace {

using Answer = Proof::Answer;

/// It takes some thousand nodes to prove.
constexpr auto longWin = "k8m8i1f6n4h8k7k9j9l7k6g7i9j8m4k4l5n3i6j7";

struct Attempt
{
    Attempt(const Setup &start, std::int64_t nodes, std::size_t bytes = 8 << 20)
        : setup(start)
        , limits{.nodes = nodes}
        , search(setup, networkFor(setup.rule), limits, bytes)
        , proof(search.run())
    {
    }

    static const network::Network &networkFor(Rule rule)
    {
        static std::map<Rule, network::Network> networks;
        return networks.try_emplace(rule, network::Weights::builtIn(), rule).first->second;
    }

    Setup setup;
    Limits limits;
    ProofSearch search;
    Proof proof;
};

/// Plays a proof against every legal defence, and knows nothing but the referee.
class Checker
{
public:
    explicit Checker(const Attempt &attempt)
        : m_search(attempt.search)
    {
    }

    int threats() const { return static_cast<int>(m_seen.size()); }

    bool holds(const Setup &setup)
    {
        const std::vector<Point> plan = m_search.planAfter(m_moves);
        if (plan.size() > 1 || !test::fivePoints(setup, setup.mover).empty())
            return winsByFours(setup, plan);
        if (!test::isLegal(setup, plan.front()))
            return false;
        const Setup threatened = setup.after(plan.front());
        if (!m_seen
                 .emplace(threatened.board.stones(Stone::Black),
                          threatened.board.stones(Stone::White))
                 .second)
            return true;
        m_moves.push_back(plan.front());
        const bool wins = test::fivePoints(threatened, threatened.mover).empty()
                          && std::ranges::all_of(setup.board.points(), [&](Point defence) {
                                 m_moves.push_back(defence);
                                 const bool loses = !test::isLegal(threatened, defence)
                                                    || holds(threatened.after(defence));
                                 m_moves.pop_back();
                                 return loses;
                             });
        m_moves.pop_back();
        return wins;
    }

private:
    /// Of the plan it takes the attacker's stones, and tries every block.
    static bool winsByFours(const Setup &setup, std::span<const Point> plan)
    {
        if (!test::fivePoints(setup, setup.mover).empty())
            return true;
        // In Caro each of several blocks may need its own line. WinByFoursTest answers for those.
        if (isCaro(setup.rule))
            return !findWinByFours(setup, {}).line.empty();
        if (plan.size() < 3 || !test::isLegal(setup, plan.front()))
            return false;
        const Setup four = setup.after(plan.front());
        const std::vector<Point> fives = test::fivePoints(four, setup.mover);
        return !fives.empty() && test::fivePoints(four, four.mover).empty()
               && std::ranges::all_of(fives, [&](Point block) {
                      return !test::isLegal(four, block)
                             || winsByFours(four.after(block), plan.subspan(2));
                  });
    }

    const ProofSearch &m_search;
    std::vector<Point> m_moves;
    std::set<std::pair<std::vector<Point>, std::vector<Point>>> m_seen;
};

/// Tries every threat and every defence, to that many threats before the fours.
bool winsPlainly(const Setup &setup, int threats)
{
    const auto winsByFours = [](const Setup &now) { return !findWinByFours(now, {}).line.empty(); };
    if (winsByFours(setup))
        return true;
    const std::vector<Point> points = setup.board.stones(Stone::None);
    return threats > 0 && std::ranges::any_of(points, [&](Point attack) {
               if (!test::isLegal(setup, attack))
                   return false;
               const Setup threatened = setup.after(attack);
               return test::fivePoints(threatened, threatened.mover).empty()
                      && winsByFours({threatened.board, setup.mover, setup.rule})
                      && std::ranges::all_of(points, [&](Point defence) {
                             return !test::isLegal(threatened, defence)
                                    || winsPlainly(threatened.after(defence), threats - 1);
                         });
           });
}

int scale()
{
    return std::max(qEnvironmentVariableIntValue("LIAN_ORDEAL_TIMES"), 1);
}

} // namespace

class ProofSearchTest : public QObject
{
    Q_OBJECT

private slots:
    void theRefereeConfirmsWholeProofs_data() { test::addRuleRows(); }
    void theRefereeConfirmsWholeProofs()
    {
        QFETCH(Rule, rule);
        Random random(2);
        for (int round = 0, proofs = 0; proofs < 3 * scale(); ++round) {
            QVERIFY(round < 1000 * scale());
            const Attempt attempt(test::scattered(rule, 18 + random.below(24), random),
                                  1000L * std::min(scale(), 10));
            if (attempt.proof.answer != Answer::Win)
                continue;
            QVERIFY(test::endsInTheMoversFive(attempt.setup, attempt.proof.line));
            Checker checker(attempt);
            QVERIFY2(checker.holds(attempt.setup), qPrintable(QString::number(round)));
            proofs += checker.threats() > 0 ? 1 : 0;
        }
    }

    void aPlainSearchFindsNoWinWhereItSaysNone_data() { test::addRuleRows(); }
    void aPlainSearchFindsNoWinWhereItSaysNone()
    {
        QFETCH(Rule, rule);
        Random random(3);
        int nones = 0;
        for (int round = 0; round < 8 * scale(); ++round) {
            const Attempt attempt(test::scattered(rule, 20 + random.below(30), random), 3000);
            if (attempt.proof.answer == Answer::None) {
                ++nones;
                QVERIFY2(!winsPlainly(attempt.setup, 1), qPrintable(QString::number(round)));
            }
        }
        QVERIFY(nones > 0);
    }

    void aQuietMoveCanBeAThreat()
    {
        Random random(4);
        for (int round = 0; round < 2000; ++round) {
            const Attempt attempt(test::scattered(Rule::Renju, 24, random), 500);
            const Position position(attempt.setup);
            if (attempt.proof.answer == Answer::Win
                && !position.isAttack(cellAt(attempt.proof.line.front()))
                && !position.has(position.waiter(), Threat::Five)) {
                QVERIFY(Checker(attempt).holds(attempt.setup));
                return;
            }
        }
        QFAIL("No win began quietly");
    }

    void runningOutOfNodesOrMemoryProvesNothing()
    {
        const Setup setup = test::played(longWin);
        QCOMPARE(Attempt(setup, 64).proof.answer, Answer::Unknown);
        QCOMPARE(Attempt(setup, 1'000'000, 1000).proof.answer, Answer::Unknown);
    }

    void aProofSurvivesPruning()
    {
        const Attempt attempt(test::played(longWin), 1'000'000, 100'000);
        QCOMPARE(attempt.proof.answer, Answer::Win);
        QVERIFY(test::endsInTheMoversFive(attempt.setup, attempt.proof.line));
    }

    void publishedProblems()
    {
        const std::vector<test::RenjuProblem> problems = test::renjuProblems();
        if (problems.empty())
            QSKIP("There is no table of published problems");
        int won = 0;
        for (const test::RenjuProblem &problem : problems) {
            if (problem.isByFours)
                continue;
            const Attempt attempt(problem.setup, 1000L * scale());
            if (attempt.proof.answer != Answer::Win)
                continue;
            QVERIFY(test::endsInTheMoversFive(problem.setup, attempt.proof.line));
            QVERIFY2(++won > 2 * scale() || Checker(attempt).holds(problem.setup),
                     qPrintable(QString::number(problem.line)));
        }
        QVERIFY(won > 5);
    }
};

QTEST_APPLESS_MAIN(ProofSearchTest)
#include "ProofSearchTest.moc"
