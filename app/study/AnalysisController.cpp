#include "study/AnalysisController.h"

using namespace lian::gomoku;

namespace lian {
namespace {

bool isSamePosition(const GameState &a, const GameState &b)
{
    return a.board() == b.board() && a.colourToMove() == b.colourToMove() && a.rules() == b.rules()
           && a.isOver() == b.isOver();
}

} // namespace

AnalysisController::AnalysisController(SharedEngine &shared, DataFolder &folder,
                                       AnalysisEffort effort, SaveSlot::Start start)
    : m_effort(effort)
    , m_keeper(m_document, folder, start)
    , m_live(effort.live)
    , m_lease(shared)
    , m_review(shared, effort.review)
{
    m_review.suspend();
    connect(&m_document, &RecordDocument::changed, this, &AnalysisController::onDocumentChanged);
    connect(&m_keeper, &RecordKeeper::changed, this, &AnalysisController::changed);
    connect(&m_transpositions, &Transpositions::changed, this, &AnalysisController::changed);
    connect(&m_live, &LiveAnalysis::changed, this, &AnalysisController::changed);
    connect(&m_review, &ReviewController::changed, this, &AnalysisController::changed);
}

bool AnalysisController::isBlank() const
{
    return m_document.version() == 0 && !m_keeper.isRestoring();
}

void AnalysisController::changeRule(Rule rule)
{
    if (rule == m_document.record().rule)
        return;
    const auto underRule = [rule](Record record) {
        record.rule = rule;
        record.wording.rule.clear();
        record.opening = {}; // It was played under the other rule.
        return illegalMoves(record, rule).empty() ? std::optional(std::move(record)) : std::nullopt;
    };
    rework(RecordDocument::Rework::Rule, underRule,
           tr("The rule was not changed: some move in the record would be illegal under it."));
}

void AnalysisController::moveStones(Motion motion)
{
    rework(
        RecordDocument::Rework::Motion,
        [motion](Record record) { return moved(std::move(record), motion); },
        tr("The record was not shifted: a stone or a mark would leave the board, or a move would "
           "become illegal."));
}

void AnalysisController::paste(const std::shared_ptr<const Record> &from, NodeId branch)
{
    const auto graft = [from, branch, at = m_document.node()](Record record) {
        return record.tree.isAttached(at) ? grafted(std::move(record), at, *from, branch)
                                          : std::nullopt;
    };
    rework(RecordDocument::Rework::Graft, graft,
           tr("The branch’s first move cannot be played here."));
}

void AnalysisController::merge(const std::vector<std::shared_ptr<const Record>> &books)
{
    const auto graft = [books](const Record &record) {
        std::optional merged(record);
        for (const std::shared_ptr<const Record> &book : books) {
            if (merged)
                merged = merged->start == book->start
                             ? grafted(*std::move(merged), NodeId::Root, *book, NodeId::Root)
                             : std::nullopt;
        }
        return merged == record ? std::nullopt : merged;
    };
    rework(RecordDocument::Rework::Graft, graft,
           tr("Nothing was merged: that file has nothing new, or starts from another board."));
}

/// Edits that are asked for meanwhile follow in order, and one that the player overtakes is made
/// again.
void AnalysisController::rework(RecordDocument::Rework kind, const Rework &job,
                                const QString &refusal)
{
    if (m_editor.isBusy()) {
        m_laterEdits.emplace_back([=, this] { rework(kind, job, refusal); });
        return;
    }
    m_editor.run(
        [job, record = m_document.snapshot()](const std::stop_token &) {
            std::optional<Record> result = job(*record);
            return result ? std::make_shared<Record>(*std::move(result)) : nullptr;
        },
        [=, this, version = m_document.version()](const std::shared_ptr<Record> &result) {
            if (version != m_document.version() && m_document.canRedo())
                m_laterEdits.clear(); // Overtaken by Undo, whose edit must stay there for Redo.
            else if (version != m_document.version())
                rework(kind, job, refusal);
            else if (result)
                m_document.rework(kind, result);
            else
                emit refused(refusal);
            for (const std::function<void()> &edit : std::exchange(m_laterEdits, {}))
                edit();
        });
}

void AnalysisController::setFirstNumber(int move)
{
    m_firstNumber = move;
    emit changed();
}

/// Drops all that was derived from the old document before anyone hears of the new one.
void AnalysisController::onDocumentChanged()
{
    const bool isReplaced =
        std::exchange(m_recordNumber, m_document.recordNumber()) != m_document.recordNumber();
    const bool isReviewStale = !m_reviewedNodes.empty() && (isReplaced || !isReviewCurrent());
    const bool hasMoved = !isSamePosition(m_position, m_document.state());

    if (isReplaced) {
        m_editor.cancel();
        m_laterEdits.clear();
        m_playerColour.reset();
        m_firstNumber = 1;
    }
    if (isReviewStale) {
        const QSignalBlocker quiet(m_review);
        m_reviewedNodes.clear();
        m_review.clear();
    }
    if (hasMoved) {
        m_position = m_document.state();
        m_live.setPosition(m_position);
        m_lease.cancel();
        m_question.reset();
        m_finding.reset();
    }
    if (hasMoved || isReviewStale)
        m_walk.reset();
    m_transpositions.follow();

    if (isReplaced)
        emit replaced();
    emit changed();
}

void AnalysisController::ask(std::optional<review::Question> question)
{
    m_question = m_position.isOver() ? std::nullopt : question;
    m_finding.reset();
    seekAnswer();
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
    const Record &record = m_document.record();
    const review::Review &results = m_review.results();
    return record.tree.isAttached(m_reviewedNodes.back())
           && isSamePosition(record.stateAt(m_reviewedNodes.back()), results.game())
           && std::ranges::equal(record.movesTo(m_reviewedNodes.back()), results.game().moves());
}

void AnalysisController::setSuspended(bool isSuspended)
{
    if (std::exchange(m_isSuspended, isSuspended) == isSuspended)
        return;
    isSuspended ? m_review.suspend() : m_review.resume();
    m_live.setSuspended(isSuspended);
    seekAnswer();
}

void AnalysisController::seekAnswer()
{
    m_lease.cancel();
    if (m_isSuspended || !m_question || m_finding)
        return;
    m_lease.run(
        [position = m_position, question = *m_question,
         nodes = m_effort.question](search::Engine &engine, const std::stop_token &stop) {
            return review::answer(engine, position, question, nodes, stop);
        },
        [this](const review::Finding &finding) {
            m_finding = finding;
            emit changed();
        });
}

} // namespace lian
