#include "records/Collector.h"

#include "core/Names.h"
#include "gomoku/Notation.h"
#include "records/SgfWriter.h"

#include <algorithm>

namespace lian::records {

using namespace gomoku;

namespace {

DroppedMove describe(const Record &record, const IllegalMove &illegal)
{
    const Move move = record.move(illegal.node);
    const auto number = static_cast<int>(record.tree.pathTo(illegal.node).size());
    if (move && !record.start.board.contains(*move))
        return {DropCause::OffBoard, number,
                QStringLiteral("%1,%2").arg(move->x + 1).arg(move->y + 1)};

    DropCause cause = DropCause::GameOver;
    if (illegal.refusal == Refusal::Occupied)
        cause = DropCause::Occupied;
    else if (illegal.refusal == Refusal::PassNotAllowed)
        cause = DropCause::PassNotAllowed;
    return {cause, number, QString::fromStdString(formatMove(move, record.boardSize()))};
}

/// A rule that allows the first move which the record's own rule, and no other cause, refuses.
std::optional<Rule> ruleThatAllows(const Record &record, const std::vector<IllegalMove> &illegal)
{
    const auto first = std::ranges::find_if(illegal, [](const IllegalMove &move) {
        return move.refusal == Refusal::GameOver || move.refusal == Refusal::PassNotAllowed;
    });
    if (first == illegal.end())
        return std::nullopt;
    for (const Rule rule : allValues<Rule>()) {
        if (afterMoves(GameState({rule, record.boardSize()}, record.start),
                       record.movesTo(first->node)))
            return rule;
    }
    return std::nullopt;
}

} // namespace

Draft Draft::of(int boardSize, std::span<const Move> moves)
{
    Draft draft;
    draft.record.start.board = Board(boardSize);
    draft.takesResultFromBoard = true;
    NodeId node = NodeId::Root;
    for (const Move move : moves)
        node = draft.record.tree.follow(node, actionFor(move));
    return draft;
}

void Draft::addOtherFifthMoves(std::span<const Move> offers)
{
    const NodeId end = record.lineEnd();
    const std::vector<NodeId> line = record.tree.pathTo(end);
    if (line.size() < 4)
        return;
    for (const Move offer : offers) {
        // Databases also have stray values here, which are no reason for a notice.
        if (offer && std::ranges::none_of(std::span(line).first(4), [&](NodeId node) {
                return record.move(node) == offer;
            }))
            record.tree.follow(line[3], actionFor(offer));
    }
    record.endMainLineAt(end);
}

void Draft::addProperty(const char *name, const QString &value)
{
    record.tree.setProperties(NodeId::Root,
                              std::string(record.tree.properties(NodeId::Root))
                                  + sgfProperty(name, value.trimmed().toStdString()).toStdString());
}

Collector::Collector(std::optional<Rule> rule, bool hasLimits)
    : m_rule(rule)
    , m_movesLeft(hasLimits ? maxMoves : std::numeric_limits<qsizetype>::max())
{
}

void Collector::add(Draft draft)
{
    m_drafts.push_back(std::move(draft));
}

Fault Collector::count(qsizetype moves)
{
    if (gameCount() >= maxGames)
        return RecordFault{RecordFault::Cause::TooManyGames, QString::number(maxGames)};
    m_movesLeft -= moves;
    if (m_movesLeft < 0)
        return RecordFault{RecordFault::Cause::TooManyMoves, QString::number(maxMoves)};
    return std::nullopt;
}

void Collector::damage(const std::function<RecordFault()> &fault)
{
    if (std::exchange(m_lastDamageGame, gameCount()) != gameCount() && m_damageCount++ == 0) {
        m_firstDamage = fault();
        m_firstDamageGame = gameCount();
    }
}

void Collector::notify(const std::optional<Notice> &notice)
{
    if (notice)
        m_set.notices.append(*notice);
}

void Collector::drop(const DroppedMove &move, int game)
{
    if (m_dropCount++ == 0) {
        m_firstDrop = move;
        m_firstDropGame = game;
    }
}

Result<RecordSet, RecordFault> Collector::take()
{
    if (m_damageCount >= gameCount())
        return m_damageCount > 0 ? m_firstDamage : RecordFault{RecordFault::Cause::Empty};
    if (m_damageCount > 0) {
        m_set.notices.append(
            {Notice::Kind::MovesMissing,
             RecordText::damaged(m_firstDamage, m_firstDamageGame + 1, m_damageCount - 1)});
    }

    m_set.games.reserve(m_drafts.size());
    for (int game = 0; game < gameCount(); ++game) {
        Record &record = m_drafts[game].record;
        prune(m_drafts[game], game);
        if (m_drafts[game].takesResultFromBoard && !record.result && record.wording.result.empty())
            record.result = resultOf(record.stateAt(record.lineEnd()));
        m_set.games.push_back(std::move(record));
        m_set.namesRule.push_back(m_drafts[game].namesRule);
    }
    if (hasDropped()) {
        const int game = gameCount() > 1 ? m_firstDropGame + 1 : 0;
        m_set.notices.append(
            {Notice::Kind::MovesMissing, RecordText::dropped(m_firstDrop, game, m_dropCount - 1)});
    }
    return std::move(m_set);
}

void Collector::prune(Draft &draft, int game)
{
    Record &record = draft.record;
    if (!draft.namesRule && m_rule)
        record.rule = *m_rule;
    std::vector<IllegalMove> illegal = illegalMoves(record, record.rule);

    // A pass, or play after a foul or an overline, shows which rule an unlabelled game followed.
    if (const auto other = draft.namesRule ? std::nullopt : ruleThatAllows(record, illegal)) {
        std::vector<IllegalMove> fewer = illegalMoves(record, *other);
        if (fewer.size() < illegal.size()) {
            record.rule = *other;
            illegal = std::move(fewer);
        }
    }

    // A variation must not slip into the main line in place of a move that is dropped.
    const std::vector<NodeId> mainLine = record.tree.pathTo(record.lineEnd());
    NodeId end = record.lineEnd();
    if (!illegal.empty() && std::ranges::count(mainLine, illegal.front().node) > 0)
        end = record.tree.parent(illegal.front().node);
    for (const IllegalMove &move : illegal) {
        drop(hasDropped() ? DroppedMove() : describe(record, move), game);
        record.tree.remove(move.node);
    }
    record.endMainLineAt(end);
}

QString excerpt(QStringView text)
{
    constexpr qsizetype longest = 20;
    QString shown = text.trimmed().left(longest).toString().section(u'\n', 0, 0).trimmed();
    std::ranges::replace_if(
        shown, [](QChar c) { return !c.isPrint(); }, QChar(QChar::ReplacementCharacter));
    return shown;
}

RecordFault faultAt(QStringView text, qsizetype offset, RecordFault::Cause cause,
                    const QString &detail)
{
    return {cause, detail, RecordFault::Unit::Line, text.left(offset).count(u'\n') + 1};
}

RecordFault faultOfForeign(QStringView text)
{
    const QStringView content = text.trimmed();
    if (content.isEmpty())
        return {RecordFault::Cause::Empty};
    return faultAt(text, content.data() - text.data(), RecordFault::Cause::Foreign,
                   excerpt(content));
}

} // namespace lian::records
