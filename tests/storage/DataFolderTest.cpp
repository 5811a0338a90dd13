#include "Files.h"
#include "storage/SaveSlot.h"
#include "storage/ScoreBook.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace lian;

namespace {

HighScores withStars(int stars)
{
    HighScores records;
    records.addStars(1, stars);
    return records;
}

} // namespace

class DataFolderTest : public QObject
{
    Q_OBJECT

private slots:
    void oneCopysSlotsNeverShareAFileEvenWithoutTheirLocks()
    {
        const QTemporaryDir dir;
        DataFolder folder(dir.filePath("data"));
        SaveSlot first(folder, "game");
        first.save(HighScores{.journeyStars = {{1, 1}}});
        folder.writes().flush();
        if (!folder.dir().removeRecursively())
            QSKIP("This system cannot delete a lock that is held.");

        SaveSlot second(folder, "game", SaveSlot::Start::Empty);
        second.save(HighScores{.journeyStars = {{2, 2}}});
        folder.writes().flush();
        first.save(HighScores{.journeyStars = {{1, 1}}});
        folder.writes().flush();
        QCOMPARE(folder.dir().entryList({"*.json"}).size(), 2);

        for (const QString &lock : folder.dir().entryList({"*.lock"}))
            QVERIFY(folder.dir().remove(lock));
        QVERIFY(!SaveSlot(folder, "game").hasFile());
    }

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

        QVERIFY(!folder.load<HighScores>("a.json"));
        QSignalSpy setAside(&folder, &DataFolder::fileSetAside);
        folder.save("a.json", withStars(2));
        folder.writes().flush();

        QTRY_COMPARE(setAside.size(), 1);
        QCOMPARE(setAside[0][1].value<DataFolder::Fault>(), fault);
        QCOMPARE(test::readFile(setAside[0][0].toString()), bytes);
        QCOMPARE(test::readFile(dir.filePath("a.json.kept-1")), "earlier");
        QVERIFY(folder.load<HighScores>("a.json") == withStars(2));
    }

    void aFileSavedByAWindowsEditorStillLoads()
    {
        const QTemporaryDir dir;
        test::writeFile(dir.filePath("a.json"),
                        "\xef\xbb\xbf{\r\n \"version\": 1, \"link\": [], \"gomoku\": [],\r\n"
                        " \"journey\": [{\"level\": 1, \"stars\": 3}]\r\n}\r\n\r\n");
        QVERIFY(DataFolder(dir.path()).load<HighScores>("a.json") == withStars(3));
    }

    void failedWritesAreTriedAgainUnasked()
    {
        const QTemporaryDir dir;
        test::writeFile(dir.filePath("file"), "");
        DataFolder folder(dir.filePath("file/folder")); // Not even root can write there.
        ScoreBook book(folder);
        SaveSlot slot(folder, "game");
        slot.save(withStars(1));
        slot.save(withStars(2));
        for (int game = 0; game < 3; ++game)
            book.update([](HighScores &r) { r.addGomokuResult(3, GameResult::Win, Help::None); });
        folder.writes().flush();
        QVERIFY(folder.writes().failure());

        QVERIFY(QFile::remove(dir.filePath("file")));
        QTRY_VERIFY_WITH_TIMEOUT(!folder.writes().failure(), 60'000);
        QVERIFY(slot.load<HighScores>() == withStars(2));
        QCOMPARE(ScoreBook(folder).highScores().gomokuTallies[3].wins, 3);
    }

    void aGameThatWasLeftInARemadeFolderIsKept()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows deletes no folder with an open lock in it");
#endif
        const QTemporaryDir dir;
        DataFolder folder(dir.filePath("lian"));
        SaveSlot older(folder, "game");
        QVERIFY(folder.dir().removeRecursively());
        SaveSlot(folder, "game").save(withStars(1));
        older.clear();
        folder.writes().flush();
        QVERIFY(SaveSlot(folder, "game").load<HighScores>());
    }

    void aDeletedFolderIsMadeAgain()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows deletes no folder with an open lock in it");
#endif
        const QTemporaryDir dir;
        DataFolder folder(dir.filePath("lian"));
        ScoreBook book(folder);
        SaveSlot slot(folder, "game");
        book.update([](HighScores &records) { records.addStars(1, 3); });
        folder.writes().flush();
        QVERIFY(folder.dir().removeRecursively());

        book.update([](HighScores &records) { records.addStars(2, 1); });
        slot.save(withStars(1));
        folder.save("games/a.json", withStars(2));
        folder.writes().flush();
        QVERIFY(!folder.writes().failure());
        QCOMPARE(ScoreBook(folder).highScores().journeyStars.size(), 2);
        QVERIFY(folder.load<HighScores>("games/a.json"));
        QVERIFY(slot.hasFile());
        QVERIFY(!SaveSlot(folder, "game").hasFile()); // It is locked again.
    }

    void theFolderIsItsOwnersAlone()
    {
#ifdef Q_OS_WIN
        QSKIP("The profile is private already");
#endif
        const QTemporaryDir dir;
        const auto others = QFile::ReadGroup | QFile::ExeGroup | QFile::ReadOther | QFile::ExeOther;
        QVERIFY(QFile::setPermissions(dir.path(), QFile::permissions(dir.path()) | others));
        for (const QString &path : {dir.path(), dir.filePath("new")}) {
            DataFolder folder(path);
            const SaveSlot slot(folder, "link");
            QVERIFY(!(QFile::permissions(path) & others));
        }
    }

    void aLockThatNobodyHoldsHidesNothing()
    {
        for (const char *lock : {"", "1\nlian\nanother-computer\n"}) {
            const QTemporaryDir dir;
            DataFolder folder(dir.path());
            SaveSlot(folder, "game").save(withStars(2));
            test::writeFile(dir.filePath("game-1.json.lock"), lock);
            QVERIFY(SaveSlot(folder, "game").load<HighScores>() == withStars(2));
        }
    }

    void aLargeFileLoads()
    {
        const QTemporaryDir dir;
        DataFolder folder(dir.path());
        HighScores records;
        records.addLinkResult(QString(35 << 20, u'x'), {1, {}, QDate(2026, 1, 1)});
        folder.save("a.json", records);
        folder.writes().flush();
        QVERIFY(folder.load<HighScores>("a.json") == records);
    }

    void twoCopiesKeepTheirOwnGames()
    {
        const QTemporaryDir dir;
        DataFolder folder(dir.path());
        {
            SaveSlot first(folder, "game");
            first.save(withStars(1));
            folder.writes().flush();
            SaveSlot second(folder, "game");
            QVERIFY(!second.load<HighScores>());
            second.save(withStars(2));
        }
        // Each game is offered in turn, once the other has been finished.
        QList<int> found;
        for (int launch = 0; launch < 2; ++launch) {
            SaveSlot slot(folder, "game");
            found << slot.load<HighScores>().value().journeyStars[1];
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
            folder.writes().flush();
            QVERIFY(second.load<HighScores>());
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
        ScoreBook one(first);
        ScoreBook other(second);
        for (int game = 0; game < 5; ++game) {
            for (ScoreBook *book : {&one, &other})
                book->update(
                    [](HighScores &r) { r.addGomokuResult(3, GameResult::Win, Help::None); });
        }
        first.writes().flush();
        second.writes().flush();
        QCOMPARE(ScoreBook(first).highScores().gomokuTallies[3].wins, 10);
    }

    void assistedResultsNeverPushOutOthers()
    {
        using std::chrono::seconds;
        const QDate day(2026, 1, 1);
        HighScores records;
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
        HighScores records;
        const auto play = [&](int level, GameResult result, int times, bool isAssisted = false) {
            while (times-- > 0)
                records.addGomokuResult(level, result, isAssisted ? Help::AskedFor : Help::None);
            return records.advisedLevel(level);
        };
        QCOMPARE(play(4, GameResult::Win, 5, true), std::nullopt);
        QCOMPARE(play(4, GameResult::Win, 2), std::nullopt);
        QCOMPARE(play(4, GameResult::Win, 1), 5);
        QCOMPARE(play(4, GameResult::Loss, 3), 3);
        QCOMPARE(play(1, GameResult::Loss, 3), std::nullopt);
        QCOMPARE(play(9, GameResult::Win, 3), std::nullopt);
    }
};

QTEST_GUILESS_MAIN(DataFolderTest)
#include "DataFolderTest.moc"
