#include "records/SgfReader.h"

#include "gomoku/Notation.h"
#include "records/SgfScanner.h"

#include <map>

namespace lian::records {
namespace {

using namespace gomoku;
using Cause = RecordFault::Cause;
using Token = SgfScanner::Token;

std::optional<Point> pointIn(QStringView value)
{
    const auto coordinate = [](QChar c) { return c.toLower().unicode() - u'a'; };
    const auto isLetter = [&](QChar c) { return coordinate(c) >= 0 && coordinate(c) < 26; };
    if (value.size() != 2 || !std::ranges::all_of(value, isLetter))
        return std::nullopt;
    return Point{coordinate(value[0]), coordinate(value[1])};
}

std::optional<Rule> ruleIn(QStringView value)
{
    // The numbers are those of the Gomocup protocol.
    static const std::map<QStringView, Rule> numbered{{u"0", Rule::Freestyle},
                                                      {u"1", Rule::Standard},
                                                      {u"4", Rule::Renju},
                                                      {u"8", Rule::Caro},
                                                      {u"9", Rule::Caro}};
    const auto found = numbered.find(value);
    return found != numbered.end() ? found->second : ruleNamedIn(value);
}

std::optional<RecordResult> resultIn(QStringView value)
{
    const QString text = value.toString().toUpper();
    if (text == u"0" || text == u"DRAW" || text.startsWith(u'和'))
        return RecordResult{};
    RecordResult result;
    if (text.startsWith(u"B+") || text == u"黑胜" || text == u"黑勝")
        result.winner = Stone::Black;
    else if (text.startsWith(u"W+") || text == u"白胜" || text == u"白勝")
        result.winner = Stone::White;
    else
        return std::nullopt;
    if (text.contains(u"+R"))
        result.by = RecordResult::By::Resignation;
    else if (text.contains(u"+T"))
        result.by = RecordResult::By::Time;
    return result;
}

/// Reads one game. Each move makes a node, wherever the semicolons are, and whatever else a node of
/// the file holds goes to the last move before it.
class GameReader
{
public:
    /// `movesLeft` counts down over the whole file.
    GameReader(QStringView text, SgfScanner &scanner, Collector &games, int &movesLeft)
        : m_text(text)
        , m_scanner(scanner)
        , m_games(games)
        , m_movesLeft(movesLeft)
    {
    }

    Fault read()
    {
        std::vector<Cursor> forks;
        do {
            const Token token = m_scanner.next();
            if (token == Token::End)
                return fault(Cause::Truncated);
            if (token != Token::Value) {
                attachComment();
            } else if (Fault failed = readValue()) {
                return failed;
            }
            if (token == Token::Open) {
                forks.push_back(m_at);
            } else if (token == Token::Close) {
                if (!record().stopsAfter)
                    record().stopsAfter = m_at.depth; // The first line to end is the main line.
                m_at = forks.back();
                forks.pop_back();
            }
            if (std::ssize(forks) > maxNesting)
                return fault(Cause::TooDeep, QString::number(maxNesting));
            if (m_movesLeft < 0)
                return RecordFault{Cause::TooManyMoves, QString::number(maxMoves)};
        } while (!forks.empty());
        return finish();
    }

private:
    struct Cursor
    {
        NodeId node = NodeId::Root;
        int depth = 0;
        bool isDropped = false;
    };

    Record &record() { return m_draft.record; }

    RecordFault fault(Cause cause, const QString &detail = {}) const
    {
        return faultAt(m_text, m_scanner.offset(), cause, detail);
    }

    RecordFault badValue(Cause cause) const { return fault(cause, excerpt(m_scanner.raw())); }

    Fault readValue()
    {
        const QString &name = m_scanner.property();
        if (name == u"B" || name == u"W")
            return readMove(name == u"B" ? Stone::Black : Stone::White);
        if (name == u"AB" || name == u"AW")
            return readSetup(name == u"AB" ? Stone::Black : Stone::White);
        if (name == u"AE")
            return readSetup(Stone::None);
        if (name == u"C")
            appendLine(m_comment, m_scanner.text());
        else if (name == u"SZ" && m_at.depth == 0)
            return readSize();
        else
            readFact(name);
        return std::nullopt;
    }

    void readFact(const QString &name)
    {
        static const std::map<QStringView, std::string Record::*> texts{{u"PB", &Record::black},
                                                                        {u"PW", &Record::white},
                                                                        {u"EV", &Record::event},
                                                                        {u"DT", &Record::date}};
        const QStringView value = m_scanner.raw();
        if (const auto field = texts.find(name); field != texts.end()) {
            record().*field->second = m_scanner.text();
        } else if (name == u"RE") {
            record().result = resultIn(value);
        } else if (name == u"RU") {
            m_draft.namesRule = ruleIn(value).has_value();
            record().rule = ruleIn(value).value_or(Rule::Freestyle);
        } else if (name == u"PL" && m_at.depth == 0 && !hasMoves()) {
            m_mover = value.startsWith(u'W', Qt::CaseInsensitive) ? Stone::White : Stone::Black;
        } else if (name == u"OM") {
            record().openingMoves = std::max(value.toInt(), 0);
        }
    }

    Fault readSize()
    {
        const QList<QStringView> sides = m_scanner.raw().left(20).split(u':');
        m_size = sides.front().toInt();
        if (!Board::isValidSize(m_size) || sides.back().toInt() != m_size)
            return badValue(Cause::BadSize);
        return std::nullopt;
    }

    Fault readMove(Stone colour)
    {
        constexpr int passSizeLimit = 19; // On a larger board "tt" is a point.
        const QStringView value = m_scanner.raw();
        const bool isPass = value.isEmpty() || (value == u"tt" && m_size <= passSizeLimit);
        const Move move = isPass ? std::nullopt : pointIn(value);
        if (!isPass && !move)
            return badValue(Cause::BadPoint);
        --m_movesLeft;
        if (std::exchange(m_nodeHasMove, true)) {
            attachComment();
            m_nodeHasMove = true;
        }
        if (m_at.isDropped)
            return std::nullopt;

        if (!hasMoves())
            m_mover = colour;
        if (colour == (m_at.depth % 2 == 0 ? *m_mover : opposite(*m_mover)))
            m_at = {record().tree.follow(m_at.node, actionFor(move)), m_at.depth + 1};
        else if (move && !Board(m_size).contains(*move))
            drop(DropCause::OffBoard, value.toString());
        else
            drop(DropCause::OutOfTurn, QString::fromStdString(formatMove(move, m_size)));
        return std::nullopt;
    }

    /// A value is a point, or two corners of a rectangle.
    Fault readSetup(Stone stone)
    {
        const QStringView value = m_scanner.raw();
        if (value.isEmpty() || m_at.isDropped)
            return std::nullopt;
        const bool isRectangle = value.size() == 5 && value[2] == u':';
        const auto from = pointIn(isRectangle ? value.first(2) : value);
        const auto to = isRectangle ? pointIn(value.last(2)) : from;
        if (!from || !to || !m_setup.contains(*from) || !m_setup.contains(*to))
            return badValue(Cause::BadPoint);
        if (hasMoves()) {
            drop(DropCause::LateSetup, {});
            return std::nullopt;
        }
        const Point corner{std::min(from->x, to->x), std::min(from->y, to->y)};
        for (const Point step :
             PointRange(std::abs(to->x - from->x) + 1, std::abs(to->y - from->y) + 1)) {
            m_setup.set(corner + step, stone);
            --m_movesLeft;
        }
        return std::nullopt;
    }

    bool hasMoves() const { return m_draft.record.tree.size() > 1; }

    void drop(DropCause cause, const QString &name)
    {
        m_games.drop({cause, m_at.depth + 1, name});
        m_at.isDropped = true;
    }

    static void appendLine(std::string &text, const std::string &line)
    {
        text += text.empty() || line.empty() ? line : '\n' + line;
    }

    /// Called at the end of a node, because its comment may stand before its move.
    void attachComment()
    {
        if (!m_comment.empty() && !m_at.isDropped) {
            if (record().tree.comment(m_at.node).empty())
                record().tree.setComment(m_at.node, m_comment);
            else
                appendLine(m_laterComments[m_at.node], m_comment);
        }
        m_comment.clear();
        m_nodeHasMove = false;
    }

    Fault finish()
    {
        for (const auto &[node, later] : m_laterComments)
            record().tree.setComment(node, std::string(record().tree.comment(node)) + '\n' + later);

        Board board(m_size);
        for (const Point point : m_setup.points()) {
            if (board.contains(point))
                board.set(point, m_setup.at(point));
            else if (!m_setup.isFree(point))
                return fault(Cause::BadPoint,
                             QString(QChar(u'a' + point.x)) + QChar(u'a' + point.y));
        }
        const bool blackLeads = board.count(Stone::Black) > board.count(Stone::White);
        record().start = {board, m_mover.value_or(blackLeads ? Stone::White : Stone::Black)};
        m_games.add(std::move(m_draft));
        return std::nullopt;
    }

    QStringView m_text;
    SgfScanner &m_scanner;
    Collector &m_games;
    int &m_movesLeft;

    Draft m_draft;
    int m_size = Board::defaultSize;
    Board m_setup{Board::maxSize}; ///< Set-up stones may come before the size.
    std::optional<Stone> m_mover;

    Cursor m_at;
    bool m_nodeHasMove = false;
    std::string m_comment;
    /// For nodes that have a comment already. Joining them only once keeps the cost linear.
    std::map<NodeId, std::string> m_laterComments;
};

} // namespace

bool isSgf(QStringView text)
{
    constexpr qsizetype reach = 4096;
    const QStringView head = text.trimmed().left(reach);
    const qsizetype game = SgfScanner::findGame(head, 0);
    // A player's name in a .psq file may look like a game, and so may chance bytes.
    return game >= 0 && !head.startsWith(u"Piskvorky", Qt::CaseInsensitive)
           && std::ranges::none_of(head.first(game), [](QChar c) { return c < u'\t'; });
}

Fault readSgf(const Text &text, Collector &games, int moveLimit)
{
    SgfScanner scanner(text);
    while (scanner.seekGame()) {
        if (games.gameCount() == maxGames)
            return RecordFault{Cause::TooManyGames, QString::number(maxGames)};
        if (Fault fault = GameReader(text.characters, scanner, games, moveLimit).read())
            return fault;
    }
    return std::nullopt;
}

} // namespace lian::records
