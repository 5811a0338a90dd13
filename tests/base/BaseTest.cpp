#include "base/AwakeTime.h"
#include "base/Printable.h"
#include "base/SafeWrite.h"
#include "base/WriteQueue.h"

#include <QFileInfo>
#include <QTemporaryDir>
#include <QTest>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

using namespace lian;
using namespace std::chrono_literals;

class BaseTest : public QObject
{
    Q_OBJECT

private slots:
    void aStopOrASleepIsNoPlayingTime()
    {
        std::chrono::milliseconds now = 5h;
        const TimeSource awake = awakeTime([&now] { return now; });
        for (const std::chrono::milliseconds step : {200ms, 60'000ms, 300ms, 1000ms}) {
            now += step;
            awake();
        }
        QCOMPARE(awake(), 1500ms);
    }

    void controlCharactersAreSpeltOut()
    {
        QCOMPARE(printable(u"连\t\r\n\x1b[2J\rx\u009b\x7f"), "连\t\r\n\\x1b[2J\\x0dx\\x9b\\x7f");
    }

    void aFilesChangesWaitForItsFailedWrite()
    {
        WriteQueue queue;
        std::atomic_bool isFull = true;
        QString done;
        const auto write = [&](char mark, bool needsSpace) {
            return [&, mark, needsSpace]() -> WriteError {
                if (needsSpace && isFull)
                    return "full";
                done += mark;
                return std::nullopt;
            };
        };
        queue.append("a", write('1', true));
        queue.append("a", write('2', false));
        queue.replace("b", write('x', true));
        queue.replace("b", write('y', false));
        queue.flush();
        QCOMPARE(done, "y");
        QCOMPARE(queue.failure(), "full");

        isFull = false;
        queue.flush();
        QCOMPARE(done, "y12");
        QVERIFY(!queue.failure());
    }

    void aPipeIsWrittenToAndNotReplaced()
    {
#ifdef Q_OS_UNIX
        const QTemporaryDir dir;
        const QByteArray pipe = QFile::encodeName(dir.filePath("pipe"));
        QCOMPARE(mkfifo(pipe, 0600), 0);
        QFile reader;
        QVERIFY(reader.open(open(pipe, O_RDONLY | O_NONBLOCK), QIODevice::ReadOnly,
                            QFile::AutoCloseHandle));
        QVERIFY(!writeSafely(pipe, "moves"));
        QCOMPARE(reader.read(5), "moves");
#else
        QSKIP("It needs a named pipe");
#endif
    }
};

QTEST_GUILESS_MAIN(BaseTest)
#include "BaseTest.moc"
