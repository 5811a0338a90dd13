#include "study/AnalysisController.h"

#include "gomoku/Notation.h"
#include "records/RecordFile.h"
#include "study/AnalysisDraft.h"

using namespace lian::gomoku;
using namespace std::chrono_literals;

namespace lian {
namespace {

/// Live analysis is a run of searches, each five times the last, so that it answers at once.
constexpr std::array liveDivisors{625, 125, 25, 5, 1};

/// Past this many nodes the draft is not written again merely to keep the place in it.
constexpr int smallTree = 20'000;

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
    , m_slot(folder, "analysis")
    , m_thinker(shared)
    , m_review(shared, effort.review)
{
    m_review.suspend();
    m_saver.setMaxThreadCount(1);
    m_draftTimer.setSingleShot(true);
    m_draftTimer.setInterval(2s);
    connect(&m_draftTimer, &QTimer::timeout, this, &AnalysisController::saveDraft);
    connect(&m_document, &RecordDocument::replaced, this, &AnalysisController::clearReview);
    // A position that was set up is another record, which must not be saved over the game unasked.
    connect(&m_document, &RecordDocument::replaced, this, [this] { m_isRewritable = false; });
    connect(&m_document, &RecordDocument::changed, this, &AnalysisController::onDocumentChanged);
    connect(&m_review, &ReviewController::changed, this, &AnalysisController::onReviewChanged);
    restoreDraft();
}

AnalysisController::~AnalysisController()
{
    m_saver.waitForDone();
    if (m_draftTimer.isActive())
        saveDraft();
}

void AnalysisController::open(const LoadedFile &file, int game)
{
    replace(*file.games[game], NodeId::Root, file.path, file.isRewritable);
}

void AnalysisController::open(Record record)
{
    const NodeId end = record.lineEnd();
    replace(std::move(record), end);
}

void AnalysisController::newBoard(Rule rule, int size)
{
    Record record;
    record.rule = rule;
    record.start.board = Board(size);
    open(std::move(record));
}

void AnalysisController::paste(const QString &text)
{
    const Record &current = m_document.record();
    auto set = records::read(text.toUtf8(), {"txt", "UTF-8", current.boardSize(), current.rule});
    if (!set) {
        emit pasteFailed(set.error());
        return;
    }
    open(std::move(set->games.front()));
    for (const records::Notice &notice : std::as_const(set->notices))
        emit noticed(notice.text);
}

QString AnalysisController::moveString() const
{
    const GameState &state = m_document.state();
    return QString::fromStdString(formatMoves(state.moves(), state.rules().size));
}

void AnalysisController::replace(Record record, NodeId node, const QString &path, bool isRewritable)
{
    m_restorer.cancel();
    ++m_documentNumber;
    m_path = path;
    m_savedVersion = m_document.nextVersion();
    m_document.reset(std::move(record), node);
    m_isRewritable = isRewritable;
}

void AnalysisController::save(const QString &path)
{
    const auto done = [this, path, version = m_document.version(),
                       number = m_documentNumber](const std::optional<QString> &error) {
        if (error) {
            emit saveFailed(path, *error);
            return;
        }
        if (number == m_documentNumber && records::formatFor(path) == records::Format::Sgf) {
            m_path = path;
            m_isRewritable = true;
            m_savedVersion = version;
            m_draftTimer.start();
            emit changed();
        }
        emit saved(path);
    };
    m_saver.start([this, path, done, record = std::make_shared<Record>(m_document.record())] {
        QMetaObject::invokeMethod(this, std::bind_front(done, records::writeFile(path, *record)));
    });
}

void AnalysisController::restoreDraft()
{
    const std::optional<AnalysisDraft> draft = m_slot.load<AnalysisDraft>();
    if (!draft)
        return;
    // Known at once, so that a file on the command line cannot replace unsaved work unasked.
    m_path = draft->path;
    if (draft->isModified)
        m_savedVersion.reset();
    m_restorer.run([draft](const std::stop_token &) { return draft->record(); },
                   [this, draft](const std::shared_ptr<const Record> &record) {
                       if (record) {
                           m_draftVersion = m_document.nextVersion();
                           if (!draft->isModified)
                               m_savedVersion = m_draftVersion;
                           m_document.reset(*record, draft->nodeIn(*record));
                           m_isRewritable = draft->isRewritable;
                       } else {
                           m_path.clear();
                           m_savedVersion = m_document.version();
                           emit changed();
                       }
                   });
}

void AnalysisController::saveDraft()
{
    if (isRestoring())
        return;
    m_draftVersion = m_document.version();
    m_slot.save(AnalysisDraft{std::make_shared<const Record>(m_document.record()), moveString(),
                              m_path, m_isRewritable, isModified()},
                worthOf(isModified()));
}

void AnalysisController::onDocumentChanged()
{
    const bool isWorthSaving =
        m_draftVersion != m_document.version() || m_document.record().tree.size() <= smallTree;
    if (isWorthSaving && !m_draftTimer.isActive())
        m_draftTimer.start();
    if (!isReviewCurrent())
        clearReview();
    if (!isSamePosition(m_position, m_document.state())) {
        m_position = m_document.state();
        m_liveStage = 0;
        m_analysis = {};
        m_winSearch = WinSearch::NotAsked;
        m_forcedWin.clear();
        think();
    }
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
    m_review.start(review::Review(record.stateAt(m_document.lineEnd()), record.openingMoves));
}

const review::MoveReview *AnalysisController::reviewOf(NodeId node) const
{
    const auto move = std::ranges::find(m_reviewedNodes, node) - m_reviewedNodes.begin();
    if (move >= std::min<qsizetype>(std::ssize(m_reviewedNodes), m_review.results().moveCount()))
        return nullptr;
    const auto &found = m_review.results().at(static_cast<int>(move));
    return found ? &*found : nullptr;
}

bool AnalysisController::isReviewCurrent() const
{
    const GameTree &tree = m_document.record().tree;
    return std::ranges::all_of(m_reviewedNodes, [&tree](NodeId node) {
        return tree.find(tree.parent(node), tree.action(node)) == node;
    });
}

void AnalysisController::clearReview()
{
    if (!std::exchange(m_reviewedNodes, {}).empty())
        m_review.clear();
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
    m_thinker.cancel();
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
    m_thinker.run(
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
    m_thinker.run(
        [position = m_position, nodes = m_effort.live / liveDivisors[m_liveStage]](
            search::Engine &engine, const std::stop_token &stop) {
            return engine.search(position, {.nodes = nodes, .stop = stop, .lines = liveLineCount});
        },
        [this](const search::Analysis &analysis) {
            m_analysis = analysis;
            ++m_liveStage;
            think();
            emit changed();
        });
}

} // namespace lian
