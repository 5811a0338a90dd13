#include "ui/sound/Speaker.h"

#include "base/AwakeTime.h"

#include <QFile>
#include <QHash>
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
    quint32 rate = 0;
    QList<qint16> samples;
};

Wave readWave(const QString &resource)
{
    constexpr qsizetype rateOffset = 24;
    constexpr qsizetype headerSize = 44;
    QFile file(resource);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    Q_ASSERT(bytes.size() > headerSize);
    Wave wave{qFromLittleEndian<quint32>(bytes.data() + rateOffset),
              QList<qint16>((bytes.size() - headerSize) / 2)};
    qFromLittleEndian<qint16>(bytes.data() + headerSize, wave.samples.size(), wave.samples.data());
    return wave;
}

/// A stream that names no device goes to the default one, and moves when that changes.
void playToTheEnd(Wave wave, float gain)
{
    for (qint16 &sample : wave.samples)
        sample = static_cast<qint16>(gain * sample);

    constexpr auto anySize = static_cast<quint32>(-1);
    const quint32 bytesIn50Ms = wave.rate / 20 * 2;
    const pa_sample_spec format{PA_SAMPLE_S16NE, wave.rate, 1};
    const pa_buffer_attr buffering{anySize, bytesIn50Ms, anySize, anySize, anySize};
    const auto askedAt = steadyTime();
    const std::unique_ptr<pa_simple, void (*)(pa_simple *)> stream(
        pa_simple_new(nullptr, "Lian", PA_STREAM_PLAYBACK, nullptr, "Sound effect", &format,
                      nullptr, &buffering, nullptr),
        pa_simple_free);

    // Drop a sound that is too late to go with what caused it.
    if (stream && steadyTime() - askedAt < std::chrono::seconds(3)
        && pa_simple_write(stream.get(), wave.samples.constData(), 2 * wave.samples.size(), nullptr)
               == 0)
        pa_simple_drain(stream.get(), nullptr);
}

} // namespace

struct Speaker::Backend
{
    QHash<QString, Wave> waves;
    std::atomic_int voices = 0;
};

Speaker::Speaker(const QStringList &resources)
    : m_backend(std::make_shared<Backend>())
{
    for (const QString &resource : resources)
        m_backend->waves[resource] = readWave(resource);
}

Speaker::~Speaker() = default;

void Speaker::play(const QString &resource, float gain)
{
    constexpr int mostVoices = 12; // Also bounds the threads that a stuck server can hold.
    if (m_backend->voices >= mostVoices)
        return;
    ++m_backend->voices;
    std::thread([backend = m_backend, wave = m_backend->waves.value(resource), gain] {
        playToTheEnd(wave, gain);
        --backend->voices;
    }).detach();
}

} // namespace lian
