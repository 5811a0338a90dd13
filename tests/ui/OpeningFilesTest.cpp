#include "Files.h"
#include "Table.h"
#include "records/RecordFile.h"
#include "ui/WindowDriver.h"
#include "ui/analysis/AnalysisPage.h"
#include "ui/analysis/GamePicker.h"
#include "ui/kit/ListDialog.h"
#include "ui/kit/ListView.h"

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
};

QTEST_MAIN(OpeningFilesTest)
#include "OpeningFilesTest.moc"
