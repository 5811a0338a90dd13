#pragma once

#include "link/Cell.h"
#include "models/GridModel.h"

#include <functional>
#include <optional>
#include <vector>

namespace lian {

struct LinkCell
{
    link::Cell content;
    bool isSelected = false;
    bool isHinted = false;
    bool isTwin = false;

    friend bool operator==(const LinkCell &, const LinkCell &) = default;
};

/// The tiles that stand out.
struct LinkMarks
{
    std::optional<Point> selected;
    std::vector<Point> hinted;
    std::vector<Point> twins;
};

/// Presents the cells of a LinkBoard, or of a layout, as a table.
class LinkModel : public GridModel<LinkCell>
{
    Q_OBJECT

public:
    enum Role {
        ContentRole = Qt::UserRole, ///< link::Cell
        SelectedRole,
        MarkedRole, ///< Hinted, or a twin.
    };

    /// `kindName` says what is pictured on a kind of tile, for screen readers.
    explicit LinkModel(std::function<QString(int kind)> kindName, QObject *parent = nullptr);

    void setBoard(const Grid<link::Cell> &board, const LinkMarks &marks = {});

protected:
    QVariant cellData(Point point, const LinkCell &cell, int role) const override;

private:
    QString describe(Point point, const LinkCell &cell) const;

    std::function<QString(int)> m_kindName;
};

} // namespace lian
