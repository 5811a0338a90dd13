#include "ui/sound/Speaker.h"

#include "base/AwakeTime.h"

#include <QHash>
#include <QResource>
#include <QtEndian>

#include <atomic>
#include <thread>

#include <pulse/simple.h>

// For PulseAudio and PipeWire. Qt 6.4 neither learns of a new default output there, nor returns
// from playing to one that has gone.

namespace lian {

namespace {

/// Ours are all 16-bit mono, with the shortest header.
struct Wave
{
    QByteArray bytes; ///< The resource itself, and no copy, unless it is compressed.

    quint32 rate() const { return qFromLittleEndian<quint32>(bytes.constData() + 24); }
    QByteArrayView sound() const { return QByteArrayView(bytes).sliced(44); }
};

using Stream = std::unique_ptr<pa_simple, void (*)(pa_simple *)>;

/// A stream that names no device goes to the default one, and moves when that changes.
Stream openStream(const char *name, quint32 rate, quint32 bufferedMs)
{
    constexpr auto anySize = static_cast<quint32>(-1);
    const pa_sample_spec format{PA_SAMPLE_S16NE, rate, 1};
    const pa_buffer_attr buffering{anySize, rate * bufferedMs / 1000 * 2, anySize, anySize,
                                   anySize};
    return {pa_simple_new(nullptr, "Lian", PA_STREAM_PLAYBACK, nullptr, name, &format, nullptr,
                          &buffering, nullptr),
            pa_simple_free};
}

bool pour(const Stream &stream, QByteArrayView sound, float gain)
{
    QList<qint16> samples(sound.size() / 2);
    qFromLittleEndian<qint16>(sound.data(), samples.size(), samples.data());
    for (qint16 &sample : samples)
        sample = static_cast<qint16>(gain * sample);
    return stream
           && pa_simple_write(stream.get(), samples.constData(), 2 * samples.size(), nullptr) == 0;
}

void playToTheEnd(const Wave &wave, float gain)
{
    const auto askedAt = steadyTime();
    const Stream stream = openStream("Sound effect", wave.rate(), 50);
    // Drop a sound that would come too late to belong to its event.
    if (steadyTime() - askedAt < std::chrono::seconds(3) && pour(stream, wave.sound(), gain))
        pa_simple_drain(stream.get(), nullptr);
}

void playUntilSilenced(const Wave &wave, const std::atomic<float> &gain)
{
    const Stream stream = openStream("Music", wave.rate(), 400);
    const qsizetype chunk = qsizetype{wave.rate() / 5} * 2;
    QByteArrayView rest;
    for (bool isOpen = true; isOpen && gain > 0;) {
        if (rest.isEmpty())
            rest = wave.sound();
        const QByteArrayView next = rest.first(std::min(chunk, rest.size()));
        rest = rest.sliced(next.size());
        isOpen = pour(stream, next, gain);
    }
}

} // namespace

struct Speaker::Backend
{
    /// Also bounds the threads that a stuck server can hold.
    static constexpr int mostVoices = 12;

    QHash<QString, Wave> waves;
    std::atomic_int voices = 0;
    std::shared_ptr<std::atomic<float>> loopGain; ///< Null while nothing loops.
};

Speaker::Speaker(const QStringList &resources)
    : m_backend(std::make_shared<Backend>())
{
    for (const QString &resource : resources)
        m_backend->waves[resource] = {QResource(resource).uncompressedData()};
}

Speaker::~Speaker()
{
    loop({}, 0);
}

void Speaker::play(const QString &resource, float gain)
{
    if (m_backend->voices >= Backend::mostVoices)
        return;
    ++m_backend->voices;
    std::thread([backend = m_backend, wave = m_backend->waves.value(resource), gain] {
        playToTheEnd(wave, gain);
        --backend->voices;
    }).detach();
}

void Speaker::loop(const QString &resource, float gain)
{
    auto &loopGain = m_backend->loopGain;
    if (loopGain) {
        *loopGain = gain;
        if (gain == 0)
            loopGain.reset();
    } else if (gain > 0 && m_backend->voices < Backend::mostVoices) {
        ++m_backend->voices;
        loopGain = std::make_shared<std::atomic<float>>(gain);
        std::thread([backend = m_backend, wave = Wave{QResource(resource).uncompressedData()},
                     loopGain] {
            playUntilSilenced(wave, *loopGain);
            --backend->voices;
        }).detach();
    }
}

} // namespace lian
