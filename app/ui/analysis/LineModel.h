#pragma once

#include "models/ListModel.h"
#include "study/AnalysisController.h"
#include "ui/frame/Words.h"
#include "ui/gomoku/GomokuText.h"

namespace lian {

/// The analysis board's current line, with what the record and the review say of each move.
class LineModel final : public ListModel<ListedMove>
{
    Q_DECLARE_TR_FUNCTIONS(LineModel)

public:
    explicit LineModel(const AnalysisController &analysis)
        : m_analysis(analysis)
    {
        follow(analysis, &AnalysisController::changed);
    }

private:
    std::vector<ListedMove> read() const override { return m_analysis.document().line(); }
    QStringList headings() const override { return QStringList(2); }

    QStringList texts(const ListedMove &move, int number) const override
    {
        const review::MoveReview *reviewed = m_analysis.reviewOf(move.node);
        return {QStringLiteral("%1.  %2 %3")
                    .arg(number)
                    .arg(Words::name(move.colour),
                         GomokuText::move(move.move, m_analysis.state().rules().size)),
                Words::joined(
                    {reviewed ? GomokuText::verdict(*reviewed) : QString(),
                     move.variations > 1 ? tr("%n line(s)", nullptr, move.variations) : QString(),
                     move.hasComment ? tr("note") : QString()})};
    }

    const AnalysisController &m_analysis;
};

} // namespace lian
