#include "records/Readers.h"

#include "base/Typed.h"
#include "core/Names.h"
#include "records/Spellings.h"

#include <QRegularExpression>

namespace lian::records {
namespace {

using namespace gomoku;
using Cause = RecordFault::Cause;

struct Line
{
    QString text;
    int number = 0;

    RecordFault fault(Cause cause) const
    {
        return {cause, excerpt(text), RecordFault::Unit::Line, number};
    }
};

/// Trimmed, and without the blank ones.
QList<Line> linesOf(const QString &text)
{
    static const QRegularExpression lineBreak(R"(\r\n?|\n)");
    QList<Line> lines;
    int number = 0;
    for (const QString &line : text.split(lineBreak)) {
        ++number;
        if (!line.trimmed().isEmpty())
            lines.append({line.trimmed(), number});
    }
    return lines;
}

/// Counted from 0 at the top left.
std::optional<Point> psqPoint(const QString &line)
{
    static const QRegularExpression move(R"(^(\d{1,4})\s*+,\s*+(\d{1,4})(?:\s*+,\s*+-?\d++)?$)");
    const auto match = move.match(asTyped(line));
    if (!match.hasMatch())
        return std::nullopt;
    return Point{match.captured(1).toInt() - 1, match.captured(2).toInt() - 1};
}

bool isEndCode(const Line &line)
{
    bool isNumber = false;
    line.text.toInt(&isNumber);
    return isNumber;
}

/// Piskvork takes a name for the path of an engine to load, unless it begins like this.
constexpr QLatin1String personMark("homo-");

// The format has no escapes, so a name that a line cannot hold is written in quotes and
// percent-encoded.
QByteArray psqName(const std::string &utf8)
{
    static const QRegularExpression awkward(R"(^"|[\x00-\x1F])");
    const QString name = QString::fromStdString(utf8);
    const QByteArray bytes = QByteArray::fromStdString(utf8);
    const bool isPlain = name == name.trimmed() && !name.contains(awkward);
    return personMark.latin1() + (isPlain ? bytes : '"' + bytes.toPercentEncoding() + '"');
}

std::string nameIn(const Line &line)
{
    const QString text = line.text.mid(line.text.startsWith(personMark) ? personMark.size() : 0);
    if (text.size() < 2 || !text.startsWith(u'"') || !text.endsWith(u'"'))
        return text.toStdString();
    const QByteArray bytes = QByteArray::fromPercentEncoding(text.sliced(1).chopped(1).toUtf8());
    return bytes.isValidUtf8() ? bytes.toStdString() : text.toStdString();
}

/// What follows the moves: perhaps two names, the end code, and perhaps "result,tournament".
Fault readPsqTrailer(std::span<const Line> lines, Draft &draft, Collector &games)
{
    static const QRegularExpression brokenMove(R"(^\d++\s*+,[\d\s,]*+$)");
    const auto isMove = [](const Line &line) { return psqPoint(line.text).has_value(); };
    const auto endCode = std::ranges::find_if(lines, isEndCode);
    const std::span names(lines.begin(), endCode);
    if (lines.size() == 1 && lines.front().text.contains(brokenMove))
        return lines.front().fault(Cause::Truncated);
    if (names.size() > 2 || std::ranges::any_of(lines, isMove)
        || (!names.empty() && names.front().text.contains(brokenMove)))
        return lines.front().fault(Cause::BadPoint);

    if (names.size() == 2) {
        draft.record.black = nameIn(names[0]);
        draft.record.white = nameIn(names[1]);
    }
    if (endCode == lines.end()) {
        games.notify(Notice{Notice::Kind::MovesMissing, RecordText::unterminated()});
    } else if (const auto rule = ruleNamedIn(lines.back().text); rule && !isEndCode(lines.back())) {
        draft.record.rule = *rule;
        draft.namesRule = true;
    }
    return std::nullopt;
}

/// The two names that a .rec file begins with, of which blank ones are put back, and its other
/// lines. Nothing if it does not begin like that.
QList<Line> recLinesOf(const QString &text)
{
    QList<Line> lines = linesOf(text);
    const auto move = std::ranges::find_if(
        lines, [](const Line &line) { return psqPoint(line.text).has_value(); });
    const qsizetype names = move - lines.begin();
    if (move == lines.end() || names > 2)
        return {};
    if (names == 2)
        return lines;
    // With so little else to go by, the move must have its time.
    const int first = move->number - 2;
    if (first < 1 || lines.front().number < first || asTyped(move->text).count(u',') != 2)
        return {};
    for (const int name : {0, 1}) {
        if (lines[name].number != first + name)
            lines.insert(name, Line());
    }
    return lines;
}

Fault checkSize(int width, int height, int line)
{
    if (width == height && Board::isValidSize(width))
        return std::nullopt;
    return RecordFault{Cause::BadSize, QStringLiteral("%1×%2").arg(width).arg(height),
                       RecordFault::Unit::Line, line};
}

} // namespace

bool isPsq(QStringView text)
{
    return text.trimmed().startsWith(u"Piskvorky", Qt::CaseInsensitive);
}

Fault readPsq(const QString &text, Collector &games)
{
    static const QRegularExpression header(R"(^\w++\s*+(\d{1,4})\s*+[xX]\s*+(\d{1,4}))");
    const QList<Line> lines = linesOf(text);
    const auto size = header.match(lines.front().text);
    if (!size.hasMatch())
        return lines.front().fault(lines.size() == 1 ? Cause::Truncated : Cause::Foreign);
    const int width = size.captured(1).toInt();
    if (Fault fault = checkSize(width, size.captured(2).toInt(), lines.front().number))
        return fault;

    std::vector<Move> moves;
    std::span<const Line> rest = std::span(lines).subspan(1);
    for (; !rest.empty() && psqPoint(rest.front().text); rest = rest.subspan(1))
        moves.push_back(psqPoint(rest.front().text));
    Draft draft = Draft::of(width, moves);
    if (Fault fault = readPsqTrailer(rest, draft, games))
        return fault;
    games.add(std::move(draft));
    return std::nullopt;
}

std::optional<QByteArray> writePsq(const Record &record)
{
    const int size = record.boardSize();
    const std::vector<Move> moves = record.mainLine();
    if (record.start != Start{Board(size)} || std::ranges::count(moves, Move()) > 0)
        return std::nullopt;

    QByteArrayList lines{QStringLiteral("Piskvorky %1x%1, 0:0, 0").arg(size).toLatin1()};
    for (const Move move : moves)
        lines.append(QStringLiteral("%1,%2,0").arg(move->x + 1).arg(move->y + 1).toLatin1());
    if (record.black.empty() && record.white.empty()) {
        lines << "-1"; // With one more line, Piskvork would take the two for engines.
    } else {
        // The result is 1 for the side that moved first. The rule stands for the tournament's name.
        const Stone winner = record.result ? record.result->winner : Stone::None;
        lines << psqName(record.black) << psqName(record.white) << "-1"
              << QByteArray::number(static_cast<int>(winner)) + ',' + nameOf(record.rule).data();
    }
    return lines.join("\r\n") + "\r\n";
}

bool isRec(QStringView text)
{
    constexpr qsizetype reach = 1000;
    return !recLinesOf(text.left(reach).toString()).isEmpty();
}

Fault readRec(const QString &text, Collector &games)
{
    constexpr int boardSize = 20;
    const QList<Line> lines = recLinesOf(text);
    if (lines.isEmpty())
        return faultOfForeign(text);
    std::vector<Move> moves;
    for (const Line &line : std::span(lines).subspan(2)) {
        if (const std::optional<Point> point = psqPoint(line.text)) {
            moves.emplace_back(point);
            continue;
        }
        if (!isEndCode(line) || &line != &lines.back())
            games.drop(
                {DropCause::NotAPoint, static_cast<int>(moves.size()) + 1, excerpt(line.text)});
        break;
    }
    Draft draft = Draft::of(boardSize, moves);
    draft.record.black = lines[0].text.toStdString();
    draft.record.white = lines[1].text.toStdString();
    games.add(std::move(draft));
    return std::nullopt;
}

bool isSav(QStringView text)
{
    return !text.trimmed().isEmpty() && std::ranges::all_of(text, [](QChar c) {
        return c.isSpace() || (c >= u'0' && c <= u'9');
    });
}

Fault readSav(const QString &text, Collector &games)
{
    QList<Line> words;
    for (const Line &line : linesOf(text)) {
        for (const QString &word : line.text.simplified().split(u' '))
            words.append({word, line.number});
    }
    constexpr qsizetype headerWords = 3;
    constexpr qsizetype longestNumber = 4;
    for (const Line &word : std::as_const(words)) {
        if (word.text.size() > longestNumber)
            return word.fault(Cause::Foreign);
    }
    const auto number = [&words](qsizetype index) { return words[index].text.toInt(); };
    if (words.size() < headerWords)
        return words.back().fault(Cause::Truncated);
    if (Fault fault = checkSize(number(1), number(0), words.front().number))
        return fault;
    const qsizetype end = headerWords + 2 * number(2);
    if (words.size() != end)
        return words.size() < end ? words.back().fault(Cause::Truncated)
                                  : words[end].fault(Cause::Foreign);

    std::vector<Move> moves;
    for (qsizetype word = headerWords; word < end; word += 2)
        moves.emplace_back(Point{number(word + 1), number(word)});
    games.add(Draft::of(number(0), moves));
    return std::nullopt;
}

} // namespace lian::records
