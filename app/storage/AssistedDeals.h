#pragma once

#include "link/LinkBoard.h"

#include <QJsonObject>
#include <QStringList>

#include <optional>

namespace lian {

/// The Link deals that the player has had help with. The daily board, a game code or a file can
/// bring one back, and what was learnt about it is still known.
struct AssistedDeals
{
    static constexpr int version = 1;
    static constexpr int mostKept = 1000;

    QStringList digests; ///< The oldest first.

    bool contains(const link::LinkBoard &deal) const;
    void add(const link::LinkBoard &deal);

    QJsonObject toJson() const;
    static std::optional<AssistedDeals> fromJson(const QJsonObject &json);
};

} // namespace lian
