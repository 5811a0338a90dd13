#include "search/TreeSearch.h"

#include "search/Tactics.h"

#include <algorithm>

namespace lian::search {
namespace {

constexpr Depth storedDepthUnit = onePly / 2;

/// Moves a proven score's five further off. The table counts plies from the position, and the
/// search from the root.
Score delayed(Score score, int plies)
{
    if (!isProven(score))
        return score;
    return isWin(score) ? score - plies : score + plies;
}

Depth costOf(Threat threat, bool threatened, const Margins &margins)
{
    if (!threatened)
        return threat == Threat::None ? onePly : margins.attackCost;
    return threat < Threat::Four ? margins.defenceCost : margins.counterFourCost;
}

} // namespace

TreeSearch::TreeSearch(const Shared &shared, bool readsTime)
    : m_shared(shared)
    , m_margins(shared.margins)
    , m_onCloseCall(shared.budget.limits().onCloseCall)
    , m_nodes(shared.budget, readsTime)
    , m_position(shared.setup)
    , m_evaluator(shared.network, shared.setup.board)
    , m_history(shared.margins.historyWeight)
{
}

void TreeSearch::place(Cell cell)
{
    m_evaluator.play(cell, m_position.mover());
    m_position.place(cell);
    ++m_ply;
    m_nodes.count();
}

void TreeSearch::play(Cell cell)
{
    place(cell);
    m_position.noteThreats();
}

void TreeSearch::undo()
{
    m_position.undo();
    m_evaluator.undo();
    --m_ply;
}

Score TreeSearch::scoreMove(Cell cell, Score alpha, Score beta, Depth depth)
{
    if (m_position.threat(cell, m_position.mover()) == Threat::Five) {
        m_lines[1].clear();
        return winIn(1);
    }
    return after(cell, {alpha, beta}, depth);
}

Score TreeSearch::after(Cell cell, const Node &node, Depth depth)
{
    if (depth > 0)
        m_shared.table.prefetch(m_position.keyAfter(cell));
    const bool isQuiet = !node.isPrincipal() && !isProven(node.alpha) && !m_position.isAttack(cell)
                         && m_position.strongestThreat(m_position.mover()) < Threat::FourThree;
    const Node next{-node.beta, -node.alpha, depth, !node.isPrincipal() && !node.expectsCut};
    place(cell);
    std::optional<Score> score = isQuiet ? refutationAtAGlance(next) : std::nullopt;
    if (!score) {
        m_position.noteThreats();
        score = search(next);
    }
    undo();
    return -*score;
}

/// A third of all moves threaten nothing and fail on the estimate alone. This tells before the
/// threats have been brought up to date, which is much of a move's cost.
std::optional<Score> TreeSearch::refutationAtAGlance(const Node &node)
{
    m_lines[m_ply].clear();
    const auto [score, doubt] = estimate(node);
    if (node.depth <= 0)
        return score >= node.beta ? std::optional(score) : std::nullopt;
    if (score - m_margins.futility(node.depth, doubt) < node.beta || recall())
        return std::nullopt;
    return m_margins.trusted(score, node.beta);
}

Estimate TreeSearch::estimate(const Node &node)
{
    const Estimate found = m_evaluator.estimate(m_position);
    if (m_onCloseCall && std::abs(found.score - node.beta) < scorePerLogit) [[unlikely]]
        m_onCloseCall(m_position.moves());
    return found;
}

void TreeSearch::extendLine(Cell cell)
{
    std::vector<Cell> &line = m_lines[m_ply];
    line.assign(1, cell);
    line.insert(line.end(), m_lines[m_ply + 1].begin(), m_lines[m_ply + 1].end());
}

Score TreeSearch::search(Node node)
{
    m_lines[m_ply].clear();
    if (const auto plies = pliesToPlainWin(m_position))
        return winIn(m_ply + *plies);
    if (m_ply >= maxPly || m_shared.budget.isSpent())
        return 0;
    if (m_position.has(m_position.waiter(), Threat::Five))
        return blockFive(node);
    if (node.alpha >= winIn(m_ply + 3))
        return winIn(m_ply + 3);
    if (node.beta <= lossIn(m_ply + 4))
        return lossIn(m_ply + 4);
    const bool facesThree = m_position.has(m_position.waiter(), Threat::OpenFour);
    if (node.depth <= (facesThree ? -m_margins.threeOverrun : 0))
        return searchLeaf(node);
    node.depth = std::max(node.depth, 1);

    const std::optional<Entry> entry = node.excluded == noCell ? recall() : std::nullopt;
    const std::optional<CellSet> replies = forcedReplies(m_position);
    if (!node.isPrincipal() && node.excluded == noCell) {
        if (const auto score = prune(node, entry, replies.has_value()))
            return *score;
    }

    const Cell first = entry ? entry->move : noCell;
    if (first == noCell && node.excluded == noCell && node.depth >= m_margins.unfamiliarDepth)
        node.depth -= m_margins.unfamiliarReduction;
    const Depth bonus = entry ? singularBonus(node, *entry) : 0;
    const Best best = searchMoves(node, replies, first, bonus);
    if (node.excluded == noCell && !m_shared.budget.isSpent())
        remember(node, best);
    return best.score;
}

/// A reply to a four costs no depth.
Score TreeSearch::blockFive(Node node)
{
    Score best = lossIn(m_ply + 2);
    for (const Cell cell : blocksOfFive(m_position)) {
        if (m_position.isForbidden(cell, m_position.mover()))
            continue;
        const Score score = after(cell, node, node.depth);
        best = std::max(best, score);
        if (score >= node.beta)
            break;
        if (score > node.alpha) {
            extendLine(cell);
            node.alpha = score;
        }
    }
    return best;
}

/// The node's score, if the table or the evaluation makes trying its moves needless.
std::optional<Score> TreeSearch::prune(const Node &node, const std::optional<Entry> &entry,
                                       bool threatened)
{
    if (entry && entry->settles(node.beta)) {
        const bool proves = entry->score >= node.beta ? isWin(entry->score) : isLoss(entry->score);
        if (proves || entry->depth >= node.depth)
            return entry->score;
    }
    if (isProven(node.beta))
        return std::nullopt;

    auto [expected, doubt] = estimate(node);
    if (entry && entry->settles(expected) && !isProven(entry->score))
        expected = entry->score;
    if (!threatened && expected - m_margins.futility(node.depth, doubt) >= node.beta)
        return m_margins.trusted(expected, node.beta);
    if (expected + m_margins.razoring(node.depth) <= node.alpha) {
        const Score score = searchLeaf(node);
        return isWin(score) ? score : expected;
    }
    return std::nullopt;
}

Depth TreeSearch::singularBonus(const Node &node, const Entry &entry)
{
    if (node.depth < m_margins.singularDepth || entry.move == noCell || entry.bound == Bound::Upper
        || entry.depth < node.depth - 3 * onePly || isProven(entry.score))
        return 0;
    const Score bar = entry.score - m_margins.singular(node.depth);
    const Score others = search({bar - 1, bar, node.depth / 2, node.expectsCut, entry.move});
    return others < bar ? m_margins.singularExtension : 0;
}

TreeSearch::Best TreeSearch::searchMoves(Node node, const std::optional<CellSet> &replies,
                                         Cell first, Depth bonus)
{
    const Stone mover = m_position.mover();
    CellSet cells = replies ? *replies : m_position.nearCells();
    cells.erase(node.excluded);
    MovePicker picker(m_position, m_evaluator, m_history, cells, first);
    MoveQueue queue(m_position, node.depth >= Margins::sharingDepth ? m_shared.claims : nullptr);

    Best best;
    const auto pick = [&](int picked) -> std::optional<QueuedMove> {
        const std::optional<Cell> cell =
            isLoss(best.score) ? picker.next() : nextWorthTrying(picker, node.depth, picked);
        if (!cell)
            return std::nullopt;
        return {{*cell, picked == 0
                            ? 0
                            : m_margins.reduction(node.depth, picked + 1, picker.shortfall())}};
    };

    std::array<Cell, 16> failed;
    int tried = 0;
    while (const auto move = queue.next(pick)) {
        const auto [cell, reduction] = *move;
        const Threat threat = m_position.threat(cell, mover);
        const Depth depth = node.depth - costOf(threat, replies.has_value(), m_margins)
                            + (cell == first ? bonus : 0);
        const Score score =
            tried == 0 ? after(cell, node, depth) : searchLaterMove(cell, node, depth, reduction);
        if (m_shared.budget.isSpent())
            return {0};

        best.score = std::max(best.score, score);
        if (score > node.alpha)
            best.move = cell;
        if (score >= node.beta) {
            m_history.reward(mover, cell,
                             std::span(failed).first(std::min<int>(tried, failed.size())),
                             node.depth / onePly);
            break;
        }
        if (score > node.alpha) {
            extendLine(cell);
            node.alpha = score;
        }
        failed[tried++ % failed.size()] = cell;
    }

    // With no move at all, a threat goes unanswered, or else the game peters out.
    if (best.score == -infiniteScore)
        best.score = replies ? lossIn(m_ply + 4) : 0;
    return best;
}

/// Precondition: a move has been tried.
std::optional<Cell> TreeSearch::nextWorthTrying(MovePicker &picker, Depth depth, int picked) const
{
    const std::optional<Cell> cell = picker.next();
    if (!cell
        || (picked < m_margins.moveCount(depth)
            && picker.shortfall() <= m_margins.shortfall(depth)))
        return cell;
    if (depth < m_margins.allAttacksDepth)
        return std::nullopt;
    if (m_position.isAttack(*cell))
        return cell;
    picker.keepOnlyAttacks();
    return picker.next();
}

/// Tests cheaply whether a move beats the best so far, and looks closer only if it seems to.
Score TreeSearch::searchLaterMove(Cell cell, const Node &node, Depth depth, Depth reduction)
{
    if (node.isPrincipal())
        reduction -= m_margins.principalRelief;
    else if (node.expectsCut)
        reduction += m_margins.cutReduction;
    if (m_position.isAttack(cell))
        reduction -= m_margins.attackRelief;
    const Depth reduced = Margins::reduced(depth, reduction);

    Score score = after(cell, {node.alpha, node.alpha + 1}, reduced);
    if (score > node.alpha && reduced < depth && !isWin(score))
        score = after(cell, {node.alpha, node.alpha + 1, 0, node.expectsCut}, depth);
    if (score > node.alpha && score < node.beta)
        score = after(cell, node, depth);
    return score;
}

std::optional<TreeSearch::Entry> TreeSearch::recall() const
{
    std::optional<Entry> entry = m_shared.table.find(m_position.key());
    if (entry) {
        entry->score = delayed(entry->score, m_ply);
        entry->depth *= storedDepthUnit;
    }
    return entry;
}

void TreeSearch::remember(const Node &node, Best best)
{
    Bound bound = Bound::Exact;
    if (best.score >= node.beta)
        bound = Bound::Lower;
    else if (best.score <= node.alpha)
        bound = Bound::Upper;
    const int depth = std::min((node.depth + storedDepthUnit - 1) / storedDepthUnit,
                               TranspositionTable::maxDepth);
    m_shared.table.store(m_position.key(), {best.move, delayed(best.score, -m_ply), depth, bound});
}

} // namespace lian::search
