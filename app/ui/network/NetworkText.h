#pragma once

#include "net/client/NetworkSession.h"

#include <QCoreApplication>

namespace lian {

/// Sentences about a room.
class NetworkText
{
    Q_DECLARE_TR_FUNCTIONS(NetworkText)

public:
    static QString name(net::Contest contest);
    /// Precondition: the guest plays a game for two.
    static QString opponent(const net::Guest &guest);
    /// "Gomoku with Bo"
    static QString summary(const net::SavedRoom &game);
    /// The rules in a few lines, as they are for that place.
    static QString terms(const net::Terms &terms, std::optional<int> place);
    /// "Ann 2 · Bo 1", or nothing until somebody has won.
    static QString score(const net::Lobby &lobby);
    static QString phrase(net::Phrase phrase);
    /// With its speaker's name. Empty for a typed one unless those are shown.
    static QString remark(const net::Remark &remark, bool showsTyped);
    /// Why the connection ended, and what to try.
    static QString farewell(const net::Guest &guest);
    static QString failure(const net::NetworkSession::ListenFailure &failure);

private:
    static QString battleTerms(const net::Terms &terms);
};

} // namespace lian
