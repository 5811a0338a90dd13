#pragma once

#include "ui/sound/Speaker.h"

#include <QObject>

#include <array>
#include <optional>

namespace lian {

enum class Sound {
    Stone,
    Select,
    Pair,
    Refusal,
    Item,
    Bomb,
    LowTime,
    Win,
    Loss,
    Thaw,
    TurnUp,
    Unlock,
    Clock,
    Warning,
    Hit
};

constexpr auto namesOf(Sound)
{
    return std::array{"stone",   "select",   "pair",  "refusal", "item",
                      "bomb",    "low-time", "win",   "loss",    "thaw",
                      "turn-up", "unlock",   "clock", "warning", "hit"};
}

/// Plays the sound effects and the music. With no audio device it is silent, and nothing else is
/// different.
class Sounds : public QObject
{
    Q_OBJECT

public:
    /// A pair is one note higher for each step of a combo, up to this one.
    static constexpr int highestPair = 8;

    using QObject::QObject;

    /// 0 is silence, for which the audio system is never started.
    void setVolume(int percent);
    /// Starts the audio system, which is too slow to do before the window's first frame.
    void prepare();
    /// `pitch` counts from 1, and only a pair has more than one.
    void play(Sound sound, int pitch = 1);

    /// The player's switch.
    void setMusicAllowed(bool allowed);
    /// By a page, for as long as it is in view.
    void setMusicWanted(bool wanted);
    bool isMusicOn() const { return m_isMusicAllowed && m_isMusicWanted && m_percent > 0; }

private:
    float gain() const;
    void updateMusic();

    std::optional<Speaker> m_speaker;
    int m_percent = 0;
    bool m_isPrepared = false;
    bool m_isMusicAllowed = false;
    bool m_isMusicWanted = false;
};

} // namespace lian
