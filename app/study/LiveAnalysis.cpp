#include "study/LiveAnalysis.h"

using namespace std::chrono_literals;

namespace lian {
namespace {

gomocup::Findings findingsOf(const search::Analysis &analysis)
{
    gomocup::Findings findings{.depth = analysis.depth};
    std::ranges::transform(analysis.lines, std::back_inserter(findings.candidates), candidateOf);
    return findings;
}

} // namespace

gomocup::Candidate candidateOf(const search::Line &line)
{
    gomocup::Candidate candidate{line.moves, search::winningChance(line.score)};
    if (search::isProven(line.score))
        candidate.pliesToFive = (line.score > 0 ? 1 : -1) * search::pliesToFive(line.score);
    return candidate;
}

LiveAnalysis::LiveAnalysis(std::int64_t nodes)
    : m_nodes(nodes)
{
    m_news.setSingleShot(true);
    m_news.setInterval(100ms);
    connect(&m_news, &QTimer::timeout, this, &LiveAnalysis::changed);
    connect(&m_outside, &gomocup::Analyser::found, this, &LiveAnalysis::show);
    connect(&m_outside, &gomocup::Analyser::failed, this, [this](const QString &reason) {
        m_failure = reason;
        emit changed();
    });
}

void LiveAnalysis::setPosition(const gomoku::GameState &position)
{
    m_position = position;
    m_excluded.clear();
    restart();
}

void LiveAnalysis::setSuspended(bool isSuspended)
{
    if (std::exchange(m_isSuspended, isSuspended) != isSuspended)
        restart();
}

void LiveAnalysis::setOn(bool isOn)
{
    if (std::exchange(m_isOn, isOn) == isOn)
        return;
    restart();
    emit changed();
}

void LiveAnalysis::setOptions(const AnalyserOptions &options)
{
    if (std::exchange(m_options, options) == options)
        return;
    m_engine.reset();
    restart();
    emit changed();
}

void LiveAnalysis::setExcluded(std::vector<Point> points)
{
    m_excluded = std::move(points);
    restart();
    emit changed();
}

void LiveAnalysis::restart()
{
    m_worker.cancel();
    m_outside.stop();
    m_news.stop();
    m_findings = {};
    m_failure.clear();
    if (!m_isOn || m_isSuspended)
        m_engine.reset();
    else if (!m_position.isOver())
        think();
}

void LiveAnalysis::think()
{
    if (!m_options.program.isEmpty()) {
        const std::chrono::milliseconds time =
            m_options.isUnlimited ? std::chrono::seconds(24h * 20) : 5s;
        m_outside.start({m_options.program, m_position, m_excluded, m_options.lines,
                         m_options.threads, m_options.megabytes, time});
        return;
    }
    if (!m_engine)
        m_engine =
            std::make_shared<search::Engine>(static_cast<std::size_t>(m_options.megabytes) << 20);
    const search::Limits limits{
        .nodes = m_options.isUnlimited ? std::nullopt : std::optional(m_nodes * m_options.threads),
        .threads = m_options.threads,
        .lines = m_options.lines,
        .seeksLongFours = true,
        .excluded = m_excluded};
    m_worker.run(
        [this, engine = m_engine, position = m_position, limits](const std::stop_token &stop) {
            search::Limits stoppable = limits;
            stoppable.stop = stop;
            return findingsOf(
                engine->search(position, stoppable, [&](const search::Analysis &analysis) {
                    QMetaObject::invokeMethod(this, [this, stop, findings = findingsOf(analysis)] {
                        if (!stop.stop_requested())
                            show(findings);
                    });
                }));
        },
        std::bind_front(&LiveAnalysis::show, this));
}

void LiveAnalysis::show(const gomocup::Findings &findings)
{
    m_findings = findings;
    if (!m_news.isActive())
        m_news.start();
}

} // namespace lian
