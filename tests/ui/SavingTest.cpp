#include "Files.h"
#include "ui/WindowDriver.h"
#include "ui/analysis/AnalysisPage.h"

#include <QComboBox>

using namespace lian;
using test::readFile;
using test::writeFile;

namespace {

constexpr auto plainGame = "(;GM[4]SZ[15];B[hh])";

struct SavingWindow : test::WindowDriver
{
    using WindowDriver::WindowDriver;

    void run(const Command &command)
    {
        window.run(command);
        settle();
    }

    void open(const QString &path)
    {
        run(path.endsWith(".link") ? command::editor : command::analysis);
        openFile(path);
        settle();
    }

    void editAndSave(Point point = {0, 0})
    {
        click(point);
        run(command::save);
    }

    [[nodiscard]] bool answer(const QString &button) const
    {
        const bool isPressed = press(button);
        settle();
        return isPressed;
    }

    [[nodiscard]] bool saveAs(const QString &path)
    {
        run(command::saveAs);
        const bool isPicked = pickFile(path);
        settle();
        return isPicked;
    }

    AnalysisController &analysis() const { return profile.workbench().current(); }
};

} // namespace

class SavingTest : public QObject
{
    Q_OBJECT

private slots:
    void aFileWithNothingToLoseIsSavedUnasked()
    {
        for (const auto &[name, bytes] : {std::pair("a.sgf", plainGame), {"a.link", "? ? .\r\n"}}) {
            const QTemporaryDir dir;
            writeFile(dir.filePath(name), bytes);
            {
                SavingWindow w(dir);
                w.open(dir.filePath(name));
                w.click({2, 0});
                w.window.run(command::save);
                w.editAndSave({1, 0}); // While the first save is under way.
                QVERIFY(!w.shown<Dialog>());
            }
            const QByteArray saved = readFile(dir.filePath(name));
            QVERIFY2(saved.contains(";B[ca];W[ba]") || saved.contains("\n? . ?\n"), saved);

            SavingWindow w(dir);
            w.run(saved.contains('?') ? command::editor : command::analysis);
            w.editAndSave();
            QVERIFY(!w.shown<Dialog>() && readFile(dir.filePath(name)) != saved);
        }
    }

    void aFileThatWouldLoseSomethingIsLeftAlone_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("reason");
        QTest::addColumn<QString>("offered");
        const auto row = [](const char *name, const char *bytes, const char *reason,
                            const char *offered) {
            QTest::newRow(name) << QByteArray(bytes) << reason << offered;
        };
        row("twice.sgf", "(;PB[Ann]PB[Bo];B[hh])", "PB", "twice (2).sgf");
        row("latin.sgf", "(;CA[ISO-8859-1]PB[\xe9];B[hh])", "UTF-8", "latin (2).sgf");
        row("two.SGF", "A note (;B[hh])", "notes", "two.sgf");
        row("times.psq", "Piskvorky 15x15, 0:0, 0\n8,8,1234\n-1\n", "details", "times.sgf");
    }

    void aFileThatWouldLoseSomethingIsLeftAlone()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, reason);
        QFETCH(QString, offered);
        const QTemporaryDir dir;
        const QString path = dir.filePath(QTest::currentDataTag());
        writeFile(path, bytes);
        if (QFile::exists(dir.filePath(offered)))
            QSKIP("Names here differ in more than case");
        SavingWindow w(dir);
        w.open(path);
        w.editAndSave();
        QVERIFY2(w.question().contains(reason) && w.question().contains(offered),
                 qPrintable(w.question()));
        QVERIFY(w.answer("Use That Name"));
        QCOMPARE(readFile(path), bytes);

        const QByteArray copy = readFile(dir.filePath(offered));
        w.editAndSave({1, 0});
        QVERIFY(!w.shown<Dialog>() && readFile(dir.filePath(offered)) != copy);
    }

    void whatAnotherProgramWroteIsReplacedOnlyOnRequest()
    {
        for (const auto &[name, bytes] : {std::pair("a.sgf", plainGame), {"a.link", "? ? .\n"}}) {
            const QTemporaryDir dir;
            const QString path = dir.filePath(name);
            writeFile(path, bytes);
            const QByteArray theirs = QByteArray(bytes).replace("hh", "ii").replace("? .", ". ?");
            {
                SavingWindow w(dir);
                w.open(path);
                writeFile(path, theirs);
                w.editAndSave();
                QVERIFY(w.question().contains("has been changed") && w.press("Cancel"));
            }
            SavingWindow w(dir);
            w.run(path.endsWith(".link") ? command::editor : command::analysis);
            w.run(command::save);
            QVERIFY(w.question().contains("has been changed"));
            QCOMPARE(readFile(path), theirs);
            QVERIFY(w.answer("Replace") && readFile(path) != theirs);
        }
    }

    void aRelativePathStaysWithItsFolder()
    {
        // Now, for under Wine the other folders are on another drive.
        const QByteArray releasedDraft = readFile(LIAN_TEST_DATA "/saves/analysis-v1.json");
        const std::array<QTemporaryDir, 2> folders;
        const auto goBack = qScopeGuard([start = QDir::currentPath()] { QDir::setCurrent(start); });
        for (const QTemporaryDir &folder : folders)
            writeFile(folder.filePath("game.sgf"), plainGame);
        QDir::setCurrent(folders[0].path());
        SavingWindow(folders[0]).open("game.sgf");

        QDir::setCurrent(folders[1].path());
        {
            SavingWindow w(folders[0]);
            w.run(command::analysis);
            w.editAndSave();
        }
        QVERIFY(readFile(folders[0].filePath("game.sgf")).contains("B[aa]"));

        // The released draft has such a path.
        writeFile(folders[1].filePath("analysis-1.json"), releasedDraft);
        SavingWindow w(folders[1]);
        w.run(command::analysis);
        w.run(command::save);
        QVERIFY(w.pickFile("game.sgf") && w.question().contains("cannot tell"));
        QCOMPARE(readFile("game.sgf"), plainGame);
    }

    void consentLapsesWhenTheFileChangesAgain()
    {
        const QTemporaryDir dir;
        const QString path = dir.filePath("a.sgf");
        writeFile(path, plainGame);
        SavingWindow w(dir);
        w.open(path);
        writeFile(path, "theirs");
        w.editAndSave();
        writeFile(path, "theirs again");
        QVERIFY(w.answer("Replace") && w.question().contains("has been changed"));
        QCOMPARE(readFile(path), "theirs again");
    }

    void quittingWaitsForTheOutcomeOfASave()
    {
        const QTemporaryDir dir;
        const QString path = dir.filePath("a.sgf");
        writeFile(path, plainGame);
        SavingWindow w(dir);
        w.open(path);
        w.click({0, 0});
        w.window.run(command::save);
        w.window.saveEverything();
        QVERIFY(!w.analysis().keeper().isModified());

        writeFile(path, "theirs");
        w.window.run(command::save);
        QVERIFY(!w.window.close() && w.question().contains("has been changed"));
    }

    void aPartlySavedFileIsStillOurs()
    {
        const QTemporaryDir dir;
        const QString path = dir.filePath("a.psq");
        writeFile(path, "Piskvorky 15x15, 0:0, 0\n8,8,0\n-1\n");
        SavingWindow w(dir);
        w.open(path);
        w.editAndSave(); // A variation.
        QVERIFY(w.answer("Replace") && w.analysis().keeper().isModified());
        QCOMPARE(w.analysis().keeper().origin(), Origin::of(path, readFile(path)));
        w.run(command::undo);
        QVERIFY(w.analysis().keeper().isModified());
    }

    void aFilesNoticeGoesWhenItIsSavedAnew()
    {
        const QTemporaryDir dir;
        writeFile(dir.filePath("a.sgf"), "(;B[hh]C[caf\xe9])");
        SavingWindow w(dir);
        w.open(dir.filePath("a.sgf"));
        QVERIFY(w.press("Choose an Encoding…") && w.press("Cancel"));
        QVERIFY(w.saveAs("b.sgf") && !w.press("Choose an Encoding…"));
    }

    void theNameDecidesTheFormat()
    {
        const QTemporaryDir dir;
        writeFile(dir.filePath("book.sgf"), "(;B[hh]C[x](;W[ii])(;W[aa]))");
        writeFile(dir.filePath("old.psq"), "old");
        SavingWindow w(dir);
        w.open(dir.filePath("book.sgf"));
        w.click({0, 0});

        w.run(command::saveAs);
        QCOMPARE(w.shown<QFileDialog>()->selectedFiles(), QStringList(dir.filePath("book.sgf")));
        w.shown<QFileDialog>()->findChild<QComboBox *>("fileTypeCombo")->setCurrentIndex(1);
        QVERIFY(w.pickFile("old") && w.question().contains("already a file named “old.psq”"));
        QVERIFY(w.press("Cancel"));
        QCOMPARE(readFile(dir.filePath("old.psq")), "old");

        QVERIFY(w.saveAs("line.PSQ") && w.question().contains("the variations, the comments"));
        QVERIFY(!QFile::exists(dir.filePath("line.PSQ")) && w.answer("Save Anyway"));
        QVERIFY(readFile(dir.filePath("line.PSQ")).startsWith("Piskvorky"));
        QVERIFY(w.analysis().keeper().isModified());

        QVERIFY(w.saveAs("I7.rif") && w.question().contains("I7.sgf") && w.press("Cancel"));
        QVERIFY(w.saveAs("2026.12.29") && !w.analysis().keeper().isModified());
        QVERIFY(readFile(dir.filePath("2026.12.29.sgf")).startsWith("(;FF[4]"));
    }

    void openShowsSuffixesInAnyCase()
    {
#ifndef Q_OS_LINUX
        QSKIP("Only GTK's dialog minds the case");
#endif
        const QTemporaryDir dir;
        SavingWindow w(dir);
        w.run(command::open);
        const QStringList patterns =
            w.shown<QFileDialog>()->nameFilters().front().section(u'(', 1).chopped(1).split(u' ');
        QVERIFY(std::ranges::any_of(patterns, [](const QString &pattern) {
            return QString("I7.LiB").contains(
                QRegularExpression::fromWildcard(pattern, Qt::CaseSensitive));
        }));
    }

    void theQuestionAboutChangesCanSaveThem()
    {
        const QTemporaryDir dir;
        SavingWindow w(dir);
        w.run(command::editor);
        w.click({0, 0});
        w.run(command::newGame);
        QVERIFY(w.press("Save") && w.pickFile(dir.filePath("我的")));
        w.settle();
        QVERIFY(readFile(dir.filePath("我的.link")).contains('?'));
        QCOMPARE(w.profile.editor().layout().tileCount(), 0);
    }

    void aFileNeverReplacesADraftThatIsStillBeingRead()
    {
        const QTemporaryDir dir;
        writeFile(dir.filePath("a.sgf"), plainGame);
        {
            SavingWindow w(dir);
            w.run(command::analysis);
            w.click({0, 0});
        }
        SavingWindow w(dir);
        w.window.run(command::analysis);
        QVERIFY(!w.isEnabled(command::save));
        w.click({1, 1});
        w.openFile(dir.filePath("a.sgf"));
        w.settle();
        QVERIFY(w.analysis().keeper().origin().path.endsWith("a.sgf"));
        QCOMPARE(w.profile.workbench().at(0).document().record().mainLine(),
                 std::vector<gomoku::Move>{Point{}});
    }

    void settingUpAsksBeforeItReplacesUnsavedMoves()
    {
        const QTemporaryDir dir;
        writeFile(dir.filePath("a.sgf"), plainGame);
        SavingWindow w(dir);
        w.open(dir.filePath("a.sgf"));
        w.click({0, 0});
        w.run(command::setUp);
        w.click({1, 1});
        QVERIFY(w.question().contains("Save your changes?") && w.answer("Save"));
        QVERIFY(readFile(dir.filePath("a.sgf")).contains("B[aa]"));
        QVERIFY(!w.analysis().document().hasMoves());
        QVERIFY(w.analysis().keeper().origin().path.isEmpty()); // Save cannot replace the game.

        w.analysis().document().setComment("Black to win");
        w.click({2, 2});
        QVERIFY(!w.shown<Dialog>());
        QCOMPARE(w.analysis().document().comment(), "Black to win");
    }
};

QTEST_MAIN(SavingTest)
#include "SavingTest.moc"
