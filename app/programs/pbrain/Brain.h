#pragma once

#include "gomocup/Protocol.h"
#include "programs/pbrain/Settings.h"
#include "search/Engine.h"

#include <functional>
#include <mutex>
#include <thread>

namespace lian::pbrain {

/// The engine's end of the Gomocup protocol. It thinks on a thread of its own, so that YXSTOP, END
/// and INFO take effect during a search. Any other instruction waits for the search's answer.
class Brain
{
public:
    /// `write` gets each line of output, from one thread at a time. The seed varies Swap2 offers.
    Brain(std::function<void(const QString &)> write, std::uint64_t seed);

    /// False once the manager has said END.
    bool read(const QString &line);
    /// Returns when any move that was asked for has been written.
    void finishThinking();

private:
    using Instruction = gomocup::Instruction;
    using Thought = std::function<QString(const search::Limits &, const search::Stopwatch &)>;

    void carryOut(const Instruction &command);
    void carryOutOnBoard(const Instruction &command);
    void readList(const QString &line, const Instruction &command);
    void setInfo(const QString &argument);
    void start(const Instruction &command);
    void turn(const QString &argument);
    void takeBack(const QString &argument);
    void setBoard(const QStringList &lines, bool thenMove);
    void showForbidden();

    void move();
    void swap2(const QStringList &lines);
    void think(Thought thought);

    void write(const QString &line);
    void error(const QString &text) { write("ERROR " + text); }

    std::function<void(const QString &)> m_write;
    std::mutex m_writing;
    bool m_ended = false; ///< Guarded by m_writing.
    std::uint64_t m_seed;
    Settings m_settings;
    QString m_badSetting; ///< Reported when a move is next asked for.

    QString m_listKeyword; ///< The instruction whose lines are being gathered, if any.
    QStringList m_list;

    // Only the thinking thread may use these while it runs.
    std::optional<search::Setup> m_setup;
    std::optional<search::Engine> m_engine;
    std::size_t m_tableBytes = 0;

    std::jthread m_thinker;
};

} // namespace lian::pbrain
