#include "programs/cli/gomoku/MatchCommand.h"

#include "base/Printable.h"
#include "base/TerminationWatcher.h"
#include "gomocup/Series.h"
#include "gomoku/Notation.h"
#include "programs/cli/gomoku/GameOptions.h"

#include <QEventLoop>
#include <QFileInfo>

#include <cmath>

namespace lian::cli {
namespace {

using namespace gomocup;
using std::chrono::milliseconds;

constexpr int mostMilliseconds = 86'400'000;

EngineSpec readEngine(Invocation &call, int engine)
{
    // A path with spaces needs no second layer of quotes.
    const QString command = call.argument(engine);
    const QStringList words =
        QFileInfo(command).isFile() ? QStringList(command) : QProcess::splitCommand(command);
    EngineSpec spec{words.value(0), words.mid(1)};
    spec.grace = milliseconds(call.number("grace-ms", 1000, 0, mostMilliseconds));

    if (call.has("nodes")) {
        const int nodes = call.number("nodes", 1, 1, std::numeric_limits<int>::max());
        spec.settings.append("max_node " + QString::number(nodes));
    }
    for (const QString &option :
         {QStringLiteral("info"), QStringLiteral("info%1").arg(engine + 1)}) {
        for (QString setting : call.text(option).split(u',', Qt::SkipEmptyParts)) {
            if (const qsizetype equals = setting.indexOf(u'='); equals > 0)
                spec.settings.append(setting.replace(equals, 1, u' '));
            else
                call.rejectUsage(
                    GomokuWords::tr("--%1 takes KEY=VALUE, not “%2”.").arg(option, setting));
        }
    }
    return spec;
}

std::vector<gomoku::GameState> readOpenings(Invocation &call, const gomoku::Rules &rules)
{
    const QString path = call.text("openings");
    const QStringList lines = readText(call, path)
                                  .value_or(QString())
                                  .replace("\r\n", "\n")
                                  .replace(u'\r', u'\n')
                                  .split(u'\n');
    std::vector<gomoku::GameState> openings;
    for (qsizetype i = 0; i < lines.size() && !call.failed(); ++i) {
        const auto state = replay(lines[i].section(u'#', 0, 0).simplified(), rules);
        if (!state || state->isOver()) {
            call.rejectFile(path, GomokuWords::tr("Line %1: %2")
                                      .arg(i + 1)
                                      .arg(state ? GomokuWords::tr("The game is already over.")
                                                 : state.error()));
        } else if (!state->moves().empty()) {
            openings.push_back(*state);
        }
    }
    if (openings.empty())
        call.rejectFile(path, GomokuWords::tr("There is no opening in it."));
    return openings;
}

SeriesPlan readPlan(Invocation &call)
{
    SeriesPlan plan{{readEngine(call, 0), readEngine(call, 1)}};
    const gomoku::Rules rules{readRule(call), readSize(call),
                              call.has("swap2") ? gomoku::Opening::Swap2 : gomoku::Opening::Free};
    plan.concurrency = call.number("concurrency", 1, 1, 256);
    plan.limit.move =
        milliseconds(call.number("time-ms", call.has("nodes") ? 60'000 : 200, 1, mostMilliseconds));
    if (call.has("draw-after"))
        plan.drawAfter = call.number("draw-after", 1, 1, 1000);
    if (call.has("swap2") && call.has("openings"))
        call.rejectUsage(GomokuWords::tr("--swap2 and --openings cannot be used together."));

    plan.openings = call.has("openings") && !call.failed() ? readOpenings(call, rules)
                                                           : std::vector{gomoku::GameState(rules)};
    plan.games = call.number("games", 2 * static_cast<int>(plan.openings.size()), 1, 1'000'000);
    return plan;
}

QString describe(const Series &series, const GameReport::Forfeit &forfeit)
{
    const std::array causes{GomokuWords::tr("Engine %1 (%2) cannot be started"),
                            GomokuWords::tr("Engine %1 (%2) crashed"),
                            GomokuWords::tr("Engine %1 (%2) ran out of time"),
                            GomokuWords::tr("Engine %1 (%2) flooded its output"),
                            GomokuWords::tr("Engine %1 (%2) moved illegally"),
                            GomokuWords::tr("Engine %1 (%2) refused the game")};
    const QString text = causes[static_cast<int>(forfeit.failure)].arg(
        QString::number(forfeit.engine + 1), series.engineName(forfeit.engine));
    return forfeit.detail.isEmpty() ? text : text + ": " + forfeit.detail;
}

QString tally(const SeriesScore &score)
{
    return QStringLiteral("+%1 =%2 -%3").arg(score.wins).arg(score.draws).arg(score.losses);
}

QString progressLine(const Series &series, const GameReport &game, int games)
{
    QString result = GomokuWords::tr("draw");
    if (game.winner) {
        result = (game.winner == game.blackEngine ? GomokuWords::tr("engine %1 wins as black")
                                                  : GomokuWords::tr("engine %1 wins as white"))
                     .arg(*game.winner + 1);
    }
    if (game.forfeit)
        result += ". " + describe(series, *game.forfeit);
    const std::string moves = gomoku::formatMoves(game.state.moves(), game.state.rules().size);
    return GomokuWords::tr("[%1/%2 %3] Game %4: %5. %6")
        .arg(series.score().games())
        .arg(games)
        .arg(tally(series.score()), QString::number(game.number), result,
             QString::fromStdString(moves));
}

void printResult(QTextStream &out, const Series &series, const std::array<int, 2> &forfeits)
{
    const auto percent = [](double share) { return QString::number(100 * share, 'f', 1) + u'%'; };
    const auto elo = [](double share) { return QString::asprintf("%+.0f", eloDifference(share)); };
    const SeriesScore &score = series.score();
    const auto [low, high] = score.interval();
    out << printable(series.engineName(0)) << " against " << printable(series.engineName(1)) << '\n'
        << "games " << score.games() << ": " << tally(score) << '\n'
        << "forfeits " << forfeits[0] << " and " << forfeits[1] << '\n'
        << "score " << percent(score.share()) << ", 95% interval " << percent(low) << " to "
        << percent(high) << '\n'
        << "elo " << elo(score.share()) << ", 95% interval " << elo(low) << " to " << elo(high)
        << '\n';
}

void playMatch(Invocation &call)
{
    const SeriesPlan plan = readPlan(call);
    if (call.failed())
        return;

    Series series(plan);
    const TerminationWatcher watcher(EngineProcess::killAll); // Engines do not get our signal.
    QEventLoop loop;
    std::array<int, 2> forfeits{};
    QObject::connect(&series, &Series::gameFinished, &loop, [&](const GameReport &game) {
        if (game.forfeit)
            ++forfeits[game.forfeit->engine];
        call.say(progressLine(series, game, plan.games));
    });
    QObject::connect(&series, &Series::abandoned, &loop, [&](const GameReport::Forfeit &cause) {
        call.rejectInput(describe(series, cause));
        loop.quit();
    });
    QObject::connect(&series, &Series::finished, &loop, [&] {
        printResult(call.out(), series, forfeits);
        loop.quit();
    });
    series.start();
    loop.exec();
}

} // namespace

Subcommand matchCommand()
{
    return {
        "match",
        GomokuWords::tr("Play two Gomocup engines against each other."),
        {{"ENGINE1",
          GomokuWords::tr("The command that starts the first engine. The score is this one's.")},
         {"ENGINE2", GomokuWords::tr("The command that starts the second engine.")}},
        {ruleOption(),
         sizeOption(),
         {"openings",
          GomokuWords::tr("One opening a line, such as h8i9g7. Each is played with both colours."),
          "FILE"},
         {"swap2", GomokuWords::tr("The engines open each game by Swap2.")},
         {"games", GomokuWords::tr("How many games. The default is two for each opening."), "N"},
         {"time-ms", GomokuWords::tr("Time for a move. The default is 200, or 60000 with --nodes."),
          "N"},
         {"nodes", GomokuWords::tr("Nodes for a move, sent as INFO max_node."), "N"},
         {"grace-ms",
          GomokuWords::tr("How late a move may be before it loses. The default is 1000."), "N"},
         {"draw-after", GomokuWords::tr("A game of this many moves is a draw."), "N"},
         {"concurrency", GomokuWords::tr("How many games are played at once. The default is 1."),
          "N"},
         {"info", GomokuWords::tr("Sends INFO KEY VALUE to both engines."), "KEY=VALUE,..."},
         {"info1", GomokuWords::tr("The same, to the first engine."), "KEY=VALUE,..."},
         {"info2", GomokuWords::tr("The same, to the second engine."), "KEY=VALUE,..."}},
        playMatch};
}

} // namespace lian::cli
