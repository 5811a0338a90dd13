#include "programs/tune/Pipeline.h"

#include "base/SafeWrite.h"
#include "programs/tune/Gate.h"
#include "programs/tune/Parallel.h"
#include "programs/tune/SelfPlay.h"

#include <ostream>
#include <sstream>

namespace lian::tune {

Pipeline::Pipeline(const QDir &folder, const Course &course, std::ostream &log)
    : m_folder(folder)
    , m_course(course)
    , m_log(log)
{
}

bool Pipeline::run(const Weights &start)
{
    if (!m_folder.mkpath("."))
        return complain(m_folder.path(), "The folder cannot be made");
    // The built-in weights may have changed since the folder was begun.
    if (!QFile::exists(path(0, "weights")) && !save(path(0, "weights"), start))
        return false;
    std::optional<Weights> best = load(path(0, "weights"));
    if (!best)
        return false;
    for (int generation = 1; generation <= m_course.generations; ++generation) {
        m_log << "Generation " << generation << " of " << m_course.generations << '\n';
        const std::optional<Weights> challenger = challengerOf(generation, *best);
        const std::optional<bool> passed =
            challenger ? passesGate(generation, *challenger, *best) : std::nullopt;
        if (!passed)
            return false;
        if (*passed)
            best = challenger;
        if (!save(m_folder.filePath("best.weights"), *best))
            return false;
    }
    return true;
}

std::optional<Pipeline::Weights> Pipeline::challengerOf(int generation, const Weights &best)
{
    // A generation that has been trained is closed, even if this run asks for more games.
    if (QFile::exists(path(generation, "weights")))
        return load(path(generation, "weights"));
    return selfPlay(generation, best) ? trained(generation, best) : std::nullopt;
}

bool Pipeline::selfPlay(int generation, const Weights &best)
{
    constexpr int gamesAtOnce = 200;
    // Most positions in a search follow a plausible move that is bad. A network that has seen only
    // sound moves takes the last one on trust, and underrates the colour to move.
    constexpr int hastyPercent = 35;

    QFile file(path(generation, "games"));
    if (!file.open(QIODevice::ReadWrite))
        return complain(file.fileName(), file.errorString());
    // An interruption may have left half a line.
    const QByteArray played = file.readAll();
    file.resize(played.lastIndexOf('\n') + 1);
    file.seek(file.size());

    for (int done = played.count('\n'); done < m_course.games;) {
        std::vector<std::string> lines(std::min(gamesAtOnce, m_course.games - done));
        inParallel(static_cast<int>(lines.size()), m_course.threads, [&](int index) {
            search::Engine engine(smallTable, best);
            Random random = randomFor(seedOf(generation, 0), done + index);
            lines[index] =
                formatGame(playGame(engine, m_course.nodes, hastyPercent, random)) + '\n';
        });
        for (const std::string &line : lines) {
            if (file.write(line.c_str()) < 0 || !file.flush())
                return complain(file.fileName(), file.errorString());
        }
        done += static_cast<int>(lines.size());
        m_log << "  " << done << " of " << m_course.games << " games"
              << (done < m_course.games ? '\r' : '\n') << std::flush;
    }
    return true;
}

std::optional<Pipeline::Weights> Pipeline::trained(int generation, const Weights &best)
{
    constexpr int generationsRemembered = 5;

    std::vector<Game> games;
    for (int i = std::max(generation - generationsRemembered, 0) + 1; i <= generation; ++i) {
        QFile file(path(i, "games"));
        if (!file.open(QIODevice::ReadOnly)) {
            complain(file.fileName(), file.errorString());
            return std::nullopt;
        }
        for (int line = 1; !file.atEnd(); ++line) {
            std::optional<Game> game = parseGame(file.readLine().toStdString());
            if (!game) {
                complain(file.fileName(), QString("Line %1 is not a game").arg(line));
                return std::nullopt;
            }
            games.push_back(*std::move(game));
        }
    }
    Random random(seedOf(generation, 1));
    Weights weights = train(best, games, m_course.pace, random, m_log);
    if (!save(path(generation, "weights"), weights))
        return std::nullopt;
    return weights;
}

std::optional<bool> Pipeline::passesGate(int generation, const Weights &challenger,
                                         const Weights &best)
{
    QByteArray verdict;
    if (QFile file(path(generation, "gate")); file.open(QIODevice::ReadOnly)) {
        verdict = file.readAll();
    } else {
        const Tally tally =
            playGate(challenger, best, {m_course.gateGames, m_course.nodes, m_course.threads},
                     Random(seedOf(generation, 2)));
        std::ostringstream text;
        text << (tally.mean() > 0.5 ? "Kept: " : "Dropped: ") << tally << '\n';
        verdict = QByteArray::fromStdString(text.str());
        if (!save(file.fileName(), verdict))
            return std::nullopt;
    }
    m_log << "  " << verdict.toStdString() << std::flush;
    return verdict.startsWith("Kept");
}

QString Pipeline::path(int generation, const char *ending) const
{
    return m_folder.filePath(QString::number(generation) + u'.' + ending);
}

std::uint64_t Pipeline::seedOf(int generation, int stage) const
{
    return randomFor(randomFor(m_course.seed, generation).next(), stage).next();
}

std::optional<Pipeline::Weights> Pipeline::load(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        complain(path, file.errorString());
        return std::nullopt;
    }
    const QByteArray bytes = file.readAll();
    auto weights = Weights::fromBytes(std::vector<unsigned char>(bytes.begin(), bytes.end()));
    if (!weights)
        complain(path, "These are not weights for this network");
    return weights;
}

bool Pipeline::save(const QString &path, QByteArrayView bytes)
{
    const WriteError error = writeSafely(path, bytes);
    return !error || complain(path, *error);
}

bool Pipeline::save(const QString &path, const Weights &weights)
{
    const std::vector<unsigned char> bytes = weights.toBytes();
    return save(path, QByteArrayView(bytes.data(), std::ssize(bytes)));
}

bool Pipeline::complain(const QString &path, const QString &cause)
{
    m_log << path.toStdString() << ": " << cause.toStdString() << ".\n";
    return false;
}

} // namespace lian::tune
