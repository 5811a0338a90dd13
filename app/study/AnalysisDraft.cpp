#include "study/AnalysisDraft.h"

#include "base/Json.h"
#include "gomoku/Notation.h"
#include "records/RecordFile.h"

using namespace lian::gomoku;

namespace lian {

namespace {

/// As far along the moves as the record goes.
NodeId nodeAfter(const Record &record, const QString &moves)
{
    NodeId node = NodeId::Root;
    if (const auto line = parseMoves(moves.toStdString(), record.boardSize())) {
        for (const Move move : *line) {
            const auto next = record.tree.find(node, actionFor(move));
            if (!next)
                break;
            node = *next;
        }
    }
    return node;
}

} // namespace

QJsonObject AnalysisDraft::toJson() const
{
    constexpr int quickestCompression = 1;
    const QByteArray sgf = *records::write({record.get(), 1}, records::Format::Sgf);
    QJsonObject json{
        {"packedSgf", QString::fromLatin1(qCompress(sgf, quickestCompression).toBase64())},
        {"moves", QString::fromStdString(formatMoves(record->movesTo(node), record->boardSize()))},
        {"modified", isModified},
        {"encoding", encoding},
    };
    origin.addTo(json);
    return json;
}

std::optional<AnalysisDraft> AnalysisDraft::fromJson(const QJsonObject &json)
{
    using records::Notice;
    JsonReader read;
    auto set = records::read(
        qUncompress(QByteArray::fromBase64(read.string(json["packedSgf"]).toLatin1())),
        {.hasLimits = false});
    if (!set || std::ranges::count(set->notices, Notice::Kind::MovesMissing, &Notice::kind) > 0)
        return std::nullopt;

    const auto record = std::make_shared<const Record>(std::move(set->games.front()));
    return read.result(AnalysisDraft{record, nodeAfter(*record, read.string(json["moves"])),
                                     Origin::in(json, read), read.boolean(json["modified"]),
                                     json["encoding"].toString()});
}

} // namespace lian
