#pragma once

#include "models/ListModel.h"
#include "play/GomokuController.h"
#include "ui/frame/Words.h"
#include "ui/gomoku/GomokuText.h"

namespace lian {

/// A game's moves, with Black's and White's side by side. A row is the index of Black's move, which
/// is -1 if White began.
class MovesModel final : public ListModel<int>
{
public:
    explicit MovesModel(const GomokuController &game)
        : m_game(game)
    {
        follow(game, &GomokuController::changed);
    }

private:
    std::vector<int> read() const override
    {
        const gomoku::GameState &state = m_game.state();
        std::vector<int> rows;
        for (int index = 0; index < std::ssize(state.moves()); ++index) {
            if (const bool isBlack = state.colourOfMove(index) == gomoku::Stone::Black;
                isBlack || index == 0)
                rows.push_back(isBlack ? index : -1);
        }
        return rows;
    }

    QStringList headings() const override
    {
        return {Words::name(gomoku::Stone::Black), Words::name(gomoku::Stone::White)};
    }
    QStringList texts(const int &black, int) const override
    {
        return {textOf(black), textOf(black + 1)};
    }

    QString textOf(int index) const
    {
        const gomoku::GameState &state = m_game.state();
        if (index < 0 || index >= std::ssize(state.moves()))
            return {};
        return QStringLiteral("%1.  %2").arg(index + 1).arg(
            GomokuText::move(state.moves()[index], state.rules().size));
    }

    const GomokuController &m_game;
};

} // namespace lian
