#include "players/ComputerPlayer.h"
#include "gomoku/Positions.h"

#include <QTest>

using namespace lian;

class ComputerPlayerTest : public QObject
{
    Q_OBJECT

private slots:
    void onlyFullStrengthPondersAndItMakesWayForAHint()
    {
        const gomoku::GameState state = test::played("b6c9d10d9");
        SharedEngine engine;
        ComputerPlayer master(engine, search::Strength::of(search::Level::Eight));
        master.ponder(state);
        QVERIFY(!engine.isBusy());

        ComputerPlayer top(engine, search::FullStrength{.nodesPerThread = 1'000'000'000'000});
        top.ponder(state);
        bool isAnswered = false;
        EngineLease hint(engine);
        hint.run([](search::Engine &, const std::stop_token &) { return true; },
                 [&](bool answer) { isAnswered = answer; });
        QTRY_VERIFY_WITH_TIMEOUT(isAnswered, 60'000);
        QVERIFY(engine.isBusy());
        top.cancel();
        QVERIFY(!engine.isBusy());
    }

    void ponderingLetsTheSameNodesSeeFurther()
    {
        const gomoku::GameState state = test::played("b6c9d10d9");
        const search::FullStrength strength{.nodesPerThread = 10'000};
        search::Engine fresh;
        search::Engine prepared;
        QVERIFY(search::ponder(prepared, state, strength) > strength.nodesPerThread);
        const gomoku::GameState next = *state.after(search::act(prepared, state, strength, 1));
        QVERIFY(prepared.search(next, {.nodes = 3000}).depth
                > fresh.search(next, {.nodes = 3000}).depth);
    }
};

QTEST_GUILESS_MAIN(ComputerPlayerTest)
#include "ComputerPlayerTest.moc"
