#include "ui/Monkey.h"

// LIAN_MONKEY_RUNS sets how many seeds are run, and LIAN_MONKEY_TRAIL=1 prints every step.

using namespace lian;

class MonkeyTest : public QObject
{
    Q_OBJECT

    static constexpr int usualRuns = 6;
    static constexpr int stepsInARun = 600;

    QSet<QString> m_visited;
    int m_runs = 0;

private slots:
    void nothingBreaks_data()
    {
        QTest::addColumn<int>("seed");
        const int asked = qEnvironmentVariableIntValue("LIAN_MONKEY_RUNS");
        for (int seed = 1; seed <= (asked > 0 ? asked : usualRuns); ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void nothingBreaks()
    {
        QFETCH(int, seed);
        test::Monkey monkey(seed);
        for (int step = 0; step < stepsInARun; ++step) {
            const QString fault = monkey.step();
            if (qEnvironmentVariableIsSet("LIAN_MONKEY_TRAIL"))
                QTextStream(stdout) << monkey.trail().back() << Qt::endl;
            QVERIFY2(fault.isEmpty(),
                     qPrintable(fault + "\nafter\n" + monkey.trail().join(u'\n').right(600)));
        }
        m_visited += monkey.visited();
        ++m_runs;
    }

    void itGetsEverywhere()
    {
        if (m_runs < usualRuns)
            QSKIP("It takes all the usual runs");
        for (const char *place :
             {"lian::LinkPage", "lian::GomokuPage", "lian::AnalysisPage", "lian::DrillPage",
              "lian::LearnPage", "lian::EditorPage", "lian::JourneyPage",
              "lian::LinkPage in a room", "lian::GomokuPage in a room", "QFileDialog"})
            QVERIFY2(m_visited.contains(place), place);
    }
};

QTEST_MAIN(MonkeyTest)
#include "MonkeyTest.moc"
