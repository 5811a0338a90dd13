#include "play/LevelEditor.h"

#include "link/Notation.h"

#include <QSaveFile>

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
    m_writer.setMaxThreadCount(1);
    const LevelDraft draft = m_slot.load<LevelDraft>().value_or(LevelDraft{emptyLayout()});
    m_history.reset({draft.layout});
    m_unmodified = draft.isModified ? Layout() : draft.layout;
    m_path = draft.path;
}

void LevelEditor::clear()
{
    open(emptyLayout(), {});
}

void LevelEditor::open(const Layout &layout, const QString &path)
{
    ++m_levelNumber;
    m_history.reset({layout});
    m_unmodified = layout;
    m_path = path;
    goTo(0);
}

void LevelEditor::saveAs(const QString &path)
{
    m_writer.start([this, path, layout = layout(), number = m_levelNumber] {
        QSaveFile file(path);
        if (!file.open(QIODevice::WriteOnly)
            || file.write(QByteArray::fromStdString(formatLayout(layout))) < 0 || !file.commit()) {
            emit saveFailed(path, file.errorString());
            return;
        }
        QMetaObject::invokeMethod(this, [this, path, layout, number] {
            if (number == m_levelNumber) {
                m_path = path;
                m_unmodified = layout;
                onEdited();
            }
            emit saved(path);
        });
    });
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

void LevelEditor::onEdited()
{
    m_slot.save(LevelDraft{layout(), m_path, isModified()}, worthOf(isModified()));
    check();
}

} // namespace lian
