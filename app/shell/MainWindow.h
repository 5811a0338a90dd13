#pragma once

#include "play/Worker.h"
#include "shell/Command.h"
#include "shell/Services.h"

#include <QMainWindow>

class QStackedWidget;

namespace lian {

class Actions;
class EditorPage;
class GomokuPage;
class JourneyPage;
class LinkPage;
class NoticeBar;
class Page;
class Theme;
class ToolBar;

/// Holds the pages, shows one at a time, and joins it to the menus and the toolbar.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow(Settings &settings, Translator &translator, Environment environment);
    ~MainWindow() override;

    /// Does nothing while the command is disabled.
    void run(Command command);
    void openFile(const QString &path);

protected:
    void changeEvent(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    template <typename SomePage>
    SomePage *adopt(SomePage *page);
    Page *currentPage() const;
    Bindings ownBindings();
    void showPage(Page *page);
    void showJourney();
    void showEditor();
    void chooseFile();
    void refresh();
    void applySettings();
    void reportStorageTrouble();

    Services m_services;
    Theme *m_theme;
    Actions *m_actions;
    ToolBar *m_toolBar;
    NoticeBar *m_notices;
    QStackedWidget *m_pages;
    LinkPage *m_link;
    GomokuPage *m_gomoku;
    Page *m_start;
    JourneyPage *m_journey = nullptr; ///< These two are made when first wanted.
    EditorPage *m_editor = nullptr;
    Worker m_fileReader;
    bool m_hasBeenPainted = false;
};

} // namespace lian
