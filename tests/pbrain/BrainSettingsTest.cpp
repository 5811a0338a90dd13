#include "programs/pbrain/Settings.h"

#include <QTest>

using namespace lian;
using namespace std::chrono_literals;

namespace {

pbrain::Settings with(const QMap<QString, qint64> &values)
{
    pbrain::Settings settings;
    for (const auto &[key, value] : values.asKeyValueRange())
        settings.set(key, QString::number(value));
    return settings;
}

search::Milliseconds longestMove(const QMap<QString, qint64> &values)
{
    return with(values).limits({}).time->maximum;
}

} // namespace

class BrainSettingsTest : public QObject
{
    Q_OBJECT

private slots:
    void keepsWithinEveryTimeLimit()
    {
        for (const qint64 time : {10, 200, 5000, 180'000}) {
            QVERIFY(longestMove({{"timeout_turn", time}}).count() < time);
            QVERIFY(longestMove({{"timeout_turn", time}}).count() > time / 2);
            QVERIFY(longestMove({{"timeout_match", time}}).count() < time / 2);
            QVERIFY(longestMove({{"timeout_turn", 30'000}, {"time_left", time}}).count()
                    < time / 2);
        }
        QCOMPARE(longestMove({{"timeout_turn", 0}}), 1ms);
        QCOMPARE(longestMove({{"time_left", -50}}), 1ms);
        QVERIFY(longestMove({{"timeout_match", 0}, {"time_left", 0}, {"timeout_turn", 1000}})
                > 500ms);
    }

    void aNodeLimitAloneSetsNoTime()
    {
        const search::Limits limits = with({{"MAX_NODE", 5'000'000'000}}).limits({});
        QCOMPARE(limits.nodes, 5'000'000'000);
        QVERIFY(!limits.time);
        QVERIFY(with({}).limits({}).time);
    }

    void fitsTableAndThreadsIntoMemory()
    {
        constexpr std::size_t megabyte = 1 << 20;
        QCOMPARE(with({{"hash_size", 1024}}).tableBytes(), megabyte);
        const pbrain::Settings tight =
            with({{"hash_size", 1 << 20}, {"max_memory", 40 * megabyte}, {"thread_num", 1000}});
        QCOMPARE(tight.tableBytes(), 15 * megabyte);
        QCOMPARE(tight.limits({}).threads, 5);
    }
};

QTEST_APPLESS_MAIN(BrainSettingsTest)
#include "BrainSettingsTest.moc"
