#include "records/MoveString.h"

#include "base/Typed.h"
#include "gomoku/Notation.h"

#include <QRegularExpression>
#include <QUrl>

namespace lian::records {

using namespace gomoku;

MoveList MoveList::in(const QString &text, int boardSize)
{
    static const QRegularExpression joiner(R"((?<=\d)[-/→]>?(?=[a-zA-Z]))");
    static const QRegularExpression pass(R"(\bpass\b)", QRegularExpression::CaseInsensitiveOption);
    std::string plain = asTyped(text).replace(joiner, " ").replace(pass, "--").toStdString();

    MoveList list{boardSize};
    if (const auto widest = parseMoves(plain, Board::maxSize); !widest) {
        plain.resize(widest.error().offset);
        list.badMove = excerpt(QString::fromStdString(widest.error().text));
        list.badLine = std::ranges::count(plain, '\n') + 1;
    }
    for (const int size : {boardSize, Board::defaultSize, 19, 20, Board::maxSize}) {
        if (auto moves = parseMoves(plain, size); moves && size >= boardSize) {
            list.boardSize = size;
            list.moves = *std::move(moves);
            break;
        }
    }
    return list;
}

Draft MoveList::toDraft(Collector &games) const
{
    if (badLine > 0)
        games.drop({DropCause::NotAPoint, static_cast<int>(moves.size()) + 1, badMove});
    return Draft::of(boardSize, moves);
}

bool isMoveString(QStringView text)
{
    constexpr qsizetype reach = 200;
    static const QRegularExpression start(R"(^[\s\d.,;:)]*+(?:[a-zA-Z]\d|--))");
    // A .pos file could begin like a move, but hardly goes on in printable characters.
    static const QRegularExpression binary(R"([\x00-\x08\x7F\x{FFFD}])");
    const QString head = asTyped(text.trimmed().left(reach).toString());
    return head.contains(start) && !head.contains(binary);
}

Fault readMoveString(const QString &text, int boardSize, Collector &games)
{
    const MoveList list = MoveList::in(text, boardSize);
    if (list.badLine > 0)
        return RecordFault{RecordFault::Cause::BadPoint, list.badMove, RecordFault::Unit::Line,
                           list.badLine};
    if (!list.moves.empty())
        games.add(list.toDraft(games));
    return std::nullopt;
}

bool isAddress(QStringView text)
{
    constexpr qsizetype reach = 200;
    static const QRegularExpression start(R"(^(?:https?://|(?:[\w-]++\.)++[a-z]{2,}+/))",
                                          QRegularExpression::CaseInsensitiveOption);
    return asTyped(text.trimmed().left(reach).toString()).contains(start);
}

Fault readAddress(const QString &text, int boardSize, Collector &games)
{
    static const QRegularExpression run(
        R"((?<![a-z\d])(?:[a-v](?:2[0-2]|1\d|[1-9])[_,+ -]?)++(?![a-z\d]))",
        QRegularExpression::CaseInsensitiveOption);
    const QString address = asTyped(text).trimmed().section(u'\n', 0, 0);
    const QString afterHost = QUrl::fromPercentEncoding(
        address.mid(address.indexOf("://") + 3).section(u'/', 1).toUtf8());

    // One point alone is more likely part of the path, as in "/v1/".
    MoveList longest;
    for (const auto &match : run.globalMatch(afterHost)) {
        MoveList list =
            MoveList::in(match.captured().replace(u'+', u' ').replace(u'-', u' '), boardSize);
        if (list.moves.size() > std::max<std::size_t>(longest.moves.size(), 1))
            longest = std::move(list);
    }
    if (longest.moves.empty())
        return RecordFault{RecordFault::Cause::NoMovesInAddress};
    games.add(longest.toDraft(games));
    return std::nullopt;
}

} // namespace lian::records
