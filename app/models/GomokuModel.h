#pragma once

#include "gomoku/GameState.h"
#include "models/GridModel.h"

namespace lian {

struct GomokuCell
{
    gomoku::Stone stone = gomoku::Stone::None;
    int moveNumber = 0;
    bool isLastMove = false;
    bool isForbidden = false;
    bool isHinted = false;

    friend bool operator==(const GomokuCell &, const GomokuCell &) = default;
};

/// Presents a Gomoku board as a table. The headers are the board's coordinates.
class GomokuModel : public GridModel<GomokuCell>
{
    Q_OBJECT

public:
    enum Role {
        StoneRole = Qt::UserRole, ///< gomoku::Stone
        MoveNumberRole, ///< From 1; 0 where there is no stone.
        LastMoveRole,
        ForbiddenRole,
        HintRole,
    };

    using GridModel::GridModel;

    void setPosition(const gomoku::GameState &state, std::optional<Point> hint = {});

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

protected:
    QVariant cellData(Point point, const GomokuCell &cell, int role) const override;

private:
    QString describe(Point point, const GomokuCell &cell) const;
};

} // namespace lian
