#include "ui/frame/MainWindow.h"

#include "ui/frame/SaveFlow.h"
#include "ui/frame/ToolBar.h"
#include "ui/kit/Dialog.h"
#include "ui/kit/NoticeBar.h"
#include "ui/kit/TabOrder.h"
#include "ui/kit/look/Theme.h"

#include <QDropEvent>
#include <QGuiApplication>
#include <QMimeData>
#include <QScreen>
#include <QVBoxLayout>

using namespace std::chrono_literals;

namespace lian {

MainWindow::MainWindow(Settings &settings, Translator &translator,
                       std::vector<DataFolder *> folders, Sounds &sounds,
                       const Menus::Fill &menuTable)
    : m_settings(settings)
    , m_folders(std::move(folders))
    , m_sounds(sounds)
    , m_theme(new Theme(this))
    , m_commands(new CommandSet(this))
    , m_toolBar(new ToolBar(*m_commands))
    , m_notices(new NoticeBar)
    , m_router(new Router(settings, *m_commands))
{
    setCentralWidget(new QWidget);
    auto *layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_notices);
    layout->addWidget(m_router, 1);

    addToolBar(m_toolBar);
    setContextMenuPolicy(Qt::NoContextMenu);
    setAcceptDrops(true);

    const auto *menus = new Menus(menuBar(), *m_commands, settings, menuTable);
    connect(menus, &Menus::fileChosen, this,
            [this](const QString &path) { m_router->open(OpenFile{path}); });
    connect(menus, &Menus::languageChosen, this,
            [&translator](Language language) { translator.setLanguage(language); });
    connect(m_router, &Router::pageShown, this, &MainWindow::onPageShown);
    connect(m_router, &Router::pageChanged, this, &MainWindow::refresh);
    connect(m_router, &Router::requested, this, &MainWindow::run);
    connect(m_router, &Router::trouble, this,
            [this](const QString &notice) { m_notices->post(NoticeBar::Topic::Page, notice); });
    for (const auto movedOn : {&Router::pageShown, &Router::fileUsed})
        connect(m_router, movedOn, this, [this] { m_notices->withdraw(NoticeBar::Topic::Page); });
#if QT_CONFIG(sessionmanager)
    connect(qGuiApp, &QGuiApplication::commitDataRequest, this, [this] {
        saveEverything();
        emit m_router->currentPage()->resumed(); // The logout may yet be called off.
    });
#endif
    connect(&settings, &Settings::changed, this, &MainWindow::applySettings);
    for (DataFolder *folder : m_folders)
        reportTroubleIn(*folder);
    connect(&settings.writes(), &WriteQueue::failureChanged, this, &MainWindow::reportWriteFailure);
    applySettings();
    // The theme's font and palette come as events, after which the first frame would be laid out
    // and painted again.
    QCoreApplication::sendPostedEvents(this);
    bindOwnCommands();

    setMinimumSize(760, 560);
    if (!restoreGeometry(settings->windowGeometry))
        resize(QSize(1100, 760).boundedTo(screen()->availableSize() * 0.92));
}

MainWindow::~MainWindow()
{
    hide(); // Otherwise deleting each page would show the next.
    delete m_router; // While the commands that its pages refresh are still there.
}

void MainWindow::run(const Command &command)
{
    if (QAction *action = (*m_commands)[command]; action->isEnabled())
        action->trigger();
}

bool MainWindow::saveEverything()
{
    const bool areFilesSaved = finishSavingFiles();
    for (Page *page : m_router->findChildren<Page *>(Qt::FindDirectChildrenOnly))
        emit page->suspended();
    m_settings.set(&Preferences::windowGeometry, saveGeometry());
    for (DataFolder *folder : m_folders)
        folder->writes().flush();
    m_settings.writes().flush();
    return areFilesSaved && !failingFolder();
}

DataFolder *MainWindow::failingFolder() const
{
    const auto failing = std::ranges::find_if(
        m_folders, [](DataFolder *folder) { return folder->writes().failure().has_value(); });
    return failing == m_folders.end() ? nullptr : *failing;
}

bool MainWindow::finishSavingFiles()
{
    bool areAllSaved = true;
    for (SaveFlow *flow : findChildren<SaveFlow *>())
        areAllSaved = flow->finish() && areAllSaved;
    return areAllSaved;
}

void MainWindow::bindOwnCommands()
{
    m_router->bind(command::quit, {[this] { close(); }});
    m_router->bind(command::mute,
                   {.run = [this] { m_settings.set(&Preferences::muted, !m_settings->muted); },
                    .isOn = [this] { return m_settings->muted; }});
    m_router->bind(command::fullScreen,
                   {.run = [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); },
                    .isOn = [this] { return isFullScreen(); }});
}

void MainWindow::onPageShown()
{
    Page *page = m_router->currentPage();
    Bindings bindings = page->bindings();
    bindings.merge(Bindings(m_router->bindings())); // Where both have one, the page's stays.
    m_commands->setBindings(std::move(bindings));
    refresh();
    page->setFocus();
}

void MainWindow::refresh()
{
    const QString title = m_router->currentPage()->title();
    // "[*]" in a title is Qt's placeholder, which doubling turns back into text.
    setWindowTitle(title.isEmpty() ? "Lian" : QString(title).replace("[*]", "[*][*]") + " — Lian");
    m_commands->refresh();
    m_toolBar->setTools(m_router->currentPage()->tools());
}

void MainWindow::applySettings()
{
    const Preferences &preferences = *m_settings;
    m_theme->setScheme(preferences.colourScheme);
    m_sounds.setVolume(preferences.muted ? 0 : preferences.volume);
    m_sounds.setMusicAllowed(preferences.music);
}

void MainWindow::reportTroubleIn(DataFolder &folder)
{
    using Fault = DataFolder::Fault;
    connect(&folder, &DataFolder::fileSetAside, this, [this](const QString &path, Fault fault) {
        QString notice = tr("A saved file is damaged. It has been kept as %1");
        if (fault == Fault::Newer)
            notice = tr("A saved file is from a newer version of Lian. It has been kept as %1");
        else if (fault == Fault::Unreadable)
            notice = tr("A saved file could not be read. It has been kept as %1");
        m_notices->post(NoticeBar::Topic::SetAside, notice.arg(QDir::toNativeSeparators(path)));
    });
    connect(&folder.writes(), &WriteQueue::failureChanged, this, &MainWindow::reportWriteFailure);
}

void MainWindow::reportWriteFailure()
{
    const auto post = [this](const QString &place, const QString &reason) {
        m_notices->post(NoticeBar::Topic::Saving,
                        tr("Lian cannot save to %1 (%2). You can play on, and it will keep trying.")
                            .arg(QDir::toNativeSeparators(place), reason));
    };
    m_notices->withdraw(NoticeBar::Topic::Saving);
    if (DataFolder *folder = failingFolder())
        post(folder->dir().path(), folder->writes().failure().value_or(QString()));
    else if (const WriteError settingsFailure = m_settings.writes().failure())
        post(m_settings.path(), *settingsFailure);
}

void MainWindow::changeEvent(QEvent *event)
{
    const bool isStateChange = event->type() == QEvent::WindowStateChange;
    // There is no page yet when the geometry is restored.
    if ((isStateChange || event->type() == QEvent::LanguageChange) && m_router->currentPage()) {
        Page *page = m_router->currentPage();
        if (isStateChange)
            isMinimized() ? emit page->suspended() : emit page->resumed();
        refresh();
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (!finishSavingFiles()) {
        event->ignore();
        return;
    }
    saveEverything();
    if (DataFolder *folder = failingFolder(); folder && !m_isQuittingUnsaved) {
        event->ignore();
        emit m_router->currentPage()->resumed();
        Dialog::confirm(this, tr("Quit without saving?"),
                        tr("Your latest moves and results could not be saved in %1 (%2). They will "
                           "be lost if you quit now.")
                            .arg(QDir::toNativeSeparators(folder->dir().path()),
                                 folder->writes().failure().value_or(QString())),
                        tr("Quit Anyway"), [this] {
                            m_isQuittingUnsaved = true;
                            close();
                        });
        return;
    }
    emit closing();
    QMainWindow::closeEvent(event);
}

bool MainWindow::focusNextPrevChild(bool next)
{
    return focusNextTabStop(*this, next);
}

void MainWindow::paintEvent(QPaintEvent *event)
{
    if (!std::exchange(m_hasBeenPainted, true))
        QTimer::singleShot(150ms, &m_sounds, &Sounds::prepare);
    QMainWindow::paintEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    m_router->open(OpenFile{event->mimeData()->urls().value(0).toLocalFile()});
}

} // namespace lian
