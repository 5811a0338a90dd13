#include "study/AnalysisDraft.h"

#include "gomoku/Notation.h"
#include "records/RecordFile.h"
#include "storage/Json.h"

using namespace lian::gomoku;

namespace lian {

std::shared_ptr<const Record> AnalysisDraft::record() const
{
    const auto *sgf = std::get_if<QByteArray>(&content);
    if (!sgf)
        return std::get<0>(content);
    auto set = records::read(*sgf);
    return set ? std::make_shared<const Record>(std::move(set->games.front())) : nullptr;
}

NodeId AnalysisDraft::nodeIn(const Record &record) const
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

QJsonObject AnalysisDraft::toJson() const
{
    constexpr int quickestCompression = 1;
    const auto game = record();
    const QByteArray sgf = *records::write({game.get(), game ? 1U : 0U}, records::Format::Sgf);
    return {
        {"packedSgf", QString::fromLatin1(qCompress(sgf, quickestCompression).toBase64())},
        {"moves", moves},
        {"path", path},
        {"rewritable", isRewritable},
        {"modified", isModified},
    };
}

std::optional<AnalysisDraft> AnalysisDraft::fromJson(const QJsonObject &json)
{
    JsonReader read;
    // The packing has a checksum, so damage shows here and not only when the SGF is read.
    const QByteArray sgf =
        qUncompress(QByteArray::fromBase64(read.string(json["packedSgf"]).toLatin1()));
    read.require(!sgf.isEmpty());
    return read.result(AnalysisDraft{sgf, read.string(json["moves"]), read.string(json["path"]),
                                     read.boolean(json["rewritable"]),
                                     read.boolean(json["modified"])});
}

} // namespace lian
