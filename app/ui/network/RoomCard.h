#pragma once

#include "net/client/NetworkSession.h"
#include "storage/Settings.h"
#include "ui/kit/Card.h"

class QPlainTextEdit;
class QPushButton;

namespace lian {

class ListView;
class MembersModel;

/// Who is in the room, in which seat and with how many wins, and what they have said.
class RoomCard : public Card
{
    Q_OBJECT

public:
    RoomCard(net::NetworkSession &network, const Settings &settings);

private:
    void refreshButtons();
    void refreshChat();
    void changePlace();
    void removeChosen();
    std::optional<int> placeToTake() const;
    const net::Member *chosenMember() const;

    net::NetworkSession &m_network;
    const Settings &m_settings;
    MembersModel *m_model;
    ListView *m_list;
    QPushButton *m_sit;
    QPushButton *m_remove;
    QPlainTextEdit *m_chat;
};

} // namespace lian
