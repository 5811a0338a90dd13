#pragma once

#include "storage/Settings.h"
#include "study/RecordLoader.h"
#include "study/Workbench.h"
#include "ui/frame/BoardPage.h"

namespace lian {

/// The analysis board's commands that edit a record as a whole or mark its points.
class RecordTools : public QObject
{
    Q_OBJECT

public:
    /// Binds them to the page.
    RecordTools(BoardPage &page, Router &router, Workbench &bench, AnalysisController &analysis,
                const Settings &settings);

    /// What can be done with one point.
    void showMenuAt(Point point);

private:
    void bindMotions();
    void askForLabel(Point point);
    void searchComments();
    records::Mark markAt(Point point) const;

    BoardPage &m_page;
    AnalysisController &m_analysis;
    RecordDocument &m_document;
    RecordLoader m_bookLoader;
    QString m_lastSearch;
};

} // namespace lian
