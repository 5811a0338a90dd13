#include "shell/study/AnalysisPage.h"

#include "shell/Services.h"
#include "shell/Words.h"
#include "shell/gomoku/GomokuText.h"
#include "shell/study/AnalysisDialogs.h"
#include "shell/study/Commentary.h"
#include "shell/study/Exports.h"
#include "shell/study/MoveListCard.h"
#include "shell/study/ReviewCard.h"
#include "shell/widgets/HeadingCard.h"
#include "text/RecordText.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QShortcut>
#include <QWheelEvent>

using namespace lian::gomoku;

namespace lian {

AnalysisPage::AnalysisPage(Services &services)
    : BoardPage(services)
    , m_analysis(services.gomoku.engine(), services.folder, services.environment.analysisEffort)
    , m_document(m_analysis.document())
    , m_records(m_analysis, services.settings, this)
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
            Record empty;
            empty.rule = rules.rule;
            empty.start.board = Board(rules.size);
            m_records.open(empty);
        });
    };
    const auto diagram = [this] {
        return savableDiagram(
            m_document.state(), services().settings->boardSkin,
            {.authors = records::marksAt(m_document.record(), m_document.node())});
    };
    bind(Command::New, {.run = newBoard, .text = [] { return tr("&New Board…"); }});
    bind(Command::Save, {[this] { m_records.save(); }});
    bind(Command::SaveAs, {[this] { m_records.saveAs(); }});
    bind(Command::GameInfo, {[this] { AnalysisDialogs::editGameInfo(this, m_analysis); }});
    bind(Command::CopyMoves,
         {[this] { copyMoves(m_document.state()); }, [this] { return m_document.canGoBack(); }});
    bind(Command::ExportDiagram, {[this, diagram] { m_records.exportAs(diagram); }});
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
        if (m_isSettingUp && !m_document.state().board().isFree(point))
            setUp([this, point] { m_document.setUpStone(point, Stone::None); });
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
    connect(&m_analysis, &AnalysisController::replaced, this, [this] {
        m_playerColour.reset();
        m_moveList->rewind();
    });
    connect(&m_analysis, &AnalysisController::ruleRefused, this, [this] {
        emit trouble(
            tr("The rule was not changed: some move in the record would be illegal under it."));
    });
    connect(&m_analysis, &AnalysisController::changed, this, [this] {
        m_declinedFoul.reset();
        refreshIfShown();
    });
    connect(&m_analysis.review(), &ReviewController::finished, this,
            &AnalysisPage::onReviewFinished);

    connect(&m_records, &RecordFlow::failed, this, &Page::trouble);
    connect(&m_records, &RecordFlow::fileUsed, this, &Page::fileUsed);
    connect(&m_records, &RecordFlow::noticeChanged, this, &AnalysisPage::refreshIfShown);
    connect(&m_records, &RecordFlow::opened, this, [this] {
        m_isSettingUp = false;
        refreshIfShown();
        emit raised();
        setFocus();
    });
}

QString AnalysisPage::title() const
{
    return Words::joined({tr("Analysis"), QFileInfo(m_analysis.keeper().origin().path).fileName()});
}

std::vector<std::vector<Command>> AnalysisPage::tools() const
{
    using enum Command;
    return {{New, Open, Save}, {Review, LiveAnalysis, FindWin}, {SetUp, PlayOn}};
}

void AnalysisPage::suspend()
{
    m_analysis.suspend();
    m_analysis.keeper().keepDraft();
}

void AnalysisPage::review(const ArchivedGame &game)
{
    m_records.open(game.record, [this, colour = game.playerColour()] {
        m_playerColour = colour;
        m_analysis.setLive(false);
        m_analysis.startReview();
    });
}

void AnalysisPage::paste()
{
    m_records.paste(QGuiApplication::clipboard()->text());
}

/// Setting up replaces the record's moves. Undo brings them back, but not after a restart.
void AnalysisPage::setUp(const std::function<void()> &change)
{
    m_document.hasMoves()
        ? m_records.afterAsking(change, tr("Setting up stones replaces the moves."))
        : change();
}

void AnalysisPage::onPointActivated(Point point)
{
    if (!takesInput())
        return;
    if (!m_isSettingUp) {
        m_document.play(point);
        return;
    }
    const Stone stone = m_document.state().board().at(point);
    const Stone next = stone == Stone::None    ? Stone::Black
                       : stone == Stone::Black ? Stone::White
                                               : Stone::None;
    setUp([this, point, next] { m_document.setUpStone(point, next); });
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
    Commentary commentary = m_isSettingUp ? Commentary() : Commentary::on(m_analysis);
    commentary.marks.authors = records::marksAt(m_document.record(), m_document.node());
    m_display.show(m_document.state(), !m_isSettingUp, commentary.marks);
    m_display.view()->setAccessibleDescription(
        tr("The arrow keys step through the game. With Shift they move the cursor."));
    refreshHeading();
    m_reviewCard->refresh(m_analysis.review().results().isComplete() && !mistakes().empty());
    m_moveList->setEnabled(takesInput());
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
                       m_analysis.keeper().isModified() ? tr("Not saved") : QString()}));
}

/// What the page itself must say, before any commentary.
std::optional<Message> AnalysisPage::ownMessage()
{
    if (!takesInput())
        return Message{.text = tr("Loading…")};
    if (m_isSettingUp) {
        const Stone other = opposite(m_document.state().colourToMove());
        return Message{
            GomokuText::standing(m_document.state()),
            tr("A click turns a point black, then white, then empty. The moves of the record "
               "are replaced; Undo brings them back."),
            Card::Tone::Accent,
            {{tr("Done"), [this] { emit requested(Command::SetUp); }},
             {tr("Let %1 Move").arg(Words::name(other)),
              [this, other] { setUp([this, other] { m_document.setUpMover(other); }); }}}};
    }
    if (m_declinedFoul)
        return Message{.text = GomokuText::forbidden(*m_declinedFoul), .tone = Card::Tone::Warning};
    return m_records.notice();
}

} // namespace lian
