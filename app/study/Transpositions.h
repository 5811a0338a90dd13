#pragma once

#include "base/Worker.h"
#include "gomoku/PositionIndex.h"
#include "records/Marks.h"
#include "study/RecordDocument.h"

#include <QTimer>

#include <set>

namespace lian {

/// What a record knows about the position on the board from other orders of moves and other
/// orientations. Its index is built off the window's thread, a moment after each edit.
class Transpositions : public QObject
{
    Q_OBJECT

public:
    /// In the orientation of the board.
    struct Knowledge
    {
        std::optional<gomoku::NodeId> source; ///< The first twin that has any of the rest.
        std::set<Point> moves;
        records::Marks marks;
        QStringList comments; ///< The start of each, but for the one that the node has itself.
    };

    explicit Transpositions(const RecordDocument &document);

    const Knowledge &known() const { return m_known; }
    /// For after each change of the document. It emits nothing.
    void follow();
    bool isBehind() const { return m_delay.isActive() || m_worker.isBusy(); }

signals:
    void changed();

private:
    void rebuild();
    void lookUp();

    const RecordDocument &m_document;
    quint64 m_version = 0;
    std::shared_ptr<const gomoku::PositionIndex> m_index;
    Knowledge m_known;
    QTimer m_delay;
    Worker m_worker;
};

} // namespace lian
