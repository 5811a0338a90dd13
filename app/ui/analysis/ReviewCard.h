#pragma once

#include "ui/kit/Card.h"

class QLabel;
class QPushButton;

namespace lian {

class AnalysisController;
class ReviewGraph;

/// A review as a whole: its graph, its progress or its summary. Hidden while there is none.
class ReviewCard : public Card
{
    Q_OBJECT

public:
    explicit ReviewCard(AnalysisController &analysis);

    void refresh(bool hasMistakesToRetry);

signals:
    void retryRequested();

private:
    void goTo(int move);

    AnalysisController &m_analysis;
    ReviewGraph *m_graph;
    QLabel *m_summary;
    QPushButton *m_stopOrGo;
    QPushButton *m_turningPoint;
    QPushButton *m_retry;
};

} // namespace lian
