#include "review/Review.h"

#include "gomoku/Record.h"
#include "review/ForcedWin.h"

namespace lian::review {

using namespace gomoku;
using search::winningChance;

Review::Review(GameState game, int openingMoves)
    : m_game(std::move(game))
    , m_openingMoves(openingMoves)
    , m_moves(m_game.moves().size())
{
}

void Review::advance(Judge &judge)
{
    const int move = moveCount() - 1 - m_reviewedCount;
    const MoveReview *next = m_reviewedCount > 0 ? &*m_moves[move + 1] : nullptr;
    MoveReview review = judge.review(positionBefore(move), m_game.moves()[move], next);
    if (move < m_openingMoves) {
        review.verdict = Verdict::Good;
        review.reason = {Reason::Kind::OpeningStone};
        review.better.clear();
    }
    m_moves[move] = std::move(review);
    ++m_reviewedCount;
}

GameState Review::positionBefore(int move) const
{
    const Rules rules{m_game.rules().rule, m_game.rules().size};
    return *afterMoves(GameState(rules, m_game.start()), m_game.moves().first(move));
}

std::optional<int> Review::accuracy(Stone colour) const
{
    constexpr std::array<int, namesOf(Verdict{}).size()> marks{100, 90, 60, 30, 0, 0};
    int sum = 0;
    int count = 0;
    for (const std::optional<MoveReview> &move : m_moves) {
        // Forced blocks in a lost game would flatter the loser.
        if (!move || move->colour != colour || move->isMoot())
            continue;
        sum += marks[static_cast<std::size_t>(move->verdict)];
        ++count;
    }
    return count > 0 ? std::optional((sum + count / 2) / count) : std::nullopt;
}

/// An error that the other side gave back did not decide the game, so only those count that the
/// side which ends up behind made since it was last ahead.
std::optional<int> Review::turningPoint() const
{
    if (!isComplete() || m_moves.empty())
        return std::nullopt;
    const Stone loser = m_moves.back()->blackChance() > 0.5 ? Stone::White : Stone::Black;
    std::optional<int> worst;
    std::pair worstFault(Verdict::Inaccuracy, 0.0);
    for (int index = moveCount() - 1; index >= 0; --index) {
        const MoveReview &move = *m_moves[index];
        if (move.colour != loser)
            continue;
        const double drop = winningChance(move.bestScore) - winningChance(move.score);
        const std::pair fault(std::min(move.verdict, Verdict::Blunder), drop);
        if (drop > 0 && fault > worstFault) {
            worst = index;
            worstFault = fault;
        }
        if (worst && winningChance(move.bestScore) >= 0.5)
            break;
    }
    return worst;
}

std::vector<int> Review::mistakes(Stone colour) const
{
    std::vector<int> found;
    for (int move = 0; move < moveCount(); ++move) {
        if (m_moves[move] && m_moves[move]->colour == colour && m_moves[move]->isMistake())
            found.push_back(move);
    }
    return found;
}

std::vector<Puzzle> Review::missedWins(Stone colour) const
{
    std::vector<Puzzle> puzzles;
    for (const int move : mistakes(colour)) {
        Puzzle puzzle{positionBefore(move), m_moves[move]->better};
        if (m_moves[move]->verdict == Verdict::MissedWin
            && endsInFive(puzzle.position, puzzle.solution))
            puzzles.push_back(std::move(puzzle));
    }
    return puzzles;
}

} // namespace lian::review
