#include "search/Opponent.h"

#include "core/Names.h"
#include "gomoku/Positions.h"

#include <QSet>
#include <QTest>

using namespace lian;
using namespace lian::gomoku;
using namespace lian::search;

namespace {

/// In how many of a hundred games the level plays one of the points.
int timesPlayed(const GameState &state, Level level, const std::vector<Point> &points)
{
    Engine engine;
    int times = 0;
    for (int seed = 0; seed < 100; ++seed)
        times += std::ranges::count(points, std::get<Place>(act(engine, state, level, seed)).point);
    return times;
}

bool isNearAStone(const Board &board, Point point)
{
    for (const Point corner : PointRange(7, 7)) {
        const Point other = point + corner - Point{3, 3};
        if (board.contains(other) && !board.isFree(other))
            return true;
    }
    return false;
}

} // namespace

class OpponentTest : public QObject
{
    Q_OBJECT

private slots:
    void playsWholeGamesLegally_data()
    {
        QTest::addColumn<Rules>("rules");
        for (const Rule rule : allValues<Rule>()) {
            // OpeningTest plays the others.
            for (const Opening opening : {Opening::Free, Opening::Swap, Opening::Swap2}) {
                const int size = std::array{9, 22, 15}[static_cast<int>(opening)];
                QTest::addRow("%s %s", std::string(nameOf(rule)).c_str(),
                              std::string(nameOf(opening)).c_str())
                    << Rules{rule, size, opening};
            }
        }
    }

    void playsWholeGamesLegally()
    {
        QFETCH(Rules, rules);
        Engine engine;
        for (const Level level : {Level::One, Level::Four}) {
            GameState state(rules);
            while (!state.isOver()) {
                const auto next = state.after(act(engine, state, level, 7));
                QVERIFY(next);
                state = *next;
            }
            QVERIFY(state.outcome()->ending != Ending::Foul);
        }
    }

    void actsInEveryPhaseWhenStoppedAtOnce()
    {
        Engine engine;
        std::stop_source source;
        source.request_stop();
        GameState state({.opening = Opening::Swap2});
        while (state.moves().size() < 8) {
            QVERIFY(state.after(hint(engine, state, source.get_token())));
            const Action action = act(engine, state, Level::Eight, 1, {}, source.get_token());
            QVERIFY(state.after(action));
            state = *state.after(state.alternativeTask().has_value() ? DeferChoice{} : action);
        }
    }

    void passesWhenEveryFreePointIsForbidden()
    {
        // Stripes two wide that shift with each row hold no five. The first row waits for a six.
        GameState state({Rule::Renju, 9});
        const Point gap{3, 0};
        for (const Point point : state.board().points()) {
            const bool black = point.y == 0 ? point.x < 6 : (point.x + 2 * point.y) % 4 < 2;
            if (point == gap)
                continue;
            if (black != (state.colourToMove() == Stone::Black))
                state = *state.after(Pass{});
            state = *state.after(Place{point});
        }
        if (state.colourToMove() == Stone::White)
            state = *state.after(Pass{});
        QCOMPARE(state.forbiddenPoints(), std::vector{gap});
        Engine engine;
        for (const Level level : allValues<Level>())
            QCOMPARE(act(engine, state, level, 1), Action(Pass{}));
    }

    void onlyLowLevelsOverlookAnOpenThree()
    {
        const GameState state = test::played("h8c3i8c4j8");
        const std::vector ends{test::pointNamed("g8"), test::pointNamed("k8")};
        const int beginner = timesPlayed(state, Level::One, ends);
        QVERIFY(beginner > 30 && beginner < 85);
        QCOMPARE(timesPlayed(state, Level::Five, ends), 100);
    }

    void aBeginnerTakesAFiveAndStaysNearTheStones()
    {
        QCOMPARE(timesPlayed(test::played("a1h8b1h9c1i8d1i9"), Level::One, {{4, 14}}), 100);
        Engine engine;
        for (int seed = 0; seed < 10; ++seed) {
            for (GameState state = test::played("h8"); !state.isOver();) {
                const Action action = act(engine, state, Level::One, seed);
                QVERIFY(isNearAStone(state.board(), std::get<Place>(action).point));
                state = *state.after(action);
            }
        }
    }

    void theSeedAloneDecidesTheGame()
    {
        Engine engine;
        const auto game = [&engine](int seed) {
            GameState state;
            while (state.moves().size() < 8)
                state = *state.after(act(engine, state, Level::Five, seed));
            return QString::fromStdString(formatMoves(state.moves(), 15));
        };
        QCOMPARE(QSet({game(1), game(2), game(3), game(4), game(1)}).size(), 4);
    }

    void takesTheBetterColour()
    {
        Engine engine;
        const Rules swap2{.opening = Opening::Swap2};
        QCOMPARE(act(engine, test::played("h8a1h9", swap2), Level::Five, 1),
                 Action(ChooseColour{Stone::Black}));
        QCOMPARE(act(engine, test::played("a1h8o1", swap2), Level::Five, 1),
                 Action(ChooseColour{Stone::White}));
    }

    void offersEvenOpenings()
    {
        constexpr int offers = 6;
        Engine engine;
        const auto favouritesChance = [&engine](Opening opening, Level level) {
            double total = 0;
            for (int seed = 0; seed < offers; ++seed) {
                GameState state({.opening = opening});
                while (!state.isChoiceDue())
                    state = *state.after(act(engine, state, level, seed));
                // With so few stones the score swings from one depth to the next.
                Score steady = 0;
                engine.forget();
                engine.search(state, {.nodes = 20'000}, [&steady](const Analysis &analysis) {
                    steady = (steady + analysis.lines[0].score) / 2;
                });
                total += winningChance(std::abs(steady));
            }
            return total / offers;
        };
        for (const Opening opening : {Opening::Swap, Opening::Swap2}) {
            const double chance = favouritesChance(opening, Level::Eight);
            QVERIFY(chance < 0.57);
            QVERIFY(chance < favouritesChance(opening, Level::One));
        }
    }

    void hurriesWhenTheClockRunsLow()
    {
        Milliseconds now(0);
        Engine engine;
        act(engine, test::played("b6c9d10d9"), Level::Eight, 1,
            Clock{Milliseconds(400), {}, [&now] { return ++now; }});
        QVERIFY(now > Milliseconds(5) && now < Milliseconds(100));
    }
};

QTEST_APPLESS_MAIN(OpponentTest)
#include "OpponentTest.moc"
