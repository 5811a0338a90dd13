#pragma once

#include "review/MoveReview.h"
#include "search/Engine.h"

namespace lian::review {

/// The verdict on a move that scores `score` where another scores `bestScore`.
Verdict verdictFor(search::Score bestScore, search::Score score);

/// Compares moves with the best that searches of a fixed size can find.
class Judge
{
public:
    /// The size of an ordinary search. A suspect move takes several.
    static constexpr std::int64_t defaultNodes = 120'000;

    /// After a stop, what it returns is worthless.
    explicit Judge(search::Engine &engine, std::int64_t nodes = defaultNodes,
                   std::stop_token stop = {});

    /// `next` is the review of the move that followed, if there is one, and saves a search.
    /// Precondition: the move is legal.
    MoveReview review(const gomoku::GameState &before, gomoku::Move move,
                      const MoveReview *next = nullptr);

private:
    /// Play from some point on, which may be none, and its score for the colour being judged.
    struct Prospect
    {
        std::vector<Point> moves;
        search::Score score = 0;
    };

    struct Comparison
    {
        Prospect best; ///< It may have no moves, if none beats the played one.
        bool isLossProved = false;
    };

    void faultOversight(const gomoku::GameState &before, MoveReview &review);
    std::vector<search::Line> bestLines(const gomoku::GameState &state, int count, int effort);
    Prospect prospectAfter(const gomoku::GameState &before, gomoku::Move move, int effort = 1);
    Comparison compare(const gomoku::GameState &before, gomoku::Move played,
                       search::Score playedScore);
    Prospect checked(const gomoku::GameState &before, const search::Line &rival,
                     search::Score playedScore);

    search::Engine &m_engine;
    std::int64_t m_nodes;
    std::stop_token m_stop;
};

} // namespace lian::review
