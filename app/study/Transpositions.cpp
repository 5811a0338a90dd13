#include "study/Transpositions.h"

using namespace lian::gomoku;
using namespace std::chrono_literals;

namespace lian {

Transpositions::Transpositions(const RecordDocument &document)
    : m_document(document)
{
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &Transpositions::rebuild);
}

void Transpositions::follow()
{
    if (std::exchange(m_version, m_document.version()) != m_document.version())
        m_delay.start(m_document.isLarge() ? 500ms : 0ms);
    lookUp();
}

void Transpositions::rebuild()
{
    m_worker.run(
        [record = m_document.snapshot()](const std::stop_token &) {
            return std::make_shared<const PositionIndex>(*record);
        },
        [this](const std::shared_ptr<const PositionIndex> &index) {
            const bool wasKnown = m_known.source.has_value();
            m_index = index;
            lookUp();
            if (wasKnown || m_known.source)
                emit changed();
        });
}

void Transpositions::lookUp()
{
    constexpr std::size_t mostTwins = 24;
    constexpr std::size_t longestComment = 600;
    m_known = {};
    if (!m_index)
        return;
    const Record &record = m_document.record();
    const std::string_view ownComment = record.tree.comment(m_document.node());
    for (const auto &[node, toHere] : m_index->twinsOf(record, m_document.node(), mostTwins)) {
        const records::Marks marks = records::marksAt(record, node);
        for (const auto &[point, mark] : marks)
            m_known.marks.emplace(toHere(point, record.boardSize()), mark);
        for (const NodeId child : record.tree.children(node)) {
            if (const Move move = record.move(child))
                m_known.moves.insert(toHere(*move, record.boardSize()));
        }
        const std::string_view comment = record.tree.comment(node);
        if (!comment.empty() && comment != ownComment)
            m_known.comments << QString::fromUtf8(
                QByteArrayView(comment.substr(0, longestComment)));
        if (!m_known.source && (record.tree.firstChild(node) || !comment.empty() || !marks.empty()))
            m_known.source = node;
    }
    m_known.comments.removeDuplicates();
}

} // namespace lian
