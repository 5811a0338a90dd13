#include "search/TranspositionTable.h"

#include <QTest>

using namespace lian::search;

class TranspositionTableTest : public QObject
{
    Q_OBJECT

private slots:
    void keepsTheExtremesOfEachField()
    {
        TranspositionTable table(1024);
        for (const Score score : {lossIn(2), 0, winIn(1)}) {
            table.store(1, {noCell - 1, score, TranspositionTable::maxDepth, Bound::Lower});
            const auto entry = table.find(1);
            QVERIFY(entry);
            QCOMPARE(entry->move, noCell - 1);
            QCOMPARE(entry->score, score);
            QCOMPARE(entry->depth, TranspositionTable::maxDepth);
            QCOMPARE(entry->bound, Bound::Lower);
        }
        QVERIFY(!table.find(0));
    }

    void replacesTheShallowestAndThenTheOld()
    {
        TranspositionTable oneBucket(0);
        for (int key = 1; key <= 5; ++key)
            oneBucket.store(key, {.depth = key == 2 ? 1 : 9});
        QVERIFY(oneBucket.find(1) && !oneBucket.find(2) && oneBucket.find(5));

        oneBucket.age();
        oneBucket.store(6, {.depth = 1});
        oneBucket.store(7, {.depth = 1});
        QVERIFY(oneBucket.find(6) && oneBucket.find(7));
    }

    void findsEntriesOnEveryPage()
    {
        TranspositionTable table(100'000);
        const auto keyOf = [](std::uint64_t number) { return number << 56 | 0xffffffffffffff; };
        for (int number = 0; number < 256; ++number) {
            QVERIFY(!table.find(keyOf(number)));
            table.store(keyOf(number), {.score = number});
        }
        for (int number = 0; number < 256; ++number)
            QCOMPARE(table.find(keyOf(number)).value().score, number);
    }

    void forgets()
    {
        TranspositionTable table(1024);
        table.store(5, {});
        table.forget();
        QVERIFY(!table.find(5));
    }
};

QTEST_APPLESS_MAIN(TranspositionTableTest)
#include "TranspositionTableTest.moc"
