#include "ui/analysis/AnalysisPage.h"

#include "text/RecordText.h"
#include "ui/analysis/Analysis.h"
#include "ui/analysis/AnalysisDialogs.h"
#include "ui/analysis/CandidatesCard.h"
#include "ui/analysis/CommentBox.h"
#include "ui/analysis/Commentary.h"
#include "ui/analysis/MoveListCard.h"
#include "ui/analysis/RecordTabs.h"
#include "ui/analysis/ReviewCard.h"
#include "ui/analysis/TreeView.h"
#include "ui/frame/Panels.h"
#include "ui/frame/Words.h"
#include "ui/gomoku/Exports.h"
#include "ui/gomoku/GomokuText.h"
#include "ui/gomoku/OpeningText.h"
#include "ui/kit/HeadingCard.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QShortcut>
#include <QSplitter>
#include <QWheelEvent>

using namespace lian::gomoku;

namespace lian {

AnalysisPage::AnalysisPage(Router &router, Workbench &bench, AnalysisController &analysis,
                           Settings &settings, Sounds &sounds)
    : BoardPage(router, GameKind::Gomoku)
    , m_analysis(analysis)
    , m_bench(bench)
    , m_settings(settings)
    , m_document(analysis.document())
    , m_records(analysis, settings, this, &router)
    , m_tools(*this, router, bench, analysis, settings)
    , m_display(
          analysis, [this] { return marks(); }, settings, sounds)
    , m_tabs(new RecordTabs(bench, analysis))
    , m_tree(new TreeView(m_document))
    , m_comment(new CommentBox)
    , m_candidates(new CandidatesCard(analysis))
    , m_columns(new QSplitter)
    , m_rows(new QSplitter(Qt::Vertical))
    , m_heading(new HeadingCard)
    , m_reviewCard(new ReviewCard(m_analysis))
    , m_moveList(new MoveListCard(m_analysis))
{
    m_display.view()->setCursorNeedsShift(true);
    arrange();
    auto *leaveComment = new QShortcut(QKeySequence::Cancel, m_rows, [this] { setFocus(); });
    leaveComment->setContext(Qt::WidgetWithChildrenShortcut);
    bindFileCommands();
    bindBoardCommands();
    bindEngineCommands();
    connectEvents();
}

/// The record on the left, and what is known about its position on the right.
void AnalysisPage::arrange()
{
    for (QWidget *panel : {onCard(m_tree), static_cast<QWidget *>(m_moveList), onCard(m_comment)})
        m_rows->addWidget(panel);
    m_rows->setSizes({280, 210, 150});

    auto *insight = new QWidget;
    insight->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    insight->setMinimumWidth(fontInfo().pixelSize() * 17);
    auto *column = new QVBoxLayout(insight);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    for (QWidget *card : std::initializer_list<QWidget *>{m_heading, m_reviewCard,
                                                          newMessageCard(m_display.view())})
        column->addWidget(card);
    m_candidates->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    column->addWidget(m_candidates, 1);

    for (QWidget *panel : std::initializer_list<QWidget *>{m_rows, m_display.view(), insight})
        m_columns->addWidget(panel);
    m_columns->setSizes({210, 590, 270}); // They keep these proportions in any window.
    keepSizes(*m_columns, *this, m_settings, &Preferences::analysisColumns);
    keepSizes(*m_rows, *this, m_settings, &Preferences::analysisRows);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 4, 12, 12);
    layout->setSpacing(4);
    layout->addWidget(m_tabs);
    layout->addWidget(m_columns, 1);
}

void AnalysisPage::bindFileCommands()
{
    const auto newBoard = [this] {
        AnalysisDialogs::askForBoard(this, m_document.record().rules(), [this](Rules rules) {
            router().open(AnalyseGame{{.rule = rules.rule, .start = {Board(rules.size)}}});
        });
    };
    const auto diagram = [this] {
        exportDiagram(this,
                      {m_document.state(), records::marksAt(m_document.record(), m_document.node()),
                       m_analysis.firstNumber()},
                      std::bind_front(&RecordFlow::exportAs, &m_records));
    };
    bind(command::newGame, {.run = newBoard, .text = [] { return tr("&New Board…"); }});
    bind(command::save, {[this] { m_records.save(); }});
    bind(command::saveAs, {[this] { m_records.saveAs(); }});
    bind(command::saveAsBook, {[this] { m_records.saveAsBook(); }});
    bind(command::gameInfo, {[this] { AnalysisDialogs::editGameInfo(this, m_analysis); }});
    bind(command::copyMoves,
         {[this] { copyMoves(m_document.state()); }, [this] { return m_document.canGoBack(); }});
    bind(command::exportDiagram, {diagram});
    bind(command::games,
         {[this] { m_records.chooseGame(); }, [this] { return m_records.hasCollection(); }});
    for (const auto &[step, rows] : {std::pair(command::previousGame, -1), {command::nextGame, 1}})
        bind(step, {std::bind_front(&RecordFlow::stepGame, &m_records, rows),
                    std::bind_front(&RecordFlow::canStepGame, &m_records, rows)});
    bind(command::nextTab, {[this] { m_tabs->step(1); }, [this] { return m_tabs->count() > 1; }});
    bind(command::closeTab, {[this] { emit closeRequested(&m_analysis); }});
}

void AnalysisPage::bindEngineCommands()
{
    using enum review::Question::Kind;
    for (const auto &[ask, kind] : {std::pair(command::winByFours, WinByFours),
                                    {command::winByThreats, WinByThreats},
                                    {command::mapDefences, Defences},
                                    {command::evenMove, EvenMove}}) {
        bind(ask, {[this, question = review::Question{kind}] { m_analysis.ask(question); },
                   [this] { return !m_document.state().isOver(); }});
    }
    const auto toggleLive = [this] {
        m_analysis.ask({});
        m_analysis.live().setOn(!m_analysis.live().isOn());
    };
    const auto startReview = [this] {
        m_analysis.live().setOn(false);
        m_analysis.startReview();
    };
    bind(command::liveAnalysis,
         {.run = toggleLive, .isOn = [this] { return m_analysis.live().isOn(); }});
    bind(command::analyserOptions, {[this] { AnalysisDialogs::editAnalyser(this, m_settings); }});
    bind(command::review, {startReview, [this] { return m_document.lineEnd() != NodeId::Root; }});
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
}

void AnalysisPage::connectEvents()
{
    connect(m_display.view(), &GridView::cellActivated, this, &AnalysisPage::onPointActivated);
    connect(m_display.view(), &GridView::cellInspected, this, [this](Point point) {
        if (!m_isSettingUp && takesInput())
            m_tools.showMenuAt(point);
        else if (m_isSettingUp && !m_document.state().board().isFree(point))
            setUp([this, point] { m_document.setUpStone(point, Stone::None); });
    });
    connect(m_display.view(), &GridView::cellHovered, this, &AnalysisPage::pointAt);
    connect(m_candidates, &CandidatesCard::hovered, this, &AnalysisPage::pointAt);
    connect(m_comment, &CommentBox::edited, &m_document, &RecordDocument::setComment);
    connect(this, &Page::resumed, this, [this] { m_bench.setCurrent(m_analysis); });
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
    connect(&m_analysis, &AnalysisController::refused, &router(), &Router::trouble);
    connect(&m_bench, &Workbench::changed, m_tabs, &RecordTabs::refresh);
    connect(m_tabs, &RecordTabs::chosen, this, &AnalysisPage::tabChosen);
    connect(m_tabs, &RecordTabs::closeRequested, this, &AnalysisPage::closeRequested);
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
    CommandGroups groups{{newGame, command::open, save},
                         {command::review, liveAnalysis, winByFours, winByThreats},
                         {command::setUp, playOn}};
    if (m_records.hasCollection())
        groups.push_back({previousGame, games, nextGame});
    return groups;
}

void AnalysisPage::review(const ArchivedGame &game)
{
    m_records.open(game.record, [this, colour = game.playerColour()] {
        m_analysis.setPlayerColour(colour);
        m_analysis.live().setOn(false);
        m_analysis.startReview();
    });
}

void AnalysisPage::analyse(const Record &record)
{
    m_records.open(record, [this] { m_analysis.live().setOn(m_document.hasMoves()); });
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

void AnalysisPage::pointAt(std::optional<Point> point)
{
    if (std::exchange(m_pointedAt, point) != point && m_analysis.live().isOn())
        refreshIfShown();
}

void AnalysisPage::onReviewFinished()
{
    const std::optional<review::Story> &story = m_analysis.review().story();
    // Show where the game turned, unless the player has begun to look around.
    const auto &nodes = m_analysis.reviewedNodes();
    if (story && (m_document.node() == nodes.back() || m_document.node() == NodeId::Root))
        m_document.goTo(nodes[story->move]);
}

GomokuMarks AnalysisPage::marks() const
{
    GomokuMarks marks =
        m_isSettingUp ? GomokuMarks() : Commentary::on(m_analysis, router(), m_pointedAt).marks;
    marks.authors = records::marksAt(m_document.record(), m_document.node());
    marks.authors.merge(records::Marks(m_analysis.transpositions().known().marks));
    marks.firstNumber = m_analysis.firstNumber();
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
    m_rows->setEnabled(takesInput());
    m_tabs->refresh();
    m_tree->refresh();
    m_moveList->refresh();
    m_candidates->refresh();
    m_comment->setPlaceholderText(tr("Comment on this move"));
    m_comment->setAccessibleName(m_comment->placeholderText());
    m_comment->setComment(m_document.comment());
    setMessage(ownMessage().value_or(Commentary::on(m_analysis, router(), m_pointedAt).message));
}

void AnalysisPage::refreshHeading()
{
    const Record &record = m_document.record();
    const auto name = [](const std::string &given, const QString &otherwise) {
        constexpr int longest = 30;
        return given.empty() ? otherwise : QString::fromStdString(given).simplified().left(longest);
    };
    const bool hasNames = !record.black.empty() || !record.white.empty();
    m_heading->setTexts(
        hasNames ? name(record.black, Words::name(Stone::Black)) + " – "
                       + name(record.white, Words::name(Stone::White))
                 : tr("Analysis"),
        Words::joined({name(record.event, {}), name(record.date, {}),
                       GomokuText::rules({record.rule, record.boardSize(), record.opening.opening}),
                       OpeningText::nameOf(m_document.state()),
                       record.result ? RecordText::result(*record.result) : QString(),
                       OpeningText::summary(record.rules(), record.opening),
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

} // namespace lian
