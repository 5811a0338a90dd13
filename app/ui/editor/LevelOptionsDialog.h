#pragma once

#include "link/Layout.h"
#include "ui/kit/Dialog.h"

namespace lian {

/// Edits everything about a level but its drawing.
class LevelOptionsDialog : public Dialog
{
    Q_OBJECT

public:
    LevelOptionsDialog(const link::Layout &layout, QWidget *parent);

    /// A smaller grid keeps the top left of the drawing.
    link::Layout level() const;

private:
    link::Layout m_level;
    int m_rows;
    int m_columns;
};

} // namespace lian
