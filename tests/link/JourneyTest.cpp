#include "text/Journey.h"
#include "Boards.h"
#include "base/Translator.h"
#include "link/Dealer.h"

#include <QTest>

#include <set>

using namespace lian;
using namespace lian::link;

class JourneyTest : public QObject
{
    Q_OBJECT

private slots:
    void everyLevelFitsAndCanBeDealt()
    {
        QCOMPARE(Journey::levelCount(), 48);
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
            QVERIFY(known.size() <= before + 1);
        }
        QCOMPARE(known.size(), allValues<Shift>().size() + allValues<Edge>().size() + 1);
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
        QVERIFY(!Journey::layoutOf({JourneyLevel{49}}));
    }
};

QTEST_GUILESS_MAIN(JourneyTest)
#include "JourneyTest.moc"
