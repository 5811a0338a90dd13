#include "play/LevelEditor.h"

#include "link/Notation.h"
#include "text/LinkFile.h"

#include <map>

using namespace lian::link;

namespace lian {
namespace {

Layout emptyLayout()
{
    return {Grid<Cell>(14, 10)};
}

/// A file may fix tiles in place. When an edit takes one away, its twins are left to the dealer.
void unfixOddKinds(Grid<Cell> &cells)
{
    std::map<int, int> counts;
    for (const Cell cell : cells.cells())
        counts[cell.isTile() ? cell.kind() : 0] += 1;
    for (const Point point : cells.points()) {
        if (cells[point].isTile() && counts[cells[point].kind()] % 2 != 0)
            cells[point] = Cell::blank();
    }
}

} // namespace

LevelEditor::LevelEditor(DataFolder &folder, QObject *parent)
    : QObject(parent)
    , m_slot(folder, "editor")
{
    const LevelDraft draft = m_slot.load<LevelDraft>().value_or(LevelDraft{emptyLayout()});
    m_history.reset({draft.layout});
    m_unmodified = draft.isModified ? Layout() : draft.layout;
    m_origin = draft.origin;
}

void LevelEditor::clear()
{
    open(emptyLayout(), {});
}

void LevelEditor::open(const Layout &layout, const Origin &origin)
{
    ++m_levelNumber;
    m_history.reset({layout});
    m_unmodified = layout;
    m_origin = origin;
    goTo(0);
}

Savable LevelEditor::savable()
{
    return {
        .origin = m_origin,
        .suffixes = {"link"},
        .encode = [layout = layout()](const QString &) -> Result<Savable::Content, QString> {
            const auto bytes = LinkFile::write(layout);
            if (!bytes)
                return bytes.error();
            return Savable::Content{*bytes};
        },
        .onSaved =
            [this, layout = layout(), number = m_levelNumber](const Origin &origin) {
                if (number != m_levelNumber)
                    return false;
                m_origin = origin;
                m_unmodified = layout;
                onEdited();
                return !isModified();
            },
    };
}

void LevelEditor::paint(Point point, Cell cell)
{
    if (layout().cells[point] == cell)
        return;
    if (!std::exchange(m_isStrokeInHistory, true))
        m_history.push(layout());
    m_history.amend().cells[point] = cell;
    unfixOddKinds(m_history.amend().cells);
    onEdited();
}

void LevelEditor::setLayout(const Layout &layout)
{
    if (layout == m_history.current())
        return;
    m_history.push(layout);
    unfixOddKinds(m_history.amend().cells);
    goTo(m_history.index());
}

void LevelEditor::undo()
{
    if (canUndo())
        goTo(m_history.index() - 1);
}

void LevelEditor::redo()
{
    if (canRedo())
        goTo(m_history.index() + 1);
}

void LevelEditor::check()
{
    m_checker.run(
        [layout = layout()](const std::stop_token &) -> std::optional<DealError> {
            const auto dealt = deal(layout, 0);
            return dealt ? std::nullopt : std::optional(dealt.error());
        },
        [this](const std::optional<DealError> &problem) {
            m_problem = problem;
            emit changed();
        });
    emit changed();
}

void LevelEditor::goTo(int step)
{
    m_history.goTo(step);
    beginStroke();
    onEdited();
}

void LevelEditor::keepDraft()
{
    m_slot.save(LevelDraft{layout(), m_origin, isModified()}, worthOf(isModified()));
}

void LevelEditor::onEdited()
{
    keepDraft();
    check();
}

} // namespace lian
