#include "shell/Sounds.h"

#include "storage/Json.h"

#include <QAudioDevice>
#include <QMediaDevices>
#include <QSoundEffect>
#include <QUrl>

namespace lian {

void Sounds::setVolume(int percent)
{
    m_percent = percent;
    if (m_isPrepared)
        prepare();
}

void Sounds::prepare()
{
    m_isPrepared = true;
    if (m_percent == 0 || !m_voices.empty() || QMediaDevices::defaultAudioOutput().isNull())
        return;
    for (const Sound sound : allValues<Sound>()) {
        const bool endsGame = sound == Sound::Win || sound == Sound::Loss;
        for (int pitch = 1; pitch <= (sound == Sound::Match ? highestMatch : 1); ++pitch)
            load(sound, pitch, endsGame ? 1 : 3);
    }
}

void Sounds::load(Sound sound, int pitch, int copies)
{
    const QString suffix = sound == Sound::Match ? QString::number(-pitch) : QString();
    for (int copy = 0; copy < copies; ++copy) {
        auto *effect = new QSoundEffect(this);
        effect->setSource(QUrl("qrc:/sounds/" + nameString(sound) + suffix + ".wav"));
        m_voices[{sound, pitch}].effects.push_back(effect);
    }
}

void Sounds::play(Sound sound, int pitch)
{
    const auto found = m_voices.find({sound, std::clamp(pitch, 1, highestMatch)});
    if (m_percent == 0 || found == m_voices.end())
        return;
    // In turn, because isPlaying() stays true for ever once the device has gone.
    Voices &voices = found->second;
    QSoundEffect *effect = voices.effects[voices.next++ % voices.effects.size()];
    const float level = static_cast<float>(m_percent) / 100;
    effect->setVolume(level * level); // So that equal steps sound about equal.
    effect->play();
}

} // namespace lian
