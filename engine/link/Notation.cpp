#include "link/Notation.h"

#include "core/Names.h"

#include <charconv>
#include <map>
#include <set>

namespace lian::link {
namespace {

using Cause = LayoutError::Cause;

constexpr std::string_view spaces = " \t\v\f";

std::string_view trimmed(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

/// Cuts `text` at the first of `separators`, and returns what came before.
std::string_view takeUntil(std::string_view &text, std::string_view separators)
{
    const std::string_view head = text.substr(0, text.find_first_of(separators));
    text.remove_prefix(head.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    return head;
}

std::string lowered(std::string_view text)
{
    std::string result(text);
    std::ranges::transform(result, result.begin(), asciiLower);
    return result;
}

std::optional<int> parseNumber(std::string_view text, int limit)
{
    int number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() || number < 0 || number > limit)
        return std::nullopt;
    return number;
}

constexpr std::array<std::pair<char, Cell>, 5> signs{{{'.', Cell()},
                                                      {'#', Cell::wall()},
                                                      {'?', Cell::blank()},
                                                      {'K', Cell::key()},
                                                      {'L', Cell::lock()}}};
/// In the order of the traits that follow None.
constexpr std::string_view suffixes = "*~+";

std::optional<Cell> parseCell(std::string_view text)
{
    if (const std::size_t suffix = suffixes.find(text.back());
        suffix != std::string_view::npos && text.size() > 1) {
        const std::optional<Cell> bare = parseCell(text.substr(0, text.size() - 1));
        if (!bare || bare->trait() != Trait::None || !(bare->isTile() || bare->isBlank()))
            return std::nullopt;
        return bare->with(static_cast<Trait>(suffix + 1));
    }
    for (const auto &[sign, cell] : signs) {
        if (text.size() == 1 && asciiLower(text.front()) == asciiLower(sign))
            return cell;
    }
    if (const auto kind = parseNumber(text, maxKind); kind && *kind > 0)
        return Cell::tile(*kind);
    return std::nullopt;
}

bool hasTwoSuffixes(std::string_view text)
{
    return text.size() > 2
           && text.find_first_not_of(suffixes, text.size() - 2) == std::string_view::npos;
}

std::string formatCell(Cell cell)
{
    const auto *sign =
        std::ranges::find(signs, cell.with(Trait::None), &std::pair<char, Cell>::second);
    std::string text =
        sign == signs.end() ? std::to_string(cell.kind()) : std::string(1, sign->first);
    if (cell.trait() != Trait::None)
        text += suffixes[static_cast<std::size_t>(cell.trait()) - 1];
    return text;
}

class Parser
{
public:
    enum class Wanted { Draft, Layout, Board };

    explicit Parser(Wanted wanted)
        : m_wanted(wanted)
    {
    }

    Result<Layout, LayoutError> parse(std::string_view text)
    {
        while (!text.empty()) {
            ++m_line;
            std::string_view line = trimmed(takeUntil(text, "\r\n"));
            if (line.empty())
                continue;
            std::optional<LayoutError> failure;
            if (line.find(':') == std::string_view::npos) {
                failure = readRow(line);
            } else {
                const std::string key = lowered(trimmed(takeUntil(line, ":")));
                failure = readOption(key, trimmed(line));
            }
            if (failure)
                return *failure;
        }
        return finish();
    }

private:
    struct Occurrences
    {
        int count = 0;
        int lastLine = 0;
    };

    LayoutError error(Cause cause, std::string_view text = {}, int found = 0, int limit = 0) const
    {
        constexpr std::size_t longestExcerpt = 24;
        return {cause, m_line, std::string(text.substr(0, longestExcerpt)), found, limit};
    }

    std::optional<LayoutError> readRow(std::string_view line)
    {
        if (m_rows.size() == maxSide)
            return error(Cause::TooManyRows);
        std::vector<Cell> row;
        for (; !line.empty(); line = trimmed(line)) {
            const std::string_view word = takeUntil(line, spaces);
            if (hasTwoSuffixes(word))
                return error(Cause::TwoSuffixes, word);
            const std::optional<Cell> cell = parseCell(word);
            if (!cell)
                return error(Cause::BadCell, word);
            if (cell->isBlank() && m_wanted == Wanted::Board)
                return error(Cause::BlankInBoard);
            if (row.size() == maxSide)
                return error(Cause::TooManyColumns);
            if (cell->isTile())
                m_kinds[cell->kind()] = {m_kinds[cell->kind()].count + 1, m_line};
            if (cell->isLock() && m_firstLockLine == 0)
                m_firstLockLine = m_line;
            row.push_back(*cell);
        }
        if (!m_rows.empty() && row.size() != m_rows.front().size()) {
            return error(Cause::RaggedRow, {}, static_cast<int>(row.size()),
                         static_cast<int>(m_rows.front().size()));
        }
        m_rows.push_back(std::move(row));
        return std::nullopt;
    }

    std::optional<LayoutError> readOption(const std::string &key, std::string_view value)
    {
        if (!m_keys.insert(key).second)
            return error(Cause::RepeatedKey, key);
        if (key == "version")
            return readVersion(value);
        if (key == "shift")
            return readName(m_layout.shift, value, Cause::UnknownShift);
        if (key == "edge")
            return readName(m_layout.edge, value, Cause::UnknownEdge);
        if (key == "kinds")
            return readNumber(m_layout.kinds, key, value, maxSide * maxSide / 2);
        if (key == "time")
            return readNumber(m_layout.seconds, key, value, maxSeconds);
        if (key == "par")
            return readNumber(m_layout.par, key, value, maxSeconds);
        if (key == "goal")
            return readGoal(value);
        if (key == "hints")
            return readNumber(m_layout.items.hints, key, value, maxItems);
        if (key == "shuffles")
            return readNumber(m_layout.items.shuffles, key, value, maxItems);
        if (key == "bombs")
            return readNumber(m_layout.items.bombs, key, value, maxItems);
        if (key == "kinder") {
            m_layout.kinder = lowered(value) == "yes";
            if (!m_layout.kinder && lowered(value) != "no")
                return error(Cause::NotYesOrNo, key);
        } else if (key == "name") {
            m_layout.name = value;
        } else {
            return error(Cause::UnknownKey, key);
        }
        return std::nullopt;
    }

    std::optional<LayoutError> readVersion(std::string_view value) const
    {
        if (parseNumber(value, linkFileVersion))
            return std::nullopt;
        return error(Cause::NewerVersion, value);
    }

    std::optional<LayoutError> readGoal(std::string_view value)
    {
        std::string_view rest = value;
        const auto kind = fromName<Goal::Kind>(takeUntil(rest, spaces));
        m_layout.goal = {kind.value_or(Goal::Kind::Clear),
                         parseNumber(trimmed(rest), maxKind).value_or(0)};
        if (kind && (m_layout.goal.takesCount() ? m_layout.goal.count > 0 : rest.empty()))
            return std::nullopt;
        return error(Cause::UnknownGoal, value);
    }

    template <typename Enum>
    std::optional<LayoutError> readName(Enum &target, std::string_view value, Cause cause) const
    {
        const std::optional<Enum> named = fromName<Enum>(value);
        if (!named)
            return error(cause, value);
        target = *named;
        return std::nullopt;
    }

    std::optional<LayoutError> readNumber(int &target, std::string_view key, std::string_view value,
                                          int limit) const
    {
        const std::optional<int> number = parseNumber(value, limit);
        if (!number)
            return error(Cause::BadNumber, key, 0, limit);
        target = *number;
        return std::nullopt;
    }

    Result<Layout, LayoutError> finish()
    {
        if (m_rows.empty())
            return LayoutError{Cause::NoRows};
        Grid<Cell> &cells = m_layout.cells;
        cells = {static_cast<int>(m_rows.front().size()), static_cast<int>(m_rows.size())};
        for (const Point p : cells.points())
            cells[p] = m_rows[p.y][p.x];

        const Occurrences keys = m_kinds[keyKind];
        m_kinds.erase(keyKind);
        if (m_wanted != Wanted::Draft && keys.count != 0 && keys.count != 2)
            return LayoutError{Cause::KeyCount, keys.lastLine, {}, keys.count};
        if (m_wanted != Wanted::Draft && keys.count == 0 && m_firstLockLine > 0)
            return LayoutError{Cause::LockWithoutKeys, m_firstLockLine};

        // Where there are blanks, the dealer finds partners for odd tiles.
        if (std::ranges::none_of(cells.cells(), &Cell::isBlank)) {
            for (const auto &[kind, seen] : m_kinds) {
                if (seen.count % 2 != 0)
                    return LayoutError{Cause::OddKind, seen.lastLine, std::to_string(kind),
                                       seen.count};
            }
        }
        return m_layout;
    }

    Wanted m_wanted;
    int m_line = 0;
    int m_firstLockLine = 0;
    Layout m_layout;
    std::vector<std::vector<Cell>> m_rows;
    std::set<std::string> m_keys;
    std::map<int, Occurrences> m_kinds;
};

std::string option(std::string_view key, std::string_view value)
{
    return std::string(key).append(": ").append(value).append("\n");
}

bool hasSpecialCells(const Grid<Cell> &cells)
{
    return std::ranges::any_of(cells.cells(), &Cell::isSpecial);
}

std::string formatRows(const Grid<Cell> &cells)
{
    std::string text;
    for (const Point p : cells.points())
        text.append(formatCell(cells[p])).push_back(p.x + 1 == cells.width() ? '\n' : ' ');
    return text;
}

} // namespace

Result<Layout, LayoutError> parseLayout(std::string_view text)
{
    return Parser(Parser::Wanted::Layout).parse(text);
}

Result<Layout, LayoutError> parseDraft(std::string_view text)
{
    return Parser(Parser::Wanted::Draft).parse(text);
}

Result<LinkBoard, LayoutError> parseBoard(std::string_view text)
{
    auto layout = Parser(Parser::Wanted::Board).parse(text);
    if (!layout)
        return layout.error();
    return LinkBoard(std::move(layout->cells), layout->shift, layout->edge);
}

std::string formatLayout(const Layout &layout)
{
    const bool isPlain = !hasSpecialCells(layout.cells) && layout.goal == Goal() && layout.par == 0;
    std::string text = option("version", isPlain ? "1" : "2");
    if (!layout.name.empty()) {
        std::string name = layout.name;
        std::ranges::replace_if(name, [](char c) { return c == '\n' || c == '\r'; }, ' ');
        text += option("name", name);
    }
    text += option("shift", nameOf(layout.shift)) + option("edge", nameOf(layout.edge));
    if (layout.kinds > 0)
        text += option("kinds", std::to_string(layout.kinds));
    if (layout.kinder)
        text += option("kinder", "yes");
    text += option("time", std::to_string(layout.seconds));
    if (layout.par > 0)
        text += option("par", std::to_string(layout.par));
    if (const Goal goal = layout.goal; goal != Goal())
        text += option("goal", std::string(nameOf(goal.kind))
                                   + (goal.takesCount() ? ' ' + std::to_string(goal.count) : ""));
    text += option("hints", std::to_string(layout.items.hints));
    text += option("shuffles", std::to_string(layout.items.shuffles));
    text += option("bombs", std::to_string(layout.items.bombs));
    return text + formatRows(layout.cells);
}

std::string formatBoard(const LinkBoard &board)
{
    return (hasSpecialCells(board.cells()) ? option("version", "2") : "")
           + option("shift", nameOf(board.shift())) + option("edge", nameOf(board.edge()))
           + formatRows(board.cells());
}

std::string formatPoint(Point point)
{
    return std::to_string(point.y + 1) + ',' + std::to_string(point.x + 1);
}

std::string formatMove(Move move)
{
    return formatPoint(move.first) + ' ' + formatPoint(move.second);
}

} // namespace lian::link
