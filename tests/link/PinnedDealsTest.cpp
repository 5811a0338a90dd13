#include "link/Daily.h"
#include "link/Dealer.h"
#include "link/Notation.h"
#include "text/Journey.h"

#include <QCryptographicHash>
#include <QTest>

using namespace lian;
using namespace lian::link;

/// Players keep and share game codes. A change to the dealer, a preset or a level that fails
/// here needs a new version of the codes.
class PinnedDealsTest : public QObject
{
    Q_OBJECT

private slots:
    void codesKeepTheirBoards_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QByteArray>("sha1");
        const auto add = [](const char *name, const char *code, const char *sha1) {
            QTest::newRow(name) << code << QByteArray(sha1);
        };
        add("easy", "00KA-K0NK", "490bb41c6cef");
        add("normal, down", "2279-JXHA", "e38883978d97");
        add("hard, inward, closed", "4SZZ-ZZZE", "2faffaca1a82");
        add("custom, largest seed", "600-FET-6H2-HMG-MFZ-ZZZ-ZZZ-ZZZ-ZZA", "4dc6124cdf08");
        add("level 48", "71G-15N-M7W", "b65f6f39c743");
        add("daily", "620F-ET7T-0DSV-CD13-T7D", "c516d72eef8f");
    }

    void codesKeepTheirBoards()
    {
        QFETCH(QString, code);
        const GameCode game = *decode(code.toStdString());
        QCOMPARE(encode(game), code.toStdString());
        const std::string board = formatBoard(deal(*Journey::layoutOf(game), game.seed)->board);
        QTEST(QCryptographicHash::hash(board, QCryptographicHash::Sha1).toHex().left(12), "sha1");
    }

    void aDateKeepsItsGame()
    {
        const Daily daily = dailyGame(2027, 1, 1);
        QCOMPARE(encode({daily.setup, daily.seed}), "620F-ET7T-0DSV-CD13-T7D");
    }
};

QTEST_APPLESS_MAIN(PinnedDealsTest)
#include "PinnedDealsTest.moc"
