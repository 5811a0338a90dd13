#include "records/Readers.h"

#include "records/RenLib.h"
#include "text/RecordText.h"

#include <map>

namespace lian::records {
namespace {

using namespace gomoku;
using Cause = RecordFault::Cause;

constexpr int passCode = 0xF0; ///< In a .pos file.
constexpr int fixedSize = renlib::boardSize;
constexpr char centreCode = 0x78;

RecordFault faultAtByte(qsizetype offset, Cause cause, const QString &detail = {})
{
    return {cause, detail, RecordFault::Unit::Byte, offset + 1};
}

/// The nodes of a library, in depth-first order.
class LibraryReader
{
public:
    LibraryReader(const QByteArray &bytes, Decoder &decoder)
        : m_bytes(bytes)
        , m_decoder(decoder)
        , m_offset(bytes.startsWith(centreCode) ? 0 : renlib::headerSize)
    {
    }

    Fault read(GameTree &tree, Collector &games)
    {
        if (m_offset > m_bytes.size())
            return faultAtByte(m_bytes.size(), Cause::Truncated);
        std::vector<NodeId> forks;
        NodeId parent = NodeId::Root;
        bool isWhole = true;
        for (int count = 0; hasPair(); ++count) {
            if (Fault fault = games.count(1))
                return fault;
            const auto [code, flags] = takePair();
            const std::optional<Texts> texts = takeTexts(flags);
            if (!texts)
                return faultAtByte(m_bytes.size(), Cause::Truncated);

            const bool isMove = !(flags & OnlyBoardText) && (code != 0 || count > 0);
            const NodeId node = isMove ? tree.follow(parent, actionFor(moveOf(code))) : parent;
            addComment(tree, node, texts->comment.toStdString());
            if (isMove)
                keepFlags(tree, node, flags);
            // RenLib shows a move's board text on its point while the move is still to be played.
            if (code != 0 && !texts->boardText.isEmpty())
                m_labels[parent][*moveOf(code)] = renlib::markOf(texts->boardText);

            if (flags & HasSibling)
                forks.push_back(parent);
            if (std::ssize(forks) > maxNesting)
                return faultAtByte(m_offset, Cause::TooDeep, QString::number(maxNesting));
            parent = node;
            isWhole = (flags & IsLeaf) && forks.empty();
            if ((flags & IsLeaf) && !forks.empty()) {
                parent = forks.back();
                forks.pop_back();
            }
        }
        if (!isWhole)
            games.notify(Notice{Notice::Kind::MovesMissing, RecordText::unterminated()});
        for (const auto &[node, labels] : m_labels)
            tree.setProperties(node, withMarks(tree.properties(node), labels));
        return std::nullopt;
    }

private:
    struct Texts
    {
        QString comment;
        QString boardText;
    };

    using enum renlib::Flag;

    /// A move that the file has twice keeps both comments.
    static void addComment(GameTree &tree, NodeId node, const std::string &comment)
    {
        if (const std::string_view old = tree.comment(node); !comment.empty() && old != comment)
            tree.setComment(node, old.empty() ? comment : std::string(old) + '\n' + comment);
    }

    static void keepFlags(GameTree &tree, NodeId node, int flags)
    {
        std::string properties;
        for (const auto &[flag, property] : renlib::flagProperties)
            properties += (flags & flag) ? property : "";
        if (!properties.empty())
            tree.setProperties(node, properties);
    }

    static Move moveOf(int code)
    {
        return code == 0 ? std::nullopt : Move({(code - 1) % 16, (code - 1) / 16});
    }

    bool hasPair() const { return m_offset + 2 <= m_bytes.size(); }

    std::array<quint8, 2> takePair()
    {
        m_offset += 2;
        return {quint8(m_bytes[m_offset - 2]), quint8(m_bytes[m_offset - 1])};
    }

    /// Either may be empty. Nothing if the file ends within what the flags promise.
    std::optional<Texts> takeTexts(int flags)
    {
        if ((flags & HasExtension) && !hasPair())
            return std::nullopt;
        const bool hasBoardText = (flags & HasExtension) && (takePair()[1] & 1);

        QString comment;
        if (flags & (HasComment | HasOldComment)) {
            const bool isOld = !(flags & HasComment);
            const auto text = takeText(isOld);
            if (!text)
                return std::nullopt;
            comment = isOld ? fromSwedish(*text) : m_decoder.decode(*text).characters;
        }
        const auto boardText = hasBoardText ? takeText(false) : QByteArrayView();
        if (!boardText)
            return std::nullopt;
        // Backspace divides the title from the body.
        return Texts{comment.replace(u'\b', u'\n').remove(u'\r').trimmed(),
                     boardText->isEmpty() ? QString()
                                          : m_decoder.decode(*boardText).characters.simplified()};
    }

    /// Text is padded to an even length. The old kind ends with a character that has its top bit.
    std::optional<QByteArrayView> takeText(bool isOld)
    {
        const QByteArrayView rest = QByteArrayView(m_bytes).sliced(m_offset);
        const auto *last = std::ranges::find_if(
            rest, [isOld](char byte) { return isOld ? (byte & 0x80) != 0 : byte == 0; });
        if (last == rest.end())
            return std::nullopt;
        const qsizetype length = last - rest.begin();
        m_offset = std::min(m_offset + length / 2 * 2 + 2, m_bytes.size());
        return rest.first(isOld ? length + 1 : length);
    }

    static QString fromSwedish(QByteArrayView bytes)
    {
        constexpr QByteArrayView substitutes("}{|][\\");
        constexpr QStringView letters(u"åäöÅÄÖ");
        QString text;
        for (const char byte : bytes) {
            const char plain = static_cast<char>(byte & 0x7F);
            const qsizetype letter = substitutes.indexOf(plain);
            text += letter < 0 ? QLatin1Char(plain) : letters[letter];
        }
        return text.remove(QChar::Null);
    }

    const QByteArray &m_bytes;
    Decoder &m_decoder;
    qsizetype m_offset;
    std::map<NodeId, Marks> m_labels;
};

} // namespace

bool isRenLib(const QByteArray &bytes, bool isNamedLib)
{
    return bytes.startsWith(renlib::signature) || (isNamedLib && bytes.startsWith(centreCode));
}

Fault readRenLib(const QByteArray &bytes, Decoder &decoder, Collector &games)
{
    Draft draft;
    draft.record.rule = Rule::Renju;
    if (Fault fault = LibraryReader(bytes, decoder).read(draft.record.tree, games))
        return fault;
    games.add(std::move(draft));
    return std::nullopt;
}

bool hasPosLength(const QByteArray &bytes)
{
    return !bytes.isEmpty() && bytes.size() == quint8(bytes.front()) + 1;
}

bool isSurelyPos(const QByteArray &bytes)
{
    // Text soon repeats a character, and a game never repeats a point. But a line break or a space
    // in front of text counts too few moves to tell.
    const int count = bytes.isEmpty() ? 0 : quint8(bytes.front());
    if (bytes.size() <= count || (count <= ' ' && QChar::isSpace(count) && bytes.isValidUtf8()))
        return false;
    const QByteArray codes = bytes.mid(1, count);
    return std::ranges::all_of(
        codes, [&codes](char code) { return quint8(code) == passCode || codes.count(code) == 1; });
}

Fault readPos(const QByteArray &bytes, Collector &games)
{
    const auto hex = [&bytes](qsizetype at) { return QString("0x" + bytes.mid(at, 1).toHex()); };

    if (bytes.isEmpty())
        return RecordFault{Cause::Empty};
    const qsizetype length = quint8(bytes.front()) + 1;
    if (bytes.size() < length)
        return faultAtByte(bytes.size(), Cause::Truncated);

    std::vector<Move> moves;
    for (qsizetype offset = 1; offset < length; ++offset) {
        const int code = quint8(bytes[offset]);
        if (code >= fixedSize * fixedSize && code != passCode)
            return faultAtByte(offset, Cause::BadPoint, hex(offset));
        moves.push_back(code == passCode ? Move() : Point{code % fixedSize, code / fixedSize});
    }
    Draft draft = Draft::of(fixedSize, moves);
    draft.record.rule = Rule::Renju;
    games.add(std::move(draft));
    return std::nullopt;
}

} // namespace lian::records
