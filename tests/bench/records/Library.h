#pragma once

#include "core/Random.h"
#include "gomoku/Record.h"

#include <QFile>

namespace lian::bench {

/// Like an opening book: Renju lines of 30 moves near the centre that branch off one another, with
/// a comment on every tenth node.
inline gomoku::Record makeLibrary(int nodes)
{
    using namespace gomoku;
    constexpr std::size_t lineLength = 30;
    Record record{.rule = Rule::Renju};
    Random random(1);
    std::vector<std::pair<NodeId, GameState>> line{{NodeId::Root, GameState(record.rules())}};
    while (record.tree.size() <= nodes) {
        const auto [parent, state] = line.back();
        const Place place{{2 + random.below(11), 2 + random.below(11)}};
        if (line.size() > lineLength || state.isOver()) {
            line.resize(1 + random.below(static_cast<int>(line.size()) - 1));
        } else if (auto next = state.after(place)) {
            line.emplace_back(record.tree.follow(parent, place), *std::move(next));
            if (random.chance(10))
                record.tree.setComment(line.back().first, "Black is better after this move.");
        }
    }
    return record;
}

/// From Linux's account of this process; 0 elsewhere.
inline double peakMegabytes()
{
    QFile status("/proc/self/status");
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.section("VmHWM:", 1).section("kB", 0, 0).toDouble() * 1024 / 1e6;
}

} // namespace lian::bench
