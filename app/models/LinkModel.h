#pragma once

#include "link/Cell.h"
#include "models/GridModel.h"

#include <functional>

namespace lian {

class LevelEditor;
class LinkController;

struct LinkCell
{
    link::Cell content;
    bool isSelected = false;
    bool isHinted = false;
    bool isTwin = false;
    bool isSuggested = false;
    bool isStarred = false; ///< It is of a kind to collect.

    friend bool operator==(const LinkCell &, const LinkCell &) = default;
};

/// Presents a controller's LinkBoard, or the editor's layout, as a table, and follows it.
class LinkModel : public GridModel<LinkCell>
{
    Q_OBJECT

public:
    enum Role {
        ContentRole = Qt::UserRole, ///< link::Cell
        SelectedRole,
        StarredRole,
        MarkedRole, ///< Hinted, suggested, or a twin.
    };

    /// Says what is pictured on a kind of tile, for screen readers.
    using KindName = std::function<QString(int kind)>;

    /// Of the seat that many places after the controller's own.
    LinkModel(const LinkController &game, int place, KindName kindName);
    LinkModel(const LevelEditor &editor, KindName kindName);

protected:
    QVariant cellData(Point point, const LinkCell &cell, int role) const override;

private:
    void read(const LinkController &game, int place);
    QString nameOf(link::Cell content) const;
    QString describe(Point point, const LinkCell &cell) const;

    KindName m_kindName;
};

} // namespace lian
