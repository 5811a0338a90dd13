#include "Synthesis.h"

#include "core/Random.h"

#include <QDataStream>
#include <QIODevice>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <vector>

namespace lian {
namespace {

/// Semitones above middle C, in hertz.
double pitch(int semitones)
{
    return 261.63 * std::exp2(semitones / 12.0);
}

/// A mono track that struck things are added to. Times are in seconds, and `decay` is how long a
/// sound takes to fall to a third.
class Track
{
public:
    explicit Track(int sampleRate = 22050)
        : m_rate(sampleRate)
    {
    }

    Track &tone(double start, double hertz, double decay, double loudness, double glide = 0)
    {
        return add(start, decay, loudness, [=](double t) {
            return std::sin(2 * std::numbers::pi * hertz * t * (1 + glide * t));
        });
    }

    /// Like a small wooden bar, whose overtones die first.
    Track &chime(double start, int semitones, double decay, double loudness = 1)
    {
        return tone(start, pitch(semitones), decay, loudness)
            .tone(start, 2 * pitch(semitones), decay / 2, loudness / 4)
            .tone(start, 4 * pitch(semitones), decay / 6, loudness / 7);
    }

    /// `brightness` is from 0, a rumble, to 1, a hiss.
    Track &noise(double decay, double loudness, double brightness)
    {
        return add(0, decay, loudness, [=, random = Random(1), last = 0.0](double) mutable {
            return last += brightness * (random.below(2001) / 1000.0 - 1 - last);
        });
    }

    /// Ends it at `length`. What rings on past that is heard at the start, so the join is not.
    Track &loopAt(double length)
    {
        const auto end = static_cast<std::size_t>(length * m_rate);
        for (std::size_t i = end; i < m_samples.size(); ++i)
            m_samples[i - end] += m_samples[i];
        m_samples.resize(end);
        m_loops = true;
        return *this;
    }

    /// 16-bit PCM, scaled so that its loudest sample is `peak` of full scale.
    QByteArray wave(double peak) const
    {
        // Qt 6.4's QSoundEffect drops what is still in its buffer at the end, so let that be
        // silence.
        std::vector<double> samples = m_samples;
        samples.resize(samples.size() + (m_loops ? 0 : m_rate / 4));
        const auto bytes = static_cast<quint32>(2 * samples.size());
        QByteArray file;
        QDataStream out(&file, QIODevice::WriteOnly);
        out.setByteOrder(QDataStream::LittleEndian);
        out.writeRawData("RIFF", 4);
        out << 36 + bytes;
        out.writeRawData("WAVEfmt ", 8);
        out << quint32(16) << quint16(1) << quint16(1) << quint32(m_rate) << quint32(2 * m_rate)
            << quint16(2) << quint16(16);
        out.writeRawData("data", 4);
        out << bytes;
        const auto [lowest, highest] = std::ranges::minmax(samples);
        for (const double sample : samples)
            out << static_cast<qint16>(32767 * peak * sample / std::max(-lowest, highest));
        return file;
    }

private:
    template <typename Shape>
    Track &add(double start, double decay, double loudness, Shape shape)
    {
        constexpr double attack = 0.0015; // Any quicker would click.
        const auto first = static_cast<std::size_t>(start * m_rate);
        const auto length = static_cast<std::size_t>(6 * decay * m_rate);
        m_samples.resize(std::max(m_samples.size(), first + length));
        for (std::size_t i = 0; i < length; ++i) {
            const double t = static_cast<double>(i) / m_rate;
            m_samples[first + i] +=
                loudness * std::min(t / attack, 1.0) * std::exp(-t / decay) * shape(t);
        }
        return *this;
    }

    int m_rate;
    bool m_loops = false;
    std::vector<double> m_samples;
};

Track melody(std::initializer_list<int> notes, double beat, double decay)
{
    Track track;
    double start = 0;
    for (const int note : notes) {
        track.chime(start, note, decay);
        start += beat;
    }
    return track;
}

/// Sixteen slow bars on the scale of the pairs' chimes, so that a combo plays along with it.
Track music()
{
    constexpr int rest = -99;
    struct Bar
    {
        int root;
        std::array<int, 8> tune; ///< In quavers.
    };
    constexpr std::array<Bar, 16> bars{{
        {-12, {4, rest, 7, 9, 12, rest, 9, rest}},
        {-15, {9, rest, 7, 4, 7, rest, rest, rest}},
        {-10, {2, rest, 4, 7, 9, rest, 14, 12}},
        {-17, {9, rest, 7, rest, rest, rest, rest, rest}},
        {-12, {4, rest, 7, 9, 12, rest, 16, rest}},
        {-15, {14, 12, 9, rest, 12, rest, rest, rest}},
        {-17, {7, rest, 9, 7, 2, rest, 4, 2}},
        {-12, {0, rest, rest, rest, rest, rest, 7, 9}},
        {-15, {12, rest, rest, 16, 14, rest, 12, rest}},
        {-10, {14, rest, rest, 9, 14, rest, rest, rest}},
        {-12, {16, rest, 19, 16, 12, rest, 14, 16}},
        {-17, {14, rest, rest, rest, 7, rest, rest, rest}},
        {-15, {9, rest, 12, rest, 4, 7, 9, rest}},
        {-10, {2, rest, 9, rest, 7, 4, 2, rest}},
        {-17, {7, rest, rest, 2, 4, rest, 2, rest}},
        {-12, {0, rest, rest, rest, rest, rest, rest, rest}},
    }};
    constexpr double quaver = 0.4;

    Track track(11025); // Nothing in it is above 4 kHz.
    double start = 0;
    for (const Bar &bar : bars) {
        // A broken chord of root, fifth, octave and fifth, under the tune and its echo.
        constexpr std::array chord{0, 7, 12, 7};
        for (std::size_t i = 0; i < bar.tune.size(); ++i, start += quaver) {
            if (i % 2 == 0)
                track.chime(start, bar.root + chord[i / 2], 0.8, i == 0 ? 0.6 : 0.35);
            if (bar.tune[i] != rest)
                track.chime(start, bar.tune[i], 0.5)
                    .chime(start + 1.5 * quaver, bar.tune[i], 0.4, 0.15);
        }
    }
    return track.loopAt(start);
}

} // namespace

QMap<QString, QByteArray> synthesiseSounds()
{
    // Peaks stay at half of full scale or less, so that two sounds at once do not clip.
    QMap<QString, QByteArray> sounds{
        {"stone", Track()
                      .noise(0.004, 1.2, 0.8)
                      .tone(0, 2150, 0.007, 0.7)
                      .tone(0, 880, 0.014, 0.6)
                      .tone(0, 235, 0.028, 0.6)
                      .wave(0.5)},
        {"select", Track().noise(0.002, 0.4, 0.9).chime(0, 19, 0.02).wave(0.22)},
        {"refusal", Track().chime(0, -5, 0.04).chime(0.09, -8, 0.055).wave(0.4)},
        {"item", melody({19, 24, 28, 31}, 0.045, 0.06).wave(0.3)},
        {"bomb",
         Track().noise(0.11, 4, 0.06).noise(0.02, 0.8, 0.6).tone(0, 110, 0.1, 1, -0.7).wave(0.5)},
        {"low-time", Track().tone(0, 1250, 0.018, 1).tone(0, 2500, 0.008, 0.3).wave(0.3)},
        {"win", melody({12, 16, 19, 21, 24, 28}, 0.095, 0.17).chime(0.475, 12, 0.2).wave(0.45)},
        {"thaw", Track()
                     .noise(0.03, 1, 1)
                     .tone(0, 3300, 0.03, 0.5)
                     .tone(0.04, 4400, 0.03, 0.4)
                     .tone(0.09, 3700, 0.04, 0.3)
                     .wave(0.26)},
        {"turn-up", Track().noise(0.025, 1, 0.3).tone(0, 420, 0.04, 0.4, 4).wave(0.22)},
        {"unlock", Track()
                       .noise(0.006, 2, 0.7)
                       .tone(0, 700, 0.012, 1)
                       .tone(0.1, 1100, 0.015, 1)
                       .chime(0.2, 19, 0.14)
                       .chime(0.2, 24, 0.14)
                       .wave(0.4)},
        {"clock", Track()
                      .tone(0, 1500, 0.008, 1)
                      .tone(0.1, 1100, 0.008, 1)
                      .chime(0.2, 36, 0.16, 0.7)
                      .wave(0.3)},
        {"warning", melody({18, 12, 18, 12}, 0.11, 0.06).wave(0.38)},
        {"hit", Track().noise(0.05, 2, 0.2).tone(0, 330, 0.12, 1, -1.2).wave(0.42)},
        {"music", music().wave(0.13)},
        {"loss", melody({9, 7, 4, -3}, 0.19, 0.16).wave(0.36)},
    };
    // Up a pentatonic scale, so that a combo makes a tune whose notes never clash.
    constexpr std::array scale{7, 9, 12, 14, 16, 19, 21, 24};
    for (std::size_t step = 0; step < scale.size(); ++step) {
        sounds[QString("pair-%1").arg(step + 1)] =
            Track().chime(0, scale[step], 0.08).chime(0.05, scale[step] + 7, 0.07, 0.5).wave(0.38);
    }
    return sounds;
}

} // namespace lian
