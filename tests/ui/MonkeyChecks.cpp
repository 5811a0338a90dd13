#include "ui/MonkeyChecks.h"

#include "Files.h"
#include "models/GomokuModel.h"
#include "models/LinkModel.h"
#include "records/RecordFile.h"
#include "study/AnalysisDraft.h"
#include "text/LinkFile.h"

#include "ui/link/LinkPage.h"
#include <QDirIterator>
#include <QJsonDocument>

namespace lian::test {

namespace {

template <typename Content>
QString compare(const GridView &view, int role, int width, int height,
                const std::function<Content(Point)> &contentAt)
{
    if (view.model().columnCount() != width || view.model().rowCount() != height)
        return "The model has another size than the board";
    for (const Point point : view.cells()) {
        // A review shows a move faintly while a line stands in its place.
        const bool isFaint =
            view.cellData(point, GomokuModel::FaintStoneRole).template value<gomoku::Stone>()
            != gomoku::Stone::None;
        if (view.cellData(point, role).value<Content>() != contentAt(point)
            && !(std::is_same_v<Content, gomoku::Stone> && isFaint))
            return QString("The model differs from the board at %1,%2").arg(point.x).arg(point.y);
    }
    return {};
}

QString compare(const GridView &view, const gomoku::GameState &state)
{
    const gomoku::Board &board = state.board();
    return compare<gomoku::Stone>(view, GomokuModel::StoneRole, board.size(), board.size(),
                                  [&](Point point) { return board.at(point); });
}

QString compare(const GridView &view, const Grid<link::Cell> &cells)
{
    for (const Point point : view.cells()) {
        if (view.cellData(point, LinkModel::SelectedRole).toBool()
            && !view.cellData(point, LinkModel::ContentRole).value<link::Cell>().isTile())
            return "A cell without a tile is selected";
    }
    return compare<link::Cell>(view, LinkModel::ContentRole, cells.width(), cells.height(),
                               [&](Point point) { return cells[point]; });
}

/// A face that is down shows only while it is selected.
Grid<link::Cell> shownCells(const LinkController &game)
{
    Grid<link::Cell> cells = game.state().board().cells();
    for (const Point point : cells.points()) {
        cells[point] = game.shownCell(game.seat(), point);
        if (cells[point].trait() == link::Trait::FaceDown)
            cells[point] = point == game.selection()
                               ? cells[point].with(link::Trait::None)
                               : link::Cell::blank().with(link::Trait::FaceDown);
    }
    return cells;
}

template <Stored Value>
bool loadsAs(const QByteArray &bytes)
{
    return Value::fromJson(QJsonDocument::fromJson(bytes).object()).has_value();
}

bool loads(const QString &path, const QByteArray &bytes)
{
    using Loader = bool (*)(const QByteArray &);
    static const std::vector<std::pair<QString, Loader>> loaders{
        {"/gomoku-", loadsAs<SavedGomoku>},
        {"/link-", loadsAs<SavedLink>},
        {"/battle-", loadsAs<SavedBattle>},
        {"/network-", loadsAs<net::SavedRoom>},
        {"/editor-", loadsAs<LevelDraft>},
        {"/analysis-", loadsAs<AnalysisDraft>},
        {"/games/", loadsAs<ArchivedGame>},
        {"/records.json", loadsAs<HighScores>},
        {"/profile.json", loadsAs<ProfileCard>},
        {"/puzzles.json", loadsAs<PuzzleProgress>},
        {"/assisted.json", loadsAs<AssistedDeals>},
        {"/lian.ini", [](const QByteArray &ini) { return ini.contains("version=1"); }},
        {".link", [](const QByteArray &level) { return bool(LinkFile::readLayout(level)); }},
        {".png", [](const QByteArray &png) { return !QImage::fromData(png).isNull(); }},
        {"", [](const QByteArray &record) { return bool(records::read(record)); }},
    };
    // A profile's folder holds the same files as the first's.
    if (path.startsWith("/profiles/"))
        return loads(u'/' + path.section(u'/', 3), bytes);
    const auto loader = std::ranges::find_if(loaders, [&](const auto &each) {
        return each.first.startsWith(u'/') ? path.startsWith(each.first)
                                           : path.endsWith(each.first);
    });
    return !path.contains(".kept-") && loader->second(bytes);
}

} // namespace

QString checkModel(const WindowDriver &driver)
{
    Page *page = driver.window.router().currentPage();
    const auto *view = qobject_cast<GridView *>(page->focusProxy());
    if (!view)
        return {};
    Profile &profile = driver.profile;
    if (const net::Guest *guest = profile.network.guest()) {
        if (!guest->match())
            return "A board is in view that belongs to no game";
        return guest->match()->gomoku() ? compare(*view, guest->match()->gomoku()->state())
                                        : compare(*view, shownCells(profile.remoteLink));
    }
    if (page->inherits("lian::GomokuPage"))
        return compare(*view, profile.gomoku.controller().state());
    if (page->inherits("lian::AnalysisPage"))
        return compare(*view, profile.workbench().current().state());
    if (page->inherits("lian::DrillPage"))
        return compare(*view, profile.drill.state());
    if (const auto *link = qobject_cast<const LinkPage *>(page))
        return compare(*view, shownCells(link->controller()));
    return compare(*view, profile.editor().layout().cells);
}

QString checkStoredFiles(const QString &folder, QSet<QByteArray> &seen)
{
    for (QDirIterator each(folder, QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
        const QString path = each.next().sliced(folder.size());
        if (path.endsWith(".lock"))
            continue;
        const QByteArray bytes = readFile(folder + path);
        if (!seen.contains(bytes) && !loads(path, bytes))
            return path + " does not load: " + bytes.left(2000);
        seen.insert(bytes);
    }
    return {};
}

} // namespace lian::test
