#include "gomoku/Positions.h"

#include <QTest>

using namespace lian;
using namespace lian::gomoku;
using test::played;
using test::pointNamed;

class GameStateTest : public QObject
{
    Q_OBJECT

private slots:
    void fiveEndsTheGame()
    {
        const GameState state = played("a1a2b1b2c1c2d1d2e1");
        QCOMPARE(state.outcome()->ending, Ending::Five);
        QCOMPARE(state.outcome()->winner, Seat::First);
        QCOMPARE(state.outcome()->line.size(), 5U);
        QCOMPARE(state.after(Place{pointNamed("e2")}).error(), Refusal::GameOver);
    }

    void refusalsNameTheirCause()
    {
        const GameState state = played("h8");
        QCOMPARE(state.after(Place{pointNamed("h8")}).error(), Refusal::Occupied);
        QCOMPARE(state.after(Place{{15, 0}}).error(), Refusal::OffBoard);
        QCOMPARE(state.after(Pass{}).error(), Refusal::PassNotAllowed);
        QCOMPARE(state.after(ChooseColour{Stone::Black}).error(), Refusal::OtherTask);
    }

    void fullBoardDraws()
    {
        GameState state;
        // Pairs of columns that alternate with each row leave no five.
        std::array<std::vector<Point>, 2> points;
        for (const Point point : state.board().points())
            points[(point.x / 2 + point.y) % 2].push_back(point);
        for (std::size_t i = 0; i < 225; ++i) {
            QVERIFY(!state.isOver());
            state = *state.after(Place{points[i % 2].at(i / 2)});
        }
        QCOMPARE(state.outcome()->ending, Ending::FullBoard);
        QVERIFY(!state.outcome()->winner);
    }

    void forbiddenMoveLosesOnlyForBlackInRenju()
    {
        constexpr auto doubleThree = "f8a1g8a3h9a5h10a7h8";
        const GameState state = played(doubleThree, {Rule::Renju});
        QCOMPARE(state.outcome()->ending, Ending::Foul);
        QCOMPARE(state.outcome()->winner, Seat::Second);
        QVERIFY(!played(doubleThree, {Rule::Standard}).isOver());
        QVERIFY(!played(std::string("o1") + doubleThree, {Rule::Renju}).isOver());
    }

    void twoPassesInARowDraw()
    {
        const GameState state = played("h8--i9--", {Rule::Renju});
        QCOMPARE(state.colourToMove(), Stone::Black);
        QCOMPARE(played("--", state).outcome()->ending, Ending::TwoPasses);
    }

    void eitherSeatMayResign()
    {
        QCOMPARE(played("h8").after(Resign{Seat::First})->outcome()->winner, Seat::Second);
        QCOMPARE(played("h8").after(LoseOnTime{Seat::Second})->outcome()->winner, Seat::First);
    }

    void swapLetsTheSecondSeatChoose()
    {
        const GameState state = played("h8", {.opening = Opening::Swap});
        QCOMPARE(state.seatToAct(), Seat::Second);
        QCOMPARE(state.after(Place{{0, 0}}).error(), Refusal::OtherTask);
        QCOMPARE(state.after(DeferChoice{}).error(), Refusal::OtherTask);
        QCOMPARE(state.after(ChooseColour{Stone::Black})->seatToAct(), Seat::First);
        QCOMPARE(state.after(ChooseColour{Stone::White})->seatToAct(), Seat::Second);
    }

    void swap2MayHandTheChoiceBack()
    {
        GameState state = played("h8i9", {.opening = Opening::Swap2});
        QCOMPARE(state.seatToAct(), Seat::First);
        state = played("j10", *played("g7", state).after(DeferChoice{}));
        QCOMPARE(state.seatToAct(), Seat::Second);
        state = played("a1", state);
        QVERIFY(state.isChoiceDue() && !state.alternativeTask().has_value());
        QVERIFY(!state.alternativeTask().has_value());
        state = *state.after(ChooseColour{Stone::White});
        QCOMPARE(state.colourToMove(), Stone::White);
        QCOMPARE(state.seatToAct(), Seat::First);
    }
};

QTEST_APPLESS_MAIN(GameStateTest)
#include "GameStateTest.moc"
