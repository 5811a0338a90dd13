#include "ui/help/HelpDialog.h"

#include "ui/frame/Words.h"
#include "ui/kit/Controls.h"
#include "ui/kit/Picker.h"
#include "views/art/Canvas.h"
#include "views/art/Diagrams.h"

#include <QScrollArea>
#include <QStackedWidget>

namespace lian {

HelpDialog::HelpDialog(const Preferences &preferences, GameKind game, QWidget *parent)
    : Dialog(parent, tr("How to Play"))
    , m_game(game)
{
    auto *sheets = new QStackedWidget;
    sheets->addWidget(newSheet(linkTopics(preferences.tileSet)));
    sheets->addWidget(newSheet(gomokuTopics(preferences.boardSkin)));
    const auto turnTo = [this, sheets] { sheets->setCurrentIndex(static_cast<int>(m_game)); };
    body()->addWidget(newButtonPicker(m_game, Words::name, turnTo));
    body()->addWidget(sheets, 1);
    turnTo();
    resize(680, 560);
}

std::vector<HelpDialog::Topic> HelpDialog::linkTopics(TileSet set) const
{
    const auto scene = [set, dark = isDark(palette().color(QPalette::Window))](
                           const QStringList &rows, const std::vector<link::Path> &paths) {
        return [=](QPainter &painter, const QRectF &rect) {
            paintLinkScene(painter, rect, rows, paths, set, Scenery::Meadow, dark);
        };
    };
    return {
        {tr("Link equal tiles"),
         tr("Two equal tiles go when a path through empty cells joins them with at most two turns. "
            "The path may run round the outside, unless the edge is closed. Clear the board to "
            "win."),
         scene({"......", "adbab.", "c..cd."},
               {{{0, 1}, {0, 0}, {3, 0}, {3, 1}}, {{0, 2}, {3, 2}}})},
        {tr("Order matters"),
         tr("Every deal can be cleared, but a careless pair can spoil it. Walls block paths, and "
            "in "
            "some games the tiles slide after each pair."),
         scene({"e#..fg", "..e#gf", "hi#.ih"}, {{{0, 0}, {0, 1}, {2, 1}}})},
        {tr("Special tiles"),
         tr("Ice breaks, and a hidden face turns up, when a tile beside it goes. A clock gives ten "
            "seconds. Link the two keys, and every lock opens."),
         scene({"*a.~c", "+b...", "K.L.K"}, {})},
        {tr("Marathon and battle"),
         tr("Both are under More Games. In a marathon a dead end costs a life, and each board "
            "earns one. In a battle the first to clear the deal wins. Each pair refills your time "
            "bar, and combos earn items to use or to throw.")},
        {tr("Hint, Shuffle and Bomb"),
         tr("A hint shows a pair that keeps the board winnable. A shuffle deals the tiles again so "
            "that they can be cleared. A bomb removes every pair within two cells, path or no "
            "path. Every fifth pair of a combo earns an item. A result is marked as assisted after "
            "a hint or an undo.")},
        {tr("Score"),
         tr("A pair scores 10, and up to five times that if each follows the last within three "
            "seconds. In a timed game each pair gives back two seconds, and the time left at the "
            "end is a bonus.")},
        keyboardTopic(),
    };
}

std::vector<HelpDialog::Topic> HelpDialog::gomokuTopics(BoardSkin skin)
{
    const auto scene = [skin](const QStringList &rows) {
        return [=](QPainter &painter, const QRectF &rect) {
            paintGomokuScene(painter, rect, rows, skin);
        };
    };
    return {
        {tr("Five in a row"),
         tr("Black and White take turns, Black first. Five in a row wins: across, down or "
            "diagonally. Under the standard rule six do not count. In Caro neither do five that "
            "are blocked at both ends; in Caro 6+ six always do."),
         scene({"..o.o...", ".XXXXXo.", "...o...."})},
        {tr("Threes and fours"),
         tr("A four must be blocked at once. So must an open three, or it becomes an open four, "
            "which cannot be stopped. You win by making two such threats with one stone."),
         scene({"..xxx...", "........", ".xoooo.."})},
        {tr("Renju"),
         tr("To offset the first move, Black may not make two open threes, two fours or an "
            "overline. These forbidden points are marked with a cross. White has no limits, and "
            "either side may pass."),
         scene({"..o.x...", "...oxo..", "..xx!.o.", "........"})},
        {tr("Swap openings"),
         tr("In the swap opening the first player places one stone, and the second chooses a "
            "colour. In Swap2 the first places three; the second chooses, or adds two more and "
            "lets the first choose.")},
        {tr("Tournament openings"),
         tr("New Game › More has the openings that tournaments use. The board shades where each "
            "stone may go, and the panel says what to do.")},
        keyboardTopic(),
    };
}

HelpDialog::Topic HelpDialog::keyboardTopic()
{
    return {
        tr("Keyboard"),
        tr("The arrow keys move over the board, and Space or Enter plays. In Link, Shift+Space "
           "shows a tile's twins and Esc drops the selection. H gives a hint, P pauses, and Tab "
           "moves to the buttons.")};
}

QWidget *HelpDialog::newSheet(const std::vector<Topic> &topics)
{
    auto *sheet = new QWidget;
    auto *layout = new QVBoxLayout(sheet);
    layout->setContentsMargins(0, 4, 8, 0);
    layout->setSpacing(14);
    for (const Topic &topic : topics) {
        auto *row = new QHBoxLayout;
        row->setSpacing(16);
        layout->addLayout(row);
        if (topic.picture) {
            auto *picture = new Picture(topic.picture);
            picture->setFixedSize(220, 126);
            row->addWidget(picture);
        }
        auto *words = new QVBoxLayout;
        words->setSpacing(3);
        words->addWidget(newLabel(TextStyle::Strong, topic.heading));
        words->addWidget(newLabel(TextStyle::Body, topic.text), 1, Qt::AlignTop);
        row->addLayout(words, 1);
    }
    layout->addStretch();

    auto *area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setWidget(sheet);
    area->setAccessibleName(HelpDialog::tr("Rules"));
    return area;
}

} // namespace lian
