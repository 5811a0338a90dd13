#include "Files.h"
#include "storage/RecordBook.h"
#include "storage/SaveSlot.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace lian;

namespace {

Records withStars(int stars)
{
    Records records;
    records.addStars(1, stars);
    return records;
}

} // namespace

class DataFolderTest : public QObject
{
    Q_OBJECT

private slots:
    void aFileThatIsNotUnderstoodIsKept_data()
    {
        using Fault = DataFolder::Fault;
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<Fault>("fault");
        QTest::newRow("empty") << QByteArray() << Fault::Damaged;
        QTest::newRow("truncated") << QByteArray(R"({"version":1,"link":[)") << Fault::Damaged;
        QTest::newRow("wrong fields") << QByteArray(R"({"version":1,"link":7})") << Fault::Damaged;
        QTest::newRow("newer") << QByteArray(R"({"version":99})") << Fault::Newer;
    }

    void aFileThatIsNotUnderstoodIsKept()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(DataFolder::Fault, fault);
        const QTemporaryDir dir;
        test::writeFile(dir.filePath("a.json"), bytes);
        test::writeFile(dir.filePath("a.json.kept-1"), "earlier");
        DataFolder folder(dir.path());

        QVERIFY(!folder.load<Records>("a.json"));
        QSignalSpy setAside(&folder, &DataFolder::fileSetAside);
        folder.save("a.json", withStars(2));
        folder.flush();

        QTRY_COMPARE(setAside.size(), 1);
        QCOMPARE(setAside[0][1].value<DataFolder::Fault>(), fault);
        QCOMPARE(test::readFile(setAside[0][0].toString()), bytes);
        QCOMPARE(test::readFile(dir.filePath("a.json.kept-1")), "earlier");
        QVERIFY(folder.load<Records>("a.json") == withStars(2));
    }

    void aFileSavedByAWindowsEditorStillLoads()
    {
        const QTemporaryDir dir;
        test::writeFile(dir.filePath("a.json"),
                        "\xef\xbb\xbf{\r\n \"version\": 1, \"link\": [], \"gomoku\": [],\r\n"
                        " \"journey\": [{\"level\": 1, \"stars\": 3}]\r\n}\r\n\r\n");
        QVERIFY(DataFolder(dir.path()).load<Records>("a.json") == withStars(3));
    }

    void anUnwritableFolderWarnsOnce()
    {
        const QTemporaryDir dir;
        test::writeFile(dir.filePath("file"), "");
        DataFolder folder(dir.filePath("file/folder")); // Not even root can write there.
        const QSignalSpy failed(&folder, &DataFolder::writeFailed);
        RecordBook book(folder);
        SaveSlot slot(folder, "game");
        slot.save(withStars(1));
        book.update([](Records &records) { records.addStars(1, 3); });
        folder.flush();
        QCOMPARE(failed.size(), 1);
        QVERIFY(book.records() == withStars(3));
    }

    void twoCopiesKeepTheirOwnGames()
    {
        const QTemporaryDir dir;
        DataFolder folder(dir.path());
        {
            SaveSlot first(folder, "game");
            first.save(withStars(1));
            folder.flush();
            SaveSlot second(folder, "game");
            QVERIFY(!second.load<Records>());
            second.save(withStars(2));
        }
        // Each game is offered in turn, once the other has been finished.
        QList<int> found;
        for (int launch = 0; launch < 2; ++launch) {
            SaveSlot slot(folder, "game");
            found << slot.load<Records>().value().journeyStars[1];
            slot.clear();
        }
        std::ranges::sort(found);
        QCOMPARE(found, (QList{1, 2}));
    }

    void aConvenienceNeverHidesAnotherCopysWork()
    {
        const QTemporaryDir dir;
        DataFolder folder(dir.path());
        {
            SaveSlot first(folder, "game");
            SaveSlot second(folder, "game");
            second.save(withStars(2), Worth::Convenience);
            folder.flush();
            QVERIFY(second.load<Records>());
            first.save(withStars(1));
            second.save(withStars(3), Worth::Convenience);
        }
        QCOMPARE(folder.dir().entryList(QDir::Files), QStringList("game-1.json"));
    }

    void twoCopiesBothAddToTheRecords()
    {
        const QTemporaryDir dir;
        DataFolder first(dir.path());
        DataFolder second(dir.path());
        RecordBook one(first);
        RecordBook other(second);
        for (int game = 0; game < 5; ++game) {
            for (RecordBook *book : {&one, &other})
                book->update([](Records &r) { r.addGomokuResult(3, GameResult::Win, false); });
        }
        first.flush();
        second.flush();
        QCOMPARE(RecordBook(first).records().gomokuTallies[3].wins, 10);
    }

    void assistedResultsNeverPushOutOthers()
    {
        using std::chrono::seconds;
        const QDate day(2026, 1, 1);
        Records records;
        records.addLinkResult("mode", {10, seconds(999), day, false});
        records.addLinkResult("mode", {5, seconds(1), day, true});
        for (int i = 0; i < 20; ++i)
            records.addLinkResult("mode", {100 + i, seconds(100 - i), day, true});

        QList<int> scores;
        for (const LinkResult &result : records.linkResults["mode"])
            scores << result.score;
        QCOMPARE(scores, (QList{119, 118, 117, 116, 115, 10, 5})); // The last is the quickest.
    }

    void aStreakSuggestsAnotherLevel()
    {
        Records records;
        const auto play = [&](int level, GameResult result, int times, bool isAssisted = false) {
            while (times-- > 0)
                records.addGomokuResult(level, result, isAssisted);
            return records.advisedLevel(level);
        };
        QCOMPARE(play(4, GameResult::Win, 5, true), std::nullopt);
        QCOMPARE(play(4, GameResult::Win, 2), std::nullopt);
        QCOMPARE(play(4, GameResult::Win, 1), 5);
        QCOMPARE(play(4, GameResult::Loss, 3), 3);
        QCOMPARE(play(1, GameResult::Loss, 3), std::nullopt);
        QCOMPARE(play(8, GameResult::Win, 3), std::nullopt);
    }
};

QTEST_GUILESS_MAIN(DataFolderTest)
#include "DataFolderTest.moc"
