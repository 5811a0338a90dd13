#pragma once

#include "base/Stopwatch.h"
#include "gomocup/EngineProcess.h"
#include "gomoku/GameState.h"

#include <QDeadlineTimer>
#include <QTimer>

#include <chrono>
#include <optional>

namespace lian::gomocup {

/// An outside engine, and how to treat it.
struct EngineSpec
{
    QString program;
    QStringList arguments;
    /// Each is sent after INFO at the start of a game, such as "thread_num 2".
    QStringList settings;
    /// How long it may take to accept a new game.
    std::chrono::milliseconds startTime = std::chrono::seconds(15);
    /// How long past its time limit an answer is still waited for.
    std::chrono::milliseconds grace = std::chrono::seconds(3);
};

struct TimeLimit
{
    std::chrono::milliseconds move = std::chrono::seconds(2);
    /// What is left on the engine's clock, if the game has clocks.
    std::optional<std::chrono::milliseconds> game;
};

enum class Failure {
    CannotStart,
    Crashed,
    TimedOut,
    Flooded,
    IllegalMove,
    Refused, ///< It does not play that rule, board size or opening.
};

/// Plays a Gomocup engine. Nothing here waits, not even cancel() or the destructor. Use it on the
/// application's thread.
class EngineHost : public QObject
{
    Q_OBJECT

public:
    /// The engine is not started until it is first asked.
    explicit EngineHost(EngineSpec spec, QObject *parent = nullptr);

    /// The protocol has no words for the other openings, so no engine can be asked during one.
    /// Afterwards any can. Whether an engine knows a rule, a size or Swap2 shows only
    /// when it is asked, as Failure::Refused.
    static bool canPlay(gomoku::Opening opening)
    {
        return opening == gomoku::Opening::Free || opening == gomoku::Opening::Swap2;
    }

    /// What the engine calls itself, or until then its file's name.
    QString name() const { return m_name; }

    /// Asks for the action of the seat to act, in place of any earlier request. Exactly one of
    /// acted() and failed() follows, never from within this call, unless it is cancelled. After a
    /// failure the next request starts the engine afresh. Precondition: the game is not over.
    void ask(const gomoku::GameState &state, TimeLimit limit);
    void cancel();

signals:
    /// The state accepts the action. It may still be a foul in Renju, which loses.
    void acted(const lian::gomoku::Action &action);
    /// `detail` is the engine's or the system's own words, and may be empty.
    void failed(lian::gomocup::Failure failure, const QString &detail);
    void nameChanged(const QString &name);

private:
    enum class Stage { Idle, Queued, Starting, Thinking };

    void begin();
    void launch();
    void awaitAnswer(std::chrono::milliseconds patience);
    void sendSettings();
    void sendQuestion(const QStringList &lines);
    void readLine(const QString &line);
    void readRefusal(const QString &reason);
    void accept(const QList<gomoku::Action> &actions, const QString &line);
    void actOnPlan();
    void fail(Failure failure, const QString &detail = {});
    void dropProcess();

    EngineSpec m_spec;
    QString m_name;
    EngineProcess::Handle m_process;
    bool m_hasPlayed = false; ///< Whether this process has answered a request.
    Stage m_stage = Stage::Idle;
    QTimer m_queue;
    Stopwatch m_waited{awakeTime()}; ///< For the answer that is awaited.
    std::chrono::milliseconds m_patience{};
    QDeadlineTimer m_rest{0};

    gomoku::GameState m_state; ///< The one asked about.
    TimeLimit m_limit;
    std::optional<gomoku::GameState> m_engineState; ///< The game as the engine has it.

    /// An answer in Swap2 holds several actions. Each waits here with the state that it is for.
    QList<std::pair<gomoku::GameState, gomoku::Action>> m_plan;
};

} // namespace lian::gomocup
