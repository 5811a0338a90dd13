#include "shell/study/AnalysisPage.h"

#include "records/RecordFile.h"
#include "shell/Services.h"
#include "shell/Words.h"
#include "shell/gomoku/GomokuText.h"
#include "shell/study/AnalysisDialogs.h"
#include "shell/study/Commentary.h"
#include "shell/study/MoveListCard.h"
#include "shell/study/ReviewCard.h"
#include "shell/widgets/FilePicker.h"
#include "shell/widgets/HeadingCard.h"
#include "shell/widgets/ListDialog.h"
#include "text/RecordText.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QShortcut>
#include <QWheelEvent>

using namespace lian::gomoku;

namespace lian {

AnalysisPage::AnalysisPage(Services &services)
    : BoardPage(services)
    , m_analysis(services.gomoku.engine(), services.folder, services.environment.analysisEffort)
    , m_document(m_analysis.document())
    , m_exporter(this)
    , m_display(services)
    , m_heading(new HeadingCard)
    , m_reviewCard(new ReviewCard(m_analysis))
    , m_moveList(new MoveListCard(m_analysis))
{
    m_display.view()->setCursorNeedsShift(true);
    layOut(m_display.view(), {m_heading, m_reviewCard}, m_moveList);
    auto *leaveComment = new QShortcut(QKeySequence::Cancel, m_moveList, [this] { setFocus(); });
    leaveComment->setContext(Qt::WidgetWithChildrenShortcut);
    bindFileCommands();
    bindBoardCommands();
    connectEvents();
}

void AnalysisPage::bindFileCommands()
{
    const auto newBoard = [this] {
        AnalysisDialogs::askForBoard(this, m_document.record().rules(), [this](Rules rules) {
            afterAsking([this, rules] { m_analysis.newBoard(rules.rule, rules.size); });
        });
    };
    const auto editInfo = [this] {
        AnalysisDialogs::editGameInfo(this, m_document, [this] {
            emit trouble(
                tr("The rule was not changed: some move in the record would be illegal under it."));
        });
    };
    bind(Command::New, {.run = newBoard, .text = [] { return tr("&New Board…"); }});
    bind(Command::Save,
         {[this] { m_analysis.canSaveInPlace() ? m_analysis.save(m_analysis.path()) : saveAs(); }});
    bind(Command::SaveAs, {[this] { saveAs(); }});
    bind(Command::GameInfo, {editInfo});
    bind(Command::CopyMoves, {[this] { Exporter::copyMoves(m_document.state()); },
                              [this] { return m_document.canGoBack(); }});
    bind(Command::ExportDiagram,
         {[this] { m_exporter.saveDiagram(m_document.state(), services().settings->boardSkin); }});
}

void AnalysisPage::bindBoardCommands()
{
    using Document = RecordDocument;
    const auto edit = [this](Command command, void (Document::*run)(),
                             bool (Document::*isPossible)() const) {
        bind(command,
             {std::bind_front(run, &m_document), std::bind_front(isPossible, &m_document)});
    };
    edit(Command::Undo, &Document::undo, &Document::canUndo);
    edit(Command::Redo, &Document::redo, &Document::canRedo);
    edit(Command::First, &Document::goToStart, &Document::canGoBack);
    edit(Command::Back, &Document::goBack, &Document::canGoBack);
    edit(Command::Forward, &Document::goForward, &Document::canGoForward);
    edit(Command::Last, &Document::goToEnd, &Document::canGoForward);
    edit(Command::Promote, &Document::promote, &Document::canPromote);
    edit(Command::DeleteMove, &Document::remove, &Document::canRemove);

    const auto hasVariations = [this] {
        return m_document.canGoBack()
               && m_document.line()[m_document.moveNumber() - 1].variations > 1;
    };
    const auto isOpen = [this] { return !m_document.state().isOver(); };
    const auto toggleSetUp = [this] {
        m_isSettingUp = !m_isSettingUp;
        refreshIfShown();
    };
    const auto playOn = [this] {
        const GomokuOptions &usual = services().settings->gomoku;
        const int level = usual.players[usual.computerOpponent().value_or(Seat::Second)].level;
        AnalysisDialogs::askForOpponent(this, m_document.state(), level,
                                        [this](const GomokuOptions &options) {
                                            emit playOnRequested(m_document.state(), options);
                                        });
    };
    bind(Command::PreviousVariation, {[this] { m_document.goToSibling(-1); }, hasVariations});
    bind(Command::NextVariation, {[this] { m_document.goToSibling(1); }, hasVariations});
    bind(Command::Pass,
         {[this] { m_document.play({}); }, [this] { return m_document.state().canPass(); }});
    bind(Command::SetUp, {.run = toggleSetUp, .isOn = [this] { return m_isSettingUp; }});
    bind(Command::PlayOn, {playOn, isOpen});
    bind(Command::FindWin, {[this] { m_analysis.findForcedWin(); }, isOpen});
    bind(Command::LiveAnalysis, {.run = [this] { m_analysis.setLive(!m_analysis.isLive()); },
                                 .isOn = [this] { return m_analysis.isLive(); }});
    bind(Command::Review, {[this] { m_analysis.startReview(); },
                           [this] { return m_document.lineEnd() != NodeId::Root; }});
}

void AnalysisPage::connectEvents()
{
    connect(m_display.view(), &GridView::cellActivated, this, &AnalysisPage::onPointActivated);
    connect(m_display.view(), &GridView::cellInspected, this, [this](Point point) {
        if (m_isSettingUp)
            m_document.setUpStone(point, Stone::None);
    });
    connect(m_reviewCard, &ReviewCard::retryRequested, this,
            [this] { emit retryRequested(mistakes()); });

    connect(&m_document, &RecordDocument::played, this, [this](Move move) {
        if (move)
            m_display.showPlacement(*move);
    });
    connect(&m_document, &RecordDocument::foulDeclined, this, [this](Point point, Foul foul) {
        m_declinedFoul = foul;
        m_display.showRefusal(point);
        refreshIfShown();
    });
    connect(&m_document, &RecordDocument::replaced, this, [this] {
        m_playerColour.reset();
        m_encodingNotice.clear();
    });
    connect(&m_analysis, &AnalysisController::changed, this, [this] {
        m_declinedFoul.reset();
        refreshIfShown();
    });
    connect(&m_analysis.review(), &ReviewController::finished, this,
            &AnalysisPage::onReviewFinished);

    connect(&m_loader, &RecordLoader::loaded, this, &AnalysisPage::onLoaded);
    connect(&m_loader, &RecordLoader::failed, this,
            [this](const QString &path, const QString &reason) {
                emit trouble(Words::cannotOpen(path, reason));
            });
    connect(&m_analysis, &AnalysisController::saved, this, &AnalysisPage::fileOpened);
    connect(&m_analysis, &AnalysisController::saveFailed, this,
            [this](const QString &path, const QString &reason) {
                emit trouble(Words::cannotSave(path, reason));
            });
    connect(&m_analysis, &AnalysisController::pasteFailed, this, [this](const QString &reason) {
        emit trouble(Words::joined({tr("Clipboard"), reason}));
    });
    connect(&m_analysis, &AnalysisController::noticed, this, &Page::trouble);
    connect(&m_exporter, &Exporter::failed, this, &Page::trouble);
}

QString AnalysisPage::title() const
{
    return Words::joined({tr("Analysis"), QFileInfo(m_analysis.path()).fileName()});
}

std::vector<std::vector<Command>> AnalysisPage::tools() const
{
    using enum Command;
    return {{New, Open, Save}, {Review, LiveAnalysis, FindWin}, {SetUp, PlayOn}};
}

void AnalysisPage::openFile(const QString &path)
{
    m_loader.load(path);
}

void AnalysisPage::review(const ArchivedGame &game)
{
    afterAsking([this, game] {
        m_analysis.open(game.record);
        m_playerColour = game.playerColour();
        m_analysis.setLive(false);
        m_analysis.startReview();
    });
}

void AnalysisPage::paste()
{
    afterAsking([this, text = QGuiApplication::clipboard()->text()] { m_analysis.paste(text); });
}

void AnalysisPage::afterAsking(const std::function<void()> &replace)
{
    const auto proceed = [this, replace] {
        m_isSettingUp = false;
        replace();
        emit raised();
        setFocus();
    };
    if (m_analysis.isModified()) {
        Dialog::confirm(window(), tr("Discard your changes?"),
                        tr("The analysis board has changes that are not in a file."),
                        tr("Discard Changes"), proceed);
    } else {
        proceed();
    }
}

void AnalysisPage::onLoaded(const LoadedFile &file)
{
    if (file.games.size() == 1) {
        showGame(file, 0);
        return;
    }
    ListDialog::choose(window(), tr("Choose a Game"), tr("Open"), file.summaries,
                       [this, file](int game) { showGame(file, game); });
}

void AnalysisPage::showGame(const LoadedFile &file, int game)
{
    afterAsking([this, file, game] {
        m_analysis.open(file, game);
        for (const records::Notice &notice : file.notices) {
            if (notice.kind == records::Notice::Kind::Encoding)
                m_encodingNotice = notice.text;
            else
                emit trouble(Words::joined({QFileInfo(file.path).fileName(), notice.text}));
        }
        emit fileOpened(file.path);
        refreshIfShown();
    });
}

void AnalysisPage::chooseEncoding()
{
    ListDialog::choose(
        this, tr("Choose an Encoding"), tr("Open"), records::encodings(),
        [this](int index) { m_loader.load(m_analysis.path(), records::encodings()[index]); });
}

void AnalysisPage::saveAs()
{
    pickFileToSave(
        this, tr("Save Game"), m_analysis.canSaveInPlace() ? m_analysis.path() : QString(),
        Exporter::recordFilter(), [this](const QString &path) { m_analysis.save(path); });
}

void AnalysisPage::onPointActivated(Point point)
{
    if (m_analysis.isRestoring())
        return;
    if (!m_isSettingUp) {
        m_document.play(point);
        return;
    }
    const Stone stone = m_document.state().board().at(point);
    m_document.setUpStone(point, stone == Stone::None    ? Stone::Black
                                 : stone == Stone::Black ? Stone::White
                                                         : Stone::None);
}

void AnalysisPage::onReviewFinished()
{
    const review::Review &results = m_analysis.review().results();
    if (m_playerColour)
        services().puzzles.addMissedWins(results, *m_playerColour);
    // Show where the game turned, unless the player has begun to look around.
    if (results.turningPoint() && m_document.node() == m_analysis.reviewedNodes().back())
        m_document.goTo(m_analysis.reviewedNodes()[*results.turningPoint()]);
}

/// The player's own, or both sides' in a game that is not theirs.
std::vector<Exercise> AnalysisPage::mistakes() const
{
    std::vector<Exercise> all;
    for (const Stone colour : {Stone::Black, Stone::White}) {
        if (colour == m_playerColour.value_or(colour))
            std::ranges::move(mistakesToRetry(m_analysis.review().results(), colour),
                              std::back_inserter(all));
    }
    return all;
}

void AnalysisPage::wheelEvent(QWheelEvent *event)
{
    constexpr int notch = QWheelEvent::DefaultDeltasPerStep;
    if (!m_display.view()->underMouse())
        return;
    for (m_wheelTurn += event->angleDelta().y(); m_wheelTurn >= notch; m_wheelTurn -= notch)
        m_document.goBack();
    for (; m_wheelTurn <= -notch; m_wheelTurn += notch)
        m_document.goForward();
}

void AnalysisPage::refresh()
{
    const Commentary commentary = m_isSettingUp ? Commentary() : Commentary::on(m_analysis);
    m_display.show(m_document.state(), !m_isSettingUp, commentary.marks);
    m_display.view()->setAccessibleDescription(
        tr("The arrow keys step through the game. With Shift they move the cursor."));
    refreshHeading();
    m_reviewCard->refresh(m_analysis.review().results().isComplete() && !mistakes().empty());
    m_moveList->refresh();
    setMessage(ownMessage().value_or(commentary.message));
}

void AnalysisPage::refreshHeading()
{
    const Record &record = m_document.record();
    const auto name = [](const std::string &given, Stone colour) {
        constexpr int longest = 30;
        return given.empty() ? Words::name(colour)
                             : QString::fromStdString(given).simplified().left(longest);
    };
    const bool hasNames = !record.black.empty() || !record.white.empty();
    m_heading->setTexts(
        hasNames ? name(record.black, Stone::Black) + " – " + name(record.white, Stone::White)
                 : tr("Analysis"),
        Words::joined({GomokuText::rules(record.rules()),
                       record.result ? RecordText::result(*record.result) : QString(),
                       m_analysis.isModified() ? tr("Not saved") : QString()}));
}

/// What the page itself must say, before any commentary.
std::optional<Message> AnalysisPage::ownMessage()
{
    if (m_isSettingUp) {
        const Stone other = opposite(m_document.state().colourToMove());
        return Message{
            GomokuText::standing(m_document.state()),
            tr("A click turns a point black, then white, then empty. The moves of the record "
               "are replaced; Undo brings them back."),
            Card::Tone::Accent,
            {{tr("Done"), [this] { emit requested(Command::SetUp); }},
             {tr("Let %1 Move").arg(Words::name(other)),
              [this, other] { m_document.setUpMover(other); }}}};
    }
    if (m_declinedFoul)
        return Message{.text = GomokuText::forbidden(*m_declinedFoul), .tone = Card::Tone::Warning};
    if (m_encodingNotice.isEmpty())
        return std::nullopt;
    const auto dismiss = [this] {
        m_encodingNotice.clear();
        refreshIfShown();
    };
    return Message{
        {},
        m_encodingNotice,
        Card::Tone::Warning,
        {{tr("Choose an Encoding…"), [this] { chooseEncoding(); }}, {tr("Dismiss"), dismiss}}};
}

} // namespace lian
