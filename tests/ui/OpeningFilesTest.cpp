#include "Files.h"
#include "Table.h"
#include "gomoku/Notation.h"
#include "link/Notation.h"
#include "records/RecordFile.h"
#include "ui/WindowDriver.h"
#include "ui/analysis/AnalysisPage.h"
#include "ui/analysis/GamePicker.h"
#include "ui/gomoku/Commands.h"
#include "ui/kit/ListDialog.h"
#include "ui/kit/ListView.h"
#include "ui/link/Commands.h"

#include <QDirIterator>
#include <QLineEdit>
#include <QTableView>

using namespace lian;
using namespace lian::gomoku;

namespace {

struct OpeningWindow : test::WindowDriver
{
    using WindowDriver::WindowDriver;

    void open(const QString &path)
    {
        openFile(path);
        settle();
    }

    [[nodiscard]] bool pressOpen() const
    {
        const bool isPressed = press("Open");
        settle();
        return isPressed;
    }

    RecordDocument &document() const { return profile.workbench().current().document(); }
};

} // namespace

class OpeningFilesTest : public QObject
{
    Q_OBJECT

private slots:
    /// RecordCommandsTest checks the same files against their table.
    void theWindowShowsWhatTheConsoleReads()
    {
        const QTemporaryDir dir;
        OpeningWindow w(dir);
        for (const QStringList &row : test::readTable("inputs/expected.tsv")) {
            const QString path = LIAN_TEST_DATA "/inputs/" + row[0];
            w.window.run(command::home);
            w.open(path);
            if (path.endsWith(".link")) {
                const bool isRefused = row[3] != "-";
                QVERIFY2((w.shown<GridView>() == nullptr) == isRefused, qPrintable(row[0]));
                continue;
            }
            const auto set = records::read(test::readFile(path), {QFileInfo(path).suffix()});
            if (auto *picker = w.shown<GamePicker>()) {
                auto *list = picker->findChild<QTableView *>();
                list->setCurrentIndex(list->model()->index(list->model()->rowCount() - 1, 0));
                QVERIFY(w.pressOpen());
            }
            QVERIFY2(w.shown<AnalysisPage>() && w.document().record() == set->games.back(),
                     qPrintable(row[0]));
            QVERIFY(set->notices.isEmpty() || w.message().text == set->notices.front().text);
        }
    }

    void aFileThatNamesNoRuleOpensUnderTheOneLastChosen()
    {
        const QTemporaryDir dir;
        test::writeFile(dir.filePath("games.sgf"), "(;PB[Ann];B[aa])(;PB[Bo];B[hh])(;PB[Cy])");
        test::writeFile(dir.filePath("moves.txt"), "h8 i9");
        test::writeFile(dir.filePath("named.sgf"), "(;RU[caro])");
        {
            OpeningWindow w(dir);
            w.open(dir.filePath("games.sgf"));
            w.shown<GamePicker>()->findChild<QLineEdit *>()->setText("nobody");
            w.settle();
            QVERIFY(!w.press("Open"));
            w.shown<GamePicker>()->findChild<QLineEdit *>()->setText(" bo ");
            w.settle();
            QVERIFY(w.pressOpen() && w.message().text.endsWith("shown as Freestyle."));

            QVERIFY(w.press("Choose a Rule…"));
            w.shown<ListDialog>()->list()->setChosenRow(static_cast<int>(Rule::Renju));
            QVERIFY(w.pressOpen() && w.message().text.endsWith("shown as Renju."));
            QCOMPARE(w.document().record().black, "Bo");

            w.open(dir.filePath("named.sgf"));
            QVERIFY(w.document().record().rule == Rule::Caro && !w.press("Choose a Rule…"));
        }
        OpeningWindow w(dir);
        w.open(dir.filePath("moves.txt"));
        QCOMPARE(w.document().record().rule, Rule::Renju);
        w.type(Qt::Key_End);
        QVERIFY(!w.press("Choose a Rule…"));
        w.profile.workbench().current().changeRule(Rule::Standard);
        QTRY_COMPARE(w.settings->assumedRule, Rule::Standard);
    }

    void theAuthorsLabelsAreShownAndBranchesGetNone()
    {
        const QTemporaryDir dir;
        test::writeFile(dir.filePath("book.sgf"), "(;LB[aa:A][bb:A](;B[aa])(;B[bb])(;B[cc]))");
        OpeningWindow w(dir);
        w.open(dir.filePath("book.sgf"));
        const auto spoken = [&](Point point) {
            return w.shown<GridView>()->cellData(point, Qt::AccessibleTextRole).toString();
        };
        QVERIFY2(spoken({0, 0}).contains("labelled A") && spoken({1, 1}).contains("labelled A"),
                 qPrintable(spoken({1, 1})));
        QVERIFY2(spoken({2, 2}).endsWith("variation") && !spoken({2, 2}).contains("labelled"),
                 qPrintable(spoken({2, 2})));
    }

    /// The sample is a folder that version 0.1.0 wrote while it was played.
    void aWholeProfileOfTheFirstReleaseOpensAndIsKept()
    {
        const QTemporaryDir dir;
        const QDir sample(LIAN_TEST_DATA "/saves/profile-0.1.0");
        QVERIFY(QDir(dir.path()).mkdir("games"));
        for (QDirIterator files(sample.path(), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            test::writeFile(dir.filePath(sample.relativeFilePath(path)), test::readFile(path));
        }

        for (int launch = 0; launch < 2; ++launch) {
            OpeningWindow w(dir);
            QVERIFY(w.settings->moveNumbers && w.settings->winnableSign && w.settings->knowsLink);
            QCOMPARE(w.settings->networkName, "小明");
            const HighScores &scores = w.profile.scores.highScores();
            QCOMPARE(scores.totalStars(), 3);
            QCOMPARE(scores.linkResults["journey:1"].at(0).score, 500);
            QCOMPARE(scores.gomokuTallies[2].losses, 1);
            QCOMPARE(w.profile.puzzles.progress().solved, QSet<QString>{"92a5d2d0aef7d96c"});
            QVERIFY(w.profile.network.unfinished());
            QCOMPARE(w.profile.network.unfinished()->hosted->events.size(), 2U);

            w.window.run(command::playGomoku);
            QCOMPARE(formatMoves(w.profile.gomoku.controller().state().moves(), 15), "h8h7d4j9");
            w.window.run(command::playLink);
            const LocalLink &daily = w.profile.link.controller();
            QCOMPARE(daily.game().recipe.date, QDate(2026, 12, 31));
            QCOMPARE(daily.state().pairsLeft(), 62);

            w.profile.archive.refresh();
            w.profile.workbench();
            w.settle();
            QCOMPARE(w.profile.archive.entries().size(), 1U);
            const AnalysisController &tab = w.profile.workbench().current();
            QCOMPARE(formatMoves(tab.state().moves(), 15), "h8g7i7");
            const LevelEditor &editor = w.profile.editor();
            QCOMPARE(std::ranges::count(link::formatLayout(editor.layout()), '?'), 2);
            QVERIFY(tab.keeper().isModified() && editor.isModified());
            QVERIFY(w.window.saveEverything());
        }
        QVERIFY(QDir(dir.path()).entryList({"*.kept-*"}).isEmpty());
    }
};

QTEST_MAIN(OpeningFilesTest)
#include "OpeningFilesTest.moc"
