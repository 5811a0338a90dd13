#pragma once

#include "study/Workbench.h"

#include <QTabBar>

namespace lian {

/// The workbench's tabs, as one page of the analysis board shows them. A blank tab is left out,
/// unless it is that page's own.
class RecordTabs : public QTabBar
{
    Q_OBJECT

public:
    RecordTabs(const Workbench &bench, const AnalysisController &own);

    void refresh();
    /// The one that many places on, going round.
    void step(int places);

signals:
    void chosen(lian::AnalysisController *tab);
    void closeRequested(lian::AnalysisController *tab);

private:
    static QString titleOf(const AnalysisController &tab);

    const Workbench &m_bench;
    const AnalysisController &m_own;
    std::vector<AnalysisController *> m_shown;
};

} // namespace lian
