#pragma once

#include "core/Result.h"
#include "records/RecordSet.h"
#include "text/RecordText.h"

#include <functional>
#include <optional>
#include <span>

namespace lian::records {

/// How a parser ends: with nothing, if all went well.
using Fault = std::optional<RecordFault>;

inline constexpr int maxMoves = 20'000'000;
inline constexpr int maxGames = 500'000;
inline constexpr int maxNesting = 2'000;

/// A game as a parser found it, with moves that may be illegal.
struct Draft
{
    gomoku::Record record;
    bool namesRule = false; ///< Else the record's rule is the usual one for the format.
    bool takesResultFromBoard = false;

    /// A game that is one line, and whose result is the one on the board.
    static Draft of(int boardSize, std::span<const gomoku::Move> moves);

    /// Adds the fifth moves that were offered and not picked, as variations.
    void addOtherFifthMoves(std::span<const gomoku::Move> offers);
    /// To the root, unless the value is empty.
    void addProperty(const char *name, const QString &value);
};

/// Takes the games of one file from its parser, and keeps what is legal in them.
class Collector
{
public:
    /// `rule` is for games that name none.
    Collector(std::optional<gomoku::Rule> rule, bool hasLimits);

    int gameCount() const { return static_cast<int>(m_drafts.size()); }
    void add(Draft draft);

    /// Counts moves or set-up stones. A parser calls it as it goes, and stops at a fault.
    Fault count(qsizetype moves);

    /// Notes that the game that it will add next could be read only in part, or not at all. Only
    /// the first such fault is asked for, as finding its line takes time.
    void damage(const std::function<RecordFault()> &fault);
    /// Notes a move that the parser itself has left out of the game that it will add next.
    void drop(const DroppedMove &move) { drop(move, gameCount()); }
    bool hasDropped() const { return m_dropCount > 0; }
    void notify(const std::optional<Notice> &notice);

    /// Moves are checked only now, so that a file with a fault is refused without that cost.
    /// It is refused too if every game in it is damaged.
    Result<RecordSet, RecordFault> take();

private:
    void drop(const DroppedMove &move, int game);
    void prune(Draft &draft, int game);

    std::optional<gomoku::Rule> m_rule;
    qsizetype m_movesLeft;
    std::vector<Draft> m_drafts;
    RecordSet m_set;
    int m_dropCount = 0;
    DroppedMove m_firstDrop;
    int m_firstDropGame = 0;

    int m_damageCount = 0;
    RecordFault m_firstDamage;
    int m_firstDamageGame = 0;
    int m_lastDamageGame = -1;
};

/// The start of `text`, fit to be quoted in a message.
QString excerpt(QStringView text);

/// A fault on the line of `text` that has the character at `offset`.
RecordFault faultAt(QStringView text, qsizetype offset, RecordFault::Cause cause,
                    const QString &detail = {});

/// For text that is in no known format.
RecordFault faultOfForeign(QStringView text);

} // namespace lian::records
