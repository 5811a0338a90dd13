#include "core/Names.h"
#include "tune/Fit.h"
#include "tune/Ladder.h"

#include <QCommandLineParser>

#include <iostream>

using namespace lian;

namespace {

constexpr int badInput = 1;
constexpr int badUsage = 2;

int play(gomoku::Rule rule, int games, int nodes, Random &random)
{
    search::Engine engine(std::size_t{1} << 20);
    for (int game = 0; game < games; ++game)
        std::cout << formatGame(tune::playGame(engine, rule, nodes, random)) << '\n' << std::flush;
    return 0;
}

int fit(Random &random)
{
    std::vector<tune::Game> games;
    for (std::string line; std::getline(std::cin, line);) {
        auto game = tune::parseGame(line);
        if (!game) {
            std::cerr << "Line " << games.size() + 1 << " is not a game from `lian-tune play`.\n";
            return badInput;
        }
        games.push_back(*std::move(game));
    }
    if (games.empty()) {
        std::cerr << "There are no games on standard input.\n";
        return badInput;
    }
    tune::writeSource(std::cout, tune::fit(games, random, std::cerr));
    return 0;
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription("play    Writes games of the engine against itself.\n"
                                     "fit     Reads such games, and writes FittedWeights.cpp.\n"
                                     "ladder  Plays a level against the one below.");
    parser.addHelpOption();
    parser.addPositionalArgument("command", "play, fit or ladder.");
    parser.addOptions({{"rule", "The rule to play.", "name", "freestyle"},
                       {"games", "How many games to play.", "count", "100"},
                       {"nodes", "Nodes a move.", "count", "5000"},
                       {"level", "The higher level, from 2 to 8.", "number", "2"},
                       {"seed", "Decides all that is random.", "number", "1"}});
    parser.process(application);

    const QString command = parser.positionalArguments().join(u' ');
    const auto rule = fromName<gomoku::Rule>(parser.value("rule").toStdString());
    const auto level = fromName<search::Level>(parser.value("level").toStdString());
    const int games = parser.value("games").toInt();
    const int nodes = parser.value("nodes").toInt();
    Random random(parser.value("seed").toULongLong());

    if (command == u"play" && rule && games > 0 && nodes > 0)
        return play(*rule, games, nodes, random);
    if (command == u"fit")
        return fit(random);
    if (command == u"ladder" && level > search::Level::One && games > 0) {
        tune::playLadder(*level, games, random, std::cout);
        return 0;
    }
    parser.showHelp(badUsage);
}
