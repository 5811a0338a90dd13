#pragma once

#include "gomoku/GameTree.h"
#include "gomoku/OpeningWords.h"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace lian::gomoku {

struct RecordResult
{
    enum class By { Play, Resignation, Time };

    Stone winner = Stone::None; ///< None for a draw.
    By by = By::Play;

    friend bool operator==(RecordResult, RecordResult) = default;
};

/// A game or a library of lines, as a file holds it. Texts are UTF-8, and may be empty.
struct Record
{
    Rule rule = Rule::Freestyle;
    Start start;
    GameTree tree; ///< Stones and passes only.
    /// Set if the game stopped after that many moves, although variations go on from there.
    std::optional<int> stopsAfter;
    /// How many of the first moves were laid out for an opening, and so not played to win.
    int openingMoves = 0;
    OpeningLog opening;
    std::string black;
    std::string white;
    std::string event;
    std::string date; ///< As the file has it.
    std::optional<RecordResult> result;

    /// The file's own words, where they say more than Lian's would. Else empty.
    struct Wording
    {
        std::string rule; ///< Such as "Taraguchi-10".
        std::string result; ///< Such as "B+Forfeit".
        std::string gameType; ///< SGF's GM.
        std::string program; ///< That made the record.

        friend bool operator==(const Wording &, const Wording &) = default;
    } wording;

    int boardSize() const { return start.board.size(); }
    Rules rules() const { return {rule, boardSize()}; }
    /// Precondition: the node is not the root.
    Move move(NodeId node) const;
    std::vector<Move> movesTo(NodeId node) const;
    /// Where the main line from `node` ends.
    NodeId lineEnd(NodeId node = NodeId::Root) const;
    std::vector<Move> mainLine() const { return movesTo(lineEnd()); }
    bool isOnMainLine(NodeId node) const;
    /// Precondition: the node is reached by first children.
    void endMainLineAt(NodeId node);
    /// Precondition: the moves up to the node are legal.
    GameState stateAt(NodeId node) const;

    friend bool operator==(const Record &, const Record &) = default;
};

/// Nothing while the game goes on.
std::optional<RecordResult> resultOf(const GameState &state);

/// The opening of the game that has these actions, in so far as it can be written as words.
OpeningLog openingOf(const Rules &rules, std::span<const Action> actions);

/// A game as it was played, which may be unfinished: `state` is the one at the node `last`, and
/// that line becomes the main line. Choices of colour and resignations leave no node, and the fifth
/// moves that were not picked become variations.
Record recordOf(const GameTree &played, NodeId last, const GameState &state);

/// The game after all the moves, or the reason that one of them is refused.
Result<GameState, Refusal> afterMoves(GameState state, std::span<const Move> moves);

struct IllegalMove
{
    NodeId node = NodeId::Root;
    Refusal refusal = Refusal::Occupied;
};

/// The first illegal move of each line under `rule`, in the tree's order.
std::vector<IllegalMove> illegalMoves(const Record &record, Rule rule);

} // namespace lian::gomoku
