#include "Files.h"
#include "ui/LinkDriver.h"
#include "ui/gomoku/Commands.h"
#include "ui/help/Help.h"
#include "ui/journey/Journey.h"
#include "ui/kit/TileButton.h"
#include "ui/link/Commands.h"
#include "ui/network/TermsDialog.h"

#include <QAbstractScrollArea>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QToolButton>

// No text is clipped on a small laptop, on any page and in any language.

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

/// Goes through the window, and notes what does not fit.
struct Tour : test::LinkDriver
{
    using LinkDriver::LinkDriver;

    void look()
    {
        settle();
        // A layout's change asks for its parent's, a turn of the event loop later.
        for (int round = 0; round < 5; ++round)
            QCoreApplication::processEvents();
        const QWidget *dialog = shown<Dialog>();
        const QWidget &top = dialog ? *dialog : window;
        for (const QString &text : clippedTextsIn(top))
            faults << top.windowTitle() + ": " + text;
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

    QStringList faults;
    QSet<QString> titles;
};

} // namespace

class FitTest : public QObject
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

    void nothingIsClipped_data()
    {
        QTest::addColumn<Language>("language");
        for (const Language language : allValues<Language>()) {
            if (language != Language::System)
                QTest::newRow(qPrintable(nameString(language))) << language;
        }
    }
    void nothingIsClipped()
    {
        QFETCH(Language, language);
        const QTemporaryDir dir;
        Tour tour(dir, 0);
        tour.translator.setLanguage(language);
        tour.settings.set(&Preferences::animations, false);
        tour.window.resize(room);
        tour.look();
        tour.lookAtDialogsOf(Bindings(tour.window.router().bindings()));

        for (const Command &command :
             {command::playLink, command::linkForTwo, command::daily, command::newMarathon,
              command::newBattle, command::journey, command::editor, command::playGomoku,
              command::analysis, command::learn, command::puzzles, command::scores, command::help,
              command::about, command::twoPlayers})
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

QTEST_MAIN(FitTest)
#include "FitTest.moc"
