#include "programs/cli/gomoku/GomokuCommands.h"

#include "gomoku/Notation.h"
#include "programs/cli/gomoku/GameOptions.h"
#include "programs/cli/gomoku/MatchCommand.h"
#include "programs/cli/gomoku/OpeningCommand.h"
#include "programs/cli/study/ReviewCommand.h"
#include "search/Engine.h"
#include "search/WinByFours.h"

#include <QElapsedTimer>

namespace lian::cli {
namespace {

using namespace gomoku;

/// The game in the MOVES argument. Nothing if that or an option was bad.
std::optional<GameState> readGame(Invocation &call, Rule rule)
{
    const Rules rules{rule, readSize(call)};
    if (call.failed())
        return std::nullopt;
    const auto moves = call.argument(0) == u"-" ? readText(call, "-") : call.argument(0);
    if (!moves)
        return std::nullopt;
    const auto state = replay(*moves, rules);
    if (!state) {
        call.rejectInput(state.error());
        return std::nullopt;
    }
    return *state;
}

QString listOf(const std::vector<Point> &points, const Board &board)
{
    const std::vector<Move> moves(points.begin(), points.end());
    return QString::fromStdString(formatMoves(moves, board.size(), " "));
}

void judge(Invocation &call)
{
    const auto state = readGame(call, readRule(call));
    if (!state)
        return;
    const auto name = [](Stone colour) { return colour == Stone::Black ? "black" : "white"; };
    if (!state->isOver())
        call.out() << name(state->colourToMove()) << " to move\n";
    else if (const auto winner = state->outcome()->winner)
        call.out() << name(state->colourOf(*winner)) << " wins\n";
    else
        call.out() << "draw\n";
}

void forbidden(Invocation &call)
{
    if (const auto state = readGame(call, Rule::Renju)) {
        const std::vector<Point> points = forbiddenPoints(state->board());
        call.out() << (points.empty() ? "-" : listOf(points, state->board())) << '\n';
    }
}

enum class WinKind { Fours, Threats };

constexpr auto namesOf(WinKind)
{
    return std::array{"fours", "threats"};
}

void solve(Invocation &call)
{
    QElapsedTimer timer;
    timer.start();
    const search::Milliseconds time(call.number("time-ms", 5000, 1, 86'400'000));
    const int threads = call.number("threads", 1, 1, search::Limits::maxThreads);
    const WinKind kind = call.named("by", WinKind::Fours);
    const auto state = readGame(call, readRule(call));
    if (!state)
        return;
    if (state->isOver()) {
        call.rejectInput(GomokuWords::tr("The game is already over."));
        return;
    }

    const auto elapsed = [&timer] { return search::Milliseconds(timer.elapsed()); };
    const search::Limits limits{.time = search::TimeBudget{time, time, elapsed},
                                .threads = threads};
    const auto answer = [&](const std::vector<Point> &line, const char *otherwise) {
        call.out() << (line.empty() ? otherwise : "win " + listOf(line, state->board()))
                   << Qt::endl;
    };
    search::Engine engine;
    if (call.has("by")) {
        const search::Proof proof = kind == WinKind::Fours ? search::findWinByFours(*state, limits)
                                                           : engine.solveByThreats(*state, limits);
        answer(proof.line, proof.answer == search::Proof::Answer::None ? "none" : "unknown");
    } else {
        answer(engine.solve(*state, limits).value_or(std::vector<Point>()), "unknown");
    }
}

} // namespace

Group gomokuCommands()
{
    const Argument moves{
        "MOVES",
        GomokuWords::tr("Points such as h8i9g7, with -- for a pass. - reads standard input.")};
    return {
        "gomoku",
        GomokuWords::tr("Judge and solve Gomoku positions, and play matches between engines."),
        {{"judge",
          GomokuWords::tr("Say who has won, or whose move it is."),
          {moves},
          {ruleOption(), sizeOption()},
          judge},
         {"forbidden",
          GomokuWords::tr("List Black's forbidden points in Renju."),
          {moves},
          {sizeOption()},
          forbidden},
         {"solve",
          GomokuWords::tr("Find a forced win for the colour to move."),
          {moves},
          {ruleOption(),
           sizeOption(),
           {"time-ms", GomokuWords::tr("How long it may take. The default is 5000."), "N"},
           {"by",
            GomokuWords::tr("Only wins of that kind count, and “none” says that there is none."),
            "fours|threats"},
           {"threads", GomokuWords::tr("How many threads search. The default is 1."), "N"}},
          solve},
         OpeningCommand::command(),
         ReviewCommand::command(),
         matchCommand()}};
}

} // namespace lian::cli
