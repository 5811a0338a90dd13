#include "players/EngineLease.h"

#include <QTest>

using namespace lian;

class EngineLeaseTest : public QObject
{
    Q_OBJECT

    QStringList m_finished;

    void search(EngineLease &lease, const QString &name)
    {
        lease.run([name](search::Engine &, const std::stop_token &) { return name; },
                  [this](const QString &result) { m_finished << result; });
    }

private slots:
    void init() { m_finished.clear(); }

    void aMoveComesFirstAndNoSearchIsLost()
    {
        SharedEngine engine;
        EngineLease review(engine);
        EngineLease analysis(engine);
        EngineLease move(engine, EngineLease::Priority::Move);
        search(review, "review");
        search(analysis, "analysis");
        search(move, "move");
        QTRY_VERIFY(!engine.isBusy());
        QCOMPARE(m_finished, (QStringList{"move", "review", "analysis"}));
    }

    void aLeaseCancelsOnlyItsOwnSearch()
    {
        SharedEngine engine;
        EngineLease kept(engine);
        std::optional<EngineLease> dropped(std::in_place, engine);
        search(*dropped, "dropped");
        search(kept, "replaced");
        search(kept, "kept");
        dropped.reset();
        QTRY_VERIFY(!engine.isBusy());
        QCOMPARE(m_finished, QStringList{"kept"});
    }
};

QTEST_GUILESS_MAIN(EngineLeaseTest)
#include "EngineLeaseTest.moc"
