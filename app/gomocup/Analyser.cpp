#include "gomocup/Analyser.h"

#include "gomocup/EngineHost.h"
#include "gomocup/Protocol.h"

using namespace std::chrono_literals;

namespace lian::gomocup {

using namespace gomoku;

Analyser::Analyser()
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(150ms);
    m_patience.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &Analyser::launch);
    connect(&m_patience, &QTimer::timeout, this,
            [this] { fail(tr("The engine did not answer in time.")); });
}

void Analyser::start(Request request)
{
    stop();
    m_request = std::move(request);
    m_delay.start();
}

void Analyser::stop()
{
    m_delay.stop();
    m_patience.stop();
    m_process.reset();
    m_reader.reset();
    m_speaksYixin = false;
}

void Analyser::launch()
{
    m_process = EngineProcess::create();
    EngineProcess *process = m_process.get();
    connect(process, &EngineProcess::lineRead, this, &Analyser::readLine);
    connect(process, &EngineProcess::ended, this,
            [this] { fail(tr("The engine quit unexpectedly.")); });
    connect(process, &EngineProcess::flooded, this,
            [this] { fail(tr("The engine wrote far too much, and was stopped.")); });
    connect(process, &EngineProcess::failedToStart, this, [this](const QString &reason) {
        fail(tr("The engine could not be started: %1").arg(reason));
    });
    m_patience.start(EngineSpec().startTime);
    process->start(m_request.program, {});
    process->send({"yxshowinfo", QStringLiteral("START %1").arg(m_request.position.rules().size)});
}

void Analyser::readLine(const QString &line)
{
    constexpr qsizetype longestReason = 120;
    const auto [keyword, argument] = Instruction::from(line);
    // An engine may answer yxshowinfo, which it does not know, with ERROR.
    if (keyword == u"ERROR"
        && (m_reader || !argument.contains(u"yxshowinfo", Qt::CaseInsensitive))) {
        fail((tr("The engine does not play this rule or board size.") + u'\n'
              + argument.left(longestReason))
                 .trimmed());
    } else if (m_reader) {
        const bool isOver = m_reader->read(line);
        const Findings findings = m_reader->findings();
        if (isOver)
            stop();
        emit found(findings);
    } else if (keyword == u"OK") {
        m_reader.emplace(m_request.position, m_request.lines);
        m_patience.start(m_request.time + EngineSpec().startTime);
        m_process->send(question());
    } else if (keyword == u"MESSAGE" && argument.startsWith(u"INFO MAX_HASH_SIZE")) {
        m_speaksYixin = true;
    }
}

QStringList Analyser::question() const
{
    const GameState &position = m_request.position;
    const auto info = [](const char *key, qint64 value) {
        return QStringLiteral("INFO %1 %2").arg(key).arg(value);
    };
    QStringList lines{info("rule", ruleCode(position.rules().rule)),
                      info("timeout_match", 0),
                      info("timeout_turn", m_request.time.count()),
                      info("time_left", std::numeric_limits<int>::max()),
                      info("max_memory", qint64{m_request.megabytes} << 20),
                      info("thread_num", m_request.threads),
                      info("show_detail", 2)};

    // By turns, with the last stone the opponent's, as Renju engines tell the colours by the order.
    lines << (m_speaksYixin ? "yxboard" : "BOARD");
    const Stone mover = position.colourToMove();
    const std::vector<Point> own = position.board().stones(mover);
    const std::vector<Point> other = position.board().stones(opposite(mover));
    for (std::size_t left = std::max(own.size(), other.size()); left > 0; --left) {
        if (left <= own.size())
            lines << formatPoint(own[left - 1]) + ",1";
        if (left <= other.size())
            lines << formatPoint(other[left - 1]) + ",2";
    }
    lines << "DONE";
    if (!m_speaksYixin)
        return lines;

    if (!m_request.excluded.empty()) {
        lines << "yxblock";
        std::ranges::transform(m_request.excluded, std::back_inserter(lines), formatPoint);
        lines << "DONE";
    }
    return lines << QStringLiteral("yxnbest %1").arg(m_request.lines);
}

void Analyser::fail(const QString &reason)
{
    stop();
    emit failed(reason);
}

} // namespace lian::gomocup
