#include "Files.h"
#include "gomoku/Positions.h"
#include "programs/tune/Examples.h"
#include "programs/tune/Files.h"
#include "programs/tune/MarginTuner.h"
#include "programs/tune/Openings.h"
#include "programs/tune/SelfPlay.h"
#include "search/Evaluator.h"

#include <QTemporaryDir>
#include <QTest>

#include <sstream>

using namespace lian;
using namespace lian::search;
using namespace lian::tune;
using network::Weights;

namespace {

std::vector<Game> playedGames(int count)
{
    Engine engine(smallTable);
    Random random(1);
    std::vector<Game> games(count);
    for (Game &game : games)
        game = playGame(engine, randomRules(random), 200, 5, random);
    return games;
}

/// A line of what training/opinions.py prints.
void compareWithPyTorch(const Game &game, const QByteArrayList &fields)
{
    // The engine rounds every layer.
    constexpr int slack = 25;

    const network::Network network(Weights::builtIn(), game.rule);
    Position position({gomoku::Board(game.size), Stone::Black, game.rule});
    Evaluator evaluator(network, gomoku::Board(game.size));
    for (const Game::Turn &turn : std::span(game.turns).first(fields[1].toInt())) {
        evaluator.play(cellAt(turn.point), position.mover());
        position.play(cellAt(turn.point));
    }
    const auto [score, doubt] = evaluator.estimate(position);
    QCOMPARE_LT(std::abs(score - fields[2].toInt()), slack);
    QCOMPARE_LT(std::abs(doubt - fields[3].toInt()), slack);

    // The engine counts priorities from another zero, so only their differences can agree.
    std::vector<RankedMove> errors;
    for (const QByteArray &move : fields[4].split(' '))
        errors.emplace_back(move.split(':')[0].toInt(), -move.split(':')[1].toInt());
    evaluator.rank(position, errors);
    const auto [least, most] = std::ranges::minmax(errors);
    QCOMPARE_LT(most.priority() - least.priority(), slack);
}

/// How often in 200 series the test finds a gain of 30 Elo, where each game is won with that
/// chance.
int gainsFound(int percent)
{
    Random random(1);
    int found = 0;
    for (int series = 0; series < 200; ++series) {
        Tally tally;
        const auto game = [&] { return random.chance(percent) ? 0.5 : 0; };
        while (!tally.gains(30).has_value())
            tally.addPair(game() + game());
        found += *tally.gains(30) ? 1 : 0;
    }
    return found;
}

/// Prunes so rashly that it hardly searches.
Contender blinkered()
{
    return {Weights::builtIn(), *parseMargins("leastTenthsOfMoves=0,tenthsOfMovesPerPly=0,"
                                              "leastShortfall=0,shortfallPerPly=0,"
                                              "allAttacksDepth=999")};
}

} // namespace

class TrainingTest : public QObject
{
    Q_OBJECT

private slots:
    void theEngineComputesWhatPyTorchDoes()
    {
        std::ostringstream log;
        const auto games = readGames({LIAN_TEST_DATA "/network/sample.games"}, log).value();
        const QByteArrayList lines =
            test::readFile(LIAN_TEST_DATA "/network/opinions.tsv").trimmed().split('\n').mid(1);
        QSet<gomoku::Rule> rules;
        for (const QByteArray &line : lines) {
            const QByteArrayList fields = line.split('\t');
            const Game &game = games.at(fields[0].toInt());
            compareWithPyTorch(game, fields);
            rules.insert(game.rule);
        }
        QCOMPARE(rules.size(), 4);
    }

    void aLabelLeansTowardsWhatFollowedButNotPastAHastyMove()
    {
        const auto firstChance = [](const char *line) {
            const Game game = parseGame(line).value();
            return examplesOf({&game, 1}).at(0).chance;
        };
        QCOMPARE(firstChance("freestyle 15 none h8 h9 i9:0"), 0.5F);
        QCOMPARE_GT(firstChance("freestyle 15 none h8 h9 i9:0 g7:-400"), 0.7F);
        QCOMPARE(firstChance("freestyle 15 none h8 h9 i9:0 g7 j10:400"), 0.5F);
    }

    void sideLinesBranchOffTheGameAndEndInASearchedMove()
    {
        Engine engine(smallTable);
        Random random(1);
        int count = 0;
        for (const Game &game : playedGames(20)) {
            for (const Game &line : sideLinesOf(engine, game, 300, random)) {
                QVERIFY(parseGame(formatGame(line)));
                QCOMPARE(line.turns.front().point, game.turns.front().point);
                QVERIFY(line.turns.back().score);
                QCOMPARE_LE(examplesOf({&line, 1}).size(), 1U);
                ++count;
            }
        }
        QCOMPARE_GT(count, 20);
    }

    void selfPlayGoesOnAfterAProofAndCountsIt()
    {
        int provedEarlier = 0;
        for (const Game &game : playedGames(150)) {
            const auto wins = std::ranges::count_if(
                game.turns, [](const Game::Turn &turn) { return isWin(turn.score.value_or(0)); });
            provedEarlier += wins > 1 ? 1 : 0;
            QCOMPARE(game.winner != Stone::None, wins > 0);
        }
        QVERIFY(provedEarlier > 0);
    }

    void listedOpeningsAreLegalAndDiffer()
    {
        const gomoku::Rules rules{gomoku::Rule::Renju, gomoku::Board::minSize};
        Random random(1);
        std::ostringstream out;
        listOpenings(rules, 5, random, out);
        const QByteArrayList lines = QByteArray(out.str().c_str()).trimmed().split('\n');
        QCOMPARE(QSet(lines.begin(), lines.end()).size(), 5);
        for (const QByteArray &line : lines)
            QVERIFY(std::ssize(test::played(line.toStdString(), rules).moves())
                    >= Game::shortestOpening);
    }

    void aGameReadsBackAndABrokenOneIsRefused()
    {
        const std::string line = formatGame(playedGames(1).front());
        QCOMPARE(formatGame(parseGame(line).value()), line);
        for (const char *broken : {"", "renju 8 black a1 b1", "renju 15 none h8 h8", "go 15 none",
                                   "renju 15 none h8:3 h9:4", "renju 15 none h8 h9 h10:x"})
            QVERIFY2(!parseGame(broken), broken);
    }

    void interruptedPlayEndsAsAWholeRunDoes()
    {
        const QTemporaryDir folder;
        std::ostringstream log;
        const auto fill = [&](const char *name, int threads) {
            return fillWithGames(folder.filePath(name), {Weights::builtIn()},
                                 {.nodes = 100, .threads = threads}, 6, log);
        };
        QVERIFY(fill("whole", 1));
        const QByteArray games = test::readFile(folder.filePath("whole"));
        QCOMPARE(games.count('\n'), 6);

        test::writeFile(folder.filePath("cut"), games.first(games.size() / 2));
        QVERIFY(fill("cut", 2));
        QCOMPARE(test::readFile(folder.filePath("cut")), games);

        test::writeFile(folder.filePath("letter"), "Dear reader");
        QVERIFY(!fill("letter", 1));
        QCOMPARE(test::readFile(folder.filePath("letter")), "Dear reader");
        QVERIFY(QByteArray(log.str().c_str()).contains("letter: Line 1 is not a game"));
        QVERIFY(!fill("no/such/folder", 1));
    }

    void theSequentialTestIsSeldomWrong()
    {
        QCOMPARE_LT(gainsFound(50), 20);
        QCOMPARE_GT(gainsFound(55), 180);
    }

    void aDuelEndsOnceItIsClear()
    {
        const Tally tally =
            playDuel({Weights::builtIn()}, blinkered(), {.nodes = 500}, 100'000, 50);
        QCOMPARE(tally.gains(50), true);
    }

    void marginsReadBackAndBadOnesAreRefused()
    {
        const Margins margins = parseMargins("attackCost=5, cutReduction=99").value();
        QCOMPARE(margins.attackCost, 5);
        QCOMPARE(formatMargins(margins), "cutReduction=99,attackCost=5");
        for (const char *bad : {"nonsense=1", "attackCost", "attackCost=x", "attackCost=0"})
            QVERIFY2(!parseMargins(bad), bad);
    }

    void theTunerMovesRashMarginsBack()
    {
        std::ostringstream log;
        const Margins tuned = tuneMargins(blinkered(), {.nodes = 500}, 400, log);
        QCOMPARE_GT(tuned.leastShortfall + tuned.shortfallPerPly + tuned.leastTenthsOfMoves, 0);
    }
};

QTEST_GUILESS_MAIN(TrainingTest)
#include "TrainingTest.moc"
