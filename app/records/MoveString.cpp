#include "records/MoveString.h"

#include "base/Typed.h"
#include "gomoku/Notation.h"

#include <QRegularExpression>
#include <QUrl>

namespace lian::records {

using namespace gomoku;

namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

/// An address ends at a space, unless only points follow on its line, or where the next begins.
const QRegularExpression &webAddress()
{
    static const QRegularExpression address(
        R"((?:https?://[\w.:@-]*+|(?<![\w-])(?<![\w-]\.)(?:[\w-]++\.)++[a-z]{2,}+(?=/)))"
        R"((?<afterHost>(?:(?!(?<![=/])https?://)[^\s<>"])*+(?:(?: ++[a-z]\d[^\s./]*+)++(?= *+(?:[\r\n]|$)))?))",
        anyCase);
    return address;
}

/// The moves in one parameter of an address, or in a piece of its path, which has no name. Empty
/// unless they can be told from an id, such as "b8f3d2c9".
QString movesInPiece(const QString &name, QString value)
{
    static const QRegularExpression playOkGame("^[a-z]{2} ");
    // The sentence around the address may go on without a space.
    static const QRegularExpression line(
        R"(^(?:[_,; /]*+(?:--|-?[a-v](?:2[0-2]|1\d|[1-9])|-?pass))++)"
        R"((?=[^a-z\d\x80-\x{10FFFF}]*+(?:$|[^\x00-\x7F](?!.*[a-z]\d))))");
    static const QRegularExpression unlikeAnId(R"(h8|[_, ]|^(?=.{7}).*[g-v])");
    static const QRegularExpression nameOfAnId("id$|session|token|key|user");

    const bool isPlayOk = name == u"g" && value.contains(playOkGame);
    value.remove(0, isPlayOk ? 3 : 0);
    const QString moves = line.match(value).captured();
    if (isPlayOk || name == u"moves" || name == u"move" || name == u"mv")
        return moves.isEmpty() ? value : moves;
    return moves.contains(unlikeAnId) && !name.contains(nameOfAnId) ? moves : QString();
}

Result<MoveList, RecordFault> movesInAddress(const QString &afterHost, int boardSize)
{
    static const QRegularExpression piece(R"(([\w-]++)=([^?&#]*+)|[^/?&#]++)");
    static const QRegularExpression nameOfSize("^(?:board[_-]?)?size$|^sz$");
    static const QRegularExpression size(R"(^(\d++)(?:x(\d++))?)");
    QStringList lines;
    for (const auto &match : piece.globalMatch(afterHost)) {
        const QString name = match.captured(1).toLower();
        const QByteArray encoded = match.captured(name.isEmpty() ? 0 : 2).toUtf8();
        const QString value =
            asTyped(QUrl::fromPercentEncoding(encoded)).toLower().replace(u'+', u' ');
        if (const auto sides = size.match(value); sides.hasMatch() && name.contains(nameOfSize)) {
            boardSize = sides.captured(1).toInt();
            if (!Board::isValidSize(boardSize)
                || sides.captured(sides.lastCapturedIndex()).toInt() != boardSize)
                return RecordFault{RecordFault::Cause::BadSize, excerpt(sides.captured())};
        } else if (const QString moves = movesInPiece(name, value);
                   MoveList::in(moves, boardSize).moves.size() > 1) {
            lines << moves; // One point alone is more likely a name, as in "/h8/".
        }
    }
    lines.removeDuplicates();
    if (lines.size() != 1)
        return RecordFault{RecordFault::Cause::NoMovesInAddress};
    return MoveList::in(lines.front(), boardSize);
}

} // namespace

MoveList MoveList::in(const QString &text, int boardSize)
{
    static const QRegularExpression joiner(R"((?<=\d|pass)[-/→]>?(?=[a-z]))", anyCase);
    static const QRegularExpression pass(R"((?<![a-z])pass(?![a-z]{2}))", anyCase);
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
    constexpr qsizetype reach = 1000;
    const qsizetype start = asTyped(text.trimmed().left(reach).toString()).indexOf(webAddress());
    return start == 0 || (start > 0 && !isMoveString(text));
}

Fault readAddresses(const QString &text, int boardSize, Collector &games)
{
    const QString plain = asTyped(text);
    for (const auto &address : webAddress().globalMatch(plain)) {
        const auto list = movesInAddress(address.captured(u"afterHost"), boardSize);
        if (!list)
            games.damage([&list] { return list.error(); });
        games.add(list ? list->toDraft(games) : Draft::of(boardSize, {}));
    }
    return std::nullopt;
}

} // namespace lian::records
