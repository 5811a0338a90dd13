#pragma once

#include "study/AnalysisController.h"

namespace lian {

/// The records that are open on the analysis board, one to a tab. There is always one.
class Workbench : public QObject
{
    Q_OBJECT

public:
    /// A branch that has been copied.
    struct Cutting
    {
        std::shared_ptr<const gomoku::Record> record;
        gomoku::NodeId branch = gomoku::NodeId::Root;
    };

    /// Takes up every draft that earlier runs left. `prepare` is called for each tab.
    Workbench(SharedEngine &shared, DataFolder &folder, AnalysisEffort effort,
              std::function<void(AnalysisController &)> prepare);

    int count() const { return static_cast<int>(m_tabs.size()); }
    AnalysisController &at(int index) const { return *m_tabs[index]; }
    AnalysisController &current() const { return *m_current; }
    void setCurrent(AnalysisController &tab);

    AnalysisController &add();
    /// The tab in which to open that file, or a record without one: the file's own, or one that has
    /// neither a file nor changes, or a new one. It does not become the current one.
    AnalysisController &tabFor(const QString &path = {});
    /// The one to show in its place, which is new if there is no other.
    AnalysisController &neighbourOf(const AnalysisController &tab);
    /// Its changes are lost, so ask first. Precondition: it is not the current one.
    void close(AnalysisController &tab);

    std::optional<Cutting> cutting; ///< It can be pasted in any tab.

signals:
    /// The tabs, the current one, or what one of them holds.
    void changed();

private:
    AnalysisController &adopt(std::unique_ptr<AnalysisController> tab);

    SharedEngine &m_shared;
    DataFolder &m_folder;
    AnalysisEffort m_effort;
    std::function<void(AnalysisController &)> m_prepare;
    std::vector<std::unique_ptr<AnalysisController>> m_tabs;
    AnalysisController *m_current = nullptr;
};

} // namespace lian
