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
}

void Sounds::play(Sound sound, int pitch)
{
    const float level = static_cast<float>(m_percent) / 100;
    // Squared, so that equal steps sound about equal.
    if (m_speaker && m_percent > 0)
        m_speaker->play(resourceOf(sound, std::clamp(pitch, 1, highestPair)), level * level);
}

} // namespace lian
