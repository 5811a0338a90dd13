#pragma once

#include "net/Peer.h"
#include "shell/BoardPage.h"

namespace lian {

/// What the pages of a network game share: resigning, proposals, and news of the connection.
class MatchPage : public BoardPage
{
    Q_OBJECT

public:
    explicit MatchPage(Services &services);

protected:
    /// Null unless the match has a game of this page's kind.
    net::Peer *peer() const;
    virtual bool canShow(const net::Table &table) const = 0;
    virtual void refreshClocks() = 0;

    void submit(const net::Deed &deed) const;
    bool mayPropose(net::Proposal proposal) const;
    /// `game` is what the game itself has to say. Precondition: there is a peer.
    Message withMatchNews(Message game);

private:
    Message question(net::Proposal proposal);
    Message afterTheGame(Message result);
};

} // namespace lian
