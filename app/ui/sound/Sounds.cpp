#include "ui/sound/Sounds.h"

#include "base/Json.h"

namespace lian {

namespace {

QString resourceOf(Sound sound, int pitch)
{
    const QString suffix = sound == Sound::Pair ? QString::number(-pitch) : QString();
    return ":/sounds/" + nameString(sound) + suffix + ".wav";
}

} // namespace

void Sounds::setVolume(int percent)
{
    m_percent = percent;
    if (m_isPrepared)
        prepare();
    updateMusic();
}

void Sounds::prepare()
{
    m_isPrepared = true;
    if (m_percent == 0 || m_speaker)
        return;
    QStringList resources;
    for (const Sound sound : allValues<Sound>()) {
        for (int pitch = 1; pitch <= (sound == Sound::Pair ? highestPair : 1); ++pitch)
            resources << resourceOf(sound, pitch);
    }
    m_speaker.emplace(resources);
    updateMusic();
}

void Sounds::play(Sound sound, int pitch)
{
    if (m_speaker && m_percent > 0)
        m_speaker->play(resourceOf(sound, std::clamp(pitch, 1, highestPair)), gain());
}

void Sounds::setMusicAllowed(bool allowed)
{
    m_isMusicAllowed = allowed;
    updateMusic();
}

void Sounds::setMusicWanted(bool wanted)
{
    if (std::exchange(m_isMusicWanted, wanted) != wanted)
        updateMusic();
}

/// Squared, so that equal steps sound about equal.
float Sounds::gain() const
{
    const float level = static_cast<float>(m_percent) / 100;
    return level * level;
}

void Sounds::updateMusic()
{
    if (m_speaker)
        m_speaker->loop(":/sounds/music.wav", isMusicOn() ? gain() : 0);
}

} // namespace lian
