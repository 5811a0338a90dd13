#include "records/Readers.h"

#include "base/Typed.h"
#include "records/SgfReader.h"
#include "records/Spellings.h"

#include <QRegularExpression>

namespace lian::records {

namespace {

using namespace gomoku;

const QRegularExpression &gameStart()
{
    static const QRegularExpression start(R"([{｛]\s*+\[C5\])",
                                          QRegularExpression::CaseInsensitiveOption);
    return start;
}

/// A name may have brackets of its own, as in [[club]name].
QStringList fieldsOf(const QString &header)
{
    constexpr qsizetype usualCount = 5;
    static const QRegularExpression border(R"(\][\s,;，；]*+\[)");
    const QString inner = header.left(header.lastIndexOf(u']')).section(u'[', 1);
    QStringList fields = inner.split(border).mid(0, 2 * usualCount);
    for (qsizetype at = 0; at < usualCount && fields.size() > usualCount;) {
        if (fields[at].count(u'[') > fields[at].count(u']')) {
            const QString rest = fields.takeAt(at + 1);
            fields[at] += "][" + rest;
        } else {
            ++at;
        }
    }
    for (QString &field : fields)
        field = field.trimmed();
    return fields;
}

void readHeader(const QString &header, Draft &draft)
{
    static const QRegularExpression dateThenPlace(R"(^([\d\s.:/年月日-]*+)(.*+)$)",
                                                  QRegularExpression::DotMatchesEverythingOption);
    const QStringList fields = fieldsOf(header);

    Record &record = draft.record;
    record.black = fields.value(0).toStdString();
    record.white = fields.value(1).toStdString();
    record.result = resultNamedIn(fields.value(2));
    const auto when = dateThenPlace.match(fields.value(3));
    record.date = when.captured(1).trimmed().toStdString();
    draft.addProperty("PC", when.captured(2));
    record.event = fields.value(4).toStdString();
}

/// MARK runs from 2, a very good move, to -2. SGF says the same with TE and BM.
std::string judgement(int mark)
{
    if (mark == 0)
        return {};
    return std::string(mark > 0 ? "TE" : "BM") + (std::abs(mark) > 1 ? "[2]" : "[1]");
}

Fault readGame(const QString &text, Collector &games)
{
    // Whatever follows the last field is taken for moves, so that a bad one is not passed over.
    static const QRegularExpression firstMove(
        R"((?<=^|\])\s*+(?:[;；](?!\s*+\[)|[}｝]|[BWＢＷ]\s*+[(（]))"
        R"(|[BWＢＷ]\s*+[(（]\s*+[A-ZＡ-Ｚ]\s*+(?:[,，]\s*+\d|\d++[)）]\s*+[;；}｝M])|[}｝]\s*+$)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression border(R"(;|(?<=[)\]])(?=[bw]\())");
    static const QRegularExpression move(R"(^([bw])\(([a-o]),?(\d\d?)\)(?:mark\[([+-]?\d)\])?$)");
    const qsizetype found = text.indexOf(firstMove);
    const qsizetype headerEnd = found < 0 ? text.size() : found;
    const QString body = asTyped(text.sliced(headerEnd)).toLower().simplified().remove(u' ');
    if (!body.contains(u'}'))
        games.damage([] { return RecordFault{RecordFault::Cause::Truncated}; });

    Draft draft = Draft::of(Board::defaultSize, {});
    GameTree &tree = draft.record.tree;
    NodeId node = NodeId::Root;
    for (const QString &word : body.section(u'}', 0, 0).split(border, Qt::SkipEmptyParts)) {
        const auto match = move.match(word);
        const int row = match.capturedView(3).toInt();
        const bool isPoint = row >= 1 && row <= Board::defaultSize;
        if (!isPoint || (match.capturedView(1) == u"b") != (tree.size() % 2 == 1)) {
            games.drop({isPoint ? DropCause::OutOfTurn : DropCause::NotAPoint, tree.size(),
                        excerpt(word.toUpper())});
            break;
        }
        node = tree.follow(
            node, Place{{match.capturedView(2)[0].unicode() - u'a', Board::defaultSize - row}});
        tree.setProperties(node, judgement(match.capturedView(4).toInt()));
    }
    readHeader(text.first(headerEnd), draft);
    draft.record.rule = Rule::Renju;
    draft.namesRule = true;

    Fault fault = games.count(tree.size() - 1);
    games.add(std::move(draft));
    return fault;
}

} // namespace

bool isChampionship(QStringView text)
{
    constexpr qsizetype reach = 4096;
    const QString head = text.trimmed().left(reach).toString();
    const qsizetype start = head.indexOf(gameStart());
    // A comment in another format may quote such a game.
    return start >= 0 && !isSgf(head.first(start)) && !isTaggedGames(head.first(start));
}

Fault readChampionship(const QString &text, Collector &games)
{
    for (auto starts = gameStart().globalMatch(text); starts.hasNext();) {
        const qsizetype from = starts.next().capturedEnd();
        const qsizetype to = starts.hasNext() ? starts.peekNext().capturedStart() : text.size();
        if (Fault fault = readGame(text.sliced(from, to - from), games))
            return fault;
    }
    return std::nullopt;
}

} // namespace lian::records
