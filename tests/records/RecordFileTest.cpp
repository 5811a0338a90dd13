#include "records/RecordFile.h"
#include "Files.h"
#include "core/Random.h"
#include "gomoku/Positions.h"
#include "records/Collector.h"
#include "records/Losses.h"

#include <QTemporaryDir>
#include <QTest>

using namespace lian;
using namespace lian::gomoku;
using namespace lian::records;

namespace {

QString samplePath(const QString &suffix)
{
    return LIAN_TEST_DATA "/records/game." + suffix;
}

QString mainLine(const Record &record)
{
    return QString::fromStdString(formatMoves(record.mainLine(), record.boardSize()));
}

RecordSet readWell(const QByteArray &bytes, const ReadOptions &options = {})
{
    auto set = read(bytes, options);
    if (!set)
        qFatal("%s", qPrintable(set.error()));
    return *std::move(set);
}

Record firstGame(const QByteArray &bytes, const ReadOptions &options = {})
{
    return readWell(bytes, options).games.front();
}

Record rewritten(const Record &record, Format format)
{
    return firstGame(*write({&record, 1}, format));
}

std::string awkwardText(Random &random)
{
    const std::vector<std::string> pieces{
        "\\", "]",  "[",  "(;", ")", "\r", "\n", "\t",     " ",      "\b",       "\"",
        "%",  "-1", "8,", "8",  ":", "连", "😀", "\uFFFD", "\uFEFF", "]CA[GBK]", {'\0'}};
    std::string text;
    for (int count = random.below(5); count > 0; --count)
        text += random.pick(pieces);
    return text;
}

Result<RecordSet, QString> readSample(const QString &suffix)
{
    return read(test::readFile(samplePath(suffix)), {.suffix = suffix});
}

} // namespace

class RecordFileTest : public QObject
{
    Q_OBJECT

private slots:
    void everyFormatGivesTheSameGame()
    {
        for (const QString &suffix : QStringList{"sgf", "psq", "lib", "pos", "sav", "txt"}) {
            const auto set = readSample(suffix);
            QVERIFY2(set && set->notices.isEmpty(), qPrintable(suffix));
            QCOMPARE(mainLine(set->games.front()), "h8i9g7b14m2");
            QVERIFY(firstGame(test::readFile(samplePath(suffix))) == set->games.front());
        }
        Record sgf = readSample("sgf")->games.front();
        sgf.tree.setProperties(*sgf.tree.firstChild(NodeId::Root), "LB[ig:A]");
        Record lib = readSample("lib")->games.front();
        lib.tree.setComment(NodeId::Root, "Root");
        QVERIFY(lib.tree == sgf.tree);
        QCOMPARE(sgf.black + sgf.white + sgf.date, "甲乙2026-01-02");
        QCOMPARE(RecordText::result(sgf.result.value()), "White wins by resignation");
        QCOMPARE(readSample("psq")->games.front().white, "two.zip");
    }

    void readsWhatProgramsReallyWrite_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("moves");
        const auto row = [](const char *name, const QByteArray &bytes, const char *moves) {
            QTest::newRow(name) << bytes << moves;
        };
        row("no semicolons", "(;SZ[15]B[hh]W[ig]B[gi])", "h8i9g7");
        row("stray text", "From: x\n( ;GM[1]5A[] ;B[hh] x ;;W[ig];)---", "h8i9");
        row("bare bracket", "(;PW[[club]name]PB[[a]];B[hh])", "h8");
        row("small letters", "(;sz[9];Black[aa];w[BB])", "a9b8");
        row("passes", "(;B[hh];W[];B[aa];W[tt])", "h8--a15--");
        row("tt as a point", "(;SZ[20];B[tt])", "t1");
        row("empty first variation", "(;B[hh](;)(;W[ig]))", "h8");
        row("mark and CR LF", "\xEF\xBB\xBF(;B[hh]\r\n;W[ig])\r\n", "h8i9");
        row("UTF-16", QByteArray("\xFF\xFEh\0008\0", 6), "h8");
        row("loose psq", "\npiskvorky 20X20, 0:0, 0\n 1, 1 \n\n2,1,5\n0", "a20b20");
        row("numbered", "1. H8 I9\r\n2) g7, --", "h8i9g7--");
        row("full width", "ｈ８，ｉ９、g7", "h8i9g7");
        row("larger board", "h8 t20", "h8t20");
        row("PlayOK", "[Black \"a1\"]\n[Result \"1-0\"]\n\n1. h8 i9 2. white g7 1-0", "h8i9g7");
        row("overline played on", "a1a3b1b3c1c3e1e3f1h9d1h8", "a1a3b1b3c1c3e1e3f1h9d1h8");
    }

    void readsWhatProgramsReallyWrite()
    {
        QFETCH(QByteArray, bytes);
        const RecordSet set = readWell(bytes);
        QTEST(mainLine(set.games.front()), "moves");
        QVERIFY(set.notices.isEmpty());
    }

    void everyKindOfLineBreakReadsAlike()
    {
        for (const char *lineBreak : {"\n", "\r\n", "\r"}) {
            const Record record = firstGame(QByteArray("(;C[a|b\\|c])").replace("|", lineBreak));
            QCOMPARE(record.tree.comment(NodeId::Root), "a\nbc");
        }
    }

    void readsOldLibraries()
    {
        const Record record = firstGame("\x78\x20sm}\xF4\x69\x40", {"lib"});
        QCOMPARE(mainLine(record), "h8i9");
        QCOMPARE(record.tree.comment(NodeId{1}), "småt");
    }

    void readsASetUpPosition()
    {
        const Record record = firstGame("(;AB[aa:bb]AW[ee]SZ[9];AE[bb];C[why]W[ff])");
        QCOMPARE(record.start.board.count(Stone::Black), 3);
        QCOMPARE(record.start.mover, Stone::White);
        QCOMPARE(record.tree.comment(record.lineEnd()), "why");
        QVERIFY(rewritten(record, Format::Sgf) == record);
        QVERIFY(!write({&record, 1}, Format::Psq));
    }

    void keepsTheLegalPart_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("notice");
        const auto row = [](const char *bytes, const char *notice) {
            QTest::newRow(bytes) << QByteArray(bytes) << notice;
        };
        row("h8i9h8g7", "Move 3 (h8) and what follows it were dropped: the point is occupied.");
        row("(;B[hh];W[ig](;B[hh])(;B[aa]))", "occupied");
        row("(;B[hh];W[ig];W[aa];B[bb])", "Move 3 (a15)");
        row("(;B[hh];W[ig];B[h8])", "not a point");
        row("(;B[hh];W[ig];B[zz])", "off the board");
        row("(;RU[0];B[hh];W[ig];B[])", "only Renju");
        row("(;B[hh];W[ig];AB[aa];B[bb])", "set up only at the start");
        row("(;B[hh];W[ig])(;B[aa];W[aa])", "Game 2: Move 2");
        row("Piskvorky 15x15, 0:0, 0\n8,8\n9,7", "cut short");
        row("\xFFRenLib\xFF\x03\x04\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\x78\x10\x69\xC0",
            "cut short");
    }

    void keepsTheLegalPart()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, notice);
        const RecordSet set = readWell(bytes);
        QCOMPARE(mainLine(set.games.front()), "h8i9");
        QCOMPARE(set.notices.size(), 1);
        QVERIFY2(set.notices.front().text.contains(notice), qPrintable(set.notices.front().text));
        QVERIFY(!lossOnRewriting(bytes, Format::Sgf).isEmpty());
    }

    void namesThePlaceAndCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("suffix");
        QTest::addColumn<QString>("error");
        const auto row = [](const QByteArray &bytes, const char *suffix, const char *error) {
            QTest::addRow("%s: %s", suffix, error) << bytes << suffix << error;
        };
        row(" \n", "sgf", "There is no game");
        row("\n%PDF-1.4", "sgf", "Line 2: “%PDF-1.4” does not belong");
        row("(;B[hh]\n\n;C[cut", "sgf", "Line 3: The record breaks off");
        row("(;SZ[25])", "sgf", "Line 1: The board’s size is “25”");
        row("Piskvorky 15x20, 0:0, 0", "psq", "Line 1: The board’s size is “15×20”");
        row("Piskvorky 15x15, 0:0, 0\n8,8,0\n9,", "psq", "Line 3: The record breaks off");
        row("Piskvorky 15x15, 0:0, 0\n8;8\n9,9\n-1", "psq", "Line 2: “8;8” is not a point");
        row("15\n15\n2\n7 7\n", "sav", "Line 4: The record breaks off");
        row("\x03\x70\x71", "pos", "Byte 4: The record breaks off");
        row("\x01\xE5", "pos", "Byte 2: “0xe5” is not a point");
        row(test::readFile(samplePath("lib")).left(31), "lib", "Byte 32: The record breaks off");
        row("h8\ni9 z3", "txt", "Line 2: “z3” is not a point");
        row(QByteArray("(;").repeated(maxNesting + 1), "sgf", "Line 1: Variations are nested");
        row(QByteArray("h8").repeated(600'000), "txt", "The record is larger than 1 MiB");
    }

    void namesThePlaceAndCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, suffix);
        QFETCH(QString, error);
        const auto set = read(bytes, {suffix});
        QVERIFY(!set);
        QVERIFY2(set.error().startsWith(error), qPrintable(set.error()));
    }

    void refusesAHugeFileUnread()
    {
        const QTemporaryDir folder;
        QFile file(folder.filePath("huge.sgf"));
        QVERIFY(file.open(QIODevice::ReadWrite) && file.resize((maxFileMebibytes << 20) + 1));
        QVERIFY(read(file).error().contains("256 MiB"));
        QCOMPARE(file.pos(), 0);
    }

    void theChosenEncodingBeatsTheDeclaredOne()
    {
        if (!isKnownEncoding("GB18030"))
            QSKIP("This Qt has no ICU");
        // In GBK the second bytes of these two characters are a backslash and a bracket.
        const QByteArray game = "PB[\x81\x5C]PW[\x81\x5D];B[hh];W[ig])";
        QCOMPARE(firstGame("(;CA[gb2312]" + game).black, "乗");
        QCOMPARE(firstGame("(;CA[UTF-8]" + game, {.encoding = "GB18030"}).white, "乚");

        for (const char *start : {"(;", "(;CA[UTF-8]", "(;CA[no-such]"}) {
            const RecordSet set = readWell(start + game);
            QCOMPARE(mainLine(set.games.front()), "h8i9");
            QCOMPARE(set.notices.size(), 1);
            QCOMPARE(set.notices.front().kind, Notice::Kind::Encoding);
        }
    }

    void utf8UnderAnotherLabelIsPointedOut()
    {
        const QByteArray stale = "(;CA[ISO-8859-1]PB[小明];B[hh])";
        QCOMPARE(readWell(stale).notices.value(0).kind, Notice::Kind::Encoding);
        QVERIFY(readWell(stale).notices.value(0).text.contains("valid UTF-8 too"));
        QCOMPARE(firstGame(stale, {.encoding = "UTF-8"}).black, "小明");
        QVERIFY(readWell("(;CA[ISO-8859-1]PB[Ann];B[hh])").notices.isEmpty());
    }

    void whatRewritingWouldLoseIsNamed_data()
    {
        QTest::addColumn<QString>("loss");
        QTest::newRow("(;GM[4]FF[3]SZ[15]RU[Renju]PB[小明]PW[]\r\n;B[hh]C[a\\]b](;W[aa])(;W[]))\n")
            << "";
        QTest::newRow("\xEF\xBB\xBF(;CA[UTF-8]AP[Lian:0.0]RE[B+R];B[hh]W[ii])") << "";
        QTest::newRow("(;CA[gb2312];B[hh])") << "";
        QTest::newRow("(;CA[gb2312]PB[小明];B[hh])") << "UTF-8";
        QTest::newRow("(;PB[\xd0\xa1\xc3\xf7];B[hh])") << "UTF-8";
        QTest::newRow("Round 3\n(;B[hh])") << "notes";
        QTest::newRow("(;B[hh])\n-- sent by Ann") << "notes";
        QTest::newRow("(;B[hh] sharp ;W[ii])") << "notes";
        QTest::newRow("(;B[hh] !? ;W[ii])") << "notes";
        QTest::newRow("(;RU[Taraguchi-10]RE[B+Forfeit];B[hh])") << "";
        QTest::newRow("(;GM[1];B[hh])") << "";
        QTest::newRow("(;PB[Ann]PB[Bo]AP[Other:1];B[hh]LB[aa:x])") << "properties: PB.";
        QTest::newRow("(;B[hh]DO[]TR[aa][bb];W[ii]BL[5]XY[a\\]b])") << "";
        QTest::newRow("(;B[hh])(;B[aa])") << "other games";
        QTest::newRow("h8i9") << "details";
    }

    void whatRewritingWouldLoseIsNamed()
    {
        QFETCH(QString, loss);
        const QString said = lossOnRewriting(QTest::currentDataTag(), Format::Sgf);
        QVERIFY2(loss.isEmpty() ? said.isEmpty() : said.contains(loss), qPrintable(said));
    }

    void aPsqFileHoldsOnlyOneLine()
    {
        const auto omitted = [](const QByteArray &sgf) {
            return omissionFrom(Format::Psq, readWell(sgf).games);
        };
        QCOMPARE(omitted("(;PB[Ann];B[hh];W[ii])"), "");
        QVERIFY(omitted("(;DT[2026]RE[B+R];B[hh]C[x](;W[ii])(;W[aa]))")
                    .endsWith("the variations, the comments, the date, the result."));

        const QByteArray own = *write(readWell("(;PB[Ann];B[hh])").games, Format::Psq);
        QCOMPARE(lossOnRewriting(own, Format::Psq), "");
        QVERIFY(!lossOnRewriting(test::readFile(samplePath("psq")), Format::Psq).isEmpty());
    }

    void anyTextReadsBackTheSame()
    {
        Random random(1);
        Record record = readSample("sgf")->games.front();
        record.openingMoves = 3;
        record.stopsAfter = 2;
        for (int round = 0; round < 500; ++round) {
            for (std::string *text : {&record.black, &record.white, &record.event})
                *text = awkwardText(random);
            record.tree.setComment(NodeId{random.below(record.tree.size())}, awkwardText(random));
            QVERIFY2(rewritten(record, Format::Sgf) == record,
                     write({&record, 1}, Format::Sgf)->toPercentEncoding());
            const Record psq = rewritten(record, Format::Psq);
            QCOMPARE(QByteArray::fromStdString(psq.black + psq.white),
                     QByteArray::fromStdString(record.black + record.white));
            QCOMPARE(mainLine(psq), "h8i9");
            QCOMPARE(psq.rule == Rule::Renju, !(record.black + record.white).empty());
        }
    }
};

QTEST_GUILESS_MAIN(RecordFileTest)
#include "RecordFileTest.moc"
