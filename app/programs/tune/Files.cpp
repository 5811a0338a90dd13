#include "programs/tune/Files.h"

#include "programs/tune/Parallel.h"
#include "programs/tune/SelfPlay.h"

#include <QFile>

#include <ostream>

namespace lian::tune {
namespace {

constexpr int gamesAtOnce = 200;

bool complain(const QFile &file, const QString &cause, std::ostream &log)
{
    log << file.fileName().toStdString() << ": " << cause.toStdString() << ".\n";
    return false;
}

bool open(QFile &file, QIODevice::OpenMode mode, std::ostream &log)
{
    return file.open(mode) || complain(file, file.errorString(), log);
}

} // namespace

std::optional<search::network::Weights> readWeights(const QString &path, std::ostream &log)
{
    QFile file(path);
    if (!open(file, QIODevice::ReadOnly, log))
        return std::nullopt;
    const QByteArray bytes = file.readAll();
    auto weights =
        search::network::Weights::fromBytes(std::vector<unsigned char>(bytes.begin(), bytes.end()));
    if (!weights)
        complain(file, "These are not weights for this network", log);
    return weights;
}

std::optional<std::vector<Game>> readGames(const QStringList &paths, std::ostream &log)
{
    std::vector<Game> games;
    for (const QString &path : paths) {
        QFile file(path);
        if (!open(file, QIODevice::ReadOnly, log))
            return std::nullopt;
        for (int line = 1; !file.atEnd(); ++line) {
            std::optional<Game> game = parseGame(file.readLine().toStdString());
            if (!game) {
                complain(file, QString("Line %1 is not a game").arg(line), log);
                return std::nullopt;
            }
            games.push_back(*std::move(game));
        }
    }
    return games;
}

bool fillWithGames(const QString &path, const Contender &player, const DuelTerms &terms, int games,
                   std::ostream &log)
{
    // Most positions in a search follow a plausible move that is bad. A network that has seen only
    // sound moves takes the last one on trust, and underrates the colour to move.
    constexpr int hastyPercent = 35;

    QFile file(path);
    if (!open(file, QIODevice::ReadWrite, log))
        return false;
    const QByteArray played = file.readAll();
    if (!played.isEmpty() && !parseGame(played.left(played.indexOf('\n')).toStdString()))
        return complain(file, "Line 1 is not a game", log);
    // An interruption may have left half a line.
    file.resize(played.lastIndexOf('\n') + 1);
    file.seek(file.size());

    for (int done = static_cast<int>(played.count('\n')); done < games;) {
        std::vector<std::string> lines(std::min(gamesAtOnce, games - done));
        inParallel(static_cast<int>(lines.size()), terms.threads, [&](int index) {
            search::Engine engine(smallTable, player.weights, player.margins);
            Random random = randomFor(terms.seed, done + index);
            const gomoku::Rules rules = terms.rules ? *terms.rules : randomRules(random);
            lines[index] =
                formatGame(playGame(engine, rules, terms.nodes, hastyPercent, random)) + '\n';
        });
        for (const std::string &line : lines) {
            if (file.write(line.c_str()) < 0 || !file.flush())
                return complain(file, file.errorString(), log);
        }
        done += static_cast<int>(lines.size());
        log << done << " of " << games << " games" << (done < games ? '\r' : '\n') << std::flush;
    }
    return true;
}

void writeSideLines(std::span<const Game> games, const Contender &player, const DuelTerms &terms,
                    std::ostream &out)
{
    const int count = static_cast<int>(games.size());
    for (int done = 0; done < count && out; done += gamesAtOnce) {
        std::vector<std::string> texts(std::min(gamesAtOnce, count - done));
        inParallel(static_cast<int>(texts.size()), terms.threads, [&](int index) {
            search::Engine engine(smallTable, player.weights, player.margins);
            Random random = randomFor(terms.seed, done + index);
            for (const Game &line : sideLinesOf(engine, games[done + index], terms.nodes, random))
                texts[index] += formatGame(line) + '\n';
        });
        for (const std::string &text : texts)
            out << text;
    }
}

} // namespace lian::tune
