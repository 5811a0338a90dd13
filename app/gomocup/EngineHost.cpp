#include "gomocup/EngineHost.h"

#include "gomocup/Protocol.h"

#include <QFileInfo>

#include <algorithm>

using namespace std::chrono_literals;

namespace lian::gomocup {

using namespace gomoku;

namespace {

bool isSameMoment(const GameState &a, const GameState &b)
{
    return a.rules() == b.rules() && a.task() == b.task()
           && std::ranges::equal(a.moves(), b.moves());
}

/// The one stone that leads from `before` to `now`, if that is all that has happened.
std::optional<Point> stoneBetween(const GameState &before, const GameState &now)
{
    if (now.moves().empty() || !now.moves().back())
        return std::nullopt;
    const auto next = before.after(Place{*now.moves().back()});
    return next && isSameMoment(*next, now) ? now.moves().back() : std::nullopt;
}

/// The protocol reads 0 as "no limit" or "at once", depending on the engine.
std::chrono::milliseconds timeForMove(const TimeLimit &limit)
{
    return std::max(std::min(limit.move, limit.game.value_or(limit.move)), 1ms);
}

QString info(const char *key, qint64 value)
{
    return QStringLiteral("INFO %1 %2").arg(key).arg(value);
}

} // namespace

EngineHost::EngineHost(EngineSpec spec, QObject *parent)
    : QObject(parent)
    , m_spec(std::move(spec))
    , m_name(QFileInfo(m_spec.program).completeBaseName())
{
    m_queue.setSingleShot(true);
    m_queue.setTimerType(Qt::PreciseTimer);
    connect(&m_queue, &QTimer::timeout, this, &EngineHost::begin);
    connect(&m_waited, &Stopwatch::ticked, this, [this] {
        if (m_waited.elapsed() > m_patience)
            fail(Failure::TimedOut);
    });
}

void EngineHost::ask(const GameState &state, TimeLimit limit)
{
    cancel();
    m_state = state;
    m_limit = limit;
    m_stage = Stage::Queued;
    m_queue.start(static_cast<int>(m_rest.remainingTime()));
}

void EngineHost::cancel()
{
    // Engines differ in what they do when interrupted, and a late answer could be taken for the
    // next one. A new process is always safe.
    if (m_stage == Stage::Starting || m_stage == Stage::Thinking)
        dropProcess();
    m_stage = Stage::Idle;
    m_queue.stop();
    m_waited.setRunning(false);
}

void EngineHost::begin()
{
    if (!m_plan.isEmpty() && isSameMoment(m_plan.first().first, m_state)) {
        actOnPlan();
    } else if (m_state.isInOpening() && !canPlay(m_state.rules().opening)) {
        fail(Failure::Refused);
    } else if (const auto stone =
                   m_engineState ? stoneBetween(*m_engineState, m_state) : std::nullopt) {
        sendQuestion({"TURN " + formatPoint(*stone)});
    } else {
        m_stage = Stage::Starting;
        awaitAnswer(m_spec.startTime);
        if (m_process)
            m_process->send({QStringLiteral("START %1").arg(m_state.rules().size)});
        else
            launch();
    }
}

void EngineHost::launch()
{
    m_process = EngineProcess::create();
    EngineProcess *process = m_process.get();
    connect(process, &EngineProcess::lineRead, this, &EngineHost::readLine);
    connect(process, &EngineProcess::ended, this, [this] { fail(Failure::Crashed); });
    connect(process, &EngineProcess::flooded, this, [this] { fail(Failure::Flooded); });
    connect(process, &EngineProcess::failedToStart, this,
            [this](const QString &reason) { fail(Failure::CannotStart, reason); });
    process->start(m_spec.program, m_spec.arguments);
    // Some engines never answer ABOUT, so nothing waits for that.
    process->send({"ABOUT", QStringLiteral("START %1").arg(m_state.rules().size)});
}

void EngineHost::awaitAnswer(std::chrono::milliseconds patience)
{
    m_patience = patience;
    m_waited.setElapsed({});
    m_waited.setRunning(true);
}

void EngineHost::sendSettings()
{
    QStringList lines{
        info("timeout_match", m_limit.game ? std::max(*m_limit.game, 1ms).count() : 0),
        info("rule", ruleCode(m_state.rules().rule))};
    for (const QString &setting : std::as_const(m_spec.settings))
        lines.append("INFO " + setting.simplified());
    m_process->send(lines);
}

void EngineHost::sendQuestion(const QStringList &lines)
{
    constexpr std::chrono::milliseconds unlimited(std::numeric_limits<int>::max());

    m_stage = Stage::Thinking;
    awaitAnswer(std::min(timeForMove(m_limit) + m_spec.grace, unlimited));
    m_process->send(QStringList{info("timeout_turn", timeForMove(m_limit).count()),
                                info("time_left", m_limit.game.value_or(unlimited).count())}
                    + lines);
}

void EngineHost::readLine(const QString &line)
{
    const auto [keyword, argument] = Instruction::from(line);
    if (keyword == u"MESSAGE" || keyword == u"DEBUG")
        return;

    const bool thinking = m_stage == Stage::Thinking;
    if (keyword == u"ERROR" || (keyword == u"UNKNOWN" && thinking && isSwap2Question(m_state))) {
        readRefusal(argument);
    } else if (m_stage == Stage::Starting && keyword == u"OK") {
        sendSettings();
        sendQuestion(questionFor(m_state));
    } else if (m_stage == Stage::Starting) {
        if (const QString name = parseName(line); !name.isEmpty() && name != m_name) {
            m_name = name;
            emit nameChanged(name);
        }
    } else if (thinking && keyword == u"SUGGEST") {
        m_process->send({"PLAY " + argument});
    } else if (const auto actions = parseAnswer(line, m_state); thinking && !actions.isEmpty()) {
        accept(actions, line);
    }
}

void EngineHost::readRefusal(const QString &reason)
{
    // An engine that has already played may only have lost part of an instruction, as some do on a
    // busy machine. Restart it, and report the refusal only if it is repeated.
    if (m_hasPlayed && m_stage != Stage::Idle) {
        dropProcess();
        ask(m_state, m_limit);
    } else {
        fail(Failure::Refused, reason);
    }
}

void EngineHost::accept(const QList<Action> &actions, const QString &line)
{
    if (m_waited.elapsed() > m_patience) { // The answer came late, between two ticks.
        fail(Failure::TimedOut);
        return;
    }
    m_plan.clear();
    GameState state = m_state;
    for (const Action &action : actions) {
        const auto next = state.after(action);
        if (!next || state.seatToAct() != m_state.seatToAct()) {
            fail(Failure::IllegalMove, line);
            return;
        }
        m_plan.append({std::exchange(state, *next), action});
    }
    m_engineState = m_state.task() == Task::Play ? std::optional(state) : std::nullopt;
    m_hasPlayed = true;
    // Some engines lose an instruction that is sent immediately after their move.
    m_rest.setRemainingTime(5ms, Qt::PreciseTimer);
    actOnPlan();
}

void EngineHost::actOnPlan()
{
    m_stage = Stage::Idle;
    m_waited.setRunning(false);
    emit acted(m_plan.takeFirst().second);
}

void EngineHost::fail(Failure failure, const QString &detail)
{
    constexpr int longestDetail = 200;

    // An engine that goes wrong between its moves is simply started again.
    const bool awaited = m_stage != Stage::Idle && !m_queue.isActive();
    dropProcess();
    if (awaited) {
        cancel();
        emit failed(failure, detail.left(longestDetail));
    }
}

void EngineHost::dropProcess()
{
    m_process.reset();
    m_hasPlayed = false;
    m_engineState.reset();
    m_plan.clear();
}

} // namespace lian::gomocup
