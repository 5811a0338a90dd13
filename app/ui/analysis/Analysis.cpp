#include "ui/analysis/Analysis.h"

#include "ui/analysis/AnalysisPage.h"

#include <QApplication>

namespace lian {
namespace {

/// Gives each of the workbench's tabs a page. The router owns it.
class Desk : public QObject
{
public:
    Desk(Router &router, std::function<Workbench &()> bench, Settings &settings, Sounds &sounds)
        : QObject(&router)
        , m_router(router)
        , m_bench(std::move(bench))
        , m_settings(settings)
        , m_sounds(sounds)
    {
    }

    AnalysisPage &current() { return pageOf(m_bench().current()); }
    AnalysisPage &spare() { return pageOf(m_bench().tabFor()); }

    /// Once every draft has been read, as one of them may be that file's.
    void openFile(const QString &path)
    {
        Workbench &bench = m_bench();
        for (int index = 0; index < bench.count(); ++index) {
            if (const RecordKeeper &keeper = bench.at(index).keeper(); keeper.isRestoring()) {
                connect(&keeper, &RecordKeeper::restored, this, [this, path] { openFile(path); });
                return;
            }
        }
        pageOf(bench.tabFor(path)).openFile(path);
    }

private:
    AnalysisPage &pageOf(AnalysisController &tab)
    {
        AnalysisPage *&page = m_pages[&tab];
        if (page)
            return *page;
        m_router.adopt(page = new AnalysisPage(m_router, m_bench(), tab, m_settings, m_sounds));
        connect(page, &AnalysisPage::tabChosen, this,
                [this](AnalysisController *other) { m_router.showPage(pageOf(*other)); });
        connect(page, &AnalysisPage::closeRequested, this, &Desk::close);
        return *page;
    }

    void close(AnalysisController *tab)
    {
        if (tab->keeper().isRestoring())
            return;
        AnalysisPage &page = pageOf(*tab);
        if (tab->keeper().isModified())
            m_router.showPage(page); // So that the player sees what the question is about.
        // Later, as the page is still answering the click.
        page.afterAsking(
            [this, tab] { QTimer::singleShot(0, this, [this, tab] { remove(tab); }); });
    }

    void remove(AnalysisController *tab)
    {
        const auto entry = m_pages.find(tab);
        // A dialog that was opened during a slow save may refer to the page.
        if (entry == m_pages.end() || QApplication::activeModalWidget())
            return;
        Workbench &bench = m_bench();
        const bool isShown = m_router.currentPage() == entry->second;
        if (tab == &bench.current())
            bench.setCurrent(bench.neighbourOf(*tab));
        if (isShown)
            m_router.forcePage(current());
        delete m_pages.extract(tab).mapped();
        bench.close(*tab);
    }

    Router &m_router;
    std::function<Workbench &()> m_bench;
    Settings &m_settings;
    Sounds &m_sounds;
    std::map<const AnalysisController *, AnalysisPage *> m_pages;
};

} // namespace

bool isBook(const QString &path)
{
    return path.endsWith(u".lib", Qt::CaseInsensitive);
}

QString usualEncoding(const QString &path, const Preferences &preferences)
{
    return isBook(path) ? preferences.bookEncoding : QString();
}

void addAnalysis(Router &router, const std::function<Workbench &()> &bench, Settings &settings,
                 Sounds &sounds)
{
    auto *desk = new Desk(router, bench, settings, sounds);
    router.bindEntry(command::analysis, [&router, desk] { router.showPage(desk->current()); });
    router.bindEntry(command::pasteMoves, [desk] { desk->current().paste(); });
    router.handle<OpenRecord>([desk](const OpenRecord &file) { desk->openFile(file.path); });
    router.handle<ReviewGame>(
        [desk](const ReviewGame &request) { desk->spare().review(request.game); });
    router.handle<AnalyseGame>(
        [desk](const AnalyseGame &request) { desk->spare().analyse(request.record); });
}

} // namespace lian
