#include "ui/analysis/AnalysisPage.h"

#include "text/RecordText.h"
#include "ui/analysis/Analysis.h"
#include "ui/analysis/AnalysisDialogs.h"
#include "ui/analysis/Commentary.h"
#include "ui/analysis/MoveListCard.h"
#include "ui/analysis/ReviewCard.h"
#include "ui/frame/Words.h"
#include "ui/gomoku/Exports.h"
#include "ui/gomoku/GomokuText.h"
#include "ui/kit/HeadingCard.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QShortcut>
#include <QWheelEvent>

using namespace lian::gomoku;

namespace lian {

AnalysisPage::AnalysisPage(Router &router, AnalysisController &analysis, Settings &settings,
                           Sounds &sounds)
    : BoardPage(router, GameKind::Gomoku)
    , m_analysis(analysis)
    , m_settings(settings)
    , m_document(analysis.document())
    , m_records(analysis, settings, this)
    , m_display(
          analysis, [this] { return marks(); }, settings, sounds)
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
            m_document.state(), m_settings->boardSkin,
            {.authors = records::marksAt(m_document.record(), m_document.node())});
    };
    bind(command::newGame, {.run = newBoard, .text = [] { return tr("&New Board…"); }});
    bind(command::save, {[this] { m_records.save(); }});
    bind(command::saveAs, {[this] { m_records.saveAs(); }});
    bind(command::gameInfo, {[this] { AnalysisDialogs::editGameInfo(this, m_analysis); }});
    bind(command::copyMoves,
         {[this] { copyMoves(m_document.state()); }, [this] { return m_document.canGoBack(); }});
    bind(command::exportDiagram, {[this, diagram] { m_records.exportAs(diagram); }});
}

void AnalysisPage::bindBoardCommands()
{
    using Document = RecordDocument;
    const auto edit = [this](const Command &command, void (Document::*run)(),
                             bool (Document::*isPossible)() const) {
        bind(command,
             {std::bind_front(run, &m_document), std::bind_front(isPossible, &m_document)});
    };
    bindUndo(m_document);
    edit(command::first, &Document::goToStart, &Document::canGoBack);
    bind(command::back, {[this] { step(-1); }, [this] { return m_document.canGoBack(); }});
    bind(command::forward,
         {[this] { step(1); }, [this] { return m_analysis.walk() || m_document.canGoForward(); }});
    edit(command::last, &Document::goToEnd, &Document::canGoForward);
    edit(command::promote, &Document::promote, &Document::canPromote);
    edit(command::deleteMove, &Document::remove, &Document::canRemove);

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
        const GomokuOptions &usual = m_settings->gomoku;
        const int level = usual.players[usual.computerOpponent().value_or(Seat::Second)].level;
        AnalysisDialogs::askForOpponent(this, m_document.state(), level,
                                        [this](const GomokuOptions &options) {
                                            router().open(PlayOn{m_document.state(), options});
                                        });
    };
    bind(command::previousVariation, {[this] { m_document.goToSibling(-1); }, hasVariations});
    bind(command::nextVariation, {[this] { m_document.goToSibling(1); }, hasVariations});
    bind(command::pass,
         {[this] { m_document.play({}); }, [this] { return m_document.state().canPass(); }});
    bind(command::setUp, {.run = toggleSetUp, .isOn = [this] { return m_isSettingUp; }});
    bind(command::playOn, {playOn, isOpen});
    bind(command::findWin, {[this] { m_analysis.findForcedWin(); }, isOpen});
    bind(command::liveAnalysis, {.run = [this] { m_analysis.setLive(!m_analysis.isLive()); },
                                 .isOn = [this] { return m_analysis.isLive(); }});
    bind(command::review, {[this] { m_analysis.startReview(); },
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
            [this] { router().open(Drill{Drill::Kind::Retry, m_analysis.mistakes()}); });

    connect(&m_document, &RecordDocument::played, this, [this](Move move) {
        if (move)
            m_display.showPlacement(*move);
    });
    connect(&m_document, &RecordDocument::foulDeclined, this, [this](Point point, Foul foul) {
        m_declinedFoul = foul;
        m_display.showRefusal(point);
        refreshIfShown();
    });
    connect(this, &Page::resumed, &m_analysis, &AnalysisController::resume);
    connect(this, &Page::suspended, &m_analysis, &AnalysisController::suspend);
    connect(this, &Page::suspended, &m_analysis.keeper(), &RecordKeeper::keepDraft);
    connect(&m_analysis, &AnalysisController::replaced, m_moveList, &MoveListCard::rewind);
    connect(&m_analysis, &AnalysisController::ruleRefused, this, [this] {
        emit router().trouble(
            tr("The rule was not changed: some move in the record would be illegal under it."));
    });
    connect(&m_analysis, &AnalysisController::changed, this, [this] {
        m_declinedFoul.reset();
        refreshIfShown();
    });
    connect(&m_analysis.review(), &ReviewController::finished, this,
            &AnalysisPage::onReviewFinished);

    connect(&m_records, &RecordFlow::failed, &router(), &Router::trouble);
    connect(&m_records, &RecordFlow::fileUsed, &router(), &Router::noteFileUsed);
    connect(&m_records, &RecordFlow::noticeChanged, this, &AnalysisPage::refreshIfShown);
    connect(&m_records, &RecordFlow::opened, this, [this] {
        m_isSettingUp = false;
        refreshIfShown();
        router().showPage(*this);
        setFocus();
    });
}

QString AnalysisPage::title() const
{
    return Words::joined({tr("Analysis"), QFileInfo(m_analysis.keeper().origin().path).fileName()});
}

CommandGroups AnalysisPage::tools() const
{
    using namespace command;
    return {{newGame, command::open, save},
            {command::review, liveAnalysis, findWin},
            {command::setUp, playOn}};
}

void AnalysisPage::review(const ArchivedGame &game)
{
    m_records.open(game.record, [this, colour = game.playerColour()] {
        m_analysis.setPlayerColour(colour);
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

/// Through a review's line while one is shown, and else through the record.
void AnalysisPage::step(int moves)
{
    const std::optional<review::LineWalk> &walk = m_analysis.walk();
    if (!walk)
        moves < 0 ? m_document.goBack() : m_document.goForward();
    else if (moves < 0 && !walk->canGoBack())
        m_analysis.setWalk({});
    else
        m_analysis.stepWalk(moves);
}

void AnalysisPage::onReviewFinished()
{
    const std::optional<review::Story> &story = m_analysis.review().story();
    // Show where the game turned, unless the player has begun to look around.
    if (story && m_document.node() == m_analysis.reviewedNodes().back())
        m_document.goTo(m_analysis.reviewedNodes()[story->move]);
}

GomokuMarks AnalysisPage::marks() const
{
    GomokuMarks marks = m_isSettingUp ? GomokuMarks() : Commentary::on(m_analysis, router()).marks;
    marks.authors = records::marksAt(m_document.record(), m_document.node());
    return marks;
}

void AnalysisPage::wheelEvent(QWheelEvent *event)
{
    constexpr int notch = QWheelEvent::DefaultDeltasPerStep;
    if (!m_display.view()->underMouse())
        return;
    for (m_wheelTurn += event->angleDelta().y(); m_wheelTurn >= notch; m_wheelTurn -= notch)
        step(-1);
    for (; m_wheelTurn <= -notch; m_wheelTurn += notch)
        step(1);
}

void AnalysisPage::refresh()
{
    m_display.refresh(!m_isSettingUp);
    m_display.view()->setAccessibleDescription(
        tr("The arrow keys step through the game. With Shift they move the cursor."));
    refreshHeading();
    m_reviewCard->refresh(m_analysis.review().results().isComplete()
                          && !m_analysis.mistakes().empty());
    m_moveList->setEnabled(takesInput());
    m_moveList->refresh();
    setMessage(ownMessage().value_or(Commentary::on(m_analysis, router()).message));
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
            {{tr("Done"), router().runnerOf(command::setUp)},
             {tr("Let %1 Move").arg(Words::name(other)),
              [this, other] { setUp([this, other] { m_document.setUpMover(other); }); }}}};
    }
    if (m_declinedFoul)
        return Message{.text = GomokuText::forbidden(*m_declinedFoul), .tone = Card::Tone::Warning};
    return m_records.notice();
}

void addAnalysis(Router &router, const std::function<AnalysisController &()> &analysis,
                 Settings &settings, Sounds &sounds)
{
    const auto page = router.addPage(
        [&, analysis] { return new AnalysisPage(router, analysis(), settings, sounds); });
    router.bindEntry(command::analysis, [&router, page] { router.showPage(page()); });
    router.bindEntry(command::pasteMoves, [page] { page().paste(); });
    router.handle<OpenRecord>([page](const OpenRecord &file) { page().openFile(file.path); });
    router.handle<ReviewGame>([page](const ReviewGame &request) { page().review(request.game); });
}

} // namespace lian
