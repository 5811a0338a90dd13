#pragma once

#include "match/Power.h"
#include "ui/frame/Router.h"
#include "ui/link/Staging.h"

class QBoxLayout;

namespace lian {

class ClockGauge;
class Gauge;
class LinkController;
class RoundButton;
class ScoreGauge;

/// The slim bar over a Link board: the ways out, the time, the score and the items.
class LinkBar : public QWidget
{
    Q_OBJECT

public:
    static constexpr int barHeight = 58;

    LinkBar(Router &router, const Page &page, const LinkController &game, const Settings &settings);

    void refresh(const Staging &staging, const QColor &accent);
    void refreshClock();
    void showLowTime();
    /// Draws the eye to its button.
    void showPrize(Power item);
    /// What that command would use, in a battle.
    std::optional<Power> powerOf(const Command &command) const;
    /// The button under the pointer.
    const std::optional<Command> &pointedAt() const { return m_pointedAt; }
    QString nameOf(Seat seat) const;

signals:
    void pointerMoved();

private:
    void addButton(Router &router, const Command &command, int side);
    bool hasButtonFor(const Command &command) const;
    bool showsScore() const;
    void refreshSeats();
    QString sign() const;

    const Page &m_page;
    const LinkController &m_game;
    const Settings &m_settings;
    Staging m_staging;
    QBoxLayout *m_row;
    Gauge *m_heading;
    ClockGauge *m_clock;
    ScoreGauge *m_score;
    std::vector<Gauge *> m_seats;
    std::map<Command, RoundButton *> m_buttons;
    std::optional<Command> m_pointedAt;
};

} // namespace lian
