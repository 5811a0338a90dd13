#pragma once

#include "base/Worker.h"
#include "gomocup/Analyser.h"
#include "search/Engine.h"
#include "storage/AnalyserOptions.h"

namespace lian {

gomocup::Candidate candidateOf(const search::Line &line);

/// The best moves of one position, from Lian's engine or an outside one. It has an engine of its
/// own, as it may run without end and with any amount of memory, and holds that only while it is
/// active.
class LiveAnalysis : public QObject
{
    Q_OBJECT

public:
    /// `nodes` is the limit of Lian's own search, unless the options lift it.
    explicit LiveAnalysis(std::int64_t nodes);

    bool isOn() const { return m_isOn; }
    /// There is more to do on this position.
    bool isThinking() const { return m_worker.isBusy() || m_outside.isBusy(); }
    const gomocup::Findings &findings() const { return m_findings; }
    /// Why an outside engine has stopped; else empty.
    const QString &failure() const { return m_failure; }
    /// Until the position changes.
    const std::vector<Point> &excluded() const { return m_excluded; }

    /// It emits nothing, so that its owner can first bring everything else up to date.
    void setPosition(const gomoku::GameState &position);
    void setSuspended(bool isSuspended);

    void setOn(bool isOn);
    void setOptions(const AnalyserOptions &options);
    void setExcluded(std::vector<Point> points);

signals:
    void changed();

private:
    void restart();
    void think();
    void show(const gomocup::Findings &findings);

    std::int64_t m_nodes;
    AnalyserOptions m_options;
    gomoku::GameState m_position;
    std::vector<Point> m_excluded;
    bool m_isOn = false;
    bool m_isSuspended = true;
    gomocup::Findings m_findings;
    QString m_failure;
    QTimer m_news; ///< Findings come faster than anyone reads.
    gomocup::Analyser m_outside;
    std::shared_ptr<search::Engine> m_engine; ///< A job that is stopping keeps it.
    Worker m_worker; ///< Last, so that its job has ended before anything else goes.
};

} // namespace lian
