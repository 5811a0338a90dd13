#pragma once

#include "shell/Page.h"
#include "shell/widgets/MessageCard.h"

class QLabel;

namespace lian {

/// A match before it begins: the host's address and code, the terms for a guest to accept, or
/// why there will be no game.
class LobbyPage : public Page
{
    Q_OBJECT

public:
    explicit LobbyPage(Services &services);

    QString title() const override { return tr("Network Game"); }
    std::vector<std::vector<Command>> tools() const override { return {}; }

protected:
    void refresh() override;

private:
    QWidget *newInvitation();
    Message message();

    QLabel *m_code = nullptr;
    QLabel *m_address = nullptr;
    QLabel *m_otherAddresses = nullptr;
    QWidget *m_invitation; ///< After the labels, which newInvitation() makes.
    MessageCard *m_message;
};

} // namespace lian
