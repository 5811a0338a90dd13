#pragma once

#include "play/Fixtures.h"
#include "programs/desktop/Desktop.h"
#include "ui/analysis/Analysis.h"
#include "ui/editor/Editor.h"
#include "ui/history/History.h"
#include "ui/kit/Dialog.h"
#include "ui/kit/MessageCard.h"
#include "ui/learn/Learn.h"
#include "ui/network/Commands.h"
#include "ui/scores/Scores.h"
#include "views/GridView.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

namespace lian::test {

/// The real window on a folder of its own, worked as a player would work it.
class WindowDriver
{
public:
    /// `port` is what --port would give.
    explicit WindowDriver(const QTemporaryDir &dir, std::optional<quint16> port = {})
        : settings(dir.filePath("lian.ini"))
        , roster(dir.path(), settings.path())
        , desktop(roster, settings, translator,
                  {dir.path(),
                   clock.source(),
                   [this] { return nextSeed++; },
                   {{}, {.nodesPerThread = 2000}},
                   nodeBudget,
                   {2000, 20000, 2000, 2000},
                   "127.0.0.1",
                   port})
    {
        // Qt's file dialog remembers its folders, which must not be in the real user's settings.
        static const QTemporaryDir qtSettings;
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, qtSettings.path());
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);

        settings.set(&Preferences::muted, true);
        window.show();
        if (!QTest::qWaitForWindowActive(&window))
            qFatal("The window did not appear");
    }

    /// The widget of that class which is in view, in the window or a dialog of it.
    template <typename Widget>
    Widget *shown() const
    {
        for (Widget *widget : window.findChildren<Widget *>()) {
            if (widget->isVisible())
                return widget;
        }
        return nullptr;
    }

    /// Clicks the `nth` button in view with that text, looking only in the dialog if there is one.
    [[nodiscard]] bool press(const QString &text, int nth = 0) const
    {
        QCoreApplication::processEvents();
        const QWidget *dialog = shown<Dialog>();
        for (auto *button : (dialog ? dialog : &window)->findChildren<QAbstractButton *>()) {
            if (button->isVisible() && button->isEnabled() && button->text().remove('&') == text
                && nth-- == 0) {
                QTest::mouseClick(button, Qt::LeftButton);
                QCoreApplication::processEvents();
                return true;
            }
        }
        return false;
    }

    void click(Point cell, Qt::MouseButton button = Qt::LeftButton) const
    {
        auto *view = shown<GridView>();
        QTest::mouseClick(view, button, {}, view->grid().centre(cell).toPoint());
    }

    /// Goes to whatever has the focus, through the shortcuts.
    void type(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::keyClick(window.windowHandle(), key, modifiers);
    }

    /// Walks the cursor there with the arrow keys, and presses Space.
    void typeOn(Point cell) const
    {
        for (Point gap; (gap = cell - shown<GridView>()->currentCell()) != Point{};) {
            if (gap.x != 0)
                type(gap.x < 0 ? Qt::Key_Left : Qt::Key_Right);
            else
                type(gap.y < 0 ? Qt::Key_Up : Qt::Key_Down);
        }
        type(Qt::Key_Space);
    }

    /// Waits for a file dialog, and types that path into it.
    [[nodiscard]] bool pickFile(const QString &path) const
    {
        if (!eventually([this] { return shown<QFileDialog>() != nullptr; }))
            return false;
        QDialog *picker = shown<QFileDialog>();
        picker->findChild<QLineEdit *>("fileNameEdit")->setText(path);
        picker->accept();
        return !picker->isVisible();
    }

    /// Waits for a dialog, and returns all that it says.
    QString question() const
    {
        if (!eventually([this] { return shown<Dialog>() != nullptr; }))
            return {};
        return shown<Dialog>()->windowTitle() + u' ' + shown<Dialog>()->accessibleDescription();
    }

    /// Waits until no search, load or save is under way.
    void settle() const
    {
        QCoreApplication::processEvents();
        const bool isSettled = eventually([] { return !Worker::isAnyBusy(); });
        if (!isSettled)
            qFatal("The window is still busy");
    }

    void openFile(const QString &path) const { window.router().open(OpenFile{path}); }
    const QAction &action(const Command &command) const
    {
        return *(*window.findChild<CommandSet *>())[command];
    }
    bool isEnabled(const Command &command) const { return action(command).isEnabled(); }

    const Message &message() const { return shown<MessageCard>()->message(); }

    FakeClock clock;
    std::uint64_t nextSeed = 42;
    Settings settings;
    Roster roster;
    Translator translator{Language::English};
    Desktop desktop;
    MainWindow &window = desktop.window;
    Profile &profile = desktop.profile;
};

} // namespace lian::test
