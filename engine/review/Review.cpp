#include "review/Review.h"

namespace lian::review {

using namespace gomoku;

Review::Review(GameState game, int openingMoves)
    : m_game(std::move(game))
    , m_openingMoves(openingMoves)
    , m_moves(m_game.moves().size())
{
}

Review::Review(const Record &record, NodeId end)
    : Review(record.stateAt(end), record.openingMoves)
{
    if (end == record.lineEnd() && record.result && record.result->winner != Stone::None)
        m_loser = opposite(record.result->winner);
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
    struct Mark
    {
        int points = 0;
        int weight = 0; ///< One blunder undoes many good moves.
    };
    constexpr std::array<Mark, namesOf(Verdict{}).size()> marks{
        {{100, 1}, {80, 1}, {50, 2}, {20, 4}, {0, 6}, {0, 6}}};
    int sum = 0;
    int count = 0;
    for (const std::optional<MoveReview> &move : m_moves) {
        // Moves that anyone would find, or that no longer matter, would flatter.
        if (!move || move->colour != colour || move->isMoot()
            || (move->isForced && !move->isMistake()))
            continue;
        const Mark mark = marks[static_cast<std::size_t>(move->verdict)];
        sum += mark.points * mark.weight;
        count += mark.weight;
    }
    return count > 0 ? std::optional((sum + count / 2) / count) : std::nullopt;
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

} // namespace lian::review
