#include "ui/Monkey.h"

#include "Files.h"
#include "core/Names.h"
#include "net/Bot.h"
#include "ui/MonkeyChecks.h"
#include "ui/analysis/CommentBox.h"
#include "ui/kit/ListView.h"
#include "ui/link/LinkPage.h"

#include "gomoku/Positions.h"
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QSpinBox>

using namespace std::chrono_literals;

namespace lian::test {

namespace {

using Stage = net::Guest::Stage;

const std::vector<std::pair<QString, QByteArray>> samples{
    {"9.sgf", "(;GM[4]SZ[9];B[ee];W[ff]C[note](;B[ef])(;B[dd]))"},
    {"15.sgf", "(;GM[1]RU[renju];B[hh];W[hi];B[ih];W[ii];B[jh];W[aa];B[gh];W[fh];B[kh])"},
    {"19.sgf", "(;GM[4]SZ[19];B[pp];W[oo];B[pq];W[op];B[qq])"},
    {"22.sgf", "(;SZ[22]AB[uu][ut]AW[vv];W[tt];B[us];W[us])"},
    {"games.sgf", "(;SZ[11];B[aa];W[kk])(;SZ[20]PB[\xd0\xa1\xc3\xf7];B[tt];W[ss])"},
    {"line.psq", "Piskvorky 20x20, 0:0, 0\n19,19,5\n18,18,7\n-1\n"},
    {"small.link", "time: 20\n? ?\n? ?\n"},
    {"fixed.link", "name: Walls\nshift: down\nedge: closed\n1 2 2 1\n3 # # 3\n"},
    {"special.link", "time: 60\nshift: left\n?* ?~ K ?+ L ?\n? K ?* ?~ L ?+\n"},
    {"goal.link", "goal: combo 3\n? ? ?~\n?* ? ?\n"},
    {"wide.link", QByteArray("? ").repeated(30).append('\n').repeated(3)},
};

template <typename Widget>
std::vector<Widget *> usable(const QWidget &within)
{
    std::vector<Widget *> found;
    for (Widget *widget : within.findChildren<Widget *>()) {
        if (widget->isVisible() && widget->isEnabled())
            found.push_back(widget);
    }
    return found;
}

template <NamedEnum Enum>
Enum anyOf(Random &random)
{
    return random.pick(allValues<Enum>());
}

} // namespace

Monkey::Monkey(std::uint64_t seed)
    : m_random(seed)
{
    for (Computer &computer : m_computers) {
        for (const auto &[name, bytes] : samples)
            writeFile(computer.folder.filePath(name), bytes);
        launch(computer);
    }
}

QString Monkey::step()
{
    // The second computer is mostly there to be played against.
    const bool isInMatch = network(m_computers[1]).guest() != nullptr;
    m_at = &m_computers[m_random.chance(isInMatch ? 35 : 2) ? 1 : 0];

    const std::vector<QDialog *> dialogs = usable<QDialog>(driver().window);
    const QWidget *inView = dialogs.empty() ? static_cast<QWidget *>(&page()) : dialogs.back();
    m_trail
        << QString("%1 %2: ").arg(m_at - m_computers.data()).arg(inView->metaObject()->className());
    const bool isInRoom = network(*m_at).guest() && dialogs.empty();
    m_visited << inView->metaObject()->className() + QString(isInRoom ? " in a room" : "");

    dialogs.empty() ? act() : answer(*dialogs.back());
    settle();
    return check();
}

void Monkey::act()
{
    struct Habit
    {
        int weight;
        const char *name;
        std::function<void(Monkey *)> run;
    };
    static const std::vector<Habit> habits{
        {41, "command", &Monkey::runCommand},
        {10, "button", [](Monkey *monkey) { monkey->pressButton(monkey->page()); }},
        {10, "board", &Monkey::touchBoard},
        {14, "play", &Monkey::playOn},
        {1, "comment", &Monkey::typeComment},
        {7, "open", &Monkey::openFile},
        {3, "study", &Monkey::study},
        {2, "paste", &Monkey::paste},
        {2, "setting", &Monkey::changeSetting},
        {4, "time", &Monkey::passTime},
        {1, "restart", &Monkey::restart},
        {5, "network", &Monkey::playOverNetwork},
    };
    int lot = m_random.below(100);
    const Habit &habit =
        *std::ranges::find_if(habits, [&lot](const Habit &h) { return (lot -= h.weight) < 0; });
    m_trail.back() += habit.name;
    habit.run(this);
}

void Monkey::answer(QDialog &dialog)
{
    if (auto *picker = qobject_cast<QFileDialog *>(&dialog)) {
        // Qt's own complaint about a missing file would nest an event loop.
        const bool mayBeNew = picker->acceptMode() == QFileDialog::AcceptSave;
        const QString path = someFile() + (mayBeNew && m_random.chance(50) ? "-new" : "");
        m_trail.back() += path;
        if (m_random.chance(20) || !driver().pickFile(path))
            dialog.reject();
        return;
    }
    for (QSpinBox *box : usable<QSpinBox>(dialog)) {
        // The port stays 0, which is any free one. Small numbers keep the searches short.
        if (box->maximum() < 65535 && m_random.chance(30))
            box->setValue(box->minimum() + m_random.below(14));
    }
    for (QComboBox *list : usable<QComboBox>(dialog)) {
        if (list->count() > 0 && m_random.chance(30)) {
            list->setCurrentIndex(m_random.below(std::min(list->count(), 3)));
            emit list->activated(list->currentIndex());
        }
    }
    for (ListView *list : usable<ListView>(dialog)) {
        if (const int rows = list->model()->rowCount(); rows > 0)
            list->setCurrentIndex(list->model()->index(m_random.below(rows), 0));
    }
    const auto *own = qobject_cast<Dialog *>(&dialog);
    pressButton(m_random.chance(70) ? *static_cast<QWidget *>(own->buttons()) : dialog);
}

void Monkey::runCommand()
{
    std::vector<Command> commands;
    const bool staysOnPage = m_random.chance(85) && !page().bindings().empty();
    for (const auto &[command, binding] : driver().window.findChild<CommandSet *>()->bindings()) {
        const bool isWanted = staysOnPage
                                  ? page().bindings().contains(command) || command == command::home
                                  : !page().bindings().contains(command);
        if (isWanted && driver().isEnabled(command) && command != command::quit)
            commands.push_back(command);
    }
    const Command command = m_random.pick(commands);
    m_trail.back() += " " + command.label();
    driver().window.run(command);
}

void Monkey::pressButton(QWidget &within)
{
    if (const auto buttons = usable<QAbstractButton>(within); !buttons.empty()) {
        QAbstractButton *button = m_random.pick(buttons);
        m_trail.back() += " " + button->text();
        button->click();
    }
}

void Monkey::touchBoard()
{
    if (!board())
        return;
    const QPoint place(m_random.below(board()->width()), m_random.below(board()->height()));
    static const std::vector keys{Qt::Key_Left,  Qt::Key_Right,  Qt::Key_Up,  Qt::Key_Down,
                                  Qt::Key_Space, Qt::Key_Escape, Qt::Key_End, Qt::Key_PageDown};
    if (m_random.chance(40))
        QTest::keyClick(board(), m_random.pick(keys),
                        m_random.chance(50) ? Qt::ShiftModifier : Qt::NoModifier);
    else
        QTest::mouseClick(board(), m_random.chance(75) ? Qt::LeftButton : Qt::RightButton, {},
                          place);
}

void Monkey::playOn()
{
    if (qobject_cast<LinkView *>(board())) {
        linkPairs();
    } else if (board()) {
        // In a row, so that games are won.
        const int row = m_random.below(2);
        for (int clicks = m_random.below(6); clicks >= 0 && !driver().shown<Dialog>(); --clicks) {
            driver().click({m_random.below(6), row + m_random.below(2)});
            settle();
        }
    }
}

/// A few, or all, or down to about the size of another board, where counters go wrong.
void Monkey::linkPairs()
{
    const auto current = [this]() -> std::optional<link::LinkBoard> {
        const auto *link = qobject_cast<LinkPage *>(&page());
        return link ? std::optional(link->controller().state().board()) : std::nullopt;
    };
    if (!current())
        return;
    const int pairs = current()->tileCount() / 2;
    const link::Setup smaller =
        link::setupOf(m_random.chance(75) ? link::Preset::Easy : link::Preset::Normal);
    const int boundary = smaller.rows * smaller.columns / 2 + m_random.below(3) - 1;
    const int target = m_random.chance(10) ? 0
                       : pairs > boundary  ? boundary
                                           : pairs - m_random.below(2);

    for (int left = pairs; left > target && current()->tileCount() == 2 * left; --left) {
        const std::vector<link::Move> moves = linkablePairs(*current());
        if (moves.empty())
            break;
        const link::Move move = m_random.pick(moves);
        driver().click(move.first);
        driver().click(move.second);
    }
}

void Monkey::typeComment()
{
    for (CommentBox *box : usable<CommentBox>(page()))
        box->insertPlainText(m_random.pick(std::vector<QString>{"连]\\", " ", "\n", "<b>"}));
}

void Monkey::openFile()
{
    driver().openFile(m_random.chance(5) ? m_at->folder.path() : someFile());
}

/// Gives the analysis board results that the next file must not inherit.
void Monkey::study()
{
    openFile();
    settle();
    if (driver().shown<QDialog>())
        return;
    driver().window.run(command::last);
    driver().window.run(
        m_random.pick(std::vector{command::review, command::liveAnalysis, command::winByFours,
                                  command::winByThreats, command::mapDefences}));
}

void Monkey::paste()
{
    QGuiApplication::clipboard()->setText(
        m_random.chance(50) ? QString(m_random.pick(samples).second) : "h8 i9 t19 h8");
    driver().window.run(command::pasteMoves);
}

void Monkey::changeSetting()
{
    Settings &settings = driver().settings;
    settings.set(&Preferences::animations, m_random.chance(70));
    settings.set(&Preferences::confirmMoves, m_random.chance(10));
    settings.set(&Preferences::winnableSign, m_random.chance(50));
    settings.set(&Preferences::tileSet, anyOf<TileSet>(m_random));
    if (m_random.chance(20))
        driver().translator.setLanguage(anyOf<Language>(m_random));
    driver().window.resize(760 + m_random.below(100), 560 + m_random.below(100));
}

void Monkey::passTime()
{
    for (int seconds = m_random.chance(25) ? 70 : 3; seconds > 0; --seconds) {
        for (Computer &computer : m_computers) {
            computer.driver->clock.now += 1s;
            network(computer).tick();
        }
        settle();
    }
    driver().profile.link.controller().checkClock();
    driver().profile.gomoku.controller().checkClocks();
}

void Monkey::restart()
{
    const std::uint64_t nextSeed = driver().nextSeed;
    if (m_random.chance(50))
        driver().window.close();
    m_at->driver.reset();
    launch(*m_at);
    driver().nextSeed = nextSeed;
}

/// Takes up the unfinished game if both have it, and otherwise leaves for a new one.
void Monkey::playOverNetwork()
{
    if (other().driver->shown<QDialog>())
        return;
    m_at = m_computers.data();
    NetworkFlow &hostFlow = *driver().desktop.network;
    NetworkFlow &guestFlow = *other().driver->desktop.network;
    net::NetworkSession &host = network(*m_at);
    net::NetworkSession &guest = network(other());

    if (guest.unfinished() && !guest.unfinished()->hosted && host.isGameUnderWay()
        && host.invitation().fingerprint == guest.unfinished()->ticket.fingerprint) {
        guestFlow.resume(host.addresses().front());
        return;
    }
    for (net::NetworkSession *session : {&host, &guest}) {
        session->close();
        session->forgetUnfinished();
    }
    hostFlow.host(
        {.port = 0, .code = "1"},
        {.contest = m_random.chance(30) ? net::Contest::LinkRace : anyOf<net::Contest>(m_random),
         .first = anyOf<net::Role>(m_random),
         .rules = playable({anyOf<gomoku::Rule>(m_random), 9 + m_random.below(14),
                            anyOf<gomoku::Opening>(m_random)}),
         .clock = std::chrono::minutes(m_random.below(2)),
         .preset = m_random.chance(45)   ? link::Preset::Easy
                   : m_random.chance(85) ? link::Preset::Normal
                                         : link::Preset::Hard,
         .shift = anyOf<link::Shift>(m_random),
         .battle = {.seats = 2 + m_random.below(5)}});
    guestFlow.join(host.invitation());
    if (!eventually([&] { return guest.guest()->stage() == Stage::Inside; }))
        qFatal("The guest did not get in");
    if (m_random.chance(15))
        return;
    guest.guest()->setReady(true);
    if (!eventually(
            [&] { return host.guest()->lobby() && host.guest()->lobby()->members.size() == 2; }))
        qFatal("The host did not see the guest");
    host.guest()->setReady(true);
    if (!eventually([&] { return guest.isGameUnderWay() && host.isGameUnderWay(); }))
        qFatal("The game did not begin");
    if (guest.guest()->secondsToGo() > 0)
        passTime();
    if (m_random.chance(60))
        playOn();
}

void Monkey::launch(Computer &computer)
{
    computer.driver = std::make_unique<WindowDriver>(computer.folder, 0);
    computer.driver->window.resize(760, 560);
}

QString Monkey::someFile()
{
    return m_at->folder.filePath(m_random.pick(samples).first);
}

net::NetworkSession &Monkey::network(const Computer &computer) const
{
    return computer.driver->profile.network;
}

void Monkey::settle()
{
    // Analysis without a limit rightly never comes to rest.
    for (const Computer &computer : m_computers) {
        Settings &settings = computer.driver->settings;
        AnalyserOptions limited = settings->analyser;
        limited.isUnlimited = false;
        settings.set(&Preferences::analyser, limited);
    }

    const auto isQuiet = [this] {
        for (int round = 0; round < 3; ++round) // A request, its event, and what that set off.
            QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return !Worker::isAnyBusy() && !awaitsNetwork();
    };
    if (!eventually(isQuiet))
        qFatal("The windows never came to rest, for %s:\n%s",
               Worker::isAnyBusy() ? "a job" : "the network",
               qPrintable(m_trail.join(u'\n').right(2000)));
}

/// Two ends that are connected come to agree.
bool Monkey::awaitsNetwork() const
{
    const net::Guest *host = network(m_computers[0]).guest();
    const net::Guest *guest = network(m_computers[1]).guest();
    const auto view = [](const net::Guest &end) {
        return end.match() ? fingerprint(end.round(), end.shownMatch()) : QString();
    };
    return host && guest && host->stage() == Stage::Inside && guest->stage() == Stage::Inside
           && host->ticket().fingerprint == guest->ticket().fingerprint
           && view(*host) != view(*guest);
}

QString Monkey::check()
{
    for (Computer &computer : m_computers) {
        computer.driver->profile.folder.writes().flush();
        computer.driver->roster.folder().writes().flush();
        computer.driver->settings.writes().flush();
        if (QString fault = checkModel(*computer.driver); !fault.isEmpty())
            return fault;
        if (QString fault = checkStoredFiles(computer.folder.path(), m_loaded); !fault.isEmpty())
            return fault;
    }
    return {};
}

} // namespace lian::test
