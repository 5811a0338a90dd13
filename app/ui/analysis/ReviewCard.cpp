#include "ui/analysis/ReviewCard.h"

#include "study/AnalysisController.h"
#include "ui/analysis/ReviewGraph.h"
#include "ui/kit/Controls.h"

#include <QBoxLayout>

using lian::gomoku::Stone;

namespace lian {

ReviewCard::ReviewCard(AnalysisController &analysis)
    : m_analysis(analysis)
    , m_graph(new ReviewGraph(analysis.review()))
    , m_summary(newLabel(TextStyle::Body))
    , m_stopOrGo(newButton())
    , m_turningPoint(newButton())
    , m_retry(newButton())
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 8, 10, 10);
    layout->setSpacing(5);
    layout->addWidget(m_graph);
    layout->addWidget(m_summary);
    m_summary->setAlignment(Qt::AlignCenter);
    auto *row = new QHBoxLayout;
    row->setSpacing(6);
    layout->addLayout(row);
    for (QPushButton *button : {m_stopOrGo, m_turningPoint, m_retry})
        row->addWidget(button);

    ReviewController &review = analysis.review();
    connect(m_graph, &ReviewGraph::moveChosen, this, &ReviewCard::goTo);
    connect(m_stopOrGo, &QPushButton::clicked, this,
            [&review] { review.isRunning() ? review.cancel() : review.proceed(); });
    connect(m_turningPoint, &QPushButton::clicked, this,
            [this, &review] { goTo(review.story()->move); });
    connect(m_retry, &QPushButton::clicked, this, &ReviewCard::retryRequested);
}

void ReviewCard::refresh(bool hasMistakesToRetry)
{
    const review::Review &results = m_analysis.review().results();
    const std::vector<gomoku::NodeId> &nodes = m_analysis.reviewedNodes();
    setHidden(nodes.empty());
    const auto current = std::ranges::find(nodes, m_analysis.document().node());
    m_graph->setCurrentMove(current == nodes.end() ? -1
                                                   : static_cast<int>(current - nodes.begin()));
    m_graph->setAccessibleName(tr("Graph of Black's winning chance"));

    const auto accuracy = [&](Stone colour) {
        const std::optional<int> percent = results.accuracy(colour);
        return percent ? QString(QString::number(*percent) + u'%') : QString(u'–');
    };
    m_summary->setText(
        results.isComplete()
            ? tr("Accuracy: Black %1, White %2").arg(accuracy(Stone::Black), accuracy(Stone::White))
            : tr("Reviewed %1 of %2").arg(results.reviewedCount()).arg(results.moveCount()));
    m_stopOrGo->setText(m_analysis.review().isRunning() ? tr("Stop") : tr("Continue"));
    m_stopOrGo->setHidden(results.isComplete());
    m_turningPoint->setText(tr("Summary"));
    m_turningPoint->setHidden(!m_analysis.review().story());
    m_retry->setText(tr("Retry Mistakes"));
    m_retry->setHidden(!results.isComplete() || !hasMistakesToRetry);
}

void ReviewCard::goTo(int move)
{
    m_analysis.setWalk({});
    m_analysis.document().goTo(m_analysis.reviewedNodes()[move]);
}

} // namespace lian
