#pragma once

#include "play/LinkController.h"
#include "storage/LinkRecipe.h"
#include "storage/Settings.h"

namespace lian {

/// A tiny game that plays itself over and over, to show one shift, obstacle, special cell or item.
class Demo : public LinkController
{
    Q_OBJECT

public:
    enum class Subject { Shift, ClosedEdge, Wall, Bomb, Hint, Shuffle, Ice, Keys, FaceDown, Clock };

    struct Topic
    {
        Subject subject{};
        link::Shift shift = link::Shift::None;
        link::Edge edge = link::Edge::Open;

        /// As it is kept in the settings.
        QString key() const;
    };

    /// What the game holds, the most pressing first.
    static std::vector<Topic> topicsOf(const LinkRecipe &recipe);

    explicit Demo(Topic topic);

    /// Makes the next click, or starts again.
    void advance();
    static constexpr Point bombTarget{2, 2};

    const LinkMatch &match() const override { return m_match; }
    std::optional<link::Move> hint() const override { return m_hint; }
    bool isAiming() const override { return m_isAiming; }

protected:
    std::chrono::milliseconds clock() const override { return {}; }
    bool takesClicks() const override { return true; }
    void submit(link::Pair pair) override { take(pair); }

private:
    void writeScript();
    void addPair(link::Move move);
    void take(const link::Action &action);

    Topic m_topic;
    link::GameState m_start;
    LinkMatch m_match;
    std::vector<std::function<void()>> m_script;
    std::size_t m_next = 0;
    std::optional<link::Move> m_hint;
    bool m_isAiming = false;
};

constexpr auto namesOf(Demo::Subject)
{
    return std::array{"shift",   "closed-edge", "wall", "bomb",      "hint",
                      "shuffle", "ice",         "keys", "face-down", "clock"};
}

/// Opens a demo of the first thing in the game which the player has not been shown, if any.
void showWhatIsNew(const LinkRecipe &recipe, Settings &settings, QWidget *window);

} // namespace lian
