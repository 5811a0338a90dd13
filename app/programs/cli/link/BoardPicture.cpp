#include "programs/cli/link/BoardPicture.h"

#include "programs/cli/Console.h"

#include <algorithm>

namespace lian::cli {

using namespace link;

namespace {

constexpr QStringView letters = u"ABCDEFGHJKLMNPQRSTUVWXYZabdefghkmnqrtuy@$%&+=";

enum Arm { Left = 1, Right = 2, Up = 4, Down = 8 };

/// For each cell of the board and its ring, the sides by which the path leaves it.
Grid<int> armsOf(const LinkBoard &board, const Path &path)
{
    Grid<int> arms(board.width() + 2, board.height() + 2);
    for (std::size_t i = 1; i < path.size(); ++i) {
        const Point last = std::max(path[i - 1], path[i]) + Point{1, 1};
        Point p = std::min(path[i - 1], path[i]) + Point{1, 1};
        const bool across = p.y == last.y;
        while (p != last) {
            arms[p] |= across ? Right : Down;
            p = p + (across ? Point{1, 0} : Point{0, 1});
            arms[p] |= across ? Left : Up;
        }
    }
    return arms;
}

QString drawPath(int arms, int width)
{
    constexpr QStringView joints = u" ●●─●┘└ ●┐┌ │";
    return QString(width - 2, (arms & Left) != 0 ? u'─' : u' ') + joints[arms]
           + ((arms & Right) != 0 ? u'─' : u' ');
}

QString drawTile(Cell tile, bool asLetter, bool marked, int width, bool inColour)
{
    // Pale backgrounds from the 256-colour palette, under black text.
    constexpr std::array colours{217, 157, 153, 229, 183, 216, 123, 218, 149, 147, 252};
    constexpr QStringView suffixes = u" * +";
    const bool isHidden = tile.trait() == Trait::FaceDown && !marked;
    const int kind = isHidden ? 0 : tile.kind();
    QString face = isHidden ? "?" : "§";
    if (!isHidden && !tile.isKey())
        face = asLetter ? QString(letters[kind - 1]) : QString::number(kind);
    QString text = (marked ? u'[' + face + u']' : face + suffixes[static_cast<int>(tile.trait())])
                       .rightJustified(width);
    if (!inColour)
        return text;
    return QStringLiteral("\x1b[38;5;16;48;5;%1%2m%3\x1b[0m")
        .arg(QString::number(colours[kind % colours.size()]), marked ? ";7" : "", text);
}

int lastKindOn(const LinkBoard &board)
{
    int last = 0;
    for (const Cell cell : board.cells().cells())
        last = std::max(last, cell.isTile() && !cell.isKey() ? cell.kind() : 0);
    return last;
}

} // namespace

QString faceOf(const LinkBoard &board, int kind)
{
    return std::max(lastKindOn(board), kind) <= letters.size() ? QString(letters[kind - 1])
                                                               : QString::number(kind);
}

QString drawBoard(const LinkBoard &board, const Marks &marks, bool inColour)
{
    const int lastKind = lastKindOn(board);
    const bool asLetters = lastKind <= letters.size();
    const int width = asLetters ? 3 : static_cast<int>(QString::number(lastKind).size()) + 2;
    const Grid<int> arms = armsOf(board, marks.path);

    const auto drawCell = [&](Point p) -> QString {
        if (board.hasTileAt(p)) {
            const bool marked = std::ranges::find(marks.tiles, p) != marks.tiles.end();
            return drawTile(board[p], asLetters, marked, width, inColour);
        }
        if (!board.contains(p) || arms[p + Point{1, 1}] != 0)
            return drawPath(arms[p + Point{1, 1}], width);
        return board[p].isSolid() ? QString(width, board[p].isLock() ? u'▒' : u'#')
                                  : QStringLiteral(". ").rightJustified(width);
    };

    QString text(2 + width, u' ');
    for (int x = 0; x < board.width(); ++x)
        text += QString::number(x + 1).rightJustified(width - 1) + u' ';
    for (int y = -1; y <= board.height(); ++y) {
        text +=
            u'\n' + (board.contains({0, y}) ? QString::number(y + 1) : QString()).rightJustified(2);
        for (int x = -1; x <= board.width(); ++x)
            text += drawCell({x, y});
    }
    return text + u'\n';
}

bool terminalHasColour()
{
#ifdef Q_OS_UNIX
    return isOutputATerminal() && qEnvironmentVariableIsEmpty("NO_COLOR")
           && qEnvironmentVariable("TERM") != u"dumb";
#else
    return false;
#endif
}

} // namespace lian::cli
