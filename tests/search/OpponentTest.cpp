#include "search/Opponent.h"

#include "core/Names.h"
#include "gomoku/Positions.h"

#include <QTest>

using namespace lian;
using namespace lian::gomoku;
using namespace lian::search;

class OpponentTest : public QObject
{
    Q_OBJECT

private slots:
    void playsWholeGamesLegally_data()
    {
        QTest::addColumn<Rules>("rules");
        for (const Rule rule : allValues<Rule>()) {
            for (const Opening opening : allValues<Opening>()) {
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
};

QTEST_APPLESS_MAIN(OpponentTest)
#include "OpponentTest.moc"
