#include "text/Journey.h"
#include "Boards.h"
#include "base/Translator.h"
#include "link/Dealer.h"

#include <QTest>

#include "link/Seeker.h"
#include "text/BattleMaps.h"
#include <set>

using namespace lian;
using namespace lian::link;

class JourneyTest : public QObject
{
    Q_OBJECT

private slots:
    void everyLevelFitsAndCanBeDealt()
    {
        QCOMPARE(Journey::levelCount(), 96);
        for (int level = 1; level <= Journey::levelCount(); ++level) {
            const Layout &layout = Journey::layout(level);
            QVERIFY(layout.cells.width() <= 18 && layout.cells.height() <= 12);
            QVERIFY(layout.kinds <= faceCount);
            for (int seed = 0; seed < 10; ++seed) {
                const auto dealt = deal(layout, seed);
                QVERIFY2(dealt && test::clears(dealt->board, dealt->solution), layout.name.c_str());
            }
        }
    }

    void introducesOneThingAtATime()
    {
        std::set<std::string_view> known{"none", "open"};
        for (int level = 1; level <= Journey::levelCount(); ++level) {
            const Layout &layout = Journey::layout(level);
            const std::size_t before = known.size();
            known.insert({nameOf(layout.shift), nameOf(layout.edge)});
            if (std::ranges::any_of(layout.cells.cells(), &Cell::isWall))
                known.insert("walls");
            for (const Cell cell : layout.cells.cells()) {
                constexpr std::array traits{"none", "ice", "face down", "clock"};
                known.insert(cell.isKey() ? "keys"
                                          : traits[static_cast<std::size_t>(cell.trait())]);
            }
            QVERIFY(known.size() <= before + 1);
        }
        QCOMPARE(known.size(), allValues<Shift>().size() + allValues<Edge>().size() + 5);
    }

    void noLaterLevelIsAWallOrGivesItsStarAway()
    {
        constexpr int games = 12;
        int stars = 0;
        for (int level = 49; level <= Journey::levelCount(); ++level) {
            const Layout &layout = Journey::layout(level);
            int childsWins = 0;
            for (int seed = 0; seed < games; ++seed) {
                childsWins += playThrough(layout, Seeker::childsPace, seed).isWon ? 1 : 0;
                stars +=
                    playThrough(layout, 1, seed).time <= std::chrono::seconds(layout.par) ? 1 : 0;
            }
            QVERIFY2(childsWins >= games / 3, layout.name.c_str());
        }
        QVERIFY(stars > 48 * games * 4 / 10 && stars < 48 * games * 7 / 10);
    }

    void everyBattleMapIsPlainAndCanBeDealt()
    {
        for (int map = 0; map < BattleMaps::count; ++map) {
            const auto dealt = deal(BattleMaps::layout(map), map);
            QVERIFY(dealt && dealt->board.shift() == Shift::None);
            QVERIFY(std::ranges::none_of(dealt->board.cells().cells(), &Cell::isSpecial));
            QVERIFY(BattleMaps::layout(map).kinds < faceCount);
        }
    }

    void everyNameIsTranslated()
    {
        const Translator translator(Language::Japanese);
        for (int level = 1; level <= Journey::levelCount(); ++level)
            QVERIFY(Journey::name(level).toStdString() != Journey::layout(level).name);
    }

    void aCodeMayNameALevelThatIsNotThere()
    {
        QCOMPARE(Journey::layoutOf({JourneyLevel{48}}), Journey::layout(48));
        QVERIFY(!Journey::layoutOf({JourneyLevel{97}}));
    }
};

QTEST_GUILESS_MAIN(JourneyTest)
#include "JourneyTest.moc"
