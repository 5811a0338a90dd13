#include "ui/gomoku/Exports.h"

#include "gomoku/Notation.h"
#include "views/GomokuView.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>

namespace lian {

QImage diagramOf(const gomoku::GameState &state, BoardSkin skin, const GomokuMarks &marks)
{
    const GomokuModel model(state, marks);
    GomokuView view(model);
    view.setPalette(QPalette(Qt::white, Qt::white));
    view.setSkin(skin);
    view.setAnimated(false);
    view.setShowsNumbers(true);
    view.setWinningLine(state.isOver() ? state.outcome()->line : std::vector<Point>());
    view.resize(1010, 1010);
    return view.grab().toImage();
}

Savable savableDiagram(const gomoku::GameState &state, BoardSkin skin, const GomokuMarks &marks)
{
    const auto encode = [picture = diagramOf(state, skin, marks)](const QString &) {
        QBuffer png;
        picture.save(&png, "PNG");
        return Savable::Content{png.data()};
    };
    return {.suffixes = {"png"}, .encode = encode};
}

void copyMoves(const gomoku::GameState &state)
{
    QGuiApplication::clipboard()->setText(
        QString::fromStdString(gomoku::formatMoves(state.moves(), state.rules().size)));
}

} // namespace lian
