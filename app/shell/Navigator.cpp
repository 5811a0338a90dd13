#include "shell/Navigator.h"

#include "records/RecordFile.h"
#include "shell/Services.h"
#include "shell/StartPage.h"
#include "shell/Words.h"
#include "shell/gomoku/GomokuPage.h"
#include "shell/link/EditorPage.h"
#include "shell/link/JourneyPage.h"
#include "shell/link/LinkPage.h"
#include "shell/network/GomokuMatchPage.h"
#include "shell/network/LinkMatchPage.h"
#include "shell/network/LobbyPage.h"
#include "shell/study/AnalysisPage.h"
#include "shell/study/DrillPage.h"
#include "shell/study/HistoryDialog.h"
#include "shell/widgets/FilePicker.h"
#include "text/LinkFile.h"

namespace lian {

template <typename SomePage>
SomePage *Navigator::page()
{
    if (auto *existing = findChild<SomePage *>({}, Qt::FindDirectChildrenOnly))
        return existing;
    SomePage *made = makePage<SomePage>();
    addWidget(made);
    connect(made, &Page::changed, this, &Navigator::changed);
    connect(made, &Page::requested, this, &Navigator::requested);
    connect(made, &Page::trouble, this, &Navigator::trouble);
    connect(made, &Page::fileUsed, this, &Navigator::remember);
    connect(made, &Page::raised, this, [this, made] {
        if (!m_network.isEngaged())
            showPage(made);
        else if (made != currentPage())
            made->suspend(); // A rematch began while its dialog was open.
    });
    connectPage(made);
    return made;
}

template <typename SomePage>
SomePage *Navigator::makePage()
{
    if constexpr (std::is_same_v<SomePage, StartPage>)
        return new StartPage(m_services, *page<LinkPage>(), *page<GomokuPage>());
    else
        return new SomePage(m_services);
}

/// What one page hands to another.
template <typename SomePage>
void Navigator::connectPage(SomePage *made)
{
    if constexpr (std::is_same_v<SomePage, JourneyPage>) {
        connect(made, &JourneyPage::levelChosen, page<LinkPage>(), &LinkPage::playLevel);
    } else if constexpr (std::is_same_v<SomePage, EditorPage>) {
        connect(made, &EditorPage::trialRequested, this, [this](const link::Layout &layout) {
            page<LinkPage>()->playLayout(layout, LinkMode::Trial);
        });
    } else if constexpr (std::is_same_v<SomePage, AnalysisPage>) {
        connect(made, &AnalysisPage::playOnRequested, page<GomokuPage>(), &GomokuPage::playOn);
        connect(
            made, &AnalysisPage::retryRequested, this,
            [this](const std::vector<Exercise> &mistakes) { page<DrillPage>()->start(mistakes); });
    } else if constexpr (requires { &SomePage::reviewRequested; }) {
        connect(made, &SomePage::reviewRequested, this,
                [this](const ArchivedGame &game) { page<AnalysisPage>()->review(game); });
    }
}

Navigator::Navigator(Services &services, QWidget *window)
    : m_services(services)
    , m_network(services, window)
{
    setCurrentWidget(page<StartPage>());
    connect(&services.network, &net::NetworkSession::changed, this, &Navigator::followNetwork);
}

Bindings Navigator::bindings()
{
    const auto chooseNewGame = [this] {
        emit requested(m_services.settings->lastGame == GameKind::Link ? Command::NewLink
                                                                       : Command::NewGomoku);
    };
    using enum Command;
    Bindings all{
        {New, {chooseNewGame}},
        {Open, {[this] { chooseFile(); }}},
        {PlayLink, {[this] { page<LinkPage>()->play(); }}},
        {NewLink, {[this] { page<LinkPage>()->chooseNewGame(); }}},
        {Journey, {[this] { showPage(page<JourneyPage>()); }}},
        {Daily, {[this] { page<LinkPage>()->playDaily(); }}},
        {EnterCode, {[this] { page<LinkPage>()->askForCode(); }}},
        {Editor, {[this] { showPage(page<EditorPage>()); }}},
        {PlayGomoku, {[this] { page<GomokuPage>()->play(); }}},
        {NewGomoku, {[this] { page<GomokuPage>()->chooseNewGame(); }}},
        {TwoPlayers, {[this] { page<GomokuPage>()->startTwoPlayers(); }}},
        {Puzzles, {[this] { page<DrillPage>()->start(m_services.puzzles.exercises()); }}},
        {History, {[this] { showHistory(); }}},
        {Analysis, {[this] { showPage(page<AnalysisPage>()); }}},
        {PasteMoves, {[this] { page<AnalysisPage>()->paste(); }}},
        {HostGame, {[this] { m_network.chooseGameToHost(); }}},
        {JoinGame, {[this] { m_network.chooseGameToJoin(); }}},
    };
    // This is also what keeps the engine's help out of a network game.
    for (auto &[command, binding] : all)
        binding.isEnabled = [this] { return !m_network.isEngaged(); };
    const auto hasUnfinished = [this] {
        return m_services.network.unfinished() && !m_network.isEngaged();
    };
    all[ResumeGame] = {[this] { m_network.resume(); }, hasUnfinished};
    all[DiscardGame] = {[this] { m_network.forgetUnfinished(); }, hasUnfinished};
    all[Home] = {[this] { goHome(); }, [this] { return currentPage() != page<StartPage>(); }};
    return all;
}

void Navigator::suspendAll()
{
    for (Page *page : findChildren<Page *>(Qt::FindDirectChildrenOnly))
        page->suspend();
}

void Navigator::showPage(Page *page)
{
    // First, because closing moves to the start page by itself.
    net::NetworkSession &network = m_services.network;
    if (isNetworkPage(currentPage()) && !isNetworkPage(page)
        && (network.peer() || network.listenFailure()))
        network.close();

    Page *old = currentPage();
    if (page == old)
        return;
    old->suspend();
    setCurrentWidget(page);
    page->resume();

    if (qobject_cast<LinkPage *>(page) || qobject_cast<JourneyPage *>(page))
        m_services.settings.set(&Preferences::lastGame, GameKind::Link);
    else if (page->findChild<GomokuView *>())
        m_services.settings.set(&Preferences::lastGame, GameKind::Gomoku);
    emit pageShown();
}

bool Navigator::isNetworkPage(const Page *page)
{
    return qobject_cast<const LobbyPage *>(page) || qobject_cast<const MatchPage *>(page);
}

void Navigator::followNetwork()
{
    const net::Peer *peer = m_services.network.peer();
    if (peer && peer->table())
        showPage(peer->table()->gomoku() ? static_cast<Page *>(page<GomokuMatchPage>())
                                         : page<LinkMatchPage>());
    else if (peer || m_services.network.listenFailure())
        showPage(page<LobbyPage>());
    else if (isNetworkPage(currentPage()))
        showPage(page<StartPage>());
}

void Navigator::goHome()
{
    if (isNetworkPage(currentPage()))
        m_network.leave();
    else
        showPage(page<StartPage>());
}

void Navigator::showHistory()
{
    auto *dialog = new HistoryDialog(m_services.archive, this);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { page<AnalysisPage>()->review(dialog->game()); });
    dialog->open();
}

void Navigator::chooseFile()
{
    pickFileToOpen(this, tr("Open"),
                   {{tr("Gomoku records and Link levels"), records::readableSuffixes() << "link"},
                    {tr("All files")}},
                   [this](const QString &path) { openFile(path); });
}

void Navigator::openFile(const QString &path)
{
    if (m_network.isEngaged())
        emit trouble(Words::cannotOpen(path, tr("Finish the network game first.")));
    else if (path.endsWith(".link", Qt::CaseInsensitive))
        openLevel(path);
    else
        page<AnalysisPage>()->openFile(path);
}

void Navigator::openLevel(const QString &path)
{
    using Level = std::pair<link::Layout, Origin>;
    m_levelReader.run(
        [path](const std::stop_token &) -> Result<Level, QString> {
            QFile file(path);
            const auto bytes = LinkFile::readBytes(file);
            const auto layout = bytes ? LinkFile::readLayout(*bytes) : bytes.error();
            if (!layout)
                return layout.error();
            return Level{*layout, Origin::of(path, *bytes)};
        },
        [this, path](Result<Level, QString> level) {
            if (!level) {
                emit trouble(Words::cannotOpen(path, level.error()));
                return;
            }
            remember(path);
            auto &[layout, origin] = *level;
            if (auto *editor = qobject_cast<EditorPage *>(currentPage())) {
                editor->open(layout, origin);
                return;
            }
            if (layout.name.empty())
                layout.name = QFileInfo(path).completeBaseName().simplified().toStdString();
            page<LinkPage>()->playLayout(layout, LinkMode::File);
        });
}

void Navigator::remember(const QString &path)
{
    constexpr int mostKept = 8;
    QStringList recent =
        QStringList(QFileInfo(path).absoluteFilePath()) + m_services.settings->recentFiles;
    recent.removeDuplicates();
    m_services.settings.set(&Preferences::recentFiles, recent.mid(0, mostKept));
    emit fileUsed();
}

} // namespace lian
