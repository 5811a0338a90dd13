#pragma once

#include "programs/tune/Training.h"
#include "search/network/Weights.h"

#include <QDir>

#include <cstdint>
#include <iosfwd>
#include <optional>

namespace lian::tune {

struct Course
{
    std::uint64_t seed = 1;
    int generations = 1;
    int games = 0; ///< Of self-play, in each generation.
    int nodes = 0;
    Pace pace;
    int gateGames = 0;
    int threads = 1; ///< They make no difference to the results.
};

/// Generation after generation: self-play by the best weights so far, training on the games of the
/// last few generations, and a series that decides whether the new weights become the best.
///
/// Everything is kept in the folder, and a later run takes up what an earlier one left: `N.games`,
/// `N.weights`, `N.gate`, and `best.weights`. `0.weights` are those that it started from.
class Pipeline
{
public:
    Pipeline(const QDir &folder, const Course &course, std::ostream &log);

    /// False, with the cause in the log, if a file cannot be read or written.
    bool run(const search::network::Weights &start);

private:
    using Weights = search::network::Weights;

    std::optional<Weights> challengerOf(int generation, const Weights &best);
    bool selfPlay(int generation, const Weights &best);
    std::optional<Weights> trained(int generation, const Weights &best);
    std::optional<bool> passesGate(int generation, const Weights &challenger, const Weights &best);

    QString path(int generation, const char *ending) const;
    std::uint64_t seedOf(int generation, int stage) const;
    std::optional<Weights> load(const QString &path);
    bool save(const QString &path, QByteArrayView bytes);
    bool save(const QString &path, const Weights &weights);
    bool complain(const QString &path, const QString &cause);

    QDir m_folder;
    Course m_course;
    std::ostream &m_log;
};

} // namespace lian::tune
