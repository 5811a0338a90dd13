#include "search/RootSearch.h"

#include "core/Random.h"
#include "search/Tactics.h"

#include <algorithm>

namespace lian::search {
namespace {

std::vector<RankedMove> legalMoves(const Position &position, CellSet cells,
                                   std::span<const Point> excluded)
{
    for (const Point point : excluded)
        cells.erase(cellAt(point));
    std::vector<RankedMove> moves;
    for (const Cell cell : cells) {
        if (!position.isForbidden(cell, position.mover()))
            moves.emplace_back(cell);
    }
    return moves;
}

/// Every move worth a look, in an order that is sensible even if no search follows.
std::vector<RankedMove> firstMoves(const Position &position, Evaluator &evaluator,
                                   const gomoku::Board &board, std::span<const Point> excluded)
{
    if (board.count(Stone::None) == board.size() * board.size()
        && std::ranges::count(excluded, board.centre()) == 0)
        return {RankedMove(cellAt(board.centre()))};
    std::vector<RankedMove> moves = legalMoves(position, position.nearCells(), excluded);
    if (moves.empty())
        moves = legalMoves(position, position.freeCells(), excluded);

    evaluator.rank(position, moves);
    const auto urgency = [&position](const RankedMove &move) {
        const Threat own = position.threat(move.cell(), position.mover());
        const Threat other = position.threat(move.cell(), position.waiter());
        return std::tuple(own == Threat::Five, other == Threat::Five, own == Threat::OpenFour,
                          other == Threat::OpenFour, move.priority());
    };
    std::ranges::stable_sort(moves, std::greater(), urgency);
    return moves;
}

/// The handicap's noise never changes a proven score.
Score biased(Score score, Score bias)
{
    return isProven(score) ? score : score + bias;
}

} // namespace

std::tuple<bool, int, Score> RootSearch::Result::standing() const
{
    if (analysis.lines.empty())
        return {};
    const Score score = analysis.lines.front().score;
    return {isProven(score), isProven(score) ? 0 : leaderDepth, score};
}

RootSearch::RootSearch(const TreeSearch::Shared &shared, int thread)
    : m_budget(shared.budget)
    , m_margins(shared.margins)
    , m_claims(shared.claims)
    , m_thread(thread)
    , m_stones(shared.setup.board.count(Stone::Black) + shared.setup.board.count(Stone::White))
    , m_tree(shared, thread == 0)
{
    const Position &position = m_tree.position();
    const Handicap &handicap = m_budget.limits().handicap;
    const Score estimate = m_tree.evaluator().estimate(position).score;
    // Under threat the network has learned to rank only the replies, so all moves count alike.
    const bool threatened =
        position.has(position.waiter(), Threat::Five) || forcedReplies(position);
    Random random(handicap.seed ^ position.key());
    for (const RankedMove &move :
         firstMoves(position, m_tree.evaluator(), shared.setup.board, m_budget.limits().excluded)) {
        if (std::ssize(m_moves) == handicap.breadth)
            break;
        const Score bias = random.below(2 * handicap.noise + 1) - handicap.noise;
        m_moves.push_back({move.cell(), bias, estimate + bias, threatened ? 0 : move.priority()});
    }
    m_lineCount = std::min<std::size_t>(std::max(m_budget.limits().lines, 1), m_moves.size());
}

RootSearch::Result RootSearch::run(const Progress &progress)
{
    Analysis completed = analysis();
    const int lastDepth = std::clamp(m_budget.limits().depth, 1, Limits::maxDepth);
    // Threads that start at different depths fall out of step, and each finds in the table what
    // the others have done.
    for (int plies = 1 + m_thread % 3; plies <= lastDepth && !m_moves.empty(); ++plies) {
        const Cell favourite = m_moves.front().cell;
        for (std::size_t line = 0; line < m_lineCount; ++line)
            searchLine(line, plies * onePly);
        if (m_budget.isSpent())
            break;
        std::ranges::stable_sort(std::span(m_moves).first(m_lineCount), std::greater(),
                                 &RootMove::score);
        m_depth = plies;
        m_depthsSinceChange = m_moves.front().cell == favourite ? m_depthsSinceChange + 1 : 0;
        m_tree.report();
        completed = analysis();
        if (progress)
            progress(completed);
        if (m_thread == 0 && isDone())
            break;
    }
    m_tree.report();

    // An unfinished depth may have found a better move, but cannot put several in order.
    if (m_lineCount != 1)
        return {completed, m_depth};
    // Nor does a best move that loses prove anything while others are untried.
    Analysis latest = analysis();
    Line &line = latest.lines.front();
    if (!isLoss(line.score) || m_allMovesLose)
        return {latest, m_leaderDepth};
    line.score = completed.lines.front().score;
    line.rawScore = completed.lines.front().rawScore;
    return {latest, 0};
}

bool RootSearch::isDone()
{
    const auto proven = [](const RootMove &move) { return isProven(move.score); };
    if (std::ranges::all_of(std::span(m_moves).first(m_lineCount), proven)) {
        // A little more search often finds a quicker win, or a longer defence.
        constexpr int depthsAfterProof = 6;
        constexpr std::int64_t nodesAfterProof = 200'000;
        m_budget.finishBy(2 * m_budget.nodes() + nodesAfterProof);
        if (++m_depthsSinceProof > depthsAfterProof
            || pliesToFive(m_moves[m_lineCount - 1].score) <= 3)
            return true;
    }

    const auto lost = [](const RootMove &move) { return isLoss(move.score); };
    if (m_budget.limits().hurriesForcedMoves && !proven(m_moves.front())
        && std::ranges::all_of(std::span(m_moves).subspan(1), lost))
        return true;

    const auto &time = m_budget.limits().time;
    if (!time)
        return false;
    // A choice that has just changed deserves more time.
    return time->elapsed() >= (m_depthsSinceChange < 2 ? time->target * 3 / 2 : time->target);
}

/// Finds the best of the moves from `line` on, expecting a score near the last one.
void RootSearch::searchLine(std::size_t line, Depth depth)
{
    const Score expected = m_moves[line].score;
    Score width =
        depth < 4 * onePly || isProven(expected) ? 2 * infiniteScore : m_margins.aspirationWindow;
    const auto limited = [](Score bound) {
        return std::abs(bound) > maxEstimate ? (bound < 0 ? -infiniteScore : infiniteScore) : bound;
    };
    Score alpha = limited(expected - width);
    Score beta = limited(expected + width);
    while (!m_budget.isSpent()) {
        const Score score = searchWindow(line, alpha, beta, depth);
        m_allMovesLose |= line == 0 && isLoss(score) && score < beta && !m_budget.isSpent();
        width *= 2;
        if (score <= alpha)
            alpha = limited(score - width);
        else if (score >= beta)
            beta = limited(score + width);
        else
            break;
    }
}

Score RootSearch::searchWindow(std::size_t line, Score alpha, Score beta, Depth depth)
{
    const auto leader = m_moves.begin() + line;
    const int highest =
        std::ranges::max_element(leader, m_moves.end(), {}, &RootMove::priority)->priority;
    Score best = -infiniteScore;
    auto unpicked = leader;
    const auto pick = [&](int) -> std::optional<QueuedMove> {
        while (unpicked != m_moves.end()) {
            const RootMove &move = *unpicked++;
            const int shortfall = highest - move.priority;
            if (isLoss(best) || shortfall <= m_margins.shortfall(depth)
                || m_tree.position().isAttack(move.cell))
                return {{move.cell, m_margins.reduction(depth, unpicked - leader, shortfall)}};
        }
        return std::nullopt;
    };

    MoveQueue queue(m_tree.position(), m_claims);
    while (const auto queued = queue.next(pick)) {
        const auto move = std::ranges::find(m_moves, queued->cell, &RootMove::cell);
        const bool leads = move == leader;
        const Score score =
            leads ? scoreMove(*move, alpha, beta, depth - onePly)
                  : scoreLaterMove(*move, alpha, beta, depth - onePly, queued->reduction);
        if (m_budget.isSpent())
            break;

        best = std::max(best, score);
        // A leader that falls short keeps its score until another move does better, but what
        // another thread has found is now the safer choice.
        if (leads && score <= alpha)
            m_leaderDepth = m_depth - 1;
        else
            move->score = score;
        if (score <= alpha)
            continue;
        alpha = score;
        move->priority = highest;
        m_leaderDepth = depth / onePly;
        // A score beyond the window comes with no line, and the leader's last one still serves.
        if (score < beta || !leads)
            move->continuation = m_tree.continuation();
        std::rotate(leader, move, move + 1);
        if (score >= beta)
            break;
    }
    return best;
}

/// Tests cheaply whether a move beats the best so far, and looks closer only if it seems to.
Score RootSearch::scoreLaterMove(const RootMove &move, Score alpha, Score beta, Depth depth,
                                 Depth reduction)
{
    const Depth reduced = Margins::reduced(depth, reduction - m_margins.principalRelief);
    Score score = scoreMove(move, alpha, alpha + 1, reduced);
    if (score > alpha && reduced < depth)
        score = scoreMove(move, alpha, alpha + 1, depth);
    return score > alpha ? scoreMove(move, alpha, beta, depth) : score;
}

Score RootSearch::scoreMove(const RootMove &move, Score alpha, Score beta, Depth depth)
{
    const Score low = biased(alpha, -move.bias);
    const Score high = std::max(biased(beta, -move.bias), low + 1);
    return biased(m_tree.scoreMove(move.cell, low, high, depth), move.bias);
}

Analysis RootSearch::analysis() const
{
    Analysis result{.depth = m_depth, .nodes = m_budget.nodes()};
    for (const RootMove &move : std::span(m_moves).first(m_lineCount)) {
        const Score score = biased(move.score, -move.bias);
        Line line{{pointOf(move.cell)}, calibrated(score, m_stones), score};
        for (const Cell cell : move.continuation)
            line.moves.push_back(pointOf(cell));
        result.lines.push_back(std::move(line));
    }
    return result;
}

} // namespace lian::search
