#pragma once

#include "gomoku/GameState.h"
#include "models/GridModel.h"
#include "records/Marks.h"

#include <functional>
#include <map>

namespace lian {

/// Lian's own short text on a point: a winning chance or a verdict's sign.
struct PointLabel
{
    enum class Tone { Plain, Good, Bad };

    QString text;
    QString spoken; ///< For a screen reader.
    Tone tone = Tone::Plain;

    friend bool operator==(const PointLabel &, const PointLabel &) = default;
};

/// A move that the record has from the position.
enum class Branch { None, MainLine, Variation };

/// What is shown on top of a position.
struct GomokuMarks
{
    std::optional<Point> hint;
    std::vector<Point> line; ///< Stones that might be played, by turns.
    gomoku::Stone lineStarter = gomoku::Stone::Black;
    std::map<Point, PointLabel> labels;
    std::map<Point, records::Mark> authors;
    std::map<Point, Branch> branches;
};

struct GomokuCell
{
    gomoku::Stone stone = gomoku::Stone::None;
    int moveNumber = 0;
    bool isLastMove = false;
    bool isForbidden = false;
    bool isHinted = false;
    gomoku::Stone lineStone = gomoku::Stone::None;
    int lineNumber = 0;
    PointLabel label;
    records::Mark authorsMark;
    Branch branch = Branch::None;

    friend bool operator==(const GomokuCell &, const GomokuCell &) = default;
};

/// Presents a Gomoku board as a table. The headers are the board's coordinates.
class GomokuModel : public GridModel<GomokuCell>
{
    Q_OBJECT

public:
    enum Role {
        StoneRole = Qt::UserRole, ///< gomoku::Stone
        MoveNumberRole, ///< From 1; 0 where there is no stone, or one that was set up.
        LastMoveRole,
        ForbiddenRole,
        HintRole,
        LineStoneRole, ///< gomoku::Stone
        LineNumberRole,
        LabelRole, ///< PointLabel
        AuthorsMarkRole, ///< records::Mark
        BranchRole, ///< Branch
    };

    using Marker = std::function<GomokuMarks()>;

    /// Of a position that stands still, and outlives the model.
    GomokuModel(const gomoku::GameState &state, const GomokuMarks &marks);

    /// Follows any controller that has a state() and says when it has changed().
    template <std::derived_from<QObject> Controller>
    GomokuModel(const Controller &controller, Marker marks)
        : m_state([&controller]() -> auto & { return controller.state(); })
        , m_marks(std::move(marks))
    {
        connect(&controller, &Controller::changed, this, &GomokuModel::refresh);
        refresh();
    }

    const gomoku::GameState &state() const { return m_state(); }
    bool showsLine() const { return m_showsLine; }
    /// For when the marks have changed, and the controller has not.
    void refresh();

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

protected:
    QVariant cellData(Point point, const GomokuCell &cell, int role) const override;

private:
    QString describe(Point point, const GomokuCell &cell) const;

    std::function<const gomoku::GameState &()> m_state;
    Marker m_marks;
    bool m_showsLine = false;
};

} // namespace lian
