#include "gomocup/EngineHost.h"

#include "gomoku/Positions.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

using namespace lian;
using namespace lian::gomoku;
using namespace lian::gomocup;
using namespace std::chrono_literals;
using test::played;

namespace {

using Answer = std::variant<std::monostate, Action, Failure>;

Answer placing(int x, int y)
{
    return Action(Place{{x, y}});
}

Answer answerOf(EngineHost &host, const GameState &state, TimeLimit limit = {})
{
    Answer answer;
    QEventLoop loop;
    const auto take = [&](auto what) {
        answer = what;
        loop.quit();
    };
    QObject::connect(&host, &EngineHost::acted, &loop, [&](const Action &action) { take(action); });
    QObject::connect(&host, &EngineHost::failed, &loop, [&](Failure failure) { take(failure); });
    host.ask(state, limit);
    loop.exec();
    return answer;
}

qsizetype processCount()
{
    return QCoreApplication::instance()->findChildren<EngineProcess *>().size();
}

} // namespace

class EngineHostTest : public QObject
{
    Q_OBJECT

    EngineSpec mock(const QStringList &replies) const
    {
        return {MOCK_ENGINE, QStringList(m_folder->filePath("log")) + replies};
    }

    QString log() const
    {
        QFile file(m_folder->filePath("log"));
        return file.open(QIODevice::ReadOnly | QIODevice::Text) ? file.readAll().replace('\n', '|')
                                                                : "";
    }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder.emplace(); }

    void aHungEngineBehindAWrapperIsKilled()
    {
#ifdef Q_OS_UNIX
        // The engine holds the pipe open for as long as it lives.
        const QByteArray pipe = QFile::encodeName(m_folder->filePath("pipe"));
        QCOMPARE(mkfifo(pipe, 0600), 0);
        const int lifeline = open(pipe, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
        const auto isAlive = [lifeline] {
            char byte = 0;
            return read(lifeline, &byte, 1) < 0;
        };

        EngineSpec spec = mock({"0,0", "hang"});
        spec.arguments =
            QStringList{"-c", R"("$@" 3>"$0"; exit)", pipe, spec.program} + spec.arguments;
        spec.program = "/bin/sh";
        EngineHost host(spec);
        QCOMPARE(answerOf(host, played("h8")), placing(0, 0));
        host.ask(played("h8a15i9"), {1h});
        QTRY_VERIFY(log().contains("TURN"));
        QVERIFY(isAlive());
        host.cancel();
        QTRY_VERIFY_WITH_TIMEOUT(!isAlive(), 30'000);
        close(lifeline);
#else
        QSKIP("It needs a shell");
#endif
    }

    void setsUpAGameAndThenSendsOnlyTurns()
    {
        EngineSpec spec = mock({"0,0", "MESSAGE 5,5|DEBUG 6,6|noise| 1 , 0 "});
        spec.settings = {"thread_num 2"};
        EngineHost host(spec);
        QSignalSpy named(&host, &EngineHost::nameChanged);
        QCOMPARE(host.name(), "MockEngine");

        const Rules caro{Rule::Caro};
        QCOMPARE(answerOf(host, played("h8", caro), {500ms, 9s}), placing(0, 0));
        QCOMPARE(answerOf(host, played("h8a15i8", caro), {500ms, 300ms}), placing(1, 0));
        QCOMPARE(log(), "ABOUT|START 15|INFO timeout_match 9000|INFO rule 9|INFO thread_num 2|"
                        "INFO timeout_turn 500|INFO time_left 9000|BOARD|7,7,2|DONE|"
                        "INFO timeout_turn 300|INFO time_left 300|TURN 8,7|");
        QCOMPARE(host.name(), "Mock 1.0");
        QCOMPARE(named.size(), 1);
    }

    void setsUpAgainAfterATakeBack()
    {
        EngineHost host(mock({"0,0"}));
        QCOMPARE(answerOf(host, played("h8i8")), placing(0, 0));
        QCOMPARE(answerOf(host, played("h8i9")), placing(0, 0));
        QVERIFY(log().endsWith("BOARD|7,7,1|8,6,2|DONE|"));
        QCOMPARE(log().count("START"), 2);
        QCOMPARE(log().count("ABOUT"), 1);
    }

    void confirmsASuggestion()
    {
        EngineHost host(mock({"SUGGEST 3,4", "3,4"}));
        QCOMPARE(answerOf(host, GameState()), placing(3, 4));
        QVERIFY(log().endsWith("BEGIN|PLAY 3,4|"));
    }

    void passesInRenju()
    {
        EngineHost host(mock({"-1,-1"}));
        QCOMPARE(answerOf(host, played("h8--", {Rule::Renju})), Answer(Action(Pass{})));
        QVERIFY(log().endsWith("BOARD|7,7,1|-1,-1,2|DONE|"));
    }

    void splitsSwap2AnswersIntoActions_data()
    {
        QTest::addColumn<QByteArray>("moves");
        QTest::addColumn<QString>("reply");
        QTest::addColumn<QList<Action>>("actions");
        const Action a = Place{{0, 0}};
        const Action b = Place{{1, 0}};
        using List = QList<Action>;
        QTest::newRow("offer") << QByteArray() << "0,0 1,0 2,0" << List{a, b, Place{{2, 0}}};
        QTest::newRow("black") << QByteArray("h8i9j8") << "swap"
                               << List{ChooseColour{Stone::Black}};
        QTest::newRow("white") << QByteArray("h8i9j8") << "0,0"
                               << List{ChooseColour{Stone::White}, a};
        QTest::newRow("defer") << QByteArray("h8i9j8") << "0,0 1,0" << List{DeferChoice{}, a, b};
    }

    void splitsSwap2AnswersIntoActions()
    {
        QFETCH(QByteArray, moves);
        QFETCH(QString, reply);
        QFETCH(QList<Action>, actions);
        EngineHost host(mock({reply}));
        GameState state = played(moves.constData(), {.opening = Opening::Swap2});
        for (const Action &action : actions) {
            QCOMPARE(answerOf(host, state), Answer(action));
            state = *state.after(action);
        }
        QCOMPARE(log().count("SWAP2BOARD"), 1);
    }

    void reportsMisbehaviourAndStartsAfresh_data()
    {
        QTest::addColumn<Failure>("failure");
        QTest::newRow("crash") << Failure::Crashed;
        QTest::newRow("hang") << Failure::TimedOut;
        QTest::newRow("flood") << Failure::Flooded;
        QTest::newRow("ramble") << Failure::Flooded;
        QTest::newRow("7,7") << Failure::IllegalMove;
        QTest::newRow("15,0") << Failure::IllegalMove;
        QTest::newRow("-1,-1") << Failure::IllegalMove;
        QTest::newRow("1,1 2,2") << Failure::IllegalMove;
        QTest::newRow("SWAP") << Failure::IllegalMove;
    }

    void reportsMisbehaviourAndStartsAfresh()
    {
        QFETCH(Failure, failure);
        EngineSpec spec = mock({"0,0", QTest::currentDataTag()});
        spec.grace = 0ms;
        EngineHost host(spec);
        QCOMPARE(answerOf(host, played("h8"), {60s}), placing(0, 0));
        QCOMPARE(answerOf(host, played("h8a15i8"), {failure == Failure::TimedOut ? 1ms : 60s}),
                 Answer(failure));
        QCOMPARE(answerOf(host, played("h8"), {60s}), placing(0, 0));
        QCOMPARE(log().count("ABOUT"), 2);
    }

    void asksAfreshWhenAnEngineLosesACommand()
    {
        EngineHost host(mock({"0,0", "ERROR unknown command: 8,7"}));
        QCOMPARE(answerOf(host, played("h8i8")), placing(0, 0));
        QCOMPARE(answerOf(host, played("h8i8a15j8")), Answer(Failure::IllegalMove));
        // That was the new process, giving its first reply again.
        QVERIFY(log().contains("BOARD|7,7,1|8,7,2|0,0,1|9,7,2|DONE|"));
        QCOMPARE(log().count("ABOUT"), 2);
    }

    void reportsWhatCannotBePlayed()
    {
        EngineHost missing({m_folder->filePath("absent")});
        QCOMPARE(answerOf(missing, GameState()), Answer(Failure::CannotStart));

        EngineHost picky(mock({"ERROR no such rule"}));
        QCOMPARE(answerOf(picky, GameState()), Answer(Failure::Refused));

        EngineHost host(mock({"UNKNOWN command"}));
        QCOMPARE(answerOf(host, GameState({.size = 9})), Answer(Failure::Refused));
        QCOMPARE(answerOf(host, GameState({.opening = Opening::Swap2})), Answer(Failure::Refused));
        QCOMPARE(answerOf(host, GameState({.opening = Opening::Swap})), Answer(Failure::Refused));
    }

    void dropsACancelledRequestAndEndsAStuckEngine()
    {
        {
            EngineHost host(mock({"0,0", "hang"}));
            QCOMPARE(answerOf(host, played("h8")), placing(0, 0));
            QSignalSpy acted(&host, &EngineHost::acted);
            QSignalSpy failed(&host, &EngineHost::failed);
            host.ask(played("h8a15i8"), {60s});
            QTRY_VERIFY(log().contains("TURN"));
            host.cancel();
            QCOMPARE(answerOf(host, played("g7")), placing(0, 0));
            QCOMPARE(acted.size(), 1);
            QCOMPARE(failed.size(), 0);
        }
        // They outlive their host, which therefore did not wait for them.
        QVERIFY(processCount() >= 2);
        QTRY_COMPARE(processCount(), 0);
    }
};

QTEST_GUILESS_MAIN(EngineHostTest)
#include "EngineHostTest.moc"
