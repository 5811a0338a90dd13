#include "records/Readers.h"

#include "base/Typed.h"
#include "records/MoveString.h"
#include "records/Spellings.h"

#include <QHash>
#include <QRegularExpression>

namespace lian::records {

namespace {

using namespace gomoku;

/// The turns of one game. The seats take them by turns, and a turn may be a stone, a choice of
/// colour, an offer of a fifth move, the pick of one, or nothing.
class SeatTurns
{
public:
    bool hasBegun() const { return m_turn > 0; }
    /// A move number stands before the first seat's turn.
    void beginPair() { m_turn += m_turn % 2; }

    void skip()
    {
        m_hasIdleTurn = true;
        ++m_turn;
    }

    void choose(Stone colour)
    {
        m_isFirstSeatWhite = (colour == Stone::White) == (seat() == 0);
        noteSwap();
        ++m_turn;
    }

    void noteSwap() { m_openingStones = static_cast<int>(m_stones.size()); }

    void play(const QString &point)
    {
        m_stones.push_back({point, seat()});
        ++m_turn;
    }

    void comment(const QString &text)
    {
        QString &comment = m_comments[m_stones.size()];
        comment += (comment.isEmpty() ? "" : "\n") + text.trimmed();
    }

    bool isFirstSeatWhite() const { return m_isFirstSeatWhite; }

    Draft toDraft(int boardSize, Collector &games)
    {
        const QStringList offers = takeOffers();
        QStringList points;
        for (const PlayedStone &stone : m_stones)
            points << stone.point;
        Draft draft = MoveList::in(points.join(u' '), boardSize).toDraft(games);

        Record &record = draft.record;
        std::vector<NodeId> nodes = record.tree.pathTo(record.lineEnd());
        nodes.insert(nodes.begin(), NodeId::Root);
        for (const auto &[stones, text] : m_comments) {
            if (const std::size_t move = stones > 5 ? stones - offers.size() : stones;
                move < nodes.size())
                record.tree.setComment(nodes[move], text.toStdString());
        }
        record.openingMoves = m_openingStones;
        if (!offers.isEmpty()) {
            const MoveList others = MoveList::in(offers.join(u' '), record.boardSize());
            if (others.boardSize == record.boardSize())
                draft.addOtherFifthMoves(others.moves);
            record.rule = Rule::Renju;
            draft.namesRule = true;
        }
        return draft;
    }

private:
    struct PlayedStone
    {
        QString point;
        int seat;
    };

    int seat() const { return m_turn % 2; }

    /// After the fourth stone, several points from one seat are offers, of which the other seat
    /// repeats one. That leaves the pick as the fifth stone.
    QStringList takeOffers()
    {
        if (m_stones.size() < 6 || !m_hasIdleTurn)
            return {};
        const auto first = m_stones.begin() + 4;
        const auto pick = std::find_if(first, m_stones.end(), [&](const PlayedStone &stone) {
            return stone.seat != first->seat;
        });
        QStringList offers;
        for (const PlayedStone &offer : std::span(first, pick))
            offers << offer.point;
        if (offers.size() < 2 || (pick != m_stones.end() && !offers.contains(pick->point)))
            return {};
        m_stones.erase(first, pick);
        return offers;
    }

    int m_turn = 0;
    std::vector<PlayedStone> m_stones;
    std::map<std::size_t, QString> m_comments; ///< By the number of points before them.
    int m_openingStones = 0;
    bool m_isFirstSeatWhite = false;
    bool m_hasIdleTurn = false; ///< Without one, the numbers may count stones and not pairs.
};

/// Whether the rest of a line, from a semicolon on, is more moves and not PGN's comment.
bool continuesMoves(const QString &rest, bool followsSpace)
{
    static const QRegularExpression moves(R"(^(?:[a-z]\d|black|white|pass|[\d\s;,.:/⁄→*+-])*+$)");
    const QString plain = asTyped(rest).toLower();
    return plain.contains(moves) && (!followsSpace || plain.count(u';') > 1);
}

class TaggedReader
{
public:
    TaggedReader(int boardSize, Collector &games)
        : m_boardSize(boardSize)
        , m_games(games)
    {
    }

    Fault read(const QString &text)
    {
        // Tags, comments and side lines hold people's words, and only the rest is taken as typed.
        static const QRegularExpression prose(
            R"re(\[[ \t]*+(?<name>\w++)[ \t]*+"(?<value>[^\r\n]{0,1000}?)"[ \t]*+\])re"
            R"(|[{｛](?<comment>[^{}｛｝]*+)[}｝]|[;；](?<rest>[^\r\n]*+)|(?<open>[(（])|(?<close>[)）]))");
        qsizetype at = 0;
        int depth = 0; // Of side lines. The outermost begins at `at`.
        for (const auto &match : prose.globalMatch(text)) {
            const bool closes = match.hasCaptured(u"close");
            if (depth > 0 && !match.hasCaptured(u"name")) {
                depth += int{match.hasCaptured(u"open")} - int{closes};
                if (depth == 0) {
                    m_turns.comment(text.sliced(at, match.capturedEnd() - at));
                    at = match.capturedEnd();
                }
            } else if (!closes) {
                readMoves(text.sliced(at, match.capturedStart() - at));
                depth = int{match.hasCaptured(u"open")};
                at = depth > 0 ? match.capturedStart() : match.capturedEnd();
                readProse(match,
                          match.capturedStart() > 0 && text[match.capturedStart() - 1].isSpace());
            }
            if (m_fault)
                return m_fault;
        }
        readMoves(text.sliced(at));
        finishGame();
        if (!m_disputed.isEmpty())
            m_games.notify(Notice{Notice::Kind::Details, RecordText::twoResults(m_disputed)});
        return m_fault;
    }

private:
    void readProse(const QRegularExpressionMatch &match, bool followsSpace)
    {
        if (match.hasCaptured(u"name")) {
            const QString name = match.captured(u"name").toLower();
            if (m_turns.hasBegun() || m_isOver || m_tags.contains(name))
                finishGame();
            m_tags[name] = match.captured(u"value").replace(R"(\")", "\"");
        } else if (match.hasCaptured(u"comment")) {
            m_turns.comment(match.captured(u"comment"));
        } else if (match.hasCaptured(u"rest")) {
            if (continuesMoves(match.captured(), followsSpace))
                readMoves(match.captured());
            else
                m_turns.comment(match.captured(u"rest"));
        }
    }

    void readMoves(const QString &text)
    {
        // "3..." only takes up the pair again after a remark.
        static const QRegularExpression word(
            R"((?<result>(?<!\d)(?:1[-:]0|0[-:]1|1.2-1.2|0\.5-0\.5)(?!\d)|\*)|(?<point>[a-z]\d++)|[a-z]++\d*+)"
            R"(|(?<number>\d++)[.)](?! ?\.\.)|\d++|--|[+-]|[({](?: ?\d++\.)?)");
        const QString plain = asTyped(text).toLower();
        for (const auto &match : word.globalMatch(plain)) {
            if (m_fault)
                return;
            if (match.hasCaptured(u"result")) {
                m_result = match.captured();
                m_isOver = true;
            } else if (match.hasCaptured(u"number")) {
                readNumber(match.capturedView(u"number").toInt());
            } else if (match.hasCaptured(u"point") || match.capturedView() == u"pass") {
                readPoint(match.captured());
            } else if (!m_isOver) {
                readWord(match.capturedView());
            }
        }
    }

    void readNumber(int number)
    {
        if (m_isOver || (number == 1 && m_turns.hasBegun()))
            finishGame();
        m_turns.beginPair();
    }

    void readPoint(const QString &point)
    {
        if (m_isOver)
            finishGame();
        m_turns.play(point);
        if (!m_fault)
            m_fault = m_games.count(1);
    }

    void readWord(QStringView word)
    {
        if (word == u"--")
            m_turns.skip();
        else if (word == u"black" || word == u"white")
            m_turns.choose(word == u"black" ? Stone::Black : Stone::White);
        else if (word == u"+" || word == u"-")
            m_turns.noteSwap();
        else if (word.startsWith(u'(') || word.startsWith(u'{'))
            readPoint(
                word.toString()); // It is never closed, so the moves can be trusted no further.
    }

    QString tag(const QString &name) const
    {
        const QString value = m_tags.value(name).trimmed();
        return value.count(u'?') + value.count(u'.') + value.count(u'-') == value.size() ? QString()
                                                                                         : value;
    }

    int boardSize() const
    {
        for (const QString &size :
             {tag("gametype").section(u',', 1, 1), tag("size"), tag("boardsize")}) {
            if (Board::isValidSize(size.toInt()))
                return size.toInt();
        }
        return m_tags.isEmpty() ? m_boardSize : Board::defaultSize;
    }

    void finishGame()
    {
        if (m_turns.hasBegun() || !m_tags.isEmpty()) {
            m_fault = m_games.count(0);
            m_games.add(game());
        }
        m_turns = {};
        m_tags.clear();
        m_result.clear();
        m_isOver = false;
    }

    std::optional<RecordResult> agreedResult()
    {
        const std::optional<RecordResult> tagged = resultNamedIn(tag("result"));
        const std::optional<RecordResult> closing = resultNamedIn(m_result);
        if (!tagged || !closing || tagged->winner == closing->winner)
            return tagged ? tagged : closing;
        m_disputed << m_games.gameCount() + 1;
        return std::nullopt;
    }

    Draft game()
    {
        Draft draft = m_turns.toDraft(boardSize(), m_games);
        Record &record = draft.record;
        for (const char *name : {"rule", "rules", "variant"})
            draft.namesRule = takeRule(record, tag(name)) || draft.namesRule;

        // The tags and the result name the first and the second seat.
        const bool isSwapped = m_turns.isFirstSeatWhite();
        const QString black = isSwapped ? "white" : "black";
        const QString white = isSwapped ? "black" : "white";
        record.black = tag(black).toStdString();
        record.white = tag(white).toStdString();
        record.result = agreedResult();
        if (isSwapped && record.result && record.result->winner != Stone::None)
            record.result->winner = opposite(record.result->winner);

        record.event = tag("event").toStdString();
        record.date = tag("date").toStdString();
        draft.addProperty("PC", tag("site"));
        draft.addProperty("RO", tag("round"));
        draft.addProperty("BR", tag(black + "elo"));
        draft.addProperty("WR", tag(white + "elo"));
        return draft;
    }

    int m_boardSize;
    Collector &m_games;
    Fault m_fault;
    QList<int> m_disputed; ///< The games with two results, from 1.

    QHash<QString, QString> m_tags; ///< By name in lower case.
    SeatTurns m_turns;
    QString m_result;
    bool m_isOver = false;
};

} // namespace

bool isTaggedGames(QStringView text)
{
    constexpr qsizetype reach = 4096;
    static const QRegularExpression tag(R"(^\[\s*+\w++\s*+")");
    static const QRegularExpression sign(R"(\s(?:white|black|1-0|0-1|1.2-1.2|\+)(?:\s|$)|\{)",
                                         QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression numberedSign(
        R"(^1 ?[.)].*?(?:(?:\b2[.)].*?[^\w.]|\n\s*?\n *+)1[.)])"
        R"(|\(|;[^\r\n]*?(?:\b(?!pass)[a-z]{2}|[^\x00-\x7F→])))",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption);
    const QString head = text.trimmed().left(reach).toString();
    const QString plain = asTyped(head);
    return head.contains(tag)
           || (isMoveString(head) && (plain.contains(sign) || plain.contains(numberedSign)));
}

Fault readTaggedGames(const QString &text, int boardSize, Collector &games)
{
    return TaggedReader(boardSize, games).read(text);
}

} // namespace lian::records
