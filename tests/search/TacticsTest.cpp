#include "search/Tactics.h"

#include "search/Setups.h"

using namespace lian;
using namespace lian::gomoku;
using namespace lian::search;

namespace {

bool winsWithin(Position &position, int plies);

/// Whether each legal move that is not among `kept` loses within that many plies.
bool allOthersLose(Position &position, const CellSet &kept, int plies)
{
    if (position.has(position.mover(), Threat::Five))
        return false;
    for (const Cell cell : CellSet(position.freeCells())) {
        if (kept.contains(cell) || position.isForbidden(cell, position.mover()))
            continue;
        position.play(cell);
        const bool loses = winsWithin(position, plies - 1);
        position.undo();
        if (!loses)
            return false;
    }
    return true;
}

/// The slow reference: every defence to every three or four, knowing only what a five is.
bool winsWithin(Position &position, int plies)
{
    const Stone mover = position.mover();
    if (position.has(mover, Threat::Five))
        return true;
    if (plies < 3)
        return false;
    for (const Cell cell : CellSet(position.freeCells())) {
        if (position.threat(cell, mover) == Threat::None || position.isForbidden(cell, mover))
            continue;
        position.play(cell);
        const bool wins = allOthersLose(position, {}, plies - 1);
        position.undo();
        if (wins)
            return true;
    }
    return false;
}

} // namespace

class TacticsTest : public QObject
{
    Q_OBJECT

private slots:
    void plainWinsAreWins_data() { test::addRuleRows(); }
    void plainWinsAreWins()
    {
        QFETCH(Rule, rule);
        Random random(1);
        int longWins = 0;
        for (int round = 0; round < 400; ++round) {
            Position position(test::scattered(rule, 10 + round % 30, random));
            if (const auto plies = pliesToPlainWin(position)) {
                QVERIFY(winsWithin(position, *plies));
                longWins += plies == 5 ? 1 : 0;
            }
        }
        QVERIFY(longWins > 0);
    }

    void noDefenceIsLeftOut_data() { test::addRuleRows(); }
    void noDefenceIsLeftOut()
    {
        QFETCH(Rule, rule);
        Random random(2);
        int threats = 0;
        for (int round = 0; round < 200; ++round) {
            Position position(test::scattered(rule, 25 + round % 40, random));
            if (position.has(position.mover(), Threat::Five))
                continue;
            if (position.has(position.waiter(), Threat::Five)) {
                QVERIFY(allOthersLose(position, blocksOfFive(position), 2));
            } else if (const auto replies = forcedReplies(position)) {
                QVERIFY(allOthersLose(position, *replies, 6));
                ++threats;
            }
        }
        QVERIFY(threats > 10);
    }

    void anOpenThreeHasTwoDefences()
    {
        const Position position({test::drawn({"...OOO"}), Stone::Black, Rule::Freestyle});
        CellSet ends;
        ends.insert(2);
        ends.insert(6);
        QCOMPARE(forcedReplies(position), ends);
    }

    void caroCanCloseAFourFromBeyond()
    {
        const Position position({test::drawn({"XOOOO"}), Stone::Black, Rule::Caro});
        CellSet blocks;
        blocks.insert(5);
        blocks.insert(6);
        QCOMPARE(blocksOfFive(position), blocks);
    }
};

QTEST_APPLESS_MAIN(TacticsTest)
#include "TacticsTest.moc"
