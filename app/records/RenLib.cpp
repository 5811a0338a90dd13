#include "records/RenLib.h"

#include "records/Decoder.h"
#include "text/RecordText.h"

namespace lian::records::renlib {
namespace {

using namespace gomoku;

/// In the order of the shapes.
constexpr std::array<QStringView, 5> shapeSigns{u"", u"/\\", u"[]", u"()", u"><"};

class Writer
{
public:
    Writer(const Record &record, QString encoding)
        : m_record(record)
        , m_tree(record.tree)
        , m_encoding(std::move(encoding))
    {
    }

    Result<QByteArray, QString> write()
    {
        m_bytes = signature.toByteArray() + "\x03\x04" + QByteArray(10, '\xFF');
        addNode(NodeId::Root, {}, false);
        m_tree.walk(
            [this](NodeId node) {
                // A label is kept on the move to its point, or else on a record of its own after
                // the moves.
                Marks &labels = m_unwritten.back();
                const Move move = m_record.move(node);
                const auto own = move ? labels.extract(*move) : Marks::node_type();
                const bool hasSibling = m_tree.nextSibling(node) || !labels.empty();
                addNode(node, own ? boardTextOf(own.mapped()) : QString(), hasSibling);
                return true;
            },
            [this](NodeId) { addRemainingLabels(); });
        addRemainingLabels();
        if (m_misfit)
            return RecordText::beyondEncoding(*m_misfit, m_encoding);
        return std::move(m_bytes);
    }

private:
    void addNode(NodeId node, const QString &boardText, bool hasSibling)
    {
        const std::string_view properties = m_tree.properties(node);
        Marks &labels =
            m_unwritten.emplace_back(properties.empty() ? Marks() : marksIn(properties));
        std::erase_if(labels, [this](const auto &mark) {
            return !m_record.start.board.contains(mark.first);
        });
        int flags = (hasSibling ? HasSibling : 0)
                    | (m_tree.firstChild(node) || !labels.empty() ? 0 : IsLeaf);
        for (const auto &[flag, property] : flagProperties)
            flags |= node != NodeId::Root && properties.find(property) != std::string_view::npos
                         ? flag
                         : 0;

        // Backspace divides the title from the body.
        QString comment = QString::fromUtf8(QByteArrayView(m_tree.comment(node))).remove(u'\r');
        if (const qsizetype titleEnd = comment.indexOf(u'\n'); titleEnd >= 0)
            comment[titleEnd] = u'\b';
        addRecord(node == NodeId::Root ? Move() : m_record.move(node), flags,
                  comment.replace(u'\n', "\r\n"), boardText);
    }

    void addRemainingLabels()
    {
        const Marks &labels = m_unwritten.back();
        for (auto left = labels.size(); const auto &[point, mark] : labels)
            addRecord(point, OnlyBoardText | IsLeaf | (--left > 0 ? HasSibling : 0), {},
                      boardTextOf(mark));
        m_unwritten.pop_back();
    }

    void addRecord(Move move, int flags, const QString &comment, const QString &boardText)
    {
        m_bytes += static_cast<char>(move ? 16 * move->y + move->x + 1 : 0);
        m_bytes += static_cast<char>(flags | (comment.isEmpty() ? 0 : HasComment)
                                     | (boardText.isEmpty() ? 0 : HasExtension));
        if (!boardText.isEmpty())
            m_bytes.append('\0').append('\1');
        addText(comment);
        addText(boardText);
    }

    void addText(const QString &text)
    {
        if (text.isEmpty() || m_misfit)
            return;
        const std::optional<QByteArray> bytes = m_encoder.encode(text);
        if (!bytes || bytes->contains('\0'))
            m_misfit = text;
        else
            m_bytes.append(*bytes).append(2 - bytes->size() % 2, '\0');
    }

    const Record &m_record;
    const GameTree &m_tree;
    QString m_encoding;
    Encoder m_encoder{m_encoding};
    QByteArray m_bytes;
    std::vector<Marks> m_unwritten; ///< For each position from the root to the present one.
    std::optional<QString> m_misfit;
};

} // namespace

QString boardTextOf(const Mark &mark)
{
    return mark.label + shapeSigns[static_cast<std::size_t>(mark.shape)].toString();
}

Mark markOf(const QString &boardText)
{
    for (std::size_t shape = 1; shape < shapeSigns.size(); ++shape) {
        if (boardText.endsWith(shapeSigns[shape]))
            return {boardText.chopped(2).trimmed(), static_cast<Mark::Shape>(shape)};
    }
    return {boardText};
}

Result<QByteArray, QString> write(const Record &record, const QString &encoding)
{
    if (record.start != Start{Board(boardSize)})
        return RecordText::beyondRenLib();
    return Writer(record, encoding.isEmpty() ? "UTF-8" : encoding).write();
}

bool losesProperties(std::string_view properties, bool isRoot)
{
    if (properties.empty())
        return false;
    QByteArray others = QByteArray::fromStdString(withMarks(properties, {}));
    for (const auto &[flag, property] : flagProperties) {
        if (!isRoot)
            others.replace(QByteArrayView(property), QByteArrayView(""));
    }
    return !others.isEmpty();
}

} // namespace lian::records::renlib
