#include "link/GameState.h"

#include "link/Scoring.h"

#include <algorithm>

namespace lian::link {
namespace {

std::vector<int> sortedKinds(const LinkBoard &board)
{
    std::vector<int> kinds;
    for (const Cell cell : board.cells().cells()) {
        if (cell.isTile())
            kinds.push_back(cell.kind());
    }
    std::ranges::sort(kinds);
    return kinds;
}

/// A shuffle moves no wall, lock or key, and brings no new clock.
bool isRearrangement(const LinkBoard &a, const LinkBoard &b)
{
    const auto fixture = [](Cell cell) {
        return cell.isSolid() || cell.isKey() ? cell.with(Trait::None) : Cell();
    };
    const auto clocks = [](const LinkBoard &board) {
        return std::ranges::count(board.cells().cells(), Trait::Clock, &Cell::trait);
    };
    return a.width() == b.width() && a.shift() == b.shift() && a.edge() == b.edge()
           && std::ranges::equal(a.cells().cells(), b.cells().cells(), {}, fixture, fixture)
           && sortedKinds(a) == sortedKinds(b) && clocks(a) == clocks(b);
}

} // namespace

GameState::GameState(const Deal &start, Items items, bool timed, Random random, Stakes stakes)
    : m_board(start.board)
    , m_items(items)
    , m_itemsAtStart(items)
    , m_stakes(stakes)
    , m_timed(timed)
    , m_random(random)
    , m_plan(start.board, start.solution)
{
}

int GameState::comboWindowMs() const
{
    return link::comboWindowMs * (goal().kind == Goal::Kind::Combo ? 2 : 1);
}

std::int64_t GameState::comboEndsAtMs() const
{
    return m_lastPairMs + comboWindowMs();
}

bool GameState::hasPairsForGoal(int combo) const
{
    return goal().kind != Goal::Kind::Combo || m_stakes.clearingWins
           || combo + pairsLeft() >= goal().count;
}

bool GameState::isDeadEnd() const
{
    return !isOver() && linkablePairs(m_board).empty();
}

Result<Transition, Refusal> GameState::afterPair(Move move, std::int64_t playTimeMs) const
{
    if (!m_board.hasTileAt(move.first) || !m_board.hasTileAt(move.second))
        return Refusal::NotATile;
    if (move.first == move.second)
        return Refusal::SameTile;
    if (m_board[move.first].isFrozen() || m_board[move.second].isFrozen())
        return Refusal::Frozen;
    if (!m_board[move.first].matches(m_board[move.second]))
        return Refusal::DifferentKinds;
    std::optional<Path> path = findPath(m_board, move);
    if (!path)
        return Refusal::NoPath;

    const int combo = playTimeMs <= comboEndsAtMs() ? m_combo + 1 : 1;
    Transition next{*this};
    next.removal =
        next.state.remove({move.first, move.second}, pairPoints * std::min(combo, maxCombo));
    next.removal.path = std::move(*path);
    next.removal.combo = next.state.m_combo = combo;
    next.state.m_lastPairMs = playTimeMs;
    next.state.m_timeGainedMs += m_timed ? timeReturnedMs : 0;
    if (m_stakes.combosEarnItems && combo % pairsPerPrize == 0) {
        const Item prize = comboPrizes[(combo / pairsPerPrize - 1) % comboPrizes.size()];
        if (m_itemsAtStart[prize] > 0 && m_items[prize] < maxItems) {
            ++next.state.m_items[prize];
            next.removal.prize = prize;
        }
    }
    return next;
}

Result<Transition, Refusal> GameState::afterBomb(const Bomb &bomb) const
{
    if (m_items.bombs == 0)
        return Refusal::NoneLeft;
    if (!isWithinReach(m_board, bomb))
        return Refusal::NotATile;
    Transition next{*this};
    std::vector<Point> broken;
    for (const Point p : m_board.points()) {
        if (m_board[p].isFrozen() && isInBlast(bomb.target, p)) {
            next.state.m_board.set(p, m_board[p].with(Trait::None));
            broken.push_back(p);
        }
    }
    next.removal =
        next.state.remove(bomb.victims, pairPoints * static_cast<int>(bomb.victims.size() / 2));
    std::ranges::copy(broken, std::back_inserter(next.removal.aftermath.thawed));
    --next.state.m_items.bombs;
    next.state.m_combo = 0;
    return next;
}

Result<GameState, Refusal> GameState::afterHint() const
{
    if (isWon())
        return Refusal::AlreadyWon;
    if (m_items.hints == 0)
        return Refusal::NoneLeft;
    GameState next = *this;
    --next.m_items.hints;
    next.m_combo = 0;
    return next;
}

std::optional<Deal> GameState::nextShuffle() const
{
    return reshuffle(m_board, Random(m_random).next());
}

Result<GameState, Refusal> GameState::afterShuffle(const Deal &shuffled) const
{
    if (isWon())
        return Refusal::AlreadyWon;
    if (m_items.shuffles == 0)
        return Refusal::NoneLeft;
    if (!isRearrangement(m_board, shuffled.board))
        return Refusal::NotAShuffle;
    GameState next = *this;
    next.m_board = shuffled.board;
    next.m_plan = Plan(shuffled.board, shuffled.solution);
    next.m_random.next();
    --next.m_items.shuffles;
    next.m_combo = 0;
    return next;
}

void GameState::adoptSolution(const Solution &solution)
{
    if (!solution.empty())
        m_plan = Plan(m_board, solution);
}

void GameState::mirror()
{
    const LinkBoard before = m_board;
    for (const Point p : before.points())
        m_board.set({before.width() - 1 - p.x, p.y}, before[p]);
    m_plan.mirror(before.width());
}

void GameState::addPair(Move cells, int kind)
{
    m_board.set(cells.first, Cell::tile(kind));
    m_board.set(cells.second, Cell::tile(kind));
    m_plan.beginWith(cells);
}

Removal GameState::remove(std::vector<Point> tiles, int points)
{
    const LinkBoard before = m_board;
    Removal removal{.cells = std::move(tiles), .points = points};
    for (const Point cell : removal.cells) {
        removal.kinds.push_back(before[cell].kind());
        if (m_timed && before[cell].trait() == Trait::Clock)
            removal.clocks.push_back(cell);
    }
    removal.aftermath = m_board.takeAway(removal.cells);
    removal.slides = m_board.slide();
    m_plan.follow(before, removal.cells, removal.slides);
    m_score += points;
    m_timeGainedMs += clockTileMs * std::ssize(removal.clocks);
    return removal;
}

Result<GameState, DealError> startGame(const Layout &layout, std::uint64_t seed)
{
    const auto dealt = deal(layout, seed);
    if (!dealt)
        return dealt.error();
    return GameState(*dealt, layout.items, layout.seconds > 0, Random(~seed), {layout.goal});
}

} // namespace lian::link
