#pragma once

#include "play/GomokuController.h"
#include "ui/frame/BoardPage.h"
#include "ui/frame/LowTimeWarning.h"
#include "ui/frame/SaveFlow.h"
#include "ui/gomoku/GomokuDisplay.h"

#include <QDateTime>

namespace lian {

class Coach;
class HeadingCard;
class ListView;
class PlayerCard;

/// Where Gomoku is played, at this computer or in a room.
class GomokuPage : public BoardPage
{
    Q_OBJECT

public:
    /// A room has no coach.
    GomokuPage(Router &router, GomokuController &game, const Settings &settings, Sounds &sounds,
               const std::function<QDateTime()> &dateTime, Coach *coach = nullptr);

    const GomokuController &controller() const { return m_game; }
    QString title() const override;
    CommandGroups tools() const override;

protected:
    void refresh() override;

private:
    void bindCommands(const std::function<QDateTime()> &dateTime);
    void onPointActivated(Point point);
    void present(const Effect &effect);
    void refreshPlayers();
    void refreshClocks();
    GomokuMarks marks() const;
    void addOpeningMarks(GomokuMarks &marks) const;
    void addOpeningChoices(Message &message) const;
    Message result() const;
    Message turn() const;
    QString prompt() const;

    GomokuController &m_game;
    Coach *m_coach;
    const Settings &m_settings;
    Sounds &m_sounds;
    /// By the opening, until the game next changes. Before the display, whose model asks for
    /// marks().
    std::optional<Point> m_refusedPoint;
    GomokuDisplay m_display;
    GomokuView *m_view;
    HeadingCard *m_heading;
    PerSeat<PlayerCard *> m_playerCards;
    ListView *m_moves;
    SaveFlow m_saving;
    std::optional<gomoku::Foul> m_declinedFoul; ///< Until the game next changes.
    LowTimeWarning m_lowTime;
};

} // namespace lian
