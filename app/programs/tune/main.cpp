#include "core/Names.h"
#include "programs/tune/Calibration.h"
#include "programs/tune/Examples.h"
#include "programs/tune/Files.h"
#include "programs/tune/Ladder.h"
#include "programs/tune/MarginTuner.h"
#include "programs/tune/Openings.h"
#include "programs/tune/PuzzleCourse.h"

#include <QCommandLineParser>
#include <QThread>

#include <filesystem>
#include <fstream>
#include <iostream>

using namespace lian;
using search::network::Weights;

namespace {

constexpr int badFile = 1;
constexpr int badUsage = 2;

/// The command line. A bad option ends the program.
class Options : public QCommandLineParser
{
public:
    Options()
    {
        setApplicationDescription(
            "play FILE              Fills the file with games of self-play.\n"
            "lines FILE GAMES...    Writes lines that searches in those games go into.\n"
            "examples FILE GAMES... Writes what the trainer needs of those games.\n"
            "duel                   Tests weights or margins against the built-in ones.\n"
            "margins                Tunes the search's margins.\n"
            "calibrate              Compares winning chances with results.\n"
            "ladder                 Plays a level against the one below.\n"
            "openings               Lists even openings for a match of that many games.\n"
            "course                 Fills and rates the puzzles, from standard input to output.");
        addHelpOption();
        addPositionalArgument("command", "One of the above.");
        addOptions({
            {"games", "Games to play.", "count", "10000"},
            {"nodes", "Nodes a move.", "count", "3000"},
            {"weights", "Other weights, for play, lines, duel and margins.", "file"},
            {"margins", "Other margins for those, such as attackCost=12,cutReduction=8.", "list"},
            {"rival-weights", "Other weights for the duel's rival.", "file"},
            {"gain", "End the duel when it is clear whether this much is gained.", "elo"},
            {"level", "The higher level. Level 1 plays a scripted novice.", "number", "2"},
            {"rule", "With no rule and no size, games are a mixture.", "name", "freestyle"},
            {"size", "The board's.", "number", "15"},
            {"threads", "Games at a time.", "count", QString::number(QThread::idealThreadCount())},
            {"seed", "Decides all that is random.", "number", "1"},
        });
        process(QCoreApplication::arguments());
    }

    int count(const char *option, int least = 1, int most = std::numeric_limits<int>::max()) const
    {
        const int number = value(option).toInt();
        return checked(option,
                       number < least || number > most ? std::nullopt : std::optional(number));
    }

    template <typename Enum>
    Enum named(const char *option) const
    {
        return checked(option, fromName<Enum>(value(option).toStdString()));
    }

    search::Margins margins() const
    {
        return checked("margins", tune::parseMargins(value("margins")));
    }

    Weights weights(const char *option) const
    {
        const auto weights =
            isSet(option) ? tune::readWeights(value(option), std::cerr) : Weights::builtIn();
        if (!weights)
            std::exit(badFile);
        return *weights;
    }

    gomoku::Rules rules() const
    {
        return {named<gomoku::Rule>("rule"),
                count("size", gomoku::Board::minSize, gomoku::Board::maxSize)};
    }

    tune::DuelTerms terms() const
    {
        return {count("nodes"),
                isSet("rule") || isSet("size") ? std::optional(rules()) : std::nullopt,
                count("threads"), static_cast<std::uint64_t>(count("seed"))};
    }

private:
    template <typename Value>
    Value checked(const char *option, const std::optional<Value> &parsed) const
    {
        if (!parsed) {
            std::cerr << "--" << option << " cannot be " << value(option).toStdString() << ".\n";
            std::exit(badUsage);
        }
        return *parsed;
    }
};

/// The words are a command, the file to write, and the files of the games to write it from.
template <typename Write>
bool convertGames(const QStringList &words, Write write)
{
    const auto games = tune::readGames(words.mid(2), std::cerr);
    if (!games)
        return false;
    const std::filesystem::path path = words[1].toStdU16String();
    if (std::filesystem::exists(path)) {
        std::cerr << words[1].toStdString() << " exists already.\n";
        return false;
    }
    std::ofstream out(path, std::ios::binary);
    write(*games, out);
    if (!out.flush())
        std::cerr << words[1].toStdString() << " cannot be written.\n";
    return out.good();
}

void duel(const tune::Contender &challenger, const Options &options)
{
    const int elo = options.isSet("gain") ? options.count("gain") : 0;
    const tune::Tally tally = tune::playDuel(challenger, {options.weights("rival-weights")},
                                             options.terms(), options.count("games"), elo);
    if (const auto gains = tally.gains(elo))
        std::cout << (*gains ? "Stronger: " : "No stronger: ");
    std::cout << tally << '\n';
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    Options options;
    const QStringList words = options.positionalArguments();
    const Weights weights = options.weights("weights");
    const tune::Contender contender{weights, options.margins()};
    const tune::DuelTerms terms = options.terms();
    const int games = options.count("games");
    Random random(terms.seed);

    bool isDone = true;
    if (words.size() == 2 && words[0] == u"play") {
        isDone = tune::fillWithGames(words[1], contender, terms, games, std::cerr);
    } else if (words.size() > 2 && words[0] == u"examples") {
        isDone = convertGames(words, [&](std::span<const tune::Game> played, std::ostream &out) {
            tune::writeExamples(played, random, out);
        });
    } else if (words.size() > 2 && words[0] == u"lines") {
        isDone = convertGames(words, [&](std::span<const tune::Game> played, std::ostream &out) {
            tune::writeSideLines(played, contender, terms, out);
        });
    } else if (words == QStringList{"duel"}) {
        duel(contender, options);
    } else if (words == QStringList{"margins"}) {
        const search::Margins tuned = tune::tuneMargins(contender, terms, games, std::cerr);
        std::cout << tune::formatMargins(tuned).toStdString() << '\n';
    } else if (words == QStringList{"course"}) {
        isDone = tune::fillCourse(std::cin, terms.seed, games, terms.threads, std::cout, std::cerr);
    } else if (words == QStringList{"calibrate"}) {
        tune::calibrate(games, terms.nodes, terms.threads, terms.seed, std::cout);
    } else if (words == QStringList{"ladder"}) {
        tune::playLadder(options.named<search::Level>("level"), games, random, std::cout);
    } else if (words == QStringList{"openings"}) {
        tune::listOpenings(options.rules(), (games + 1) / 2, random, std::cout);
    } else {
        options.showHelp(badUsage);
    }
    return isDone ? 0 : badFile;
}
