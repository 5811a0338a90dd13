#pragma once

#include "gomoku/Board.h"
#include "ui/kit/Card.h"

#include <chrono>
#include <optional>

class QLabel;

namespace lian {

/// One seat of a Gomoku game: its colour, who sits in it, and its clock.
class PlayerCard : public Card
{
    Q_OBJECT

public:
    PlayerCard();

    /// `colour` is None while a swap opening has not decided it.
    void setPlayer(gomoku::Stone colour, const QString &role, const QString &name, bool isToAct);
    void setTimeLeft(std::optional<std::chrono::milliseconds> time);

private:
    gomoku::Stone m_colour = gomoku::Stone::Black;
    QWidget *m_stone;
    QLabel *m_role;
    QLabel *m_name;
    QLabel *m_clock;
};

} // namespace lian
