#include "records/Readers.h"

#include "records/MoveString.h"
#include "records/Spellings.h"

#include <QDateTime>
#include <QHash>
#include <QRegularExpression>
#include <QTimeZone>
#include <QXmlStreamReader>

namespace lian::records {

namespace {

using namespace gomoku;

/// An element's attributes and the texts of its children, by name.
using Fields = QHash<QString, QString>;

/// RenjuNet uses HTML's entities without declaring them.
class HtmlEntities : public QXmlStreamEntityResolver
{
    QString resolveUndeclaredEntity(const QString &name) override
    {
        static const QHash<QString, QString> known{{"copy", "©"}, {"nbsp", " "}};
        return known.value(name, "&amp;" + name + u';');
    }
};

class DatabaseReader
{
public:
    DatabaseReader(const QString &text, Collector &games)
        : m_text(text)
        , m_games(games)
    {
        m_xml.setEntityResolver(&m_entities);
    }

    /// The parser gets one entry at a time, so that after a broken one it can start afresh.
    Fault read()
    {
        static const QRegularExpression entry(R"(<(?:game|player|tournament)[\s>])");
        m_at = QStringView(m_text).trimmed().data() - m_text.data(); // XML allows no space here.
        for (auto entries = entry.globalMatch(m_text, m_at + 1);
             m_at < m_text.size() && !m_fault;) {
            const qsizetype end =
                entries.hasNext() ? entries.next().capturedStart() : m_text.size();
            m_xml.addData(m_text.sliced(m_at, end - m_at));
            readTokens();
            m_at = end;
        }
        if (m_game) {
            m_games.damage(
                [this] { return faultAt(m_text, m_text.size(), RecordFault::Cause::Truncated); });
            finishGame();
        }
        return m_fault || m_games.gameCount() > 0 ? m_fault : m_firstError;
    }

private:
    void readTokens()
    {
        for (;;) {
            const QXmlStreamReader::TokenType token = m_xml.readNext();
            if (token == QXmlStreamReader::StartElement)
                begin();
            else if (token == QXmlStreamReader::Characters && m_game && !m_child.isEmpty())
                (*m_game)[m_child] += m_xml.text();
            else if (token == QXmlStreamReader::EndElement)
                m_xml.name() == u"game" ? finishGame() : m_child.clear();
            else if (m_xml.error() == QXmlStreamReader::PrematureEndOfDocumentError)
                return;
            else if (m_xml.atEnd())
                break;
        }
        if (m_xml.hasError())
            noteError();
        m_xml.clear();
        m_xml.addData(QStringLiteral("<rest>"));
    }

    void noteError()
    {
        const auto fault = [this] {
            return faultAt(m_text, m_at, RecordFault::Cause::BadXml, m_xml.errorString());
        };
        if (!m_firstError)
            m_firstError = fault();
        // A game whose own tag is broken never began.
        if (!m_game && m_lastGameAt != m_at && m_at > 0
            && QStringView(m_text).sliced(m_at).startsWith(u"<game"))
            m_game.emplace();
        if (m_game) {
            m_games.damage(fault);
            finishGame();
        }
    }

    void begin()
    {
        const QStringView name = m_xml.name();
        if (m_game && name != u"game") {
            m_child = name.toString();
            return;
        }
        Fields fields;
        for (const QXmlStreamAttribute &attribute : m_xml.attributes())
            fields[attribute.name().toString()] = attribute.value().toString();
        if (name == u"game") {
            finishGame();
            m_game = std::move(fields);
            m_lastGameAt = m_at;
        } else if (name == u"player") {
            m_players[fields["id"]] = (fields["name"] + u' ' + fields["surname"]).trimmed();
        } else if (name == u"rule") {
            m_rules[fields["id"]] = fields["name"];
        } else if (name == u"tournament") {
            m_tournaments[fields["id"]] = fields;
        }
    }

    void finishGame()
    {
        m_child.clear();
        if (!m_game)
            return;
        const Fields game = *std::exchange(m_game, {});
        const MoveList moves = MoveList::in(game.value("move", game["board"]), Board::defaultSize);
        Draft draft = moves.toDraft(m_games);
        const MoveList offers = MoveList::in(game.value("alt", game["alt5"]), moves.boardSize);
        if (offers.boardSize == moves.boardSize)
            draft.addOtherFifthMoves(offers.moves);

        Record &record = draft.record;
        const Fields tournament = m_tournaments.value(game["tournament"]);
        const QString rule = game.value("rule", tournament["rule"]);
        const bool isId = rule.toInt() > 0; // And not the Gomocup protocol's number.
        if (!takeRule(record, isId ? m_rules.value(rule) : rule))
            record.rule = Rule::Renju;
        draft.namesRule = true;

        record.black = m_players.value(game["black"], game["black"]).trimmed().toStdString();
        record.white = m_players.value(game["white"], game["white"]).trimmed().toStdString();
        record.event = tournament["name"].toStdString();
        record.date = dateOf(game, tournament).toStdString();
        record.result = resultOf(game);
        record.tree.setComment(NodeId::Root, game["info"].trimmed().toStdString());
        draft.addProperty("RO", game["round"]);
        draft.addProperty("SW", game["swap"]);

        m_fault = m_fault ? m_fault : m_games.count(std::ssize(moves.moves));
        m_games.add(std::move(draft));
    }

    static QString dateOf(const Fields &game, const Fields &tournament)
    {
        if (const uint start = game.value("start_time", game["creation_time"]).toUInt(); start > 0)
            return QDateTime::fromSecsSinceEpoch(start, QTimeZone::utc())
                .date()
                .toString(Qt::ISODate);
        return tournament["start"].isEmpty() ? tournament["year"] : tournament["start"];
    }

    static std::optional<RecordResult> resultOf(const Fields &game)
    {
        static const QHash<QString, Stone> byScore{
            {"1", Stone::Black}, {"0.5", Stone::None}, {"0", Stone::White}};
        if (const auto winner = byScore.find(game["bresult"].trimmed()); winner != byScore.end())
            return RecordResult{*winner};
        return resultNamedIn(game["winner"].trimmed() + " wins by " + game["winby"].trimmed());
    }

    const QString &m_text;
    Collector &m_games;
    HtmlEntities m_entities;
    QXmlStreamReader m_xml;
    qsizetype m_at = 0; ///< Where the entry that is being read begins.
    qsizetype m_lastGameAt = -1;
    Fault m_fault;
    Fault m_firstError;

    QHash<QString, QString> m_players;
    QHash<QString, QString> m_rules;
    QHash<QString, Fields> m_tournaments;
    std::optional<Fields> m_game;
    QString m_child; ///< The element within the game whose text is being read.
};

} // namespace

bool isXml(QStringView text)
{
    const QStringView head = text.trimmed();
    return std::ranges::any_of(std::array{u"<?xml", u"<database", u"<game", u"<!--"},
                               [head](QStringView start) { return head.startsWith(start); });
}

Fault readXmlGames(const QString &text, Collector &games)
{
    return DatabaseReader(text, games).read();
}

} // namespace lian::records
