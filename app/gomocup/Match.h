#pragma once

#include "gomocup/EngineHost.h"
#include "gomocup/MatchScore.h"

#include <array>
#include <memory>
#include <vector>

namespace lian::gomocup {

struct MatchPlan
{
    std::array<EngineSpec, 2> engines;
    /// Each is played twice, with the seats exchanged, and they are used round and round.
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
class Match : public QObject
{
    Q_OBJECT

public:
    explicit Match(MatchPlan plan, QObject *parent = nullptr);

    void start();

    const MatchScore &score() const { return m_score; }
    QString engineName(int engine) const;

signals:
    void gameFinished(const lian::gomocup::GameReport &report);
    void finished();
    /// In place of finished(), when an engine cannot start or refuses the game: no score would
    /// mean anything.
    void abandoned(const lian::gomocup::GameReport::Forfeit &cause);

private:
    /// A pair of processes, which play one game after another.
    struct Table
    {
        std::array<std::unique_ptr<EngineHost>, 2> hosts;
        gomoku::GameState state;
        int game = 0;

        int engineIn(gomoku::Seat seat) const { return (game + static_cast<int>(seat)) % 2; }
    };

    void seat(Table &table, int engine);
    void startGame(Table &table);
    void advance(Table &table);
    void forfeit(Table &table, const GameReport::Forfeit &cause);
    void finishGame(Table &table, std::optional<int> winner,
                    std::optional<GameReport::Forfeit> cause = {});

    MatchPlan m_plan;
    std::vector<Table> m_tables;
    MatchScore m_score;
    int m_started = 0;
};

} // namespace lian::gomocup
