#include "search/Evaluator.h"

#include "search/Setups.h"

using namespace lian;
using namespace lian::gomoku;
using namespace lian::search;
using namespace lian::search::network;

namespace {

/// The score and the doubt, and then the priority of each point in the order given.
std::vector<int> opinion(Evaluator &evaluator, const Position &position,
                         const std::vector<Point> &points)
{
    std::vector<RankedMove> moves;
    moves.reserve(points.size());
    for (const Point point : points)
        moves.emplace_back(cellAt(point));
    evaluator.rank(position, moves);
    const auto [score, doubt] = evaluator.estimate(position);
    std::vector<int> numbers{score, doubt};
    for (const RankedMove move : moves)
        numbers.push_back(move.priority());
    return numbers;
}

std::vector<int> opinion(const Network &network, const Setup &setup,
                         const std::vector<Point> &points)
{
    Evaluator evaluator(network, setup.board);
    return opinion(evaluator, Position(setup), points);
}

std::vector<Point> freePoints(const Board &board)
{
    std::vector<Point> points;
    for (const Point point : board.points()) {
        if (board.isFree(point))
            points.push_back(point);
    }
    return points;
}

/// Weights anywhere up to their limits, which drive every sum as far as it can go.
Weights extremeWeights(Random &random)
{
    Weights weights{std::vector<std::int16_t>(weightCount)};
    for (const Block &block : blocks::all) {
        for (int i = block.start; i < block.end(); ++i)
            weights.values[i] = (random.below(2 * weightLimit + 1) - weightLimit) * block.unit;
    }
    return weights;
}

/// Plays and takes back stones at random, and now and then compares the opinion of the network
/// under test, which has followed the moves, with that of the reference, which starts afresh.
void compareAlongAWalk(const Network &tested, const Network &reference, int size, Random &random)
{
    std::vector<Setup> setups{{Board(size), Stone::Black, tested.rule}};
    Position position(setups.back());
    Evaluator evaluator(tested, setups.back().board);
    for (int step = 0; step < 200; ++step) {
        const std::vector<Point> points = freePoints(setups.back().board);
        if (random.chance(30)) {
            Evaluator fresh(reference, setups.back().board);
            QCOMPARE(opinion(evaluator, position, points), opinion(fresh, position, points));
        }
        if (points.empty() || (setups.size() > 1 && random.chance(30))) {
            setups.pop_back();
            position.undo();
            evaluator.undo();
        } else {
            const Point point = random.pick(points);
            setups.push_back(setups.back().after(point));
            evaluator.play(cellAt(point), position.mover());
            position.play(cellAt(point));
        }
    }
}

} // namespace

class EvaluatorTest : public QObject
{
    Q_OBJECT

private slots:
    void followsMovesAndTakeBacks_data() { test::addRuleRows(); }
    void followsMovesAndTakeBacks()
    {
        QFETCH(Rule, rule);
        Random random(1);
        const Network network(Weights::builtIn(), rule, Kernels::available().front());
        for (const int size : {Board::minSize, Board::maxSize})
            compareAlongAWalk(network, network, size, random);
    }

    void vectorInstructionsGiveExactlyThePortableNumbers()
    {
        const std::vector<Kernels> &all = Kernels::available();
        if (all.size() == 1)
            QSKIP("This processor has neither AVX2 nor NEON.");
        Random random(1);
        for (const Weights &weights : {Weights::builtIn(), extremeWeights(random)}) {
            compareAlongAWalk(Network(weights, Rule::Renju, all.back()),
                              Network(weights, Rule::Renju, all.front()), Board::maxSize, random);
        }
    }

    void theEstimateNeedsNoThreats()
    {
        Random random(1);
        const Network network(Weights::builtIn(), Rule::Renju);
        const Setup setup = test::scattered(Rule::Renju, 30, random);
        for (const Point point : freePoints(setup.board)) {
            Position position(setup);
            Evaluator evaluator(network, setup.board);
            evaluator.play(cellAt(point), position.mover());
            position.place(cellAt(point));
            QCOMPARE(evaluator.estimate(position).score,
                     opinion(network, setup.after(point), {})[0]);
        }
    }

    void cannotTellAPositionFromItsTurnsAndReflections()
    {
        Random random(1);
        const Network network(Weights::builtIn(), Rule::Renju);
        Setup setup = test::scattered(Rule::Renju, 20, random);
        std::vector<Point> points = freePoints(setup.board);
        const std::vector<int> first = opinion(network, setup, points);

        // These two mirrors in turn lead through all eight.
        const int last = setup.board.size() - 1;
        for (int turn = 0; turn < 7; ++turn) {
            const auto mirrored = [&](Point point) {
                return turn % 2 == 0 ? Point{last - point.x, point.y} : Point{point.y, point.x};
            };
            const Board before = setup.board;
            for (const Point point : before.points())
                setup.board.set(mirrored(point), before.at(point));
            std::ranges::transform(points, points.begin(), mirrored);
            QCOMPARE(opinion(network, setup, points), first);
        }
    }

    void emptyCellsFarAwayCountForNothing()
    {
        // The board's size is meant to count only through its own weights.
        Weights weights = Weights::builtIn();
        std::fill(weights.values.begin() + blocks::sizes.start,
                  weights.values.begin() + blocks::sizes.end(), 0);
        const Network network(weights, Rule::Freestyle);
        const auto onSize = [&network](int size) {
            const Board board = test::drawn({"", ".XO", "..XO", "..X"}, size);
            return opinion(network, {board, Stone::White, Rule::Freestyle}, {{3, 3}, {0, 0}});
        };
        QCOMPARE(onSize(Board::maxSize), onSize(13));
    }

    void readsOnlyWeightsOfItsOwnSizeAndRange()
    {
        std::vector<unsigned char> bytes(std::size_t{2} * weightCount);
        bytes[0] = 0xfe;
        bytes[1] = 0xff;
        QCOMPARE(Weights::fromBytes(bytes).value().values[0], -2);
        QVERIFY(!Weights::fromBytes(std::span(bytes).subspan(2)));
        bytes[1] = 0x7f;
        QVERIFY(!Weights::fromBytes(bytes));
    }
};

QTEST_APPLESS_MAIN(EvaluatorTest)
#include "EvaluatorTest.moc"
