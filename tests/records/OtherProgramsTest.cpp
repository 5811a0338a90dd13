#include "Files.h"
#include "gomoku/Notation.h"
#include "records/Losses.h"
#include "records/Marks.h"
#include "records/RecordFile.h"
#include "records/Spellings.h"
#include "text/RecordText.h"

#include <QTest>

using namespace lian;
using namespace lian::gomoku;
using namespace lian::records;

namespace {

RecordSet readWell(const QByteArray &bytes)
{
    auto set = read(bytes);
    if (!set)
        qFatal("%s", qPrintable(set.error()));
    return *std::move(set);
}

/// Each game as "moves Black/White result", with | between games.
QString digestOf(const RecordSet &set)
{
    QStringList games;
    for (const Record &game : set.games) {
        const std::string result =
            game.result
                ? std::array{" =", " B", " W"}[static_cast<std::size_t>(game.result->winner)]
                : "";
        const std::string names = game.black.empty() ? "" : ' ' + game.black + '/' + game.white;
        games << QString::fromStdString(
            formatMoves(game.mainLine(), game.boardSize()).append(names).append(result));
    }
    return games.join(u'|');
}

QByteArray rewritten(const QByteArray &bytes, Format format = Format::Sgf)
{
    return *write(readWell(bytes).games, format);
}

} // namespace

class OtherProgramsTest : public QObject
{
    Q_OBJECT

private slots:
    void reads_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("games");
        QTest::addColumn<bool>("hasNotice");
        const auto row = [](const char *name, const QByteArray &bytes, const char *games,
                            bool hasNotice = false) {
            QTest::newRow(name) << bytes << games << hasNotice;
        };
        const QByteArray tags = "[Black \"ann\"]\n[White \"bo\"]\n";
        row("second seat stays White", tags + "1. f6 -- 2. k11 -- 3. g9 white 4. -- h8 0-1",
            "f6k11g9h8 ann/bo W");
        row("second seat takes Black", tags + "1. f6 -- 2. k11 -- 3. g9 black 4. h8 g7 0-1",
            "f6k11g9h8g7 bo/ann B");
        row("Swap2, first seat takes White",
            tags + "1. f6 -- 2. k11 -- 3. g9 h8 4. -- g7 5. white -- 6. g8 1-0",
            "f6k11g9h8g7g8 bo/ann W");
        row("first offer picked",
            "1. h8 -- 2. h9 -- 3. h6 white 4. -- i8 5. j7 -- 6. i7 j7 7. -- g6", "h8h9h6i8j7g6");
        row("games without tags", "1. h8 -- 2. i9 1-0\n\n1. a1 -- 2. b2 1/2-1/2", "h8i9 B|a1b2 =");
        row("tournament site", tags + "[Result \"1-0\"]\nh8 i9 j6 + {swap a1} i7 - h6 1-0",
            "h8i9j6i7h6 ann/bo B");
        row("one bad PlayOK game", tags + "1. h8 h8 1-0\n" + tags + "1. a1 b2 0-1",
            "h8 ann/bo B|a1b2 ann/bo W", true);
        row("full-width PlayOK", tags + "１．ｈ８　－－　２．ｉ９", "h8i9 ann/bo");
        row("address with underscores", "https://example.org/v1/board?mv=h8_g9_i10#3", "h8g9i10");
        row("Gomotur", "one\ntwo\n10,10,5\n11,11,7\n", "j11k10 one/two");
        row("championship, two games",
            "{[C5][甲][乙][后手胜][2026.07.29 "
            "重庆][CCGC];B(H,8)MARK[1];W(I,9)}\n{[C5][丙][丁][平局][][];B(A,1)}",
            "h8i9 甲/乙 W|a1 丙/丁 =");
        const QByteArray rif = "<?xml version='1.0'?><database><player id='1' name='Ann' "
                               "surname='A'/><player id='2' name='Bo' surname='B'/>";
        row("RenjuNet",
            rif
                + "<game black='2' white='1' bresult='0'><move>h8 i9</move><info>&copy; "
                  "RIF</info></game></database>",
            "h8i9 Bo B/Ann A W");
        row("one broken RenjuNet game",
            rif
                + "<game><move>h8</move><info>a < "
                  "b</info></game><game><move>a1</move></game></database>",
            "h8|a1", true);
        row("renjuoffline",
            "<games><game><black>ann</black><white>bo</white><board>h8 "
            "h9</board><winner>black</winner></game></games>",
            "h8h9 ann/bo B");
        row("one SGF game of a bad size", "(;B[aa])(;SZ[99];B[bb])(;B[cc])", "a15||c13", true);
        row("last SGF game cut off", "(;B[aa])(;B[bb];W[c", "a15|b14", true);
        row("Chinese punctuation", "１．Ｈ８；ｉ９。ｇ７　", "h8i9g7");

        const QByteArray site = "https://example.org/";
        row("id before the moves", site + "game/e4b2?moves=h8i9", "h8i9");
        row("id after the moves", site + "?moves=h8i9&session=a1b2c3d4", "h8i9");
        row("moves that look like an id", site + "?moves=a1b2c3", "a1b2c3");
        row("moves without a name", site + "#/h8i9g7", "h8i9g7");
        row("pass in an address", site + "?moves=h8_i9_g7_pass_f6_e5_d4_c2", "h8i9g7--f6e5d4c2");
        row("dashes in an address", site + "?moves=h8-i9-g7--f6", "h8i9g7--f6");
        row("spaces in an address", site + "?moves=h8 i9%20g7+f6\n", "h8i9g7f6");
        row("bad move in an address", site + "?moves=h8i9z99e5f6g7", "h8i9", true);
        row("words around an address", "看看这盘 " + site + "?g=gm+h8i9g7。好棋", "h8i9g7");
        row("two addresses", site + "?g=gm+h8i9\n" + site + "?g=gm+c3d4", "h8i9|c3d4");
        row("one address without moves", site + "game/1\n" + site + "?mv=c3d4", "|c3d4", true);

        row("numbers restart", "1. h8 i9 2. g7 f6\n\n1. c3 d4 2. e5 k10", "h8i9g7f6|c3d4e5k10");
        row("a number for each stone", "1. h8 2. i9 3. g7 4. f6 5. e5 6. k10\n1. c3",
            "h8i9g7f6e5k10|c3");
        row("each number twice", "1. h8 1. i9 2. g7 2. f6", "h8i9g7f6");
        row("side lines", "1. h8 (1. c3 {)} d4 (1... a1)) 1... i9 2. g7", "h8i9g7");
        row("comment to the line's end", "1. h8 i9 ; comment a1\n2. g7", "h8i9g7");
        row("point as a comment", tags + "1. h8 i9 ; a1\n2. g7", "h8i9g7 ann/bo");
        row("semicolons between moves", tags + "1. h8 i9; 2. g7 f6;", "h8i9g7f6 ann/bo");
        row("side line left open", tags + "1. h8 (1. c3 d4\n" + tags + "1. a1",
            "h8 ann/bo|a1 ann/bo", true);
        row("comment left open", tags + "1. h8 {or c3", "h8 ann/bo", true);
        row("two results", tags + "[Result \"1-0\"]\n1. h8 i9 0-1", "h8i9 ann/bo", true);

        const QByteArray header = "{[C5][a][b][先手胜][2019.07.29][x];";
        row("points without commas", header + "B(H8);W(I,9) B(G7)}", "h8i9g7 a/b B");
        row("bad first move", header + "B(88)}", " a/b B", true);
        row("brackets in names", "{[C5][[校]a][[校][队]b][平局][][];B(H,8)}",
            "h8 [校]a/[校][队]b =");
        row("title before a game", "第一轮\n" + header + "B(H,8)}", "h8 a/b B");
        row("game quoted in SGF", "(;B[aa]C[{[C5]])", "a15");

        const QByteArray game = "<game black='1' white='2' bresult='1.0'><move>h8</move></game>";
        const QByteArray bo = "<player id='2' name='Bo'/>";
        row("scores with decimals", rif + game + "<game bresult='0.0'/><game bresult='0,50'/>",
            "h8 Ann A/Bo B B| W| =");
        row("ampersands and entities",
            "<database><player id='1' name='J&uuml;ri & Co'/>" + bo + game, "h8 Jüri & Co/Bo B");
        row("broken player", "<database><player id='1' name='<'/>" + bo + game, "h8 B", true);
        row("players after games",
            "<database><games>" + game + "</games><player id='1' name='Ann'/>" + bo, "h8 Ann/Bo B");

        row("full-width size", "(;SZ[１９];B[aa])", "a19");
        row("Gomotur, no second name", "one\n\n10,10,5\n", "j11 one/");
        row("Gomotur, no names", "\n\n10,10,5\n11,11,7\n", "j11k10");
    }

    void reads()
    {
        QFETCH(QByteArray, bytes);
        for (const QByteArray &variant :
             {bytes, "\xEF\xBB\xBF\r\n" + QByteArray(bytes).replace("\n", " \r\n") + "\r\n"}) {
            const RecordSet set = readWell(variant);
            QTEST(digestOf(set), "games");
            QTEST(!set.notices.isEmpty(), "hasNotice");
            QVERIFY(readWell(*write(set.games, Format::Sgf)).games == set.games);
        }
    }

    void anAddressWithoutMovesIsRefused()
    {
        for (const char *path : {"v1/game/12345", "game/b8f3d2c9", "share/3f2a9c/b7e4d1", "k3m9p2",
                                 "?session=k3m9p2g4", "?a=h8i9&b=h8g7"}) {
            const auto set = read(QByteArray("https://example.org/") + path);
            QVERIFY2(!set && set.error().contains("address"), path);
        }
    }

    void anAddressMayGiveTheSize()
    {
        QCOMPARE(readWell("https://example.org/?size=19&moves=j10k11").games[0].boardSize(), 19);
        const auto set = read("https://example.org/?moves=j10k11&size=15x20");
        QVERIFY(!set && set.error().contains("15x20"));
    }

    void remarksAreKeptWhole()
    {
        const Record pgn = readWell("1. h8 (1. c3 d4) ; or a1").games.front();
        QCOMPARE(pgn.tree.comment(pgn.lineEnd()), "(1. c3 d4)\nor a1");
        const Record rif =
            readWell("<game><info>caf&eacute; a<br/>b <i>&yuml;</i>!</info></game>").games.front();
        QCOMPARE(rif.tree.comment(NodeId::Root), "café a\nb ÿ!");
    }

    void aPosFileMayLookLikeSgf()
    {
        QByteArray bytes = "(;";
        for (int code = 100; bytes.size() <= 40; code += 2)
            bytes += static_cast<char>(code);
        for (const char *suffix : {"pos", ""}) {
            const auto set = read(bytes, {suffix});
            QVERIFY(set && digestOf(*set).startsWith("o12k9m9"));
        }
        const auto misnamed = read("(;GM[4]FF[4]SZ[15]PB[Ann]PW[Bo];B[hh];W[ig])", {"pos"});
        QCOMPARE(digestOf(*misnamed), "h8i9 Ann/Bo");
    }

    void namesAreNotNormalised()
    {
        QCOMPARE(readWell("[Black \"Ａ：①\"]\nｈ８").games.front().black, "Ａ：①");
    }

    void rulesAndResultsHaveManySpellings()
    {
        const std::map<QString, Rule> rules{{"Classic", Rule::Renju},
                                            {"Soosyrv-8", Rule::Renju},
                                            {"有禁手", Rule::Renju},
                                            {"无禁手", Rule::Freestyle},
                                            {"Freestyle15", Rule::Freestyle},
                                            {"1", Rule::Standard},
                                            {"８", Rule::CaroOverline},
                                            {"caro-overline", Rule::CaroOverline},
                                            {"9", Rule::Caro}};
        for (const auto &[spelling, rule] : rules)
            QVERIFY2(ruleNamedIn(spelling) == rule, qPrintable(spelling));
        const std::map<QString, Stone> winners{
            {"B+R", Stone::Black},  {"1:0", Stone::Black}, {"先手胜", Stone::Black},
            {"白负", Stone::Black}, {"0-1", Stone::White}, {"Black resigned", Stone::White},
            {"白勝", Stone::White}, {"½-½", Stone::None},  {"Draw", Stone::None},
            {"和棋", Stone::None}};
        for (const auto &[spelling, winner] : winners)
            QVERIFY2(resultNamedIn(spelling).value().winner == winner, qPrintable(spelling));
        QVERIFY(!ruleNamedIn(u"non-renju") && !ruleNamedIn(u"非连珠"));
        QVERIFY(ruleNamedIn(u"Gomoku, not Renju") == Rule::Standard);
        QVERIFY(ruleNamedIn(u"没有禁手") == Rule::Freestyle);
        QVERIFY(!ruleNamedIn(u"Japanese") && !resultNamedIn(u"?") && !resultNamedIn(u"Void"));
    }

    void labelsAndShapesBelongToTheirPosition()
    {
        const QByteArray sgf = "(;B[hh]LB[aa:A][bb:胜]LB[cc:A]TR[hh]SQ[aa:ab]CR[zz];W[ii])";
        for (const QByteArray &bytes : {sgf, rewritten(sgf)}) {
            const Record game = readWell(bytes).games.front();
            using enum Mark::Shape;
            const std::map<Point, Mark> expected{{{0, 0}, {"A", Square}},
                                                 {{0, 1}, {"", Square}},
                                                 {{1, 1}, {"胜"}},
                                                 {{2, 2}, {"A"}},
                                                 {{7, 7}, {"", Triangle}}};
            QVERIFY(marksAt(game, *game.tree.firstChild(NodeId::Root)) == expected);
            QVERIFY(marksAt(game, game.lineEnd()).empty());
        }
    }

    void otherProgramsCanReadOurs()
    {
        QVERIFY(rewritten("(;RU[renju];B[hh];W[])").contains(";W[tt]"));
        QVERIFY(rewritten("(;RU[renju]SZ[20];B[hh];W[])").contains(";W[]"));
        QVERIFY(
            rewritten("(;PB[Ann];B[hh])", Format::Psq).contains("\nhomo-Ann\r\nhomo-\r\n-1\r\n"));
        QVERIFY(rewritten("(;RU[renju];B[hh])", Format::Psq).endsWith("\n8,8,0\r\n-1\r\n"));
        QVERIFY(
            omissionFrom(Format::Psq, readWell("(;RU[renju];B[hh])").games).contains("the rule"));
    }

    void whatTheFirstReleaseWroteStillOpens()
    {
        const Record named =
            readWell(test::readFile(LIAN_TEST_DATA "/records/named-v1.psq")).games.front();
        QVERIFY(named.black == "8,8" && named.white == "乙" && named.rule == Rule::Caro);
        const Record bare =
            readWell(test::readFile(LIAN_TEST_DATA "/records/nameless-v1.psq")).games.front();
        QVERIFY(bare.black.empty() && bare.white.empty() && bare.rule == Rule::Renju);
        QCOMPARE(digestOf(readWell(test::readFile(LIAN_TEST_DATA "/records/pass-v1.sgf"))),
                 "h8--g7");
    }
};

QTEST_GUILESS_MAIN(OtherProgramsTest)
#include "OtherProgramsTest.moc"
