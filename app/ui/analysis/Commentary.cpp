#include "ui/analysis/Commentary.h"

#include "study/AnalysisController.h"
#include "ui/analysis/CandidatesCard.h"
#include "ui/analysis/ReviewNotes.h"
#include "ui/frame/Words.h"
#include "ui/gomoku/GomokuText.h"

using namespace lian::gomoku;

namespace lian {

using review::Finding;
using review::Question;

namespace {

PointLabel labelOf(const gomocup::Candidate &candidate, bool isBest)
{
    const PointLabel::Tone tone = candidate.pliesToFive.value_or(0) < 0 ? PointLabel::Tone::Bad
                                  : isBest                              ? PointLabel::Tone::Good
                                                                        : PointLabel::Tone::Plain;
    return {CandidatesCard::sign(candidate), CandidatesCard::value(candidate), tone};
}

} // namespace

Commentary Commentary::on(AnalysisController &analysis, Router &router,
                          std::optional<Point> pointedAt)
{
    if (analysis.question())
        return onQuestion(analysis);
    if (analysis.live().isOn() && !analysis.state().isOver())
        return onLiveAnalysis(analysis, pointedAt);
    return analysis.reviewOf(analysis.document().node())
               ? ReviewNotes(analysis, router).commentary()
               : onPosition(analysis);
}

Commentary Commentary::onQuestion(AnalysisController &analysis)
{
    const auto dismiss = [&analysis] { analysis.ask({}); };
    const std::optional<Finding> &finding = analysis.finding();
    if (!finding)
        return {{.title = tr("Searching…"),
                 .choices = {{tr("Stop"), dismiss}},
                 .areChoicesEqual = true}};

    Commentary commentary;
    if (analysis.question()->kind == Question::Kind::Defences) {
        commentary = onDefences(analysis);
    } else if (analysis.question()->kind != Question::Kind::EvenMove) {
        commentary = onWin(analysis);
    } else if (finding->moves.empty()) {
        commentary.message.title = tr("No move leaves a game to play");
    } else {
        const auto [move, score] = *finding->moves.begin();
        commentary.message = {
            tr("The most even move: %1").arg(GomokuText::move(move, analysis.state().rules().size)),
            tr("For %1 after it: %2")
                .arg(Words::name(analysis.state().colourToMove()),
                     CandidatesCard::value(candidateOf({{move}, score}))),
            Card::Tone::Accent};
    }
    for (const auto &[move, score] : finding->moves) {
        PointLabel label = labelOf(candidateOf({{move}, score}), false);
        if (!search::isProven(score))
            label.text += u'%';
        commentary.marks.labels[move] = label;
    }
    commentary.message.choices.push_back({tr("Close"), dismiss});
    commentary.message.areChoicesEqual = true;
    return commentary;
}

Commentary Commentary::onWin(AnalysisController &analysis)
{
    const Question question = *analysis.question();
    const Finding &finding = *analysis.finding();
    const Stone mover = analysis.state().colourToMove();
    const Stone attacker = question.isForWaiter ? opposite(mover) : mover;
    const QString colour = Words::name(attacker);
    const bool isByFours = question.kind == Question::Kind::WinByFours;
    const QString method = isByFours ? "VCF" : "VCT";

    Commentary commentary{{}, {.line = finding.line, .lineStarter = attacker}};
    Message &message = commentary.message;
    if (finding.kind == Finding::Kind::Found) {
        message = {
            Words::joined({method, tr("%1 wins in %n move(s)", nullptr,
                                      review::winnersMoves(static_cast<int>(finding.line.size())))
                                       .arg(colour)}),
            GomokuText::line(finding.line, analysis.state().rules().size), Card::Tone::Accent};
        if (!question.isForWaiter)
            message.choices.push_back({tr("Add to the Record"), [&analysis, line = finding.line] {
                                           analysis.document().playLine(line);
                                       }});
    } else if (finding.kind == Finding::Kind::None) {
        message = {tr("%1 for %2: none").arg(method, colour),
                   isByFours ? tr("It is proved that no run of fours wins.")
                             : tr("It is proved that no run of threes and fours wins.")};
    } else {
        message = {tr("%1 for %2: not found").arg(method, colour),
                   tr("There may still be one that is too long to find.")};
    }
    if (question.isForWaiter)
        message.text.prepend(tr("If %1 were to move:").arg(colour) + u'\n');
    message.choices.push_back(
        {tr("Try for %1").arg(Words::name(opposite(attacker))),
         [&analysis, question] { analysis.ask(Question{question.kind, !question.isForWaiter}); }});
    return commentary;
}

Commentary Commentary::onDefences(const AnalysisController &analysis)
{
    const Finding &finding = *analysis.finding();
    const QString attacker = Words::name(opposite(analysis.state().colourToMove()));
    if (finding.kind == Finding::Kind::Unknown)
        return {{tr("No threat found"),
                 tr("%1 has no quick forced win to defend against.").arg(attacker)}};
    const QString threat =
        tr("%1 threatens %2.")
            .arg(attacker, GomokuText::line(finding.line, analysis.state().rules().size));
    if (finding.kind == Finding::Kind::None)
        return {{tr("No defence"), threat + u'\n' + tr("Every move is proved to lose."),
                 Card::Tone::Warning}};
    return {{tr("%n defence(s)", nullptr, static_cast<int>(finding.moves.size())),
             threat + u'\n' + tr("Every move that is not marked is proved to lose."),
             Card::Tone::Accent}};
}

Commentary Commentary::onLiveAnalysis(AnalysisController &analysis, std::optional<Point> pointedAt)
{
    LiveAnalysis &live = analysis.live();
    const GameState &state = analysis.state();
    const gomocup::Findings &findings = live.findings();
    Commentary commentary = onPosition(analysis);
    Message &message = commentary.message;
    if (!live.failure().isEmpty())
        return {{tr("The engine has stopped"), live.failure(), Card::Tone::Warning},
                commentary.marks};

    for (const Point point : live.excluded())
        commentary.marks.labels[point] = {"×", tr("left out"), PointLabel::Tone::Bad};
    QString line;
    for (const gomocup::Candidate &candidate : findings.candidates) {
        commentary.marks.labels[candidate.line.front()] = labelOf(candidate, line.isEmpty());
        // Always as many, so that the button below stays where it is.
        constexpr std::size_t movesInWords = 6;
        if (line.isEmpty() || candidate.line.front() == pointedAt)
            line = GomokuText::line(
                std::span(candidate.line).first(std::min(candidate.line.size(), movesInWords)),
                state.rules().size);
    }
    for (const gomocup::Candidate &candidate : findings.candidates) {
        if (candidate.line.front() == pointedAt)
            commentary.marks = {.line = candidate.line, .lineStarter = state.colourToMove()};
    }

    const QString depth =
        Words::joined({findings.depth > 0 ? tr("Depth %1").arg(findings.depth) : QString(),
                       live.isThinking() ? tr("Thinking…") : QString()});
    const bool isUnderstood =
        !findings.candidates.empty() && findings.candidates.front().line.size() > 1;
    QStringList lines{depth, line, isUnderstood ? QString() : findings.remark, message.text};
    lines.removeAll(QString());
    message.text = lines.join(u'\n');
    if (!findings.candidates.empty()) {
        message.choices.insert(
            message.choices.begin(),
            {tr("Add the Best Line"), [&analysis, best = findings.candidates.front().line] {
                 analysis.document().playLine(best);
             }});
    }
    return commentary;
}

Commentary Commentary::onPosition(AnalysisController &analysis)
{
    const RecordDocument &document = analysis.document();
    Commentary commentary{
        {.title = GomokuText::standing(document.state()), .areChoicesEqual = true}};
    if (document.record().tree.size() == 1 && !analysis.live().isOn()) {
        commentary.message.text =
            tr("Play moves for both sides, open a record, or paste moves such as h8 i9 g7.") + u'\n'
            + tr("A right click labels a point.");
    }

    const Transpositions::Knowledge &known = analysis.transpositions().known();
    for (const Point move : known.moves)
        commentary.marks.branches[move] = Branch::Transposed;
    const std::vector<ListedMove> next = document.nextMoves();
    for (std::size_t i = 0; next.size() + known.moves.size() > 1 && i < next.size(); ++i) {
        if (next[i].move)
            commentary.marks.branches[*next[i].move] =
                i == 0 ? Branch::MainLine : Branch::Variation;
    }
    if (known.source) {
        constexpr qsizetype longest = 200;
        commentary.message.text =
            (tr("The record has this position in another order or orientation too.") + u'\n'
             + known.comments.join(u'\n').left(longest))
                .trimmed();
        commentary.message.choices.push_back({tr("Go There"), [&analysis, node = *known.source] {
                                                  analysis.document().goTo(node);
                                              }});
    }
    return commentary;
}

} // namespace lian
