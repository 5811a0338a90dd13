#include "study/Workbench.h"

#include <QFileInfo>

namespace lian {

Workbench::Workbench(SharedEngine &shared, DataFolder &folder, AnalysisEffort effort,
                     std::function<void(AnalysisController &)> prepare)
    : m_shared(shared)
    , m_folder(folder)
    , m_effort(effort)
    , m_prepare(std::move(prepare))
{
    for (bool hasDraft = true; hasDraft;) {
        auto tab = std::make_unique<AnalysisController>(shared, folder, effort);
        hasDraft = tab->keeper().isRestoring();
        if (hasDraft || m_tabs.empty())
            adopt(std::move(tab));
    }
    m_current = m_tabs.front().get();
    std::ranges::reverse(m_tabs); // The drafts came newest first.
}

AnalysisController &Workbench::adopt(std::unique_ptr<AnalysisController> tab)
{
    m_prepare(*tab);
    connect(tab.get(), &AnalysisController::changed, this, &Workbench::changed);
    return *m_tabs.emplace_back(std::move(tab));
}

void Workbench::setCurrent(AnalysisController &tab)
{
    if (std::exchange(m_current, &tab) != &tab)
        emit changed();
}

AnalysisController &Workbench::add()
{
    return adopt(
        std::make_unique<AnalysisController>(m_shared, m_folder, m_effort, SaveSlot::Start::Empty));
}

AnalysisController &Workbench::tabFor(const QString &path)
{
    const auto isSpare = [](const AnalysisController &tab) {
        return !tab.keeper().isRestoring() && !tab.keeper().isModified()
               && tab.keeper().origin().path.isEmpty();
    };
    AnalysisController *spare = isSpare(current()) ? m_current : nullptr;
    for (const std::unique_ptr<AnalysisController> &tab : m_tabs) {
        if (!path.isEmpty() && tab->keeper().origin().path == QFileInfo(path).absoluteFilePath())
            return *tab;
        if (!spare && tab->isBlank())
            spare = tab.get();
    }
    return spare ? *spare : add();
}

AnalysisController &Workbench::neighbourOf(const AnalysisController &tab)
{
    const auto place = std::ranges::find(m_tabs, &tab, &std::unique_ptr<AnalysisController>::get);
    if (place != m_tabs.begin())
        return **(place - 1);
    return count() > 1 ? at(1) : add();
}

void Workbench::close(AnalysisController &tab)
{
    tab.keeper().abandonDraft();
    std::erase_if(m_tabs, [&tab](const auto &each) { return each.get() == &tab; });
    emit changed();
}

} // namespace lian
