#pragma once

#include "base/Json.h"
#include "ui/WindowDriver.h"
#include "ui/journey/Demo.h"
#include "views/LinkView.h"
#include "views/art/Faces.h"

namespace lian::test {

/// A WindowDriver that knows how to play Link.
struct LinkDriver : WindowDriver
{
    using WindowDriver::WindowDriver;

    LocalLink &game() const { return profile.link.controller(); }
    LinkView *view() const { return shown<LinkView>(); }

    [[nodiscard]] bool isDealt() const
    {
        return eventually(
            [this] { return !Worker::isAnyBusy() && game().status() == Status::Playing; });
    }

    void skipDemos()
    {
        QStringList seen;
        for (const link::Shift shift : allValues<link::Shift>())
            seen << nameString(shift);
        for (const Demo::Subject subject : allValues<Demo::Subject>())
            seen << nameString(subject);
        settings.set(&Preferences::demosSeen, seen);
    }

    [[nodiscard]] bool playLevel(int level) const
    {
        window.router().open(PlayLevel{level});
        return isDealt();
    }

    link::Solution solution() const
    {
        return analysePosition(game().state(), nodeBudget, {}).solution;
    }

    void clickPair(link::Move move) const
    {
        click(move.first);
        click(move.second);
    }

    void clear() const
    {
        for (const link::Move move : solution())
            clickPair(move);
    }
};

} // namespace lian::test
