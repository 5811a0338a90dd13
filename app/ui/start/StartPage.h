#pragma once

#include "profile/Profile.h"
#include "storage/Roster.h"
#include "ui/frame/GameFlow.h"
#include "ui/kit/Picture.h"

class QLabel;
class QPushButton;

namespace lian {

class TileButton;

/// Shows the two games, and this player's day in them.
class StartPage : public Page
{
    Q_OBJECT

public:
    StartPage(Router &router, const GameFlow &link, const GameFlow &gomoku, const Profile &profile,
              const Roster &roster);

    QString title() const override { return {}; }

protected:
    void refresh() override;
    void changeEvent(QEvent *event) override;

private:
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
    QWidget *newCard(Offer &offer, Picture::Paint scene, const Command &play, const Command &choose,
                     const QList<QWidget *> &otherWays);
    /// `label` is untranslated.
    QPushButton *newCommandButton(const Command &command, const char *label);
    TileButton *newJourneyButton();
    TileButton *newDailyButton();
    void refreshDay();

    const HighScores &scores() const { return m_profile.scores.highScores(); }
    QDate today() const { return m_profile.environment.dateTime().date(); }
    /// The one in progress, or else the one that the journey has reached.
    int journeyLevel() const;

    const Profile &m_profile;
    const Roster &m_roster;
    Offer m_link;
    Offer m_gomoku;
    TileButton *m_player = nullptr;
    TileButton *m_journey = nullptr;
    TileButton *m_daily = nullptr;
    QWidget *m_networkCard = nullptr;
    QLabel *m_networkGame = nullptr;
};

} // namespace lian
