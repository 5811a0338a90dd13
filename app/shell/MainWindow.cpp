#include "shell/MainWindow.h"

#include "shell/AboutDialog.h"
#include "shell/Actions.h"
#include "shell/HelpDialog.h"
#include "shell/Menus.h"
#include "shell/Navigator.h"
#include "shell/SaveFlow.h"
#include "shell/ScoresDialog.h"
#include "shell/ToolBar.h"
#include "shell/look/Theme.h"
#include "shell/widgets/Dialog.h"
#include "shell/widgets/NoticeBar.h"

#include <QDropEvent>
#include <QGuiApplication>
#include <QMimeData>
#include <QScreen>
#include <QVBoxLayout>

using namespace std::chrono_literals;

namespace lian {

MainWindow::MainWindow(Settings &settings, Translator &translator, Environment environment)
    : m_services{settings, std::move(environment)}
    , m_theme(new Theme(this))
    , m_actions(new Actions(this))
    , m_toolBar(new ToolBar(*m_actions))
    , m_notices(new NoticeBar)
    , m_navigator(new Navigator(m_services, this))
{
    setCentralWidget(new QWidget);
    auto *layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_notices);
    layout->addWidget(m_navigator, 1);

    addToolBar(m_toolBar);
    setContextMenuPolicy(Qt::NoContextMenu);
    setAcceptDrops(true);

    const auto *menus = new Menus(menuBar(), *m_actions, settings);
    connect(menus, &Menus::fileChosen, m_navigator, &Navigator::openFile);
    connect(menus, &Menus::languageChosen, this,
            [&translator](Language language) { translator.setLanguage(language); });
    connect(m_navigator, &Navigator::pageShown, this, &MainWindow::onPageShown);
    connect(m_navigator, &Navigator::changed, this, &MainWindow::refresh);
    connect(m_navigator, &Navigator::requested, this, &MainWindow::run);
    connect(m_navigator, &Navigator::trouble, this,
            [this](const QString &notice) { m_notices->post(NoticeBar::Topic::Page, notice); });
    for (const auto movedOn : {&Navigator::pageShown, &Navigator::fileUsed})
        connect(m_navigator, movedOn, this,
                [this] { m_notices->withdraw(NoticeBar::Topic::Page); });
#if QT_CONFIG(sessionmanager)
    connect(qGuiApp, &QGuiApplication::commitDataRequest, this, [this] {
        saveEverything();
        m_navigator->currentPage()->resume(); // The logout may yet be called off.
    });
#endif
    connect(&settings, &Settings::changed, this, &MainWindow::applySettings);
    reportStorageTrouble();
    applySettings();
    onPageShown();

    setMinimumSize(760, 560);
    if (!restoreGeometry(settings->windowGeometry))
        resize(QSize(1100, 760).boundedTo(screen()->availableSize() * 0.92));
}

MainWindow::~MainWindow()
{
    hide(); // Or each page that goes would bring the next into view.
    delete m_navigator; // They save their games as they go, so they must go before the services.
}

void MainWindow::run(Command command)
{
    if (QAction *action = (*m_actions)[command]; action->isEnabled())
        action->trigger();
}

void MainWindow::saveEverything()
{
    finishSavingFiles();
    m_navigator->suspendAll();
    m_services.network.save();
    m_services.settings.set(&Preferences::windowGeometry, saveGeometry());
    m_services.folder.writes().flush();
    m_services.settings.writes().flush();
}

bool MainWindow::finishSavingFiles()
{
    bool areAllSaved = true;
    for (SaveFlow *flow : findChildren<SaveFlow *>())
        areAllSaved = flow->finish() && areAllSaved;
    return areAllSaved;
}

Bindings MainWindow::ownBindings()
{
    Settings &settings = m_services.settings;
    const auto showScores = [this, &settings] {
        (new ScoresDialog(m_services.records.records(), settings->lastGame,
                          m_services.link.controller().game().recipe.rankingKey(), this))
            ->open();
    };
    using enum Command;
    return {
        {Scores, {showScores}},
        {Quit, {[this] { close(); }}},
        {Mute,
         {.run = [&settings] { settings.set(&Preferences::muted, !settings->muted); },
          .isOn = [&settings] { return settings->muted; }}},
        {FullScreen,
         {.run = [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); },
          .isOn = [this] { return isFullScreen(); }}},
        {Help,
         {[this, &settings] { (new HelpDialog(*settings, settings->lastGame, this))->open(); }}},
        {About, {[this] { (new AboutDialog(this))->open(); }}},
    };
}

void MainWindow::onPageShown()
{
    Page *page = m_navigator->currentPage();
    Bindings bindings = page->bindings();
    bindings.merge(m_navigator->bindings()); // Where both have one, the page's stays.
    bindings.merge(ownBindings());
    m_actions->setBindings(std::move(bindings));
    refresh();
    page->setFocus();
}

void MainWindow::refresh()
{
    const QString title = m_navigator->currentPage()->title();
    // "[*]" in a title is Qt's placeholder, which doubling turns back into text.
    setWindowTitle(title.isEmpty() ? "Lian" : QString(title).replace("[*]", "[*][*]") + " — Lian");
    m_actions->refresh();
    m_toolBar->setTools(m_navigator->currentPage()->tools());
}

void MainWindow::applySettings()
{
    const Preferences &preferences = *m_services.settings;
    m_theme->setScheme(preferences.colourScheme);
    m_services.sounds.setVolume(preferences.muted ? 0 : preferences.volume);
}

void MainWindow::reportStorageTrouble()
{
    using Fault = DataFolder::Fault;
    connect(
        &m_services.folder, &DataFolder::fileSetAside, this,
        [this](const QString &path, Fault fault) {
            QString notice = tr("A saved file is damaged. It has been kept as %1");
            if (fault == Fault::Newer)
                notice = tr("A saved file is from a newer version of Lian. It has been kept as %1");
            else if (fault == Fault::Unreadable)
                notice = tr("A saved file could not be read. It has been kept as %1");
            m_notices->post(NoticeBar::Topic::SetAside, notice.arg(QDir::toNativeSeparators(path)));
        });
    for (const WriteQueue *writes : {&m_services.folder.writes(), &m_services.settings.writes()})
        connect(writes, &WriteQueue::failureChanged, this, &MainWindow::reportWriteFailure);
}

void MainWindow::reportWriteFailure()
{
    const auto post = [this](const QString &place, const QString &reason) {
        m_notices->post(NoticeBar::Topic::Saving,
                        tr("Lian cannot save to %1 (%2). You can play on, and it will keep trying.")
                            .arg(QDir::toNativeSeparators(place), reason));
    };
    m_notices->withdraw(NoticeBar::Topic::Saving);
    if (const WriteError failure = m_services.folder.writes().failure())
        post(m_services.folder.dir().path(), *failure);
    else if (const WriteError settingsFailure = m_services.settings.writes().failure())
        post(m_services.settings.path(), *settingsFailure);
}

void MainWindow::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::WindowStateChange)
        isMinimized() ? m_navigator->currentPage()->suspend()
                      : m_navigator->currentPage()->resume();
    if (event->type() == QEvent::WindowStateChange || event->type() == QEvent::LanguageChange)
        refresh();
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (!finishSavingFiles()) {
        event->ignore();
        return;
    }
    saveEverything();
    if (const WriteError failure = m_services.folder.writes().failure();
        failure && !m_isQuittingUnsaved) {
        event->ignore();
        m_navigator->currentPage()->resume();
        Dialog::confirm(
            this, tr("Quit without saving?"),
            tr("Your latest moves and results could not be saved in %1 (%2). They will "
               "be lost if you quit now.")
                .arg(QDir::toNativeSeparators(m_services.folder.dir().path()), *failure),
            tr("Quit Anyway"), [this] {
                m_isQuittingUnsaved = true;
                close();
            });
        return;
    }
    // A game that is under way is kept, to be offered at the next start.
    if (!m_services.network.isGameUnderWay())
        m_services.network.close();
    QMainWindow::closeEvent(event);
}

void MainWindow::paintEvent(QPaintEvent *event)
{
    if (!std::exchange(m_hasBeenPainted, true))
        QTimer::singleShot(150ms, &m_services.sounds, &Sounds::prepare);
    QMainWindow::paintEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    m_navigator->openFile(event->mimeData()->urls().value(0).toLocalFile());
}

} // namespace lian
