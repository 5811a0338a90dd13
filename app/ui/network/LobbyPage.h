#pragma once

#include "net/client/NetworkSession.h"
#include "ui/frame/Router.h"
#include "ui/kit/MessageCard.h"

class QLabel;

namespace lian {

/// A room before its game begins: the host's address and code, the terms for a guest to accept, or
/// why there will be no game.
class LobbyPage : public Page
{
    Q_OBJECT

public:
    LobbyPage(Router &router, net::NetworkSession &network);

    QString title() const override { return tr("Network Game"); }

protected:
    void refresh() override;

private:
    QWidget *newInvitation();
    Message message();

    net::NetworkSession &m_network;
    QLabel *m_code = nullptr;
    QLabel *m_address = nullptr;
    QLabel *m_otherAddresses = nullptr;
    QWidget *m_invitation; ///< After the labels, which newInvitation() makes.
    MessageCard *m_message;
};

} // namespace lian
