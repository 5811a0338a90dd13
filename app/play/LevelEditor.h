#pragma once

#include "base/Worker.h"
#include "link/Dealer.h"
#include "storage/LevelDraft.h"
#include "storage/SaveSlot.h"

#include <QUndoStack>

namespace lian {

/// The level editor's document: a layout, its history, its file, and whether it can be dealt.
class LevelEditor : public QObject
{
    Q_OBJECT

public:
    explicit LevelEditor(DataFolder &folder, QObject *parent = nullptr);

    const link::Layout &layout() const { return m_layout; }
    const QString &path() const { return m_origin.path; }
    bool isModified() const { return layout() != m_unmodified; }

    /// The dealer has not answered for this layout yet.
    bool isChecking() const { return m_checker.isBusy(); }
    /// Why the layout cannot be dealt.
    const std::optional<link::DealError> &problem() const { return m_problem; }

    bool canUndo() const { return m_edits.canUndo(); }
    bool canRedo() const { return m_edits.canRedo(); }
    QString undoText() const { return tr(qPrintable(m_edits.undoText())); }
    QString redoText() const { return tr(qPrintable(m_edits.redoText())); }

    /// Starts from an empty grid.
    void clear();
    void open(const link::Layout &layout, const Origin &origin);
    Savable savable();
    /// Saves the draft. Every edit also does this.
    void keepDraft();

    /// The cells painted from here on are undone together.
    void beginStroke() { ++m_stroke; }
    void paint(Point point, link::Cell cell);
    void setLayout(const link::Layout &layout);
    void undo();
    void redo();
    /// Asks the dealer. Every edit does so by itself.
    void check();

signals:
    void changed();

private:
    class Edit;

    void edit(const char *name, link::Layout layout);
    void onEdited();

    SaveSlot m_slot;
    link::Layout m_layout;
    QUndoStack m_edits;
    link::Layout m_unmodified;
    Origin m_origin;
    int m_levelNumber = 0; ///< Counts the levels opened, so that a late save marks only its own.
    int m_stroke = 0; ///< Edits with the same number merge.
    std::optional<link::DealError> m_problem;
    Worker m_checker;
};

} // namespace lian
