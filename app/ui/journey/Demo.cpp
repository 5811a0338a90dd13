#include "ui/journey/Demo.h"

#include "base/Json.h"
#include "link/Notation.h"
#include "storage/Rewards.h"
#include "text/LinkText.h"
#include "ui/kit/Controls.h"
#include "ui/kit/Dialog.h"
#include "ui/link/LinkDisplay.h"

#include <QDialogButtonBox>
#include <QTimer>
#include <QVBoxLayout>

using namespace lian::link;

namespace lian {

namespace {

GameState startOf(Demo::Topic topic)
{
    const char *rows = "1 2 3 3 2 1\n4 1 1 4 4 2\n2 3 3 2 2 4\n3 4 4 1 1 3";
    if (topic.subject == Demo::Subject::Wall)
        rows = ". . # . .\n1 . # . 1\n. . # . .\n2 . . . 2";
    else if (topic.subject == Demo::Subject::ClosedEdge)
        rows = "1 2 2 1\n3 4 4 3";
    else if (topic.subject == Demo::Subject::Ice)
        rows = "1 1 2* 3\n. . 2 3*";
    else if (topic.subject == Demo::Subject::Keys)
        rows = "K L L L K\n1 L 1 L .\n. L L L .";
    else if (topic.subject == Demo::Subject::FaceDown)
        rows = "1~ 1 2~ 3\n. . 2 3~";
    else if (topic.subject == Demo::Subject::Clock)
        rows = "1+ 1 2\n3+ 3+ 2";
    else if (topic.subject == Demo::Subject::Bomb)
        rows =
            "1 2 3 4 5 6 7 8\n3 5 1 6 2 7 8 9\n6 4 9 5 1 8 7 1\n2 7 4 3 8 9 6 2\n4 9 5 2 2 3 1 1";
    return {
        {LinkBoard(parseLayout(rows)->cells, topic.shift, topic.edge)}, {1, 1, 1}, true, Random(1)};
}

std::pair<QString, QString> wordsFor(Demo::Topic topic)
{
    switch (topic.subject) {
    case Demo::Subject::Shift:
        return {Demo::tr("New: the tiles slide"),
                Demo::tr("After each pair the others close the gap. Shift: %1")
                    .arg(LinkText::name(topic.shift))};
    case Demo::Subject::ClosedEdge:
        return {Demo::tr("New: a fence"), Demo::tr("No path can run round the outside.")};
    case Demo::Subject::Wall:
        return {Demo::tr("New: walls"),
                Demo::tr("A wall never goes. Paths must find a way round it.")};
    case Demo::Subject::Bomb:
        return {Demo::tr("The bomb"), Demo::tr("Drop it on a tile, and every pair in its square "
                                               "goes. Quick pairs earn you more.")};
    case Demo::Subject::Hint:
        return {Demo::tr("The hint"),
                Demo::tr("It marks a pair that is safe to take. Using one costs a star.")};
    case Demo::Subject::Ice:
        return {
            Demo::tr("New: ice"),
            Demo::tr(
                "A tile in ice cannot be picked. Remove a tile beside it, and the ice breaks.")};
    case Demo::Subject::Keys:
        return {Demo::tr("New: keys and locks"),
                Demo::tr("Link the two keys, and every lock opens.")};
    case Demo::Subject::FaceDown:
        return {Demo::tr("New: hidden faces"),
                Demo::tr("Click one to peek. It turns up for good when a tile beside it goes.")};
    case Demo::Subject::Clock:
        return {Demo::tr("New: clocks"),
                Demo::tr("Each tile with a clock gives you ten more seconds.")};
    case Demo::Subject::Shuffle:
        break;
    }
    return {Demo::tr("The shuffle"),
            Demo::tr("It deals the tiles again, so that they can be cleared. It costs no star.")};
}

class DemoDialog : public Dialog
{
public:
    DemoDialog(Demo::Topic topic, Scenery scenery, const Settings &settings, QWidget *parent)
        : Dialog(parent, wordsFor(topic).first, Demo::tr("Got It"))
        , m_demo(topic)
        , m_display(settings, m_demo, 0)
    {
        LinkView *view = m_display.view();
        m_display.refresh(m_demo.state().board().edge(), {.scenery = scenery});
        m_display.animate(m_demo);
        view->setMinimumSize(440, 310);
        view->setFocusPolicy(Qt::NoFocus);
        view->setAttribute(Qt::WA_TransparentForMouseEvents);
        view->setCurrentCell(Demo::bombTarget);
        body()->addWidget(view, 1);
        body()->addWidget(newLabel(TextStyle::Body, wordsFor(topic).second));
        setAccessibleDescription(wordsFor(topic).second);
        buttons()->button(QDialogButtonBox::Cancel)->hide();

        connect(&m_pace, &QTimer::timeout, &m_demo, &Demo::advance);
        m_pace.start(std::chrono::milliseconds(700));
    }

    /// The view must go before its model.
    ~DemoDialog() override { delete m_display.view(); }

private:
    Demo m_demo;
    LinkDisplay m_display;
    QTimer m_pace;
};

} // namespace

QString Demo::Topic::key() const
{
    return subject == Subject::Shift ? nameString(shift) : nameString(subject);
}

std::vector<Demo::Topic> Demo::topicsOf(const LinkRecipe &recipe)
{
    const Layout &layout = recipe.layout;
    std::vector<Topic> topics;
    for (const auto &[trait, subject] : {std::pair(Trait::Ice, Subject::Ice),
                                         {Trait::FaceDown, Subject::FaceDown},
                                         {Trait::Clock, Subject::Clock}}) {
        if (std::ranges::count(layout.cells.cells(), trait, &Cell::trait) > 0)
            topics.push_back({subject});
    }
    if (std::ranges::any_of(layout.cells.cells(), &Cell::isKey))
        topics.push_back({Subject::Keys});
    if (layout.shift != Shift::None)
        topics.push_back({Subject::Shift, layout.shift, layout.edge});
    if (layout.edge == Edge::Closed)
        topics.push_back({.subject = Subject::ClosedEdge, .edge = Edge::Closed});
    if (std::ranges::any_of(layout.cells.cells(), &Cell::isWall))
        topics.push_back({Subject::Wall});
    // The first level has its own lesson, and the next three bring one item each.
    constexpr std::array items{Subject::Bomb, Subject::Hint, Subject::Shuffle};
    for (const Subject item :
         std::span(items).first(std::min<std::size_t>(std::max(recipe.level - 1, 0), items.size())))
        topics.push_back({item});
    return topics;
}

Demo::Demo(Topic topic)
    : m_topic(topic)
    , m_start(startOf(topic))
    , m_match(m_start)
{
    writeScript();
    m_script.emplace_back([] {});
}

void Demo::writeScript()
{
    switch (m_topic.subject) {
    case Subject::Shift:
        // The pairs that move the most tiles show the shift best.
        for (GameState state = m_start; m_script.size() < 6 && !state.isDeadEnd();) {
            const Move move = std::ranges::max(linkablePairs(state.board()), {}, [&](Move each) {
                return state.afterPair(each, 0)->removal.slides.size();
            });
            addPair(move);
            state = state.afterPair(move, 0)->state;
        }
        break;
    case Subject::ClosedEdge:
        addPair({{0, 0}, {3, 0}});
        addPair({{1, 0}, {2, 0}});
        addPair({{0, 0}, {3, 0}});
        break;
    case Subject::Wall:
        addPair({{0, 3}, {4, 3}});
        addPair({{0, 1}, {4, 1}});
        break;
    case Subject::Ice:
        m_script = {[this] { activate({2, 0}); }};
        [[fallthrough]];
    case Subject::FaceDown:
        addPair({{0, 0}, {1, 0}});
        addPair({{2, 0}, {2, 1}});
        break;
    case Subject::Keys:
        addPair({{0, 0}, {4, 0}});
        addPair({{0, 1}, {2, 1}});
        break;
    case Subject::Clock:
        addPair({{0, 0}, {1, 0}});
        addPair({{0, 1}, {1, 1}});
        break;
    case Subject::Bomb:
        m_script = {[this] { m_isAiming = true; }, [] {},
                    [this] { take(bombOn(state().board(), bombTarget)); }, [] {}};
        break;
    case Subject::Hint:
        m_script = {[this] { m_hint = linkablePairs(state().board()).front(); }, [] {}};
        addPair(linkablePairs(m_start.board()).front());
        break;
    case Subject::Shuffle:
        m_script = {[this] { take(Shuffle{*state().nextShuffle()}); }, [] {}};
        break;
    }
}

void Demo::addPair(Move move)
{
    for (const Point cell : {move.first, move.second})
        m_script.emplace_back([this, cell] { activate(cell); });
}

void Demo::take(const Action &action)
{
    m_hint.reset();
    m_isAiming = false;
    emit happened(*m_match.apply(Seat::First, action, {}));
}

void Demo::advance()
{
    if (m_next < m_script.size()) {
        m_script[m_next++]();
    } else {
        m_next = 0;
        m_match = LinkMatch(m_start);
        clearMarks();
        emit jumped();
    }
    emit changed();
}

void showWhatIsNew(const LinkRecipe &recipe, Settings &settings, QWidget *window)
{
    for (const Demo::Topic topic : Demo::topicsOf(recipe)) {
        if (settings->demosSeen.contains(topic.key()))
            continue;
        settings.set(&Preferences::demosSeen, settings->demosSeen + QStringList(topic.key()));
        (new DemoDialog(topic, recipe.level > 0 ? sceneryOfLevel(recipe.level) : settings->scenery,
                        settings, window))
            ->open();
        return;
    }
}

} // namespace lian
