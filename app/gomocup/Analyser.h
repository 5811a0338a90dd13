#pragma once

#include "gomocup/EngineProcess.h"
#include "gomocup/Findings.h"

#include <QTimer>

namespace lian::gomocup {

/// Has an outside engine think about a position. Each position gets a new process, as engines
/// differ in what they do when interrupted. Nothing here waits.
class Analyser : public QObject
{
    Q_OBJECT

public:
    /// Several lines, and points that are left out, need Yixin's extensions. An engine that does
    /// not announce them is asked for one move.
    struct Request
    {
        QString program;
        gomoku::GameState position;
        std::vector<Point> excluded;
        int lines = 1;
        int threads = 1;
        int megabytes = 64;
        std::chrono::milliseconds time{};
    };

    Analyser();

    /// In place of any earlier request. Precondition: the game is not over.
    void start(Request request);
    void stop();
    bool isBusy() const { return m_process || m_delay.isActive(); }

signals:
    void found(const lian::gomocup::Findings &findings);
    /// `reason` is a translated sentence.
    void failed(const QString &reason);

private:
    void launch();
    void readLine(const QString &line);
    QStringList question() const;
    void fail(const QString &reason);

    Request m_request;
    QTimer m_delay; ///< So that stepping through a game does not start a process for each move.
    QTimer m_patience;
    EngineProcess::Handle m_process;
    bool m_speaksYixin = false;
    std::optional<FindingsReader> m_reader; ///< Once the question has been sent.
};

} // namespace lian::gomocup
