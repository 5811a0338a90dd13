#include "ui/sound/Speaker.h"

#include <QAudioDevice>
#include <QMediaDevices>
#include <QSoundEffect>
#include <QThread>
#include <QUrl>

#include <map>

// For systems without PulseAudio's library.

namespace lian {

/// Lives on a thread of its own.
struct Speaker::Backend : QObject
{
    /// The copies of one sound take turns, so that it can overlap itself.
    static constexpr std::size_t copies = 3;

    struct Voices
    {
        std::array<std::unique_ptr<QSoundEffect>, copies> effects;
        std::size_t next = 0;
    };

    /// An effect keeps the device that it was made with.
    void followDefaultOutput()
    {
        const QAudioDevice output = QMediaDevices::defaultAudioOutput();
        if (std::exchange(device, output) == output)
            return;
        voices.clear();
        if (music)
            startMusic(music->source(), music->volume());
        for (const QString &resource : output.isNull() ? QStringList() : resources) {
            for (auto &effect : voices[resource].effects) {
                effect = std::make_unique<QSoundEffect>(output);
                effect->setSource(QUrl("qrc" + resource));
            }
        }
    }

    void play(const QString &resource, float gain)
    {
        followDefaultOutput();
        if (const auto found = voices.find(resource); found != voices.end()) {
            QSoundEffect &effect = *found->second.effects[found->second.next++ % copies];
            effect.setVolume(gain);
            effect.play();
        }
    }

    void loop(const QString &resource, float gain)
    {
        followDefaultOutput();
        if (gain == 0)
            music.reset();
        else if (music)
            music->setVolume(gain);
        else
            startMusic(QUrl("qrc" + resource), gain);
    }

    void startMusic(const QUrl &source, float gain)
    {
        music = device.isNull() ? nullptr : std::make_unique<QSoundEffect>(device);
        if (!music)
            return;
        music->setSource(source);
        music->setLoopCount(QSoundEffect::Infinite);
        music->setVolume(gain);
        music->play();
    }

    QStringList resources;
    std::unique_ptr<QSoundEffect> music;
    QAudioDevice device;
    std::map<QString, Voices> voices;
};

Speaker::Speaker(const QStringList &resources)
{
    auto *thread = new QThread;
    m_backend = std::shared_ptr<Backend>(new Backend, [thread](Backend *backend) {
        backend->deleteLater();
        thread->quit();
        // A thread that the audio system holds is left to end with the program.
        if (thread->wait(QDeadlineTimer(std::chrono::milliseconds(500))))
            delete thread;
    });
    m_backend->resources = resources;
    m_backend->moveToThread(thread);
    thread->start();
    QMetaObject::invokeMethod(m_backend.get(), &Backend::followDefaultOutput);
}

Speaker::~Speaker() = default;

void Speaker::play(const QString &resource, float gain)
{
    QMetaObject::invokeMethod(m_backend.get(), [backend = m_backend.get(), resource, gain] {
        backend->play(resource, gain);
    });
}

void Speaker::loop(const QString &resource, float gain)
{
    QMetaObject::invokeMethod(m_backend.get(), [backend = m_backend.get(), resource, gain] {
        backend->loop(resource, gain);
    });
}

} // namespace lian
