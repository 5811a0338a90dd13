#include "shell/MainWindow.h"

#include "shell/AboutDialog.h"
#include "shell/Actions.h"
#include "shell/HelpDialog.h"
#include "shell/Menus.h"
#include "shell/ScoresDialog.h"
#include "shell/StartPage.h"
#include "shell/ToolBar.h"
#include "shell/gomoku/GomokuPage.h"
#include "shell/link/EditorPage.h"
#include "shell/link/JourneyPage.h"
#include "shell/link/LinkPage.h"
#include "shell/look/Theme.h"
#include "shell/widgets/FilePicker.h"
#include "shell/widgets/NoticeBar.h"
#include "text/LinkFile.h"

#include <QDropEvent>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QVBoxLayout>

using namespace std::chrono_literals;

namespace lian {

MainWindow::MainWindow(Settings &settings, Translator &translator, Environment environment)
    : m_services{settings, std::move(environment)}
    , m_theme(new Theme(this))
    , m_actions(new Actions(this))
    , m_toolBar(new ToolBar(*m_actions))
    , m_notices(new NoticeBar)
    , m_pages(new QStackedWidget)
    , m_link(adopt(new LinkPage(m_services)))
    , m_gomoku(adopt(new GomokuPage(m_services)))
    , m_start(adopt(new StartPage(m_services, *m_link, *m_gomoku)))
{
    setCentralWidget(new QWidget);
    auto *layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_notices);
    layout->addWidget(m_pages, 1);

    addToolBar(m_toolBar);
    setContextMenuPolicy(Qt::NoContextMenu);
    setAcceptDrops(true);

    connect(new Menus(menuBar(), *m_actions, settings), &Menus::languageChosen, this,
            [&translator](Language language) { translator.setLanguage(language); });
    connect(&settings, &Settings::changed, this, &MainWindow::applySettings);
    reportStorageTrouble();
    applySettings();
    showPage(m_start);

    setMinimumSize(760, 560);
    if (!restoreGeometry(settings->windowGeometry))
        resize(QSize(1100, 760).boundedTo(screen()->availableSize() * 0.92));
}

MainWindow::~MainWindow()
{
    hide(); // Or each page that goes would bring the next into view.
    delete m_pages; // They save their games as they go, so they must go before the services.
}

template <typename SomePage>
SomePage *MainWindow::adopt(SomePage *page)
{
    m_pages->addWidget(page);
    connect(page, &Page::changed, this, &MainWindow::refresh);
    connect(page, &Page::raised, this, [this, page] { showPage(page); });
    connect(page, &Page::requested, this, &MainWindow::run);
    connect(page, &Page::trouble, m_notices, &NoticeBar::post);
    return page;
}

Page *MainWindow::currentPage() const
{
    return static_cast<Page *>(m_pages->currentWidget());
}

void MainWindow::run(Command command)
{
    if (QAction *action = (*m_actions)[command]; action->isEnabled())
        action->trigger();
}

Bindings MainWindow::ownBindings()
{
    Settings &settings = m_services.settings;
    const auto showScores = [this, &settings] {
        (new ScoresDialog(m_services.records.records(), settings->lastGame,
                          m_link->controller().game().recipe.rankingKey(), this))
            ->open();
    };
    const auto chooseNewGame = [this, &settings] {
        run(settings->lastGame == GameKind::Link ? Command::NewLink : Command::NewGomoku);
    };
    using enum Command;
    return {
        {Home, {[this] { showPage(m_start); }, [this] { return currentPage() != m_start; }}},
        {New, {chooseNewGame}},
        {Open, {[this] { chooseFile(); }}},
        {Scores, {showScores}},
        {Quit, {[this] { close(); }}},
        {PlayLink, {[this] { m_link->play(); }}},
        {NewLink, {[this] { m_link->chooseNewGame(); }}},
        {Journey, {[this] { showJourney(); }}},
        {Daily, {[this] { m_link->playDaily(); }}},
        {EnterCode, {[this] { m_link->askForCode(); }}},
        {Editor, {[this] { showEditor(); }}},
        {PlayGomoku, {[this] { m_gomoku->play(); }}},
        {NewGomoku, {[this] { m_gomoku->chooseNewGame(); }}},
        {TwoPlayers, {[this] { m_gomoku->startTwoPlayers(); }}},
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

void MainWindow::showPage(Page *page)
{
    if (page != currentPage())
        currentPage()->suspend();
    m_pages->setCurrentWidget(page);
    if (page == m_link || page == m_gomoku)
        m_services.settings.set(&Preferences::lastGame,
                                page == m_link ? GameKind::Link : GameKind::Gomoku);

    Bindings bindings = page->bindings();
    bindings.merge(ownBindings()); // Where both have one, the page's stays.
    m_actions->setBindings(std::move(bindings));
    refresh();
    page->setFocus();
}

void MainWindow::showJourney()
{
    if (!m_journey) {
        m_journey = adopt(new JourneyPage(m_services));
        connect(m_journey, &JourneyPage::levelChosen, m_link, &LinkPage::playLevel);
    }
    showPage(m_journey);
}

void MainWindow::showEditor()
{
    if (!m_editor) {
        m_editor = adopt(new EditorPage(m_services));
        connect(m_editor, &EditorPage::trialRequested, m_link, [this](const link::Layout &layout) {
            m_link->playLayout(layout, LinkMode::Trial);
        });
    }
    showPage(m_editor);
}

void MainWindow::chooseFile()
{
    pickFileToOpen(this, tr("Open"), tr("Link levels (*.link)"),
                   [this](const QString &path) { openFile(path); });
}

void MainWindow::openFile(const QString &path)
{
    m_fileReader.run(
        [path](const std::stop_token &) {
            QFile file(path);
            return LinkFile::readLayout(file);
        },
        [this, path](Result<link::Layout, QString> layout) {
            if (!layout) {
                m_notices->post(tr("%1 cannot be opened. %2")
                                    .arg(QDir::toNativeSeparators(path), layout.error()));
            } else if (currentPage() == m_editor) {
                m_editor->open(*layout, path);
            } else {
                if (layout->name.empty())
                    layout->name = QFileInfo(path).completeBaseName().simplified().toStdString();
                m_link->playLayout(*layout, LinkMode::File);
            }
        });
}

void MainWindow::refresh()
{
    const QString title = currentPage()->title();
    // "[*]" in a title is Qt's placeholder, which doubling turns back into text.
    setWindowTitle(title.isEmpty() ? "Lian" : QString(title).replace("[*]", "[*][*]") + " — Lian");
    m_actions->refresh();
    m_toolBar->setTools(currentPage()->tools());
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
    connect(&m_services.folder, &DataFolder::fileSetAside, this,
            [this](const QString &path, Fault fault) {
                QString notice = tr("A saved file is damaged. It has been kept as %1");
                if (fault == Fault::Newer)
                    notice =
                        tr("A saved file is from a newer version of Lian. It has been kept as %1");
                else if (fault == Fault::Unreadable)
                    notice = tr("A saved file could not be read. It has been kept as %1");
                m_notices->post(notice.arg(QDir::toNativeSeparators(path)));
            });
    connect(&m_services.folder, &DataFolder::writeFailed, this,
            [this](const QString &folder, const QString &reason) {
                m_notices->post(tr("Lian cannot save in %1 (%2). You can play on, but games and "
                                   "scores will not be kept.")
                                    .arg(QDir::toNativeSeparators(folder), reason));
            });
}

void MainWindow::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::WindowStateChange && isMinimized())
        currentPage()->suspend();
    if (event->type() == QEvent::WindowStateChange || event->type() == QEvent::LanguageChange)
        refresh();
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    currentPage()->suspend();
    m_services.settings.set(&Preferences::windowGeometry, saveGeometry());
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
    openFile(event->mimeData()->urls().value(0).toLocalFile());
}

} // namespace lian
