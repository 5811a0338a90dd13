#pragma once

#include "storage/DataFolder.h"
#include "ui/frame/Menus.h"
#include "ui/frame/Router.h"
#include "ui/sound/Sounds.h"

#include <QMainWindow>

namespace lian {

class NoticeBar;
class Theme;
class ToolBar;

/// Joins the page in view to the menus, the toolbar and the title.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow(Settings &settings, Translator &translator, std::vector<DataFolder *> folders,
               Sounds &sounds, const Menus::Fill &menuTable);
    ~MainWindow() override;

    Router &router() const { return *m_router; }
    /// Does nothing while the command is disabled.
    void run(const Command &command);

    /// Pauses, and waits until everything has been written or has failed. After this the program
    /// may end without another word, as at logout.
    /// False if something could not be saved.
    bool saveEverything();

signals:
    /// Everything has been saved, and the window is about to go.
    void closing();

protected:
    void changeEvent(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    bool focusNextPrevChild(bool next) override;
    void paintEvent(QPaintEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    /// False if a save has left the player a question.
    bool finishSavingFiles();
    void bindOwnCommands();
    void onPageShown();
    void refresh();
    void applySettings();
    void reportTroubleIn(DataFolder &folder);
    DataFolder *failingFolder() const;
    void reportWriteFailure();

    Settings &m_settings;
    std::vector<DataFolder *> m_folders;
    Sounds &m_sounds;
    Theme *m_theme;
    CommandSet *m_commands;
    ToolBar *m_toolBar;
    NoticeBar *m_notices;
    Router *m_router;
    bool m_hasBeenPainted = false;
    bool m_isQuittingUnsaved = false;
};

} // namespace lian
