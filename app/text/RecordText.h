#pragma once

#include "gomoku/Record.h"

#include <QCoreApplication>

namespace lian {

/// Why a record cannot be read.
struct RecordFault
{
    enum class Cause {
        Empty,
        Foreign, ///< The detail is what stands there.
        Truncated,
        BadPoint, ///< The detail is what stands for the point.
        BadSize, ///< The detail is the size.
        TooLarge, ///< The detail of this and those below is the limit.
        TooManyMoves,
        TooManyGames,
        TooDeep,
        BadXml, ///< The detail is the parser's complaint.
        NoMovesInAddress,
    };
    enum class Unit { Nowhere, Line, Byte };

    Cause cause = Cause::Foreign;
    QString detail;
    Unit unit = Unit::Nowhere;
    qsizetype place = 0; ///< Counted from 1.
};

/// Why a move is left out of a record, with all that follows it.
enum class DropCause {
    Occupied,
    OffBoard,
    GameOver,
    PassNotAllowed,
    OutOfTurn,
    LateSetup,
    NotAPoint
};

struct DroppedMove
{
    DropCause cause = DropCause::Occupied;
    int number = 0; ///< In its line, from 1.
    QString name; ///< Empty for set-up stones.
};

/// What a format may have no place for.
enum class RecordPart {
    OtherGames,
    Variations,
    Comments,
    Event,
    Date,
    Result,
    Opening,
    Rule,
    Properties,
    Names,
    OtherProperties, ///< Than labels and shapes.
};

/// What a file may have that Lian would not write back.
enum class RewriteLoss { Encoding, OtherGames, Moves, Notes, Details };

/// Translated sentences about Gomoku records. None names the file.
class RecordText
{
    Q_DECLARE_TR_FUNCTIONS(RecordText)

public:
    static QString describe(const RecordFault &fault);
    /// `game` counts from 1, and is 0 if the file has only one. `others` were dropped as well.
    static QString dropped(const DroppedMove &first, int game, int others);
    static QString damaged(const RecordFault &first, int game, int others);
    /// These two take the numbers of the games, from 1.
    static QString twoResults(const QList<int> &games);
    static QString unknownPlayer(const QList<int> &games);
    static QString misfit(const QString &encoding);
    static QString alsoUtf8(const QString &declared);
    static QString unknownEncoding(const QString &encoding);
    static QString unterminated();
    static QString cannotRead(const QString &reason);
    static QString wouldNotOpen(const QString &reason);
    static QString beyondPsq();
    static QString beyondRenLib();
    static QString beyondEncoding(const QString &text, const QString &encoding);
    static QString leftOut(const QString &suffix, const QList<RecordPart> &parts);
    static QString describe(RewriteLoss loss);
    static QString lostProperties(const QStringList &names);

    /// "Black wins by resignation".
    static QString result(gomoku::RecordResult result);

private:
    static QString cause(const RecordFault &fault);
    static QString cause(const DroppedMove &move);
    static QString aboutGames(const QList<int> &games, const QString &text);
};

} // namespace lian
