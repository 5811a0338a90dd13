#include "tune/Pipeline.h"

#include "tune/Gate.h"
#include "tune/Parallel.h"
#include "tune/SelfPlay.h"
#include "tune/Training.h"

#include <QSaveFile>

#include <ostream>
#include <sstream>

namespace lian::tune {

Pipeline::Pipeline(const QDir &folder, const Course &course, std::ostream &log)
    : m_folder(folder)
    , m_course(course)
    , m_log(log)
{
}

bool Pipeline::run(Weights best)
{
    if (!m_folder.mkpath("."))
        return complain(m_folder.path(), "The folder cannot be made");
    for (int generation = 1; generation <= m_course.generations; ++generation) {
        m_log << "Generation " << generation << " of " << m_course.generations << '\n';
        if (!selfPlay(generation, best))
            return false;
        const std::optional<Weights> challenger = trained(generation, best);
        const std::optional<bool> passed =
            challenger ? passesGate(generation, *challenger, best) : std::nullopt;
        if (!passed)
            return false;
        if (*passed)
            best = *challenger;
        if (!save(m_folder.filePath("best.weights"), best))
            return false;
    }
    return true;
}

bool Pipeline::selfPlay(int generation, const Weights &best)
{
    constexpr int gamesAtOnce = 200;
    // The search meets bad moves all the time, so the network must know what they look like.
    constexpr int strayPercent = 5;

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
                formatGame(playGame(engine, m_course.nodes, strayPercent, random)) + '\n';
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

    if (QFile file(path(generation, "weights")); file.open(QIODevice::ReadOnly)) {
        const QByteArray bytes = file.readAll();
        auto weights = Weights::fromBytes(std::vector<unsigned char>(bytes.begin(), bytes.end()));
        if (!weights)
            complain(file.fileName(), "These are not weights for this network");
        return weights;
    }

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
    Weights weights = train(best, games, m_course.passes, random, m_log);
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

bool Pipeline::save(const QString &path, QByteArrayView bytes)
{
    QSaveFile file(path);
    return (file.open(QIODevice::WriteOnly) && file.write(bytes.data(), bytes.size()) >= 0
            && file.commit())
           || complain(path, file.errorString());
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
