#pragma once

#include <QStringList>

#include <memory>

namespace lian {

/// Plays .wav resources on whatever is the system's default output at the moment. No call waits
/// for the audio system, and without one there is only silence.
class Speaker
{
public:
    /// `resources` are all that play() will be asked for.
    explicit Speaker(const QStringList &resources);
    ~Speaker();

    /// `gain` is from 0 to 1.
    void play(const QString &resource, float gain);
    /// Plays it over and over, or changes its gain if it is playing. A gain of 0 ends it.
    void loop(const QString &resource, float gain);

private:
    struct Backend;
    std::shared_ptr<Backend> m_backend;
};

} // namespace lian
