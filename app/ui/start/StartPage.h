#pragma once

#include "net/client/NetworkSession.h"
#include "ui/frame/GameFlow.h"
#include "ui/kit/Picture.h"

class QLabel;
class QPushButton;

namespace lian {

/// Shows the two games, and offers to play or continue each.
class StartPage : public Page
{
    Q_OBJECT

public:
    StartPage(Router &router, const GameFlow &link, const GameFlow &gomoku,
              const net::NetworkSession &network, const Settings &settings);

    QString title() const override { return {}; }

protected:
    void refresh() override;

private:
    struct Way
    {
        Command command;
        const char *label = nullptr; ///< Untranslated. Without one, refresh() names the button.
    };

    struct Offer
    {
        const GameFlow &game;
        QLabel *name = nullptr;
        QLabel *pitch = nullptr;
        QLabel *summary = nullptr;
        QPushButton *play = nullptr;
    };

    QLayout *newMasthead();
    QWidget *newNetworkCard();
    /// The first way plays, the second chooses options, and the rest are other ways in.
    QWidget *newCard(Offer &offer, Picture::Paint scene, const std::vector<Way> &ways);
    QPushButton *newCommandButton(const Way &way);

    const net::NetworkSession &m_network;
    const Settings &m_settings;
    Offer m_link;
    Offer m_gomoku;
    QWidget *m_networkCard = nullptr;
    QLabel *m_networkGame = nullptr;
};

} // namespace lian
