#pragma once

#include "net/client/NetworkSession.h"
#include "ui/frame/Router.h"
#include "ui/kit/MessageCard.h"

class QLabel;

namespace lian {

class CheckTiles;
class RoomCard;

/// A room between its games: how to invite others, who is there, and the terms to accept. Or else
/// why there will be no game.
class LobbyPage : public Page
{
    Q_OBJECT

public:
    LobbyPage(Router &router, net::NetworkSession &network, const Settings &settings);

    QString title() const override { return tr("Network Game"); }

protected:
    void refresh() override;

private:
    QWidget *newInvitation();
    /// Returns it in words.
    QString refreshInvitation();
    Message outside() const;
    Message inside();
    Choice copyInvitation();
    void changeTerms();

    net::NetworkSession &m_network;
    const Settings &m_settings;
    QLabel *m_code = nullptr;
    QLabel *m_address = nullptr;
    QLabel *m_otherAddresses = nullptr;
    QWidget *m_invitation; ///< After the labels, which newInvitation() makes.
    CheckTiles *m_tiles;
    MessageCard *m_message;
    RoomCard *m_room;
    net::Invitation m_copied;
};

} // namespace lian
