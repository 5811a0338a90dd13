#include "records/SgfReader.h"

#include "base/Typed.h"
#include "core/Names.h"
#include "gomoku/Notation.h"
#include "records/SgfPoints.h"
#include "records/SgfScanner.h"
#include "records/SgfWriter.h"
#include "records/Spellings.h"

#include <map>

namespace lian::records {

namespace {

using namespace gomoku;
using Cause = RecordFault::Cause;
using Token = SgfScanner::Token;

/// Whether the node after the parenthesis that has just been read can only be a game's root.
bool beginsGame(SgfScanner ahead)
{
    Token token = ahead.next();
    if (token == Token::Node)
        token = ahead.next();
    for (; token == Token::Value; token = ahead.next()) {
        const QString &name = ahead.property();
        if (name == u"B" || name == u"W")
            return false;
        if (name == u"GM" || name == u"FF" || name == u"SZ")
            return true;
    }
    return false;
}

/// What a node of the file holds besides its move.
struct Notes
{
    std::string comment;
    std::string properties;

    void addComment(const std::string &line)
    {
        comment += comment.empty() || line.empty() ? line : '\n' + line;
    }

    void add(const Notes &more)
    {
        addComment(more.comment);
        properties += more.properties;
    }
};

/// Reads one game. Each move makes a node, wherever the semicolons are, and whatever else a node of
/// the file holds goes to the last move before it.
class GameReader
{
public:
    GameReader(QStringView text, SgfScanner &scanner, Collector &games)
        : m_text(text)
        , m_scanner(scanner)
        , m_games(games)
    {
    }

    /// Adds the game, or what can be read of it. A fault is one of the whole file.
    Fault read()
    {
        std::vector<Cursor> forks;
        do {
            const Token token = m_scanner.next();
            const bool isNextGame = token == Token::Open && hasMoves() && beginsGame(m_scanner);
            if (token == Token::End || isNextGame) {
                damage(Cause::Truncated);
                if (isNextGame)
                    m_scanner.unread();
                break;
            }
            token == Token::Value ? readValue() : attachNotes();

            if (token == Token::Open) {
                forks.push_back(m_at);
            } else if (token == Token::Close) {
                if (!record().stopsAfter)
                    record().stopsAfter = m_at.depth; // The first line to end is the main line.
                m_at = forks.back();
                forks.pop_back();
            }
            if (std::ssize(forks) > maxNesting)
                return faultAt(m_text, m_scanner.offset(), Cause::TooDeep,
                               QString::number(maxNesting));
            if (Fault fault = m_games.count(std::exchange(m_uncounted, 0)))
                return fault;
        } while (!forks.empty());
        finish();
        return std::nullopt;
    }

private:
    struct Cursor
    {
        NodeId node = NodeId::Root;
        int depth = 0;
        bool isDropped = false;
    };

    Record &record() { return m_draft.record; }
    bool hasMoves() const { return m_draft.record.tree.size() > 1; }

    void damage(Cause cause, QStringView value = {})
    {
        m_games.damage([&] { return faultAt(m_text, m_scanner.offset(), cause, excerpt(value)); });
    }

    /// Without its board or its first stones, none of the game's moves means anything.
    void giveUpMoves(Cause cause)
    {
        damage(cause, m_scanner.raw());
        m_isUnplayable = true;
    }

    void readValue()
    {
        const QString &name = m_scanner.property();
        if (name == u"B" || name == u"W")
            readMove(name == u"B" ? Stone::Black : Stone::White);
        else if (name == u"AB" || name == u"AW")
            readSetup(name == u"AB" ? Stone::Black : Stone::White);
        else if (name == u"AE")
            readSetup(Stone::None);
        else if (name == u"C")
            m_notes.addComment(m_scanner.text());
        else if (!name.isEmpty() && !readFact(name))
            m_notes.properties += m_scanner.verbatim();
    }

    /// False if the property is none that Lian uses.
    bool readFact(const QString &name)
    {
        static const std::map<QStringView, std::string Record::*> texts{{u"PB", &Record::black},
                                                                        {u"PW", &Record::white},
                                                                        {u"EV", &Record::event},
                                                                        {u"DT", &Record::date}};
        const auto text = [this] { return QString::fromStdString(m_scanner.text()).trimmed(); };
        if (const auto field = texts.find(name); field != texts.end())
            record().*field->second = m_scanner.text();
        else if (name == u"RE")
            readResult(text());
        else if (name == u"RU")
            m_draft.namesRule = takeRule(record(), text()) || m_draft.namesRule;
        else if (name == u"SZ")
            readSize();
        else if (name == u"PL" && !hasMoves())
            m_mover =
                asTyped(text()).startsWith(u'W', Qt::CaseInsensitive) ? Stone::White : Stone::Black;
        else if (name == u"OM")
            record().openingMoves = std::max(asTyped(text()).toInt(), 0);
        else if (name == u"GM")
            record().wording.gameType = text() == u"4" ? std::string() : text().toStdString();
        else if (name == u"AP")
            record().wording.program =
                text().startsWith(u"Lian:") ? std::string() : text().toStdString();
        else
            return readOtherFact(name);
        return true;
    }

    bool readOtherFact(const QString &name)
    {
        if (name == u"OA" && m_openingWords.isEmpty()) {
            m_openingWords = QString::fromStdString(m_scanner.text());
            return true;
        }
        // Only Renju has another fifth move, which iwzq.com notes in every game.
        m_hasOtherFifthMove = m_hasOtherFifthMove || name == u"5A";
        return name == u"FF" || name == u"CA";
    }

    /// A result in SGF's own form, or one that Lian does not understand, is kept as it stands.
    void readResult(const QString &text)
    {
        const std::optional<RecordResult> result = resultNamedIn(text);
        const bool isStandard = text.startsWith(u"B+") || text.startsWith(u"W+");
        const bool saysMore = !result
                              || (isStandard && result->winner != Stone::None
                                  && text != QLatin1String(sgfResult(*result)));
        record().result = result;
        record().wording.result = saysMore ? text.toStdString() : std::string();
    }

    void readSize()
    {
        if (hasMoves())
            return;
        const QStringList sides = asTyped(m_scanner.raw().left(20).toString()).split(u':');
        const int size = sides.front().toInt();
        if (Board::isValidSize(size) && sides.back().toInt() == size)
            m_size = size;
        else
            giveUpMoves(Cause::BadSize);
    }

    void readMove(Stone colour)
    {
        ++m_uncounted;
        if (std::exchange(m_nodeHasMove, true)) {
            attachNotes();
            m_nodeHasMove = true;
        }
        m_at.isDropped = m_at.isDropped || m_isUnplayable;
        if (m_at.isDropped)
            return;

        const QStringView value = m_scanner.raw();
        const bool isPass =
            value.isEmpty() || value.compare(u"pass", Qt::CaseInsensitive) == 0
            || (value.compare(u"tt", Qt::CaseInsensitive) == 0 && m_size <= largestBoardWithTtPass);
        const Move move = isPass ? std::nullopt : sgfPoint(value);
        if (!hasMoves())
            m_mover = colour;

        if (!isPass && !move) {
            hasMoves() ? drop(DropCause::NotAPoint, excerpt(value))
                       : damage(Cause::BadPoint, value);
            m_at.isDropped = true;
        } else if (colour == (m_at.depth % 2 == 0 ? *m_mover : opposite(*m_mover))) {
            m_at = {record().tree.follow(m_at.node, actionFor(move)), m_at.depth + 1};
        } else if (move && !Board(m_size).contains(*move)) {
            drop(DropCause::OffBoard, value.toString());
        } else {
            drop(DropCause::OutOfTurn, QString::fromStdString(formatMove(move, m_size)));
        }
    }

    void readSetup(Stone stone)
    {
        if (m_scanner.raw().isEmpty() || m_at.isDropped)
            return;
        if (hasMoves()) {
            drop(DropCause::LateSetup, {});
            return;
        }
        const std::vector<Point> points = sgfPoints(m_scanner.raw());
        if (points.empty() || !m_setup.contains(points.back())) {
            giveUpMoves(Cause::BadPoint);
            return;
        }
        for (const Point point : points)
            m_setup.set(point, stone);
        m_uncounted += std::ssize(points);
    }

    void drop(DropCause cause, const QString &name)
    {
        m_games.drop({cause, m_at.depth + 1, name});
        m_at.isDropped = true;
    }

    /// Called at the end of a node, because its notes may stand before its move.
    void attachNotes()
    {
        m_nodeHasMove = false;
        const Notes notes = std::exchange(m_notes, {});
        if (m_at.isDropped || (notes.comment.empty() && notes.properties.empty()))
            return;
        GameTree &tree = record().tree;
        if (tree.comment(m_at.node).empty() && tree.properties(m_at.node).empty()) {
            tree.setComment(m_at.node, notes.comment);
            tree.setProperties(m_at.node, notes.properties);
        } else {
            m_laterNotes[m_at.node].add(notes);
        }
    }

    void finish()
    {
        attachNotes();
        GameTree &tree = record().tree;
        for (const auto &[node, later] : m_laterNotes) {
            Notes all{std::string(tree.comment(node)), std::string(tree.properties(node))};
            all.add(later);
            tree.setComment(node, all.comment);
            tree.setProperties(node, all.properties);
        }

        Board board(m_size);
        for (const Point point : m_setup.points()) {
            if (board.contains(point))
                board.set(point, m_setup.at(point));
            else if (!m_setup.isFree(point))
                damage(Cause::BadPoint, QString::fromStdString(sgfName(point)));
        }
        const bool blackLeads = board.count(Stone::Black) > board.count(Stone::White);
        record().start = {board, m_mover.value_or(blackLeads ? Stone::White : Stone::Black)};
        if (m_hasOtherFifthMove && !std::exchange(m_draft.namesRule, true))
            record().rule = Rule::Renju;
        readOpening();
        m_games.add(std::move(m_draft));
    }

    /// The opening's name and its actions. What makes no sense is kept as any unknown property is.
    void readOpening()
    {
        constexpr qsizetype longest = 400;
        const QString words = m_openingWords.left(longest).simplified();
        const Rules rules{
            record().rule, m_size,
            fromName<Opening>(words.section(u' ', 0, 0).toStdString()).value_or(Opening::Free)};
        if (rules.opening != Opening::Free && rules.isPlayable()) {
            if (const auto played = playWords(rules, words.section(u' ', 1).toStdString())) {
                record().opening = openingOf(rules, played->actions);
                if (record().opening.actions == played->actions)
                    return;
                record().opening = {};
            }
        }
        if (!words.isEmpty())
            m_draft.addProperty("OA", m_openingWords);
    }

    QStringView m_text;
    SgfScanner &m_scanner;
    Collector &m_games;
    qsizetype m_uncounted = 0;

    Draft m_draft;
    int m_size = Board::defaultSize;
    Board m_setup{Board::maxSize}; ///< Set-up stones may come before the size.
    std::optional<Stone> m_mover;
    bool m_isUnplayable = false;
    bool m_hasOtherFifthMove = false;
    QString m_openingWords;

    Cursor m_at;
    bool m_nodeHasMove = false;
    Notes m_notes;
    /// For nodes that have notes already. Joining them only once keeps the cost linear.
    std::map<NodeId, Notes> m_laterNotes;
};

} // namespace

bool isSgf(QStringView text)
{
    constexpr qsizetype reach = 4096;
    const QStringView head = text.trimmed().left(reach);
    const qsizetype game = SgfScanner::findGame(head, 0);
    // A name in a .psq file, or binary data, may look like the start of an SGF game.
    return game >= 0 && !head.startsWith(u"Piskvorky", Qt::CaseInsensitive)
           && std::ranges::none_of(head.first(game), [](QChar c) { return c < u'\t'; });
}

Fault readSgf(const Text &text, Collector &games)
{
    SgfScanner scanner(text);
    while (scanner.seekGame()) {
        if (Fault fault = GameReader(text.characters, scanner, games).read())
            return fault;
    }
    return std::nullopt;
}

} // namespace lian::records
