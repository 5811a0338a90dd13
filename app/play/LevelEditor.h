#pragma once

#include "link/Dealer.h"
#include "play/History.h"
#include "play/Worker.h"
#include "storage/LevelDraft.h"
#include "storage/SaveSlot.h"

namespace lian {

/// The level editor's document: a layout, its history, its file, and whether it can be dealt.
class LevelEditor : public QObject
{
    Q_OBJECT

public:
    explicit LevelEditor(DataFolder &folder, QObject *parent = nullptr);

    const link::Layout &layout() const { return m_history.current(); }
    const QString &path() const { return m_origin.path; }
    bool isModified() const { return layout() != m_unmodified; }

    /// The dealer has not answered for this layout yet.
    bool isChecking() const { return m_checker.isBusy(); }
    /// Why the layout cannot be dealt.
    const std::optional<link::DealError> &problem() const { return m_problem; }

    bool canUndo() const { return m_history.index() > 0; }
    bool canRedo() const { return m_history.index() < m_history.lastIndex(); }

    /// Starts from an empty grid.
    void clear();
    void open(const link::Layout &layout, const Origin &origin);
    Savable savable();
    /// Every edit does so by itself.
    void keepDraft();

    /// The cells painted from here on are undone together.
    void beginStroke() { m_isStrokeInHistory = false; }
    void paint(Point point, link::Cell cell);
    void setLayout(const link::Layout &layout);
    void undo();
    void redo();
    /// Asks the dealer. Every edit does so by itself.
    void check();

signals:
    void changed();

private:
    void goTo(int step);
    void onEdited();

    SaveSlot m_slot;
    History<link::Layout> m_history;
    link::Layout m_unmodified;
    Origin m_origin;
    int m_levelNumber = 0; ///< Counts the levels opened, so that a late save marks only its own.
    bool m_isStrokeInHistory = false;
    std::optional<link::DealError> m_problem;
    Worker m_checker;
};

} // namespace lian
