#include "Files.h"
#include "gomoku/Positions.h"
#include "records/RecordFile.h"
#include "ui/WindowDriver.h"
#include "ui/analysis/AnalysisPage.h"
#include "ui/analysis/GamePicker.h"
#include "ui/kit/ListDialog.h"
#include "ui/kit/ListView.h"
#include "views/art/Handout.h"

#include <QClipboard>
#include <QMenu>
#include <QSplitter>
#include <QTabBar>
#include <QTableView>

using namespace lian;
using namespace lian::gomoku;
using test::eventually;
using test::pointNamed;
using test::readFile;
using test::writeFile;

namespace {

struct ClubWindow : test::WindowDriver
{
    using WindowDriver::WindowDriver;

    AnalysisController &tab() const { return profile.workbench().current(); }
    const Record &record() const { return tab().document().record(); }

    void run(const Command &command) const
    {
        window.run(command);
        settle();
    }

    void open(const QString &path) const
    {
        openFile(path);
        settle();
    }

    [[nodiscard]] bool answer(const QString &button) const
    {
        const bool isPressed = press(button);
        settle();
        return isPressed;
    }

    /// Chooses from the point's menu.
    [[nodiscard]] bool choose(Point point, const QString &entry) const
    {
        click(point, Qt::RightButton);
        QMenu *menu = shown<QMenu>();
        const QList<QAction *> actions = menu->actions();
        const auto action = std::ranges::find(actions, entry, &QAction::text);
        if (action != actions.end())
            (*action)->trigger();
        menu->close();
        return action != actions.end();
    }
};

} // namespace

class AnalysisBoardTest : public QObject
{
    Q_OBJECT

private slots:
    void aBookIsExtendedLabelledAndSavedInItsEncoding()
    {
        const QTemporaryDir dir;
        const QString path = dir.filePath("book.lib");
        const Record book = records::read("(;B[hh];W[hg]C[直指])")->games.front();
        writeFile(path, *records::write({&book, 1}, records::Format::Lib, "GB18030"));
        ClubWindow w(dir);
        w.settings.set(&Preferences::bookEncoding, QString("GB18030"));
        w.open(path);
        w.run(command::last);
        w.run(command::liveAnalysis);
        QVERIFY(eventually([&] { return !w.tab().live().findings().candidates.empty(); }));
        const Point best = w.tab().live().findings().candidates.front().line.front();
        QVERIFY(w.choose(best, "Label A") && w.choose({0, 0}, "Triangle"));
        QVERIFY(w.choose(best, "Add This Line"));
        w.run(command::save);
        QVERIFY(!w.shown<Dialog>());

        QVERIFY(readFile(path).contains("\xD6\xB1\xD6\xB8"));
        const Record saved = records::read(readFile(path), {"lib", "GB18030"})->games.front();
        QCOMPARE(saved.mainLine(), w.record().mainLine());
        QCOMPARE(saved.mainLine().at(2), best);
        const NodeId second = *saved.tree.firstChild(*saved.tree.firstChild(NodeId::Root));
        QVERIFY(records::marksAt(saved, second)
                == (records::Marks{{best, {"A"}}, {{0, 0}, {{}, records::Mark::Shape::Triangle}}}));
    }

    void eachFileHasATabAndClosingOneAsksAboutItsChanges()
    {
        const QTemporaryDir dir;
        writeFile(dir.filePath("a.sgf"), "(;B[hh];W[hg];B[ig])");
        writeFile(dir.filePath("b&b.sgf"), "(;B[aa])");
        const ClubWindow w(dir);
        w.open(dir.filePath("a.sgf"));
        w.run(command::forward);
        w.run(command::copyBranch);
        w.open(dir.filePath("b&b.sgf"));
        QCOMPARE(w.shown<QTabBar>()->count(), 2);
        QTRY_VERIFY(w.shown<QTabBar>()->height() > 0);
        QCOMPARE(w.shown<QTabBar>()->tabText(1), "b&&b.sgf");
        w.run(command::pasteBranch);
        QCOMPARE(w.record().tree.size(), 5);

        w.run(command::closeTab);
        QVERIFY(w.question().contains("Save your changes?") && w.answer("Cancel"));
        w.run(command::nextTab);
        QCOMPARE(w.tab().document().moveNumber(), 1);
        w.run(command::closeTab);
        QVERIFY(eventually([&] { return w.profile.workbench().count() == 1; }));
        QVERIFY(w.tab().keeper().isModified() && w.shown<AnalysisPage>() && !w.shown<QTabBar>());
    }

    void aCollectionIsSortedSteppedThroughAndSavedWhole()
    {
        const QTemporaryDir dir;
        const QString path = dir.filePath("club.sgf");
        writeFile(path, "(;PB[Bo 10];B[aa])(;PB[ann];B[bb])(;PB[Bo 9];B[cc])");
        const ClubWindow w(dir);
        w.open(path);
        w.shown<QTableView>()->sortByColumn(1, Qt::AscendingOrder);
        w.settle();
        QVERIFY(w.answer("Open") && !w.isEnabled(command::previousGame));
        QCOMPARE(w.record().black, "ann");
        w.run(command::nextGame);

        w.run(command::gameInfo);
        QTest::keyClicks(w.shown<Dialog>()->findChild<QLineEdit *>(), "Bob");
        w.shown<Dialog>()->accept();
        const std::string renamed = w.record().black;
        QVERIFY(renamed.ends_with("Bob"));
        w.run(command::nextGame);
        QVERIFY(w.answer("Save") && !w.isEnabled(command::nextGame));
        QCOMPARE(w.record().black, "Bo 10");
        const std::vector<Record> games = records::read(readFile(path))->games;
        QVERIFY(games.size() == 3 && games[1].black == "ann" && games[2].black == renamed);
        w.run(command::previousGame);
        QCOMPARE(w.record().black, renamed);
    }

    void oneCollectionIsNotTakenForAnother()
    {
        const QTemporaryDir dir;
        const ClubWindow w(dir);
        for (const auto &[games, row] :
             {std::pair("(;B[aa])(;B[bb])", 0), {"(;B[cc])(;B[dd])(;B[ee])", 2}}) {
            QGuiApplication::clipboard()->setText(games);
            w.run(command::pasteMoves);
            w.shown<QTableView>()->selectRow(row);
            QVERIFY(w.answer("Open"));
        }
        QCOMPARE(w.record().mainLine(), (std::vector<Move>{Point{4, 4}}));
    }

    void aBookKeepsItsEncodingAndItsEditsWhenItIsOpenedAgain()
    {
        const QTemporaryDir dir;
        const QString path = dir.filePath("book.lib");
        {
            ClubWindow w(dir);
            w.run(command::analysis);
            w.tab().document().setComment("花月");
            w.tab().changeRule(Rule::Renju);
            w.settle();
            w.run(command::saveAsBook);
            const ListView *list = w.shown<ListDialog>()->list();
            w.shown<ListDialog>()->list()->setChosenRow(
                list->model()
                    ->match(list->model()->index(0, 0), Qt::DisplayRole, "Big5")
                    .front()
                    .row());
            QVERIFY(w.press("Save…") && w.settings->bookEncoding.isEmpty() && w.pickFile(path));
            w.settle();
            w.click({7, 7});
            w.settings.set(&Preferences::bookEncoding, QString("GB18030"));
        }
        const ClubWindow w(dir);
        w.open(path);
        QVERIFY(w.question().contains("Save your changes?") && w.answer("Save"));
        QCOMPARE(w.profile.workbench().count(), 1);
        QVERIFY(w.tab().document().hasMoves() && readFile(path).contains("\xAA\xE1\xA4\xEB"));
        QCOMPARE(w.tab().document().comment(), "花月");
    }

    void aTabIsNotClosedUnderADialog()
    {
        const QTemporaryDir dir;
        const ClubWindow w(dir);
        w.run(command::analysis);
        const QPointer page = w.shown<AnalysisPage>();
        w.window.run(command::closeTab);
        w.window.run(command::saveAsBook);
        QTest::qWait(1);
        QVERIFY(page && w.press("Cancel"));
    }

    void aCommentIsFound()
    {
        const QTemporaryDir dir;
        writeFile(dir.filePath("a.sgf"), "(;B[hh]C[Opening](;W[hg])(;W[ig]C[A <b>trap]))");
        const ClubWindow w(dir);
        w.open(dir.filePath("a.sgf"));
        w.run(command::searchComments);
        w.shown<Dialog>()->findChild<QLineEdit *>()->setText("TRAP");
        w.settle();
        QVERIFY(w.answer("Go There"));
        QCOMPARE(w.tab().document().comment(), "A <b>trap");
    }

    void aLocalGameThatIsAnalysedIsAssisted()
    {
        const QTemporaryDir dir;
        const ClubWindow w(dir);
        QVERIFY(w.press("Two Players"));
        w.click({7, 7});
        QVERIFY(!w.profile.gomoku.controller().isAssisted());
        w.run(command::analyseGame);
        QVERIFY(w.shown<AnalysisPage>() && w.tab().live().isOn());
        QCOMPARE(w.tab().document().moveNumber(), 1);
        QVERIFY(w.profile.gomoku.controller().isAssisted());
    }

    void thePanelsKeepTheirSizes()
    {
        const QTemporaryDir dir;
        QList<int> left;
        {
            const ClubWindow w(dir);
            w.run(command::analysis);
            auto *columns = w.shown<QSplitter>();
            const QList<int> before = columns->sizes();
            QWidget *handle = columns->handle(1);
            QTest::mousePress(handle, Qt::LeftButton, {}, {1, 50});
            QTest::mouseMove(handle, {31, 50});
            QTest::mouseRelease(handle, Qt::LeftButton, {}, {1, 50});
            left = columns->sizes();
            QVERIFY(left != before);
            w.run(command::home);
        }
        const ClubWindow w(dir);
        w.run(command::analysis);
        QCOMPARE(w.shown<QSplitter>()->sizes(), left);
    }

    void aDiagramIsCopiedAndSaved()
    {
        const QTemporaryDir dir;
        const ClubWindow w(dir);
        w.run(command::analysis);
        w.click({7, 7});
        for (const auto &[name, signature] : {std::pair("a.png", "\x89PNG"), {"a.pdf", "%PDF"}}) {
            w.run(command::exportDiagram);
            QVERIFY(w.press("Copy") && !QGuiApplication::clipboard()->image().isNull());
            QVERIFY(w.press("Save…") && w.pickFile(dir.filePath(name)));
            w.settle();
            QVERIFY(readFile(dir.filePath(name)).startsWith(signature));
        }
    }

    void aDiagramShowsWhatWasAskedFor()
    {
        const Handout usual{test::played("h8i9g7j10"), {{pointNamed("h9"), {"A"}}}};
        const auto with = [&usual](auto member, const auto &value) {
            Handout changed = usual;
            changed.*member = value;
            return changed.image();
        };
        const QImage image = usual.image();
        QVERIFY(with(&Handout::position, test::played("g7i9h8j10")) != image);
        QVERIFY(with(&Handout::firstNumber, 3) != image
                && with(&Handout::hasMarks, false) != image);
        QVERIFY(with(&Handout::isPlain, true).allGray() && !image.allGray());
        QVERIFY(with(&Handout::isCropped, true).width() < image.width());
        QVERIFY(with(&Handout::caption, "图一").height() > image.height());
    }
};

QTEST_MAIN(AnalysisBoardTest)
#include "AnalysisBoardTest.moc"
