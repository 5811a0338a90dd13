#include "core/Names.h"
#include "programs/tune/Calibration.h"
#include "programs/tune/Ladder.h"
#include "programs/tune/Model.h"
#include "programs/tune/Openings.h"
#include "programs/tune/Pipeline.h"
#include "programs/tune/PuzzleCourse.h"

#include <QCommandLineParser>
#include <QThread>

#include <iostream>

using namespace lian;

int main(int argc, char *argv[])
{
    constexpr int badFile = 1;
    constexpr int badUsage = 2;

    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(
        "train FOLDER  Improves the network by self-play, or goes on doing so.\n"
        "calibrate     Compares winning chances with results.\n"
        "ladder        Plays a level against the one below.\n"
        "openings      Lists even openings for a match of that many games.\n"
        "course        Fills and rates the puzzle course, from standard input to output.");
    parser.addHelpOption();
    parser.addPositionalArgument("command", "train FOLDER, calibrate, ladder, openings or course.");
    parser.addOptions({
        {"games", "Games to play; for train, in each generation.", "count", "10000"},
        {"nodes", "Nodes a move.", "count", "3000"},
        {"generations", "Generations to train.", "count", "4"},
        {"passes", "Passes through the games in each generation.", "count", "3"},
        {"gate-games", "Games of the match that new weights must win.", "count", "600"},
        {"from-scratch", "Start from weights that know nothing, and learn in larger steps."},
        {"level", "The higher level. Level 1 plays a scripted novice.", "number", "2"},
        {"rule", "The openings' rule.", "name", "freestyle"},
        {"size", "The openings' board.", "number", "15"},
        {"threads", "Games at a time.", "count", QString::number(QThread::idealThreadCount())},
        {"seed", "Decides all that is random.", "number", "1"},
    });
    parser.process(application);

    const auto count = [&parser](const char *option) {
        const int value = parser.value(option).toInt();
        if (value < 1) {
            std::cerr << "--" << option << " takes a whole number above 0.\n";
            std::exit(badUsage);
        }
        return value;
    };
    const QStringList words = parser.positionalArguments();
    const auto level = fromName<search::Level>(parser.value("level").toStdString());
    const auto rule = fromName<gomoku::Rule>(parser.value("rule").toStdString());
    const int size = count("size");
    const std::uint64_t seed = count("seed");
    Random random(seed);

    if (words.size() == 2 && words[0] == u"train") {
        const bool fromScratch = parser.isSet("from-scratch");
        const int passes = count("passes");
        const tune::Pace pace =
            fromScratch ? tune::Pace::fromScratch(passes) : tune::Pace::toRefine(passes);
        const tune::Course course{seed, count("generations"), count("games"),  count("nodes"),
                                  pace, count("gate-games"),  count("threads")};
        return tune::Pipeline(words[1], course, std::cout)
                       .run(fromScratch ? tune::Model::untrained(random)
                                        : search::network::Weights::builtIn())
                   ? 0
                   : badFile;
    }
    if (words == QStringList{"course"})
        return tune::fillCourse(std::cin, seed, count("games"), count("threads"), std::cout,
                                std::cerr)
                   ? 0
                   : badFile;
    if (words == QStringList{"calibrate"})
        tune::calibrate(count("games"), count("nodes"), count("threads"), seed, std::cout);
    else if (words == QStringList{"ladder"} && level)
        tune::playLadder(*level, count("games"), random, std::cout);
    else if (words == QStringList{"openings"} && rule && size >= gomoku::Board::minSize
             && size <= gomoku::Board::maxSize)
        tune::listOpenings({*rule, size}, (count("games") + 1) / 2, random, std::cout);
    else
        parser.showHelp(badUsage);
}
