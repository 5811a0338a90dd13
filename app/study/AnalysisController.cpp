#include "study/AnalysisController.h"

using namespace lian::gomoku;

namespace lian {
namespace {

/// Live analysis is a run of searches, each five times the last, so that it answers at once.
constexpr std::array liveDivisors{625, 125, 25, 5, 1};

bool isSamePosition(const GameState &a, const GameState &b)
{
    return a.board() == b.board() && a.colourToMove() == b.colourToMove() && a.rules() == b.rules()
           && a.isOver() == b.isOver();
}

} // namespace

AnalysisController::AnalysisController(SharedEngine &shared, DataFolder &folder,
                                       AnalysisEffort effort, QObject *parent)
    : QObject(parent)
    , m_effort(effort)
    , m_keeper(m_document, folder)
    , m_lease(shared)
    , m_review(shared, effort.review)
{
    m_review.suspend();
    connect(&m_document, &RecordDocument::changed, this, &AnalysisController::onDocumentChanged);
    connect(&m_keeper, &RecordKeeper::changed, this, &AnalysisController::changed);
    connect(&m_review, &ReviewController::changed, this, &AnalysisController::onReviewChanged);
}

void AnalysisController::changeRule(Rule rule)
{
    if (rule == m_document.record().rule) {
        m_ruleChecker.cancel();
        return;
    }
    m_ruleChecker.run([record = std::make_shared<const Record>(m_document.record()), rule](
                          const std::stop_token &) { return illegalMoves(*record, rule).empty(); },
                      [this, rule, version = m_document.version()](bool isLegal) {
                          if (version != m_document.version())
                              changeRule(rule);
                          else if (isLegal)
                              m_document.setRule(rule);
                          else
                              emit ruleRefused();
                      });
}

/// Drops all that was derived from the old document before anyone hears of the new one.
void AnalysisController::onDocumentChanged()
{
    const bool isReplaced =
        std::exchange(m_recordNumber, m_document.recordNumber()) != m_document.recordNumber();
    const bool isReviewStale =
        !m_reviewedNodes.empty()
        && (isReplaced || m_position.rules() != m_document.record().rules() || !isReviewCurrent());
    const bool hasMoved = !isSamePosition(m_position, m_document.state());

    if (isReplaced) {
        m_ruleChecker.cancel();
        m_playerColour.reset();
    }
    if (isReviewStale) {
        const QSignalBlocker quiet(m_review);
        m_reviewedNodes.clear();
        m_review.clear();
    }
    if (hasMoved) {
        m_position = m_document.state();
        m_liveStage = 0;
        m_analysis = {};
        m_winSearch = WinSearch::NotAsked;
        m_forcedWin.clear();
    }
    if (hasMoved || isReviewStale) {
        m_walk.reset();
        think();
    }

    if (isReplaced)
        emit replaced();
    emit changed();
}

void AnalysisController::setLive(bool isLive)
{
    if (std::exchange(m_isLive, isLive) == isLive)
        return;
    m_liveStage = 0;
    m_analysis = {};
    think();
    emit changed();
}

bool AnalysisController::isAnalysing() const
{
    return m_isLive && !m_position.isOver() && m_liveStage < std::ssize(liveDivisors);
}

void AnalysisController::findForcedWin()
{
    m_winSearch = m_position.isOver() ? WinSearch::NotFound : WinSearch::Searching;
    m_forcedWin.clear();
    think();
    emit changed();
}

void AnalysisController::dismissForcedWin()
{
    m_winSearch = WinSearch::NotAsked;
    m_forcedWin.clear();
    think();
    emit changed();
}

void AnalysisController::startReview()
{
    const Record &record = m_document.record();
    m_reviewedNodes = record.tree.pathTo(m_document.lineEnd());
    m_review.start(review::Review(record, m_document.lineEnd()));
}

const review::MoveReview *AnalysisController::reviewOf(NodeId node) const
{
    const auto move = std::ranges::find(m_reviewedNodes, node) - m_reviewedNodes.begin();
    if (move >= std::min<qsizetype>(std::ssize(m_reviewedNodes), m_review.results().moveCount()))
        return nullptr;
    const auto &found = m_review.results().at(static_cast<int>(move));
    return found ? &*found : nullptr;
}

std::vector<Exercise> AnalysisController::mistakes() const
{
    std::vector<Exercise> all;
    for (const Stone colour : {Stone::Black, Stone::White}) {
        if (colour == m_playerColour.value_or(colour))
            std::ranges::move(mistakesToRetry(m_review.results(), colour, m_review.sight()),
                              std::back_inserter(all));
    }
    return all;
}

void AnalysisController::setWalk(std::optional<review::LineWalk> walk)
{
    m_walk = std::move(walk);
    emit changed();
}

void AnalysisController::stepWalk(int stones)
{
    if (m_walk)
        m_walk->move(stones);
    emit changed();
}

bool AnalysisController::isReviewCurrent() const
{
    const GameTree &tree = m_document.record().tree;
    return std::ranges::all_of(m_reviewedNodes, [&tree](NodeId node) {
        return tree.find(tree.parent(node), tree.action(node)) == node;
    });
}

void AnalysisController::onReviewChanged()
{
    if (m_winSearch != WinSearch::Searching)
        think();
    emit changed();
}

void AnalysisController::suspend()
{
    m_isSuspended = true;
    think();
}

void AnalysisController::resume()
{
    if (std::exchange(m_isSuspended, false))
        think();
}

/// Gives the engine to whatever is most urgent now.
void AnalysisController::think()
{
    m_lease.cancel();
    const bool isSolving = m_winSearch == WinSearch::Searching;
    if (m_isSuspended || isSolving)
        m_review.suspend();
    else
        m_review.resume();

    if (m_isSuspended)
        return;
    if (isSolving)
        solve();
    else if (isAnalysing() && !m_review.isRunning())
        analyse();
}

void AnalysisController::solve()
{
    m_lease.run(
        [position = m_position, nodes = m_effort.forcedWin](search::Engine &engine,
                                                            const std::stop_token &stop) {
            return engine.solve(position, {.nodes = nodes, .stop = stop});
        },
        [this](const std::optional<std::vector<Point>> &line) {
            m_winSearch = line ? WinSearch::Found : WinSearch::NotFound;
            m_forcedWin = line.value_or(std::vector<Point>());
            think();
            emit changed();
        });
}

void AnalysisController::analyse()
{
    m_lease.run(
        [position = m_position, nodes = m_effort.live / liveDivisors[m_liveStage]](
            search::Engine &engine, const std::stop_token &stop) {
            return engine.search(
                position,
                {.nodes = nodes, .stop = stop, .lines = liveLineCount, .seeksLongFours = true});
        },
        [this](const search::Analysis &analysis) {
            m_analysis = analysis;
            ++m_liveStage;
            think();
            emit changed();
        });
}

} // namespace lian
