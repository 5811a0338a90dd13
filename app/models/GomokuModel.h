#pragma once

#include "gomoku/GameState.h"
#include "models/GridModel.h"
#include "records/Marks.h"
#include "review/Idea.h"
#include "review/Threats.h"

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

/// A move that the record has from the position, or from its twin elsewhere.
enum class Branch { None, MainLine, Variation, Transposed };

/// What is shown on top of a position.
struct GomokuMarks
{
    std::optional<Point> hint;
    std::vector<Point> line; ///< Stones that might be played, by turns.
    gomoku::Stone lineStarter = gomoku::Stone::Black;
    std::map<Point, PointLabel> labels;
    std::map<Point, records::Mark> authors;
    std::map<Point, Branch> branches;
    review::Rows rows;
    /// Stones that are not there: about to be played, or taken back for the sake of a line.
    std::map<Point, gomoku::Stone> faint;
    std::optional<review::Area> area; ///< In which to look.
    std::optional<std::vector<Point>> forbidden; ///< In place of the position's own.
    std::optional<gomoku::Zone> zone; ///< Where the next stone must go.
    int firstNumber = 1; ///< The move that is numbered 1. Earlier ones have no number.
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
    gomoku::Stone faintStone = gomoku::Stone::None;
    std::optional<review::Row::Kind> row; ///< The longest that is drawn through it.
    bool isInArea = false;
    bool isInZone = false;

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
        FaintStoneRole, ///< gomoku::Stone
        ZoneRole,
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
    const GomokuMarks &marks() const { return m_shownMarks; }
    /// For when the marks have changed, and the controller has not.
    void refresh();

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

protected:
    QVariant cellData(Point point, const GomokuCell &cell, int role) const override;

private:
    QString describe(Point point, const GomokuCell &cell) const;

    std::function<const gomoku::GameState &()> m_state;
    Marker m_marks;
    GomokuMarks m_shownMarks;
};

} // namespace lian
