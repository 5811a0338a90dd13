#include "Files.h"
#include "ui/LinkDriver.h"
#include "ui/gomoku/Commands.h"
#include "ui/help/Help.h"
#include "ui/journey/Journey.h"
#include "ui/kit/TabOrder.h"
#include "ui/kit/TileButton.h"
#include "ui/link/Commands.h"
#include "ui/network/TermsDialog.h"

#include <QAbstractScrollArea>
#include <QAccessible>
#include <QButtonGroup>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QMenuBar>
#include <QToolButton>

// On every page and in every language: no text is clipped on a small laptop, the keyboard reaches
// every control and menu entry, and a screen reader has a name for each.

using namespace lian;

namespace {

/// What a title bar and a task bar leave of 1366×768.
constexpr QSize room(1366, 690);

/// Empty for a widget that shows none, or paints its own.
QString textOf(const QWidget *widget)
{
    if (const auto *label = qobject_cast<const QLabel *>(widget))
        return label->text();
    if (const auto *button = qobject_cast<const QAbstractButton *>(widget))
        return button->text();
    const auto *list = qobject_cast<const QComboBox *>(widget);
    return list ? list->currentText() : QString();
}

bool sticksOut(const QWidget *widget)
{
    const QWidget *parent = widget->parentWidget();
    return !qobject_cast<QAbstractScrollArea *>(parent->parentWidget())
           && !parent->rect().contains(widget->geometry());
}

bool isTooSmall(const QWidget *widget)
{
    if (const auto *label = qobject_cast<const QLabel *>(widget); label && label->wordWrap())
        return label->height() < label->heightForWidth(label->width());
    if (const auto *tile = qobject_cast<const TileButton *>(widget))
        return tile->isCutShort();
    if (const auto *tool = qobject_cast<const QToolButton *>(widget);
        tool && tool->toolButtonStyle() == Qt::ToolButtonIconOnly)
        return false;
    if (const auto *push = qobject_cast<const QPushButton *>(widget)) {
        // Its size hint has padding, which it can do without.
        const int icon = push->icon().isNull() ? 0 : push->iconSize().width();
        const int text = push->fontMetrics().size(Qt::TextShowMnemonic, push->text()).width();
        return push->width() < icon + text + 8;
    }
    return widget->width() < widget->sizeHint().width();
}

QStringList clippedTextsIn(const QWidget &window)
{
    QStringList texts;
    if (window.width() > room.width() || window.height() > room.height())
        texts << QString("The whole of %1×%2").arg(window.width()).arg(window.height());
    for (const QWidget *widget : window.findChildren<QWidget *>()) {
        if (!widget->isVisible() || widget->window() != &window)
            continue;
        if (widget->objectName().endsWith("_ext_button"))
            texts << "The end of a bar";
        else if (sticksOut(widget) || isTooSmall(widget))
            texts << textOf(widget);
    }
    texts.removeAll(QString());
    return texts;
}

QString spokenName(QWidget *widget)
{
    return QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
}

/// Presses Tab until it has been all round, and puts the focus back.
QStringList controlsOutOfReach(QWidget &window)
{
    QList<QWidget *> stops = window.findChildren<QWidget *>();
    stops.removeIf(
        [&](const QWidget *each) { return each->window() != &window || !isTabStop(*each); });
    QWidget *first = window.focusWidget();
    QSet<QWidget *> reached;
    for (qsizetype press = 0; press < stops.size(); ++press) {
        QTest::keyClick(window.focusWidget() ? window.focusWidget() : &window, Qt::Key_Tab);
        reached << window.focusWidget();
    }
    if (first)
        first->setFocus();

    QStringList faults;
    for (QWidget *stop : stops) {
        if (!reached.contains(stop))
            faults << "Tab misses " + spokenName(stop);
        if (spokenName(stop).isEmpty())
            faults << QString("A %1 has no name").arg(stop->metaObject()->className());
        if (const auto *button = qobject_cast<QAbstractButton *>(stop);
            button && button->group() && button->group()->exclusive()
            && QAccessible::queryAccessibleInterface(stop)->role() != QAccessible::RadioButton)
            faults << spokenName(stop) + " is not read as one of a set";
    }
    return faults;
}

QStringList clashingMnemonicsIn(const QWidget &menu)
{
    QStringList texts;
    QSet<QKeySequence> taken;
    for (const QAction *action : menu.actions()) {
        if (!action->isVisible())
            continue;
        const QKeySequence key = QKeySequence::mnemonic(action->text());
        if (!key.isEmpty() && taken.contains(key))
            texts << "The key is taken: " + action->text();
        taken << key;
        if (action->menu())
            texts << clashingMnemonicsIn(*action->menu());
    }
    return texts;
}

/// Goes through the window, and notes what is amiss.
struct Tour : test::LinkDriver
{
    using LinkDriver::LinkDriver;

    void look()
    {
        settle();
        // A layout's change asks for its parent's, a turn of the event loop later.
        for (int round = 0; round < 5; ++round)
            QCoreApplication::processEvents();
        QWidget *dialog = shown<Dialog>();
        QWidget &top = dialog ? *dialog : window;
        for (const QString &text : clippedTextsIn(top) + controlsOutOfReach(top))
            faults << top.windowTitle() + ": " + text;
        faults << clashingMnemonicsIn(*window.menuBar());
        titles << top.windowTitle();
    }

    /// The page, and each dialog that one of its commands opens.
    void lookAround()
    {
        look();
        const Bindings bindings = window.router().currentPage()->bindings();
        lookAtDialogsOf(bindings);
    }

    void lookAtDialogsOf(const Bindings &bindings)
    {
        for (const auto &[command, binding] : bindings) {
            if (!QString(command.text).endsWith(u'…'))
                continue;
            window.run(command);
            look();
            while (auto *dialog = shown<QDialog>())
                dialog->reject();
        }
    }

    void visit(const Command &command)
    {
        window.run(command);
        look();
        while (const Dialog *dialog = shown<Dialog>()) {
            dialog->buttons()->buttons().front()->click();
            look();
        }
        lookAround();
    }

    void chooseLinkGame(const LinkOptions &options)
    {
        settings.set(&Preferences::link, options);
        visit(command::newLink);
    }

    QStringList faults;
    QSet<QString> titles;
};

} // namespace

class TourTest : public QObject
{
    Q_OBJECT

private slots:
    void theCheckSeesClippedText()
    {
        QWidget window;
        (new QLabel("Too long for its label", &window))->resize(20, 30);
        (new QPushButton("Too long for its button", &window))->resize(20, 30);
        auto *tile = new TileButton([](QPainter &, const QRectF &) {});
        tile->setParent(&window);
        tile->setTexts("Fits", "Much too long for the line under the text");
        window.resize(400, 100);
        window.show();
        QCOMPARE(clippedTextsIn(window).size(), 3);
    }

    void theCheckSeesAControlWithoutANameAndAKeyThatIsTaken()
    {
        QWidget window;
        new QPushButton(&window);
        window.addAction("&Play");
        window.addAction("&Pause");
        window.show();
        QCOMPARE(controlsOutOfReach(window), QStringList("A QPushButton has no name"));
        QCOMPARE(clashingMnemonicsIn(window).size(), 1);
    }

    void aPageShowsOnlyTheMenusThatItHasAUseFor()
    {
        const QTemporaryDir dir;
        const test::WindowDriver w(dir);
        const auto menus = [&w] {
            QStringList titles;
            for (const QAction *menu : w.window.menuBar()->actions()) {
                if (menu->isVisible())
                    titles << menu->iconText();
            }
            return titles.join(u' ');
        };
        QCOMPARE(menus(), "Game Link Gomoku Settings Help");
        w.window.run(command::analysis);
        QCOMPARE(menus(), "Game Link Gomoku Move Analysis Record Settings Help");
        w.window.run(command::playLink);
        w.settle();
        QCOMPARE(menus(), "Game Link Gomoku Move Settings Help");
    }

    void nothingIsClippedOrOutOfReach_data()
    {
        QTest::addColumn<Language>("language");
        for (const Language language : allValues<Language>()) {
            if (language != Language::System)
                QTest::newRow(qPrintable(nameString(language))) << language;
        }
    }
    void nothingIsClippedOrOutOfReach()
    {
        QFETCH(Language, language);
        const QTemporaryDir dir;
        Tour tour(dir, 0);
        tour.translator.setLanguage(language);
        tour.settings.set(&Preferences::animations, false);
        tour.window.resize(room);
        tour.look();
        tour.lookAtDialogsOf(Bindings(tour.window.router().bindings()));

        for (const LinkStyle style : allValues<LinkStyle>())
            tour.chooseLinkGame({.difficulty = Difficulty::Custom, .style = style});
        tour.settings.set(&Preferences::link, LinkOptions());
        tour.settings.set(
            &Preferences::gomoku,
            GomokuOptions{.rules = {gomoku::Rule::Renju, 15, gomoku::Opening::Soosyrv8}});
        tour.visit(command::newGomoku);
        tour.settings.set(&Preferences::gomoku, GomokuOptions());
        for (const Command &command :
             {command::playLink, command::linkForTwo, command::daily, command::journey,
              command::editor, command::playGomoku, command::analysis, command::learn,
              command::puzzles, command::scores, command::help, command::about,
              command::twoPlayers})
            tour.visit(command);

        for (int stone = 0; stone < 9; ++stone)
            tour.click({5 + stone / 2, 7 + stone % 2});
        tour.look();
        tour.visit(command::review);

        QVERIFY(tour.playLevel(1));
        tour.look();
        tour.clear();
        tour.look();
        tour.visit(command::home);

        tour.desktop.network->host({.port = 0}, usualTerms(*tour.settings, net::Contest::Gomoku));
        QVERIFY(
            test::eventually([&] { return tour.profile.network.guest()->lobby().has_value(); }));
        tour.look();

        tour.faults.removeDuplicates();
        QVERIFY2(tour.faults.isEmpty(), qPrintable(tour.faults.join(u'\n')));
        QCOMPARE_GE(tour.titles.size(), 25);
    }
};

QTEST_MAIN(TourTest)
#include "TourTest.moc"
