#include "core/Grid.h"
#include "core/Names.h"
#include "core/Random.h"

#include <QTest>

#include <map>

using namespace lian;

namespace {

enum class Suit { Bamboo, Circles };

constexpr auto namesOf(Suit)
{
    return std::array{"bamboo", "circles"};
}

} // namespace

class CoreTest : public QObject
{
    Q_OBJECT

private slots:
    void randomGivesThePublishedSplitMixSequence()
    {
        Random random(0);
        QCOMPARE(random.next(), 0xe220a8397b1dcdafU);
        QCOMPARE(random.next(), 0x6e789e6aa1b965f4U);
        QCOMPARE(Random(random.state()).next(), 0x06c45d188009454fU);
    }

    void shuffleReachesEveryOrderEvenly()
    {
        Random random(1);
        std::map<std::array<int, 3>, int> counts;
        for (int i = 0; i < 6000; ++i) {
            std::array order{1, 2, 3};
            random.shuffle(order);
            ++counts[order];
        }
        QCOMPARE(counts.size(), 6U);
        for (const auto &[order, count] : counts)
            QVERIFY(count > 900 && count < 1100);
    }

    void gridListsItsPointsInReadingOrder()
    {
        std::vector<Point> points;
        std::ranges::copy(Grid<int>(2, 2).points(), std::back_inserter(points));
        QVERIFY(points == (std::vector<Point>{{0, 0}, {1, 0}, {0, 1}, {1, 1}}));
        QVERIFY(std::ranges::is_sorted(points));
        QCOMPARE(std::ranges::distance(Grid<int>(0, 3).points()), 0);
    }

    void namesAreReadInAnyCase()
    {
        QCOMPARE(fromName<Suit>("CIRCLES"), Suit::Circles);
        QCOMPARE(fromName<Suit>(nameOf(Suit::Bamboo)), Suit::Bamboo);
        QVERIFY(!fromName<Suit>("circle"));
    }
};

QTEST_APPLESS_MAIN(CoreTest)
#include "CoreTest.moc"
