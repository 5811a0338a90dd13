#include "pbrain/Brain.h"

#include <QRegularExpression>
#include <QTest>

using namespace lian;

namespace {

/// What a brain answers, but for its messages. In both, | stands between lines.
QString answersTo(const QString &script)
{
    QStringList answers;
    pbrain::Brain brain(
        [&answers](const QString &line) {
            if (!line.startsWith("MESSAGE"))
                answers.append(line);
        },
        1);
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
            << "START 15|INFO rule 8|BEGIN|INFO rule 2|BEGIN" << "OK(|ERROR the rule .*){2}";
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
