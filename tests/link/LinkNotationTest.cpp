#include "Boards.h"

#include <QTest>

using namespace lian;
using namespace lian::link;
using namespace lian::test;

using Cause = LayoutError::Cause;

class LinkNotationTest : public QObject
{
    Q_OBJECT

private slots:
    void readsAndWritesVersionOne()
    {
        const std::string text = "version: 1\nname: 灯: Lamp\nshift: down\nedge: closed\nkinds: 2\n"
                                 "kinder: yes\ntime: 90\nhints: 4\nshuffles: 5\nbombs: 6\n"
                                 ". ? 7\n? # ?\n";
        const Layout layout = *parseLayout(text);
        QCOMPARE(layout.name, "灯: Lamp");
        QCOMPARE(layout.items, (Items{4, 5, 6}));
        QCOMPARE(layout.seconds, 90);
        QCOMPARE((layout.cells[{2, 0}]), Cell::tile(7));
        QCOMPARE(formatLayout(layout), text);
    }

    void readsTextAsPeopleTypeIt()
    {
        for (const char *text :
             {"\r\n SHIFT : Down \r\n\r\n 1\t2  \r\n2   1", "1 2\r2 1\rshift:down\r"})
            QCOMPARE(formatBoard(*parseBoard(text)), "shift: down\nedge: open\n1 2\n2 1\n");
    }

    void namesTheLineAndCause_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<Cause>("cause");
        QTest::addColumn<int>("line");
        QTest::newRow("empty") << "shift: up/" << Cause::NoRows << 0;
        QTest::newRow("tall") << QString("1 1/").repeated(41) << Cause::TooManyRows << 41;
        QTest::newRow("wide") << QString("1 ").repeated(41) << Cause::TooManyColumns << 1;
        QTest::newRow("ragged") << "1 1\r/\r/2 2 ." << Cause::RaggedRow << 3;
        QTest::newRow("zero") << "0 0" << Cause::BadCell << 1;
        QTest::newRow("huge") << "1 99999999999" << Cause::BadCell << 1;
        QTest::newRow("odd") << "1 1/1 ./2 2" << Cause::OddKind << 2;
        QTest::newRow("blank") << "1 1/? ?" << Cause::BlankInBoard << 2;
        QTest::newRow("key") << "shfit: up/1 1" << Cause::UnknownKey << 1;
        QTest::newRow("twice") << "shift: up/Shift: up" << Cause::RepeatedKey << 2;
        QTest::newRow("shift") << "shift: sideways" << Cause::UnknownShift << 1;
        QTest::newRow("edge") << "edge:" << Cause::UnknownEdge << 1;
        QTest::newRow("number") << "hints: -1" << Cause::BadNumber << 1;
        QTest::newRow("flag") << "kinder: 1" << Cause::NotYesOrNo << 1;
        QTest::newRow("newer") << "version: 3/1 1" << Cause::NewerVersion << 1;
    }

    void namesTheLineAndCause()
    {
        QFETCH(QString, text);
        const auto board = parseBoard(linkText(text.toStdString()));
        QVERIFY(!board);
        QTEST(board.error().cause, "cause");
        QTEST(board.error().line, "line");
    }
};

QTEST_APPLESS_MAIN(LinkNotationTest)
#include "LinkNotationTest.moc"
