#include "records/MoveString.h"

#include "gomoku/Notation.h"

#include <QRegularExpression>

namespace lian::records {
namespace {

using namespace gomoku;
using Cause = RecordFault::Cause;

/// Chinese and Japanese input methods type full-width letters, digits and punctuation.
QString narrowed(QStringView text)
{
    return text.toString().normalized(QString::NormalizationForm_KC).replace(u'、', u',');
}

const QRegularExpression &tagPattern()
{
    static const QRegularExpression tag(R"re(^[ \t]*+\[(\w++) "([^\n]*)"\])re",
                                        QRegularExpression::MultilineOption);
    return tag;
}

/// Around PlayOK's points stand move numbers, the result and words for a choice of colour.
QString pointsAmongWords(QString text)
{
    static const QRegularExpression point(R"(\b[a-zA-Z]\d\d?\b|--)");
    QString points;
    for (const auto &match : point.globalMatch(text.remove(tagPattern())))
        points += match.captured();
    return points;
}

void readTags(const QString &text, Record &record)
{
    for (const auto &tag : tagPattern().globalMatch(text)) {
        const std::string value = tag.captured(2).toStdString();
        if (tag.capturedView(1) == u"Black")
            record.black = value;
        else if (tag.capturedView(1) == u"White")
            record.white = value;
        else if (tag.capturedView(1) == u"Date")
            record.date = value;
    }
}

} // namespace

bool isMoveString(QStringView text)
{
    constexpr qsizetype reach = 200;
    static const QRegularExpression start(R"(^[\s\d.,;:)]*+(?:[a-zA-Z]\d|--|\[\w++ "))");
    const QString head = narrowed(text.trimmed().left(reach));
    // A .pos file could begin like a move, but hardly goes on in printable characters.
    static const QRegularExpression binary(R"([\x00-\x08\x7F\x{FFFD}])");
    return head.contains(start) && (head.startsWith(u'[') || !head.contains(binary));
}

Fault readMoveString(const QString &text, int boardSize, Collector &games)
{
    const bool hasTags = text.contains(tagPattern());
    const std::string points = (hasTags ? pointsAmongWords(text) : narrowed(text)).toStdString();

    auto moves = parseMoves(points, boardSize);
    for (const int usualSize : {Board::defaultSize, 19, 20, Board::maxSize}) {
        if (!moves && usualSize > boardSize) {
            boardSize = usualSize;
            moves = parseMoves(points, boardSize);
        }
    }
    if (!moves) {
        const QString detail = excerpt(QString::fromStdString(moves.error().text));
        if (hasTags)
            return faultAt(text, text.lastIndexOf(detail), Cause::BadPoint, detail);
        const QString before = QString::fromStdString(points.substr(0, moves.error().offset));
        return faultAt(before, before.size(), Cause::BadPoint, detail);
    }
    if (moves->empty())
        return RecordFault{Cause::Empty};

    Draft draft = Draft::of(boardSize, *moves);
    readTags(text, draft.record);
    games.add(std::move(draft));
    return std::nullopt;
}

} // namespace lian::records
