#pragma once

#include "link/Notation.h"
#include "play/LocalLink.h"

#include <QCoreApplication>
#include <QSignalSpy>

namespace lian::test {

/// A clock that moves only when a test moves it.
struct FakeClock
{
    std::chrono::milliseconds now{};

    TimeSource source() const
    {
        return [this] { return now; };
    }
};

inline constexpr SolverBudget nodeBudget{std::chrono::hours(1), 200'000};

/// A game on the board drawn in `.link` text.
inline LinkRecipe recipeFor(std::string_view text)
{
    return {LinkMode::File, *link::parseLayout(text), 1};
}

inline void startAndWait(LocalLink &game, const LinkRecipe &recipe)
{
    QSignalSpy started(&game, &LocalLink::started);
    game.start(recipe);
    if (!started.wait(60'000))
        qFatal("The game was not dealt");
}

/// Runs the event loop until the condition holds, and says whether it came to. Unlike the QTRY
/// macros it does not sleep between looks, which adds up over a whole game.
template <typename Condition>
[[nodiscard]] bool eventually(Condition holds)
{
    QTimer patience;
    patience.setSingleShot(true);
    patience.start(60'000);
    // On Windows, processEvents() delivers what was posted and then waits all the same.
    QTimer pulse;
    pulse.start(5);
    // It is not asked again once it holds, as asking may itself deliver events that end it.
    while (!holds()) {
        if (!patience.isActive())
            return false;
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    return true;
}

} // namespace lian::test
