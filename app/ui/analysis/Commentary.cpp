#include "ui/analysis/Commentary.h"

#include "study/AnalysisController.h"
#include "ui/analysis/ReviewNotes.h"
#include "ui/frame/Words.h"
#include "ui/gomoku/GomokuText.h"

using namespace lian::gomoku;

namespace lian {
namespace {

/// More of a line than this is neither read nor reliable.
std::span<const Point> opening(const std::vector<Point> &line, std::size_t length)
{
    return std::span(line).first(std::min(line.size(), length));
}

} // namespace

Commentary Commentary::on(AnalysisController &analysis, Router &router)
{
    const RecordDocument &document = analysis.document();
    if (analysis.winSearch() != AnalysisController::WinSearch::NotAsked)
        return onForcedWin(analysis);
    if (analysis.isLive() && !document.state().isOver())
        return onLiveAnalysis(analysis);
    return analysis.reviewOf(document.node()) ? ReviewNotes(analysis, router).commentary()
                                              : onPosition(analysis);
}

Commentary Commentary::onForcedWin(AnalysisController &analysis)
{
    using WinSearch = AnalysisController::WinSearch;
    const GameState &state = analysis.document().state();
    const QString colour = Words::name(state.colourToMove());
    if (analysis.winSearch() == WinSearch::Searching) {
        return {{.title = tr("Looking for a forced win…"),
                 .choices = {{tr("Stop"), [&analysis] { analysis.dismissForcedWin(); }}},
                 .areChoicesEqual = true}};
    }
    if (analysis.winSearch() == WinSearch::NotFound)
        return {{tr("No forced win found"),
                 tr("%1 may still have one that is too long to find.").arg(colour)}};

    const std::vector<Point> &line = analysis.forcedWin();
    const auto moves = static_cast<int>(line.size() + 1) / 2;
    return {{tr("%1 wins in %n move(s)", nullptr, moves).arg(colour),
             GomokuText::line(line, state.rules().size),
             Card::Tone::Accent,
             {{tr("Add to the Record"), [&analysis, line] { analysis.document().playLine(line); }}},
             true},
            {.line = line, .lineStarter = state.colourToMove()}};
}

Commentary Commentary::onLiveAnalysis(const AnalysisController &analysis)
{
    const GameState &state = analysis.document().state();
    Commentary commentary{{GomokuText::standing(state)}};
    QStringList lines;
    for (const search::Line &line : analysis.analysis().lines) {
        // Show 0% or 100% only for a proven result.
        const int percent =
            search::isProven(line.score)
                ? (line.score > 0 ? 100 : 0)
                : std::clamp(qRound(100 * search::winningChance(line.score)), 1, 99);
        const QString chance = QString::number(percent) + u'%';
        commentary.marks.labels[line.moves.front()] = {QString::number(percent), chance,
                                                       lines.isEmpty() ? PointLabel::Tone::Good
                                                                       : PointLabel::Tone::Plain};
        lines << chance + "  " + GomokuText::line(opening(line.moves, 5), state.rules().size);
    }
    commentary.message.text = lines.isEmpty() ? tr("Thinking…") : lines.join(u'\n');
    return commentary;
}

Commentary Commentary::onPosition(const AnalysisController &analysis)
{
    const RecordDocument &document = analysis.document();
    Commentary commentary{{GomokuText::standing(document.state())}};
    if (document.record().tree.size() == 1)
        commentary.message.text =
            tr("Play moves for both sides, open a record, or paste moves such as h8 i9 g7.");

    const std::vector<ListedMove> next = document.nextMoves();
    for (std::size_t i = 0; next.size() > 1 && i < next.size(); ++i) {
        if (next[i].move)
            commentary.marks.branches[*next[i].move] =
                i == 0 ? Branch::MainLine : Branch::Variation;
    }
    return commentary;
}

} // namespace lian
