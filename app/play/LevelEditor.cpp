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
        if (const Cell cell = cells[point];
            cell.isTile() && !cell.isKey() && counts[cell.kind()] % 2 != 0)
            cells[point] = Cell::blank().with(cell.trait());
    }
}

} // namespace

class LevelEditor::Edit : public QUndoCommand
{
public:
    /// The name is translated when it is shown, as the language may change.
    Edit(const char *name, Layout &edited, Layout result, int stroke)
        : QUndoCommand(name)
        , m_edited(edited)
        , m_other(std::move(result))
        , m_stroke(stroke)
    {
    }

    void redo() override { std::swap(m_edited, m_other); }
    void undo() override { std::swap(m_edited, m_other); }
    int id() const override { return m_stroke; }
    bool mergeWith(const QUndoCommand *) override { return true; }

private:
    Layout &m_edited;
    Layout m_other;
    int m_stroke;
};

LevelEditor::LevelEditor(DataFolder &folder, QObject *parent)
    : QObject(parent)
    , m_slot(folder, "editor")
{
    const LevelDraft draft = m_slot.load<LevelDraft>().value_or(LevelDraft{emptyLayout()});
    m_layout = draft.layout;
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
    m_edits.clear();
    m_unmodified = m_layout = layout;
    m_origin = origin;
    onEdited();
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
    Layout painted = m_layout;
    painted.cells[point] = cell;
    edit(QT_TR_NOOP("Drawing"), std::move(painted));
}

void LevelEditor::setLayout(const Layout &layout)
{
    beginStroke();
    edit(QT_TR_NOOP("Options"), layout);
    beginStroke();
}

void LevelEditor::edit(const char *name, Layout layout)
{
    if (layout == m_layout)
        return;
    unfixOddKinds(layout.cells);
    m_edits.push(new Edit(name, m_layout, std::move(layout), m_stroke));
    onEdited();
}

void LevelEditor::undo()
{
    m_edits.undo();
    beginStroke();
    onEdited();
}

void LevelEditor::redo()
{
    m_edits.redo();
    beginStroke();
    onEdited();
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
