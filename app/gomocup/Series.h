#pragma once

#include "gomocup/EngineHost.h"
#include "gomocup/SeriesScore.h"
#include "match/GomokuMatch.h"

#include <array>
#include <memory>
#include <set>
#include <vector>

namespace lian::gomocup {

struct SeriesPlan
{
    std::array<EngineSpec, 2> engines;
    /// Each is played twice, with the seats exchanged, and the list repeats as needed.
    /// Precondition: there is one, and none is over.
    std::vector<gomoku::GameState> openings;
    int games = 2;
    int concurrency = 1;
    TimeLimit limit;
    std::optional<int> drawAfter; ///< A game of this many moves is a draw.
};

/// One finished game. Engines are numbered 0 and 1, as in the plan.
struct GameReport
{
    struct Forfeit
    {
        int engine = 0;
        Failure failure = Failure::Crashed;
        QString detail;
    };

    int number = 0; ///< From 1.
    gomoku::GameState state;
    int blackEngine = 0;
    std::optional<int> winner;
    std::optional<Forfeit> forfeit;
};

/// Games between two outside engines, several at a time.
class Series : public QObject
{
    Q_OBJECT

public:
    explicit Series(SeriesPlan plan, QObject *parent = nullptr);

    void start();

    const SeriesScore &score() const { return m_score; }
    QString engineName(int engine) const;

signals:
    void gameFinished(const lian::gomocup::GameReport &report);
    void finished();
    /// In place of finished(), when an engine cannot start or refuses the game: no score would
    /// mean anything.
    void abandoned(const lian::gomocup::GameReport::Forfeit &cause);

private:
    /// A pair of processes, which play one game after another.
    struct Pairing
    {
        std::array<std::unique_ptr<EngineHost>, 2> hosts;
        GomokuMatch match;
        int game = 0;

        int engineIn(Seat seat) const { return (game + static_cast<int>(seat)) % 2; }
    };

    void seat(Pairing &pairing, int engine);
    void startGame(Pairing &pairing);
    void play(Pairing &pairing, const gomoku::Action &action,
              std::optional<GameReport::Forfeit> cause = {});
    void ask(Pairing &pairing) const;
    void forfeit(Pairing &pairing, const GameReport::Forfeit &cause);
    void finishGame(Pairing &pairing, std::optional<GameReport::Forfeit> cause);

    SeriesPlan m_plan;
    std::vector<Pairing> m_pairings;
    SeriesScore m_score;
    std::set<std::pair<int, std::string>> m_played; ///< Black's engine, and the moves.
    int m_started = 0;
};

} // namespace lian::gomocup
