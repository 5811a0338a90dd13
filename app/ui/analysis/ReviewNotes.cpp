#include "ui/analysis/ReviewNotes.h"

#include "study/AnalysisController.h"
#include "text/study/ReviewText.h"
#include "ui/frame/Router.h"
#include "ui/frame/Words.h"
#include "ui/gomoku/GomokuText.h"
#include "ui/gomoku/Teaching.h"

using namespace lian::gomoku;

namespace lian {

using review::LineWalk;
using review::Verdict;

namespace {

/// More than a few stones of a line that proves nothing are neither read nor reliable.
std::vector<Point> reliablePart(std::vector<Point> line, bool isWin)
{
    constexpr std::size_t few = 3;
    if (!isWin && line.size() > few)
        line.resize(few);
    return line;
}

} // namespace

ReviewNotes::ReviewNotes(AnalysisController &analysis, Router &router)
    : m_analysis(analysis)
    , m_router(router)
    , m_index(analysis.document().moveNumber() - 1)
    , m_move(*analysis.reviewOf(analysis.document().node()))
    , m_before(analysis.review().results().positionBefore(m_index))
{
}

Commentary ReviewNotes::commentary() const
{
    if (m_analysis.walk())
        return onLine(*m_analysis.walk());
    const int size = m_before.rules().size;
    Commentary commentary{
        {Words::joined({GomokuText::move(m_move.move, size), GomokuText::verdict(m_move)}),
         ReviewText::reason(m_move, size),
         m_move.isMistake() ? Card::Tone::Warning : Card::Tone::Plain}};

    if (m_move.verdict >= Verdict::Inaccuracy && !m_move.better.empty()) {
        const review::Reason &reason = m_move.reason;
        const Point better = m_move.better.front();
        commentary.marks = {.hint = better, .rows = reason.rows};
        if (reason.kind == review::Reason::Kind::AllowsWin
            || reason.kind == review::Reason::Kind::CedesInitiative) {
            commentary.marks.faint[reason.point] = opposite(m_move.colour);
            commentary.message.text += u'\n' + tr("Better: %1").arg(GomokuText::move(better, size));
        }
        offerLines(commentary.message);
    }
    const std::optional<review::Story> &story = m_analysis.review().story();
    if (story && story->move == m_index) {
        tellStory(*story, commentary);
    } else if (story && story->defence && story->defence->move == m_index) {
        commentary = {
            {tr("The time to defend"), ReviewText::defence(*story, size), Card::Tone::Warning},
            {.hint = story->defence->point,
             .rows = review::rowsOn(m_before.board(), m_before.rules().rule)}};
        if (!m_move.reply.empty()) {
            const review::Attack attack = review::attackOf(m_analysis.state(), m_move.reply);
            commentary.message.text.prepend(
                ReviewText::allowed(attack, opposite(m_move.colour), size) + u'\n');
        }
        if (m_move.move)
            commentary.marks.labels[*m_move.move] = {"?", commentary.message.title,
                                                     PointLabel::Tone::Bad};
        offerLines(commentary.message);
    }
    labelMove(commentary.marks);
    return commentary;
}

void ReviewNotes::tellStory(const review::Story &story, Commentary &commentary) const
{
    Message &message = commentary.message;
    message = {ReviewText::headline(story), ReviewText::story(story, m_analysis.review().results()),
               Card::Tone::Warning};
    offerLines(message);
    if (story.defence && story.defence->move != m_index) {
        message.choices.push_back({tr("Go to Move %1").arg(story.defence->move + 1),
                                   [&analysis = m_analysis, move = story.defence->move] {
                                       analysis.document().goTo(analysis.reviewedNodes()[move]);
                                   }});
    }
    const Lesson &lesson = Lessons::on(story.lesson);
    message.choices.push_back({tr("Lesson: %1").arg(lesson.title.text()),
                               [&router = m_router, &lesson] { router.open(Drill::of(lesson)); }});
    if (story.threat) {
        const Point start = story.threat->first.point;
        commentary.marks = {.rows = review::rowsAt(m_analysis.state(), start),
                            .faint = {{start, opposite(story.loser)}}};
        if (story.defence && story.defence->move == m_index)
            commentary.marks.hint = story.defence->point;
    }
}

void ReviewNotes::offerLines(Message &message) const
{
    const auto offer = [&](const QString &label, const GameState &start,
                           const std::vector<Point> &line) {
        if (!line.empty()) {
            message.choices.push_back({label, [&analysis = m_analysis, start, line] {
                                           analysis.setWalk(LineWalk(start, line));
                                       }});
        }
    };
    const bool wasWon = search::isWin(m_move.bestScore);
    const bool isLost = search::isLoss(m_move.score);
    if (!wasWon || isLost)
        offer(tr("Show What Follows"), m_analysis.state(), reliablePart(m_move.reply, isLost));
    if (!m_move.better.empty())
        offer(wasWon ? tr("Show the Win") : tr("Show the Better Move"), m_before,
              search::isLoss(m_move.bestScore) ? std::vector{m_move.better.front()}
                                               : reliablePart(m_move.better, wasWon));
    message.areChoicesEqual = true;
}

Commentary ReviewNotes::onLine(const LineWalk &walk) const
{
    const bool replacesMove = walk.start().mover == m_move.colour;
    const QString move = GomokuText::move(m_move.move, m_before.rules().size);
    Commentary commentary{
        {(replacesMove ? tr("Instead of %1") : tr("After %1")).arg(move), Teaching::text(walk),
         Card::Tone::Accent,
         Teaching::choices(walk, std::bind_front(&AnalysisController::stepWalk, &m_analysis))},
        Teaching::marks(walk)};
    commentary.message.choices.push_back(
        {tr("Back to the Game"), [&analysis = m_analysis] { analysis.setWalk({}); }});
    if (replacesMove && m_move.move)
        commentary.marks.faint[*m_move.move] = m_move.colour;
    labelMove(commentary.marks);
    return commentary;
}

void ReviewNotes::labelMove(GomokuMarks &marks) const
{
    if (!m_move.move || m_move.verdict < Verdict::Inaccuracy)
        return;
    const char *sign = m_move.verdict == Verdict::Inaccuracy ? "?!"
                       : m_move.verdict == Verdict::Mistake  ? "?"
                                                             : "??";
    marks.labels[*m_move.move] = {sign, ReviewText::name(m_move.verdict), PointLabel::Tone::Bad};
}

} // namespace lian
