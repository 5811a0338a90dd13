#pragma once

#include "shell/Page.h"
#include "shell/widgets/Picture.h"

class QLabel;
class QPushButton;

namespace lian {

class GamePage;

/// Shows the two games, and offers to play or continue each.
class StartPage : public Page
{
    Q_OBJECT

public:
    StartPage(Services &services, const GamePage &link, const GamePage &gomoku);

    QString title() const override { return {}; }
    std::vector<std::vector<Command>> tools() const override { return {}; }

protected:
    void refresh() override;

private:
    struct Offer
    {
        const GamePage &page;
        QLabel *name = nullptr;
        QLabel *pitch = nullptr;
        QLabel *summary = nullptr;
        QPushButton *play = nullptr;
    };

    QLayout *newMasthead();
    QWidget *newNetworkCard();
    /// The first command plays, the second chooses options, and the rest are other ways in.
    QWidget *newCard(Offer &offer, Picture::Paint scene, const std::vector<Command> &commands);
    QPushButton *newCommandButton(Command command);
    static QString labelOf(Command command);

    Offer m_link;
    Offer m_gomoku;
    QWidget *m_networkCard = nullptr;
    QLabel *m_networkGame = nullptr;
};

} // namespace lian
