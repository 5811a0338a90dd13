#include "programs/pbrain/Brain.h"

#include <QRegularExpression>
#include <QTest>

using namespace lian;

namespace {

/// What a brain answers, but for its messages. In both, | stands between lines.
QString answersTo(const QString &script, std::uint64_t seed = 1)
{
    QStringList answers;
    pbrain::Brain brain(
        [&answers](const QString &line) {
            if (!line.startsWith("MESSAGE"))
                answers.append(line);
        },
        seed);
    for (const QString &line : ("INFO max_node 2000|" + script).split(u'|')) {
        if (!brain.read(line))
            break;
    }
    brain.finishThinking();
    return answers.join(u'|');
}

/// Its own stones at 1 to 4 and 6 of the top row: 5,0 makes six, and the opponent holds 0,0. The
/// opponent has a four that ends at 4,9.
const QString overline = "BOARD|1,0,1|0,0,2|2,0,1|0,9,2|3,0,1|1,9,2|4,0,1|2,9,2|6,0,1|3,9,2|DONE";

/// Black has a double three at 7,7.
const QString doubleThree = "yxboard|5,7,1|0,0,2|6,7,1|0,2,2|7,5,1|0,4,2|7,6,1|0,6,2|done";

} // namespace

class BrainTest : public QObject
{
    Q_OBJECT

private slots:
    void equalMovesVaryWithTheSeed()
    {
        QSet<QString> replies;
        for (int seed = 0; seed < 12; ++seed)
            replies << answersTo("START 15|TURN 7,7", seed);
        QVERIFY(replies.size() > 2);
    }

    void answers_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("expected"); // A regular expression, with P for any point.

        QTest::newRow("about") << "ABOUT" << R"(name="Lian", version="[\d.]+")";
        QTest::newRow("begin") << "START 20|BEGIN" << "OK|10,10";
        QTest::newRow("as typed") << "||  start   15 \r|begin\r|turn 0 , 0\r" << "OK|7,7|P";
        QTest::newRow("restart") << "START 15|BEGIN|RESTART|BEGIN|START 9|BEGIN"
                                 << "OK|7,7|OK|7,7|OK|4,4";
        QTest::newRow("square") << "RECTSTART 11,11|RECTSTART 11,12" << "OK|ERROR .*square.*";
        QTest::newRow("sizes") << "START 8|START 23|START|START 99999999999"
                               << "(ERROR .*9 to 22|?){4}";
        QTest::newRow("unstarted")
            << "BEGIN|BOARD|1,1,1|DONE" << "(ERROR START must come first|?){2}";
        QTest::newRow("unknown") << "FLY 1,1|INFO colour blue|START 15" << "UNKNOWN .*FLY|OK";
        QTest::newRow("bad turns") << "START 15|BEGIN|TURN 7,7|TURN 15,0|TURN x|TURN 1,1"
                                   << "OK|7,7|ERROR .*occupied|ERROR .*off the board|ERROR .*|P";
        QTest::newRow("bad boards") << "START 15|BOARD|1,1,3|DONE|BOARD|1,1,1|1,1,2|DONE|BEGIN"
                                    << "OK|ERROR .*|ERROR 1,1 is occupied|7,7";
        QTest::newRow("long board")
            << "START 15|BOARD|" + QString("-1,-1,1|").repeated(2000) + "DONE"
            << "OK|ERROR too many stones";
        QTest::newRow("bad setting") << "START 15|INFO timeout_turn soon|BEGIN|BEGIN"
                                     << "OK|ERROR INFO timeout_turn .*|7,7";
        QTest::newRow("take back") << "START 15|BEGIN|TAKEBACK 1,1|TAKEBACK 7,7|BEGIN"
                                   << "OK|7,7|ERROR .*|OK|7,7";
        QTest::newRow("freestyle") << "START 15|" + overline << "OK|5,0";
        QTest::newRow("standard") << "START 15|INFO rule 1|" + overline << "OK|4,9";
        QTest::newRow("renju black") << "INFO rule 4|START 15|" + overline << "OK|4,9";
        QTest::newRow("renju white")
            << "INFO rule 4|START 15|BOARD|14,14,2" + overline.mid(5) << "OK|5,0";
        QTest::newRow("other rule")
            << "START 15|INFO rule 3|BEGIN|INFO rule 2|BEGIN" << "OK(|ERROR the rule .*){2}";
        QTest::newRow("caro") << "START 15|INFO rule 9|" + overline << "OK|4,9";
        QTest::newRow("caro-overline") << "START 15|INFO rule 8|" + overline << "OK|5,0";
        QTest::newRow("forbidden")
            << "START 15|" + doubleThree + "|yxshowforbid|INFO rule 2|yxshowforbid"
            << "OK|FORBID \\.|FORBID 0707\\.";
        QTest::newRow("pass") << "START 15|INFO rule 4|BEGIN|TURN -1,-1" << "OK|7,7|P";
        QTest::newRow("swap2 offer") << "START 15|SWAP2BOARD|DONE" << "OK|P P P";
        QTest::newRow("swap2 black") << "START 15|SWAP2BOARD|7,7|0,0|7,8|DONE" << "OK|SWAP";
        QTest::newRow("swap2 white") << "START 15|SWAP2BOARD|0,0|7,7|14,0|7,8|0,14|DONE" << "OK|P";
        QTest::newRow("swap2 count") << "START 15|SWAP2BOARD|7,7|DONE" << "OK|ERROR .*0, 3 or 5.*";
        QTest::newRow("stop") << "INFO max_node 0|INFO timeout_turn 9999999|INFO thread_num "
                                 "2|START 15|TURN 7,7|YXSTOP"
                              << "OK|P";

        QTest::newRow("Piskvork")
            << "START 20\r|INFO max_memory 83886080\r|INFO timeout_match 180000\r|INFO "
               "timeout_turn 5000\r|INFO game_type 0\r|INFO rule 0\r|INFO time_left 180000\r|INFO "
               "folder C:\\Program Files\\piskvork\r|BEGIN\r|INFO time_left 179000\r|TURN "
               "0,0\r|TAKEBACK 0,0\r|RESTART\r|TURN 9,9\r|RESTART\r|BOARD\r|9,9,1\r|8,8,2\r|DONE\r"
            << "OK|10,10|P|OK|OK|P|OK|P";
        const QString cliGame =
            "|START 15|INFO rule 4|INFO timeout_turn 5000|INFO timeout_match 0|INFO max_depth "
            "4|INFO max_node 1000|INFO max_memory 367001600|INFO thread_num 1|INFO custom 1|INFO "
            "time_left 2147483647";
        QTest::newRow("c-gomoku-cli") << "ABOUT" + cliGame + "|BEGIN|TURN 0,0" + cliGame
                                             + "|BOARD|7,7,2|DONE|BOARD|7,7,2|7,8,1|0,0,2|DONE"
                                      << "name=.*|OK|7,7|P|OK|P|P";
        for (const char *rule : {"0", "1", "4", "8", "9"}) {
            QTest::addRow("GomocupJudge, rule %s", rule)
                << QString("START 15\r|INFO timeout_turn 30000\r|INFO timeout_match 180000\r|INFO "
                           "max_memory 367001600\r|INFO game_type 1\r|INFO rule %1\r|INFO folder "
                           "/data\r|INFO time_left "
                           "180000\r|BOARD\r|7,7,2\r|8,8,1\r|5,9,2\r|DONE\r|TURN 0,0\r")
                       .arg(rule)
                << "OK|P|P";
        }
        QTest::newRow("Yixin-Board")
            << "yxshowinfo|START 15 15|INFO timeout_turn 5000|INFO timeout_match 100000|INFO "
               "max_depth 100|INFO hash_size 1024|INFO thread_num 1|INFO thread_split_depth 7|INFO "
               "caution_factor 1|INFO show_detail 1|INFO pondering 0|INFO rule 2|START 15 15|"
                   + doubleThree
                   + "|yxshowforbid|yxnbest 2|START 15 15|board|7,7,2|done|turn 0,0|yxhashclear"
            << "OK|OK|FORBID 0707\\.|P|OK|P|P";
        QTest::newRow("oblong") << "START 15 20" << "ERROR .*square.*";
        QTest::newRow("end")
            << "INFO max_node 0|INFO timeout_turn 9999999|START 15|TURN 7,7|END|ABOUT" << "OK";
    }

    void answers()
    {
        QFETCH(QString, script);
        QFETCH(QString, expected);
        expected.replace(u'|', "\\|").replace(QRegularExpression("\\bP\\b"), "\\d+,\\d+");
        const QString actual = answersTo(script);
        QVERIFY2(QRegularExpression(QRegularExpression::anchoredPattern(expected))
                     .match(actual)
                     .hasMatch(),
                 qPrintable(actual));
    }
};

QTEST_APPLESS_MAIN(BrainTest)
#include "BrainTest.moc"
