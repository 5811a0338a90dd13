#include "programs/cli/link/LinkCommands.h"

#include "base/SafeWrite.h"
#include "link/Solver.h"
#include "programs/cli/link/DealOptions.h"
#include "programs/cli/link/TerminalGame.h"
#include "text/LinkFile.h"
#include "text/LinkText.h"

#include <QDeadlineTimer>

namespace lian::cli {

using namespace link;

namespace {

constexpr int defaultTimeMs = 5000;

QByteArray formatMoves(const std::vector<Move> &moves)
{
    std::string text;
    for (const Move move : moves)
        text.append(formatMove(move)).push_back('\n');
    return QByteArray::fromStdString(text);
}

std::optional<LinkBoard> readBoard(Invocation &call)
{
    const std::unique_ptr<QFile> file = call.openInput(call.argument(0));
    if (!file)
        return std::nullopt;
    auto board = LinkFile::readBoard(*file);
    if (board)
        return std::move(*board);
    call.rejectFile(call.argument(0), board.error());
    return std::nullopt;
}

std::optional<Analysis> analyse(Invocation &call)
{
    const int timeMs = call.number("time-ms", defaultTimeMs, 0, std::numeric_limits<int>::max());
    const std::optional<LinkBoard> board = call.failed() ? std::nullopt : readBoard(call);
    if (!board)
        return std::nullopt;
    const QDeadlineTimer deadline(timeMs);
    return link::solve(*board, {.shouldStop = [&] { return deadline.hasExpired(); }});
}

} // namespace

Group LinkCommands::group()
{
    const Argument file{"FILE", tr("A .link board, or - for standard input.")};
    const QCommandLineOption time("time-ms",
                                  tr("Milliseconds to search for (%1).").arg(defaultTimeMs), "N");
    const QCommandLineOption solution("solution", tr("Write the moves that clear the board here."),
                                      "FILE");
    return {"link",
            tr("Link: deal, solve and play boards."),
            {
                {"deal",
                 tr("Print a board that can be cleared."),
                 {},
                 DealOptions::options() << solution,
                 deal},
                {"moves", tr("Print every pair that can be linked."), {file}, {}, moves},
                {"solve",
                 tr("Print “solvable” and the moves, or “unsolvable”, or “unknown”."),
                 {file},
                 {time},
                 solve},
                {"hint", tr("Print “safe MOVE”, “unproven MOVE” or “lost”."), {file}, {time}, hint},
                {"play", tr("Play in the terminal."), {}, DealOptions::options(), play},
            }};
}

void LinkCommands::deal(Invocation &call)
{
    const std::optional<DealRequest> request = DealOptions::read(call);
    if (!request)
        return;
    const auto dealt = link::deal(request->layout, request->seed);
    if (!dealt) {
        call.rejectInput(LinkText::describe(dealt.error()));
        return;
    }
    const bool solutionFollows = call.text("solution") == u"-";
    if (call.has("solution") && !solutionFollows)
        writeSolution(call, dealt->solution);
    if (call.failed())
        return;
    if (!call.has("seed") && !call.has("code"))
        call.say(request->identity);
    call.out() << formatBoard(dealt->board).c_str();
    if (solutionFollows)
        call.out() << '\n' << formatMoves(dealt->solution);
}

void LinkCommands::writeSolution(Invocation &call, const Solution &solution)
{
    const QString path = call.text("solution");
    if (const WriteError error = writeSafely(path, formatMoves(solution)))
        call.rejectFile(path, tr("The file cannot be written: %1").arg(*error));
}

void LinkCommands::moves(Invocation &call)
{
    if (const std::optional<LinkBoard> board = readBoard(call))
        call.out() << formatMoves(linkablePairs(*board));
}

void LinkCommands::solve(Invocation &call)
{
    if (const std::optional<Analysis> analysis = analyse(call))
        call.out() << std::string(nameOf(analysis->solvability)).c_str() << '\n'
                   << formatMoves(analysis->solution);
}

void LinkCommands::hint(Invocation &call)
{
    const std::optional<Analysis> analysis = analyse(call);
    if (!analysis)
        return;
    if (analysis->solvability == Solvability::Unsolvable) {
        call.out() << "lost\n";
    } else if (!analysis->hint) {
        call.rejectFile(call.argument(0), tr("The board is already clear."));
    } else {
        call.out() << (analysis->solvability == Solvability::Solvable ? "safe " : "unproven ")
                   << formatMoves({*analysis->hint});
    }
}

void LinkCommands::play(Invocation &call)
{
    if (call.text("layout") == u"-") {
        call.rejectUsage(tr("The moves come from standard input, so the layout must be a file."));
        return;
    }
    const std::optional<DealRequest> request = DealOptions::read(call);
    if (!request)
        return;
    const auto start = startGame(request->layout, request->seed);
    if (!start) {
        call.rejectInput(LinkText::describe(start.error()));
        return;
    }
    call.out() << request->identity << '\n';
    QTextStream in(stdin);
    TerminalGame(*start, request->layout.seconds, call.out()).play(in);
}

} // namespace lian::cli
