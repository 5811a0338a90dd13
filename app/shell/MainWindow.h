#pragma once

#include "shell/Command.h"
#include "shell/Services.h"

#include <QMainWindow>

namespace lian {

class Actions;
class Navigator;
class NoticeBar;
class Theme;
class ToolBar;

/// Joins the page in view to the menus, the toolbar and the title.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow(Settings &settings, Translator &translator, Environment environment);
    ~MainWindow() override;

    Navigator &navigator() const { return *m_navigator; }
    const Services &services() const { return m_services; }
    Services &services() { return m_services; }
    /// Does nothing while the command is disabled.
    void run(Command command);

    /// Pauses, and waits until everything has been written or has failed. After this the program
    /// may end without another word, as at logout.
    void saveEverything();

protected:
    void changeEvent(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    /// False if a save has left the player a question.
    bool finishSavingFiles();
    Bindings ownBindings();
    void onPageShown();
    void refresh();
    void applySettings();
    void reportStorageTrouble();
    void reportWriteFailure();

    Services m_services;
    Theme *m_theme;
    Actions *m_actions;
    ToolBar *m_toolBar;
    NoticeBar *m_notices;
    Navigator *m_navigator;
    bool m_hasBeenPainted = false;
    bool m_isQuittingUnsaved = false;
};

} // namespace lian
