#pragma once

#include "play/LinkController.h"
#include "ui/frame/BoardPage.h"
#include "ui/frame/LowTimeWarning.h"
#include "ui/link/LinkDisplay.h"

namespace lian {

class LinkBar;
class RivalCard;

/// Where Link is played, in every mode, alone or in a room. The board fills it, and the rest lies
/// on the board's scenery.
class LinkPage : public BoardPage
{
    Q_OBJECT

public:
    LinkPage(Router &router, LinkController &game, std::function<Staging()> stage,
             const Settings &settings, Sounds &sounds);

    const LinkController &controller() const { return m_game; }
    QString title() const override;
    void showDeal();
    void showCount(int secondsToGo);

signals:
    /// Its card has been clicked.
    void rivalChosen(lian::Seat seat);

protected:
    void refresh() override;
    void showMessage(Message message) override;
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void arrange();
    bool isRace() const;
    void present(const Effect &effect);
    void presentAftermath(const link::Removal &removal);
    void presentNews(BattleNews news);
    void refreshRivals(const Staging &staging);
    void presentCombo(const link::Removal &removal);
    void refreshClock();
    Message message() const;
    Message costOf(const Command &command) const;
    Message result() const;

    LinkController &m_game;
    std::function<Staging()> m_stage;
    const Settings &m_settings;
    Sounds &m_sounds;
    LinkDisplay m_display;
    LinkView *m_view;
    std::vector<RivalCard *> m_rivals; ///< In a race. Each is made when it is first needed.
    LinkBar *m_bar;
    MessageCard *m_strip;
    MessageCard *m_poster;
    LowTimeWarning m_lowTime;
    std::optional<link::Item> m_prize; ///< Of the last pair.
};

} // namespace lian
