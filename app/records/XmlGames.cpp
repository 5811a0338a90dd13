#include "records/Readers.h"

#include "base/Typed.h"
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
        constexpr char16_t firstCode = 0xA0;
        static const QStringList latin1 =
            QStringLiteral(
                "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr "
                "deg plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 "
                "frac34 iquest Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute "
                "Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml "
                "times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc "
                "atilde auml aring aelig ccedil egrave eacute ecirc euml igrave iacute icirc iuml "
                "eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave uacute ucirc uuml "
                "yacute thorn yuml")
                .split(u' ');
        const qsizetype index = latin1.indexOf(name);
        if (index < 0)
            return "&amp;" + name + u';';
        return QChar(static_cast<char16_t>(firstCode + index));
    }
};

/// What RenjuNet's games refer to, by id.
struct Tables
{
    QHash<QString, QString> players;
    QHash<QString, QString> rules;
    QHash<QString, Fields> tournaments;
};

/// An ampersand that begins no entity can only stand for itself.
QString withAmpersandsEscaped(QString xml)
{
    static const QRegularExpression bare(R"(&(?!#?\w++;))");
    return xml.contains(u'&') && !xml.contains(u"<![CDATA[") ? xml.replace(bare, "&amp;") : xml;
}

class DatabaseReader
{
public:
    DatabaseReader(const QString &text, Tables &tables, Collector &games)
        : m_text(text)
        , m_tables(tables)
        , m_games(games)
    {
        m_xml.setEntityResolver(&m_entities);
    }

    /// The parser gets one entry at a time, so that after a broken one it can start afresh.
    Fault read()
    {
        static const QRegularExpression entry(R"(<(?:game|player|tournament)[\s>]|<rule\s)");
        m_at = QStringView(m_text).trimmed().data() - m_text.data(); // XML allows no space here.
        for (auto entries = entry.globalMatch(m_text, m_at + 1);
             m_at < m_text.size() && !m_fault;) {
            const qsizetype end =
                entries.hasNext() ? entries.next().capturedStart() : m_text.size();
            m_xml.addData(withAmpersandsEscaped(m_text.sliced(m_at, end - m_at)));
            readTokens();
            m_at = end;
        }
        if (m_game) {
            m_games.damage(
                [this] { return faultAt(m_text, m_text.size(), RecordFault::Cause::Truncated); });
            finishGame();
        }
        if (!m_nameless.isEmpty())
            m_games.notify(Notice{Notice::Kind::Details, RecordText::unknownPlayer(m_nameless)});
        return m_fault || m_games.gameCount() > 0 ? m_fault : m_firstError;
    }

private:
    void readTokens()
    {
        for (;;) {
            const QXmlStreamReader::TokenType token = m_xml.readNext();
            if (token == QXmlStreamReader::StartElement)
                begin();
            else if (token == QXmlStreamReader::Characters && m_game && m_depth > 0)
                (*m_game)[m_child] += m_xml.text();
            else if (token == QXmlStreamReader::EndElement)
                end();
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
            if (m_depth++ == 0)
                m_child = name.toString();
            else if (name == u"br" || name == u"p")
                (*m_game)[m_child] += u'\n';
            return;
        }
        Fields fields;
        for (const QXmlStreamAttribute &attribute : m_xml.attributes())
            fields[attribute.name().toString()] = attribute.value().toString();
        if (name == u"game") {
            finishGame();
            m_hasPlayerIds = fields.contains("black") || fields.contains("white");
            m_game = std::move(fields);
            m_lastGameAt = m_at;
        } else if (name == u"player") {
            m_tables.players[fields["id"]] = (fields["name"] + u' ' + fields["surname"]).trimmed();
        } else if (name == u"rule") {
            m_tables.rules[fields["id"]] = fields["name"];
        } else if (name == u"tournament") {
            m_tables.tournaments[fields["id"]] = fields;
        }
    }

    void end()
    {
        if (m_xml.name() == u"game")
            finishGame();
        else if (m_depth > 0)
            --m_depth;
    }

    void finishGame()
    {
        m_depth = 0;
        if (!m_game)
            return;
        const Fields game = *std::exchange(m_game, {});
        const MoveList moves = MoveList::in(game.value("move", game["board"]), Board::defaultSize);
        Draft draft = moves.toDraft(m_games);
        const MoveList offers = MoveList::in(game.value("alt", game["alt5"]), moves.boardSize);
        if (offers.boardSize == moves.boardSize)
            draft.addOtherFifthMoves(offers.moves);

        Record &record = draft.record;
        const Fields tournament = m_tables.tournaments.value(game["tournament"]);
        const QString rule = game.value("rule", tournament["rule"]);
        const bool isId = rule.toInt() > 0; // And not the Gomocup protocol's number.
        const QString ruleName = isId ? m_tables.rules.value(rule) : rule;
        record.rule = Rule::Renju;
        draft.namesRule = takeRule(record, ruleName) || ruleName.isEmpty();

        record.black = playerName(game["black"]).toStdString();
        record.white = playerName(game["white"]).toStdString();
        record.event = tournament["name"].toStdString();
        record.date = dateOf(game, tournament).toStdString();
        record.result = resultOf(game);
        record.tree.setComment(NodeId::Root, game["info"].trimmed().toStdString());
        draft.addProperty("RO", game["round"]);
        draft.addProperty("SW", game["swap"]);

        m_fault = m_fault ? m_fault : m_games.count(std::ssize(moves.moves));
        m_games.add(std::move(draft));
    }

    QString playerName(const QString &idOrName)
    {
        if (!m_hasPlayerIds || idOrName.toInt() <= 0 || m_tables.players.contains(idOrName))
            return m_tables.players.value(idOrName, idOrName).trimmed();
        if (const int game = m_games.gameCount() + 1; !m_nameless.endsWith(game))
            m_nameless << game;
        return {};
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
        const QString score = asTyped(game["bresult"]).replace(u',', u'.');
        bool isNumber = false;
        const double points = score.toDouble(&isNumber);
        if (isNumber && (points == 1 || points == 0))
            return RecordResult{points == 1 ? Stone::Black : Stone::White};
        if (isNumber && points == 0.5)
            return RecordResult{};
        if (const auto result = resultNamedIn(score))
            return result;
        return resultNamedIn(game["winner"].trimmed() + " wins by " + game["winby"].trimmed());
    }

    const QString &m_text;
    Tables &m_tables;
    Collector &m_games;
    HtmlEntities m_entities;
    QXmlStreamReader m_xml;
    qsizetype m_at = 0; ///< Where the entry that is being read begins.
    qsizetype m_lastGameAt = -1;
    Fault m_fault;
    Fault m_firstError;
    QList<int> m_nameless; ///< The games with a player who is not listed, from 1.

    std::optional<Fields> m_game;
    QString m_child; ///< The element within the game whose text is being read.
    int m_depth = 0; ///< Within the game. Deeper elements are only markup in the child's text.
    bool m_hasPlayerIds = false;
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
    static const QRegularExpression game(R"(<game[\s>])");
    static const QRegularExpression tableRow(R"(<(?:player|tournament|rule)\s)");
    Tables tables;
    // Tables that come after a game take a reading of their own.
    if (const qsizetype first = text.indexOf(game);
        first >= 0 && text.indexOf(tableRow, first) >= 0) {
        Collector unused(std::nullopt, true);
        DatabaseReader(text, tables, unused).read();
    }
    return DatabaseReader(text, tables, games).read();
}

} // namespace lian::records
