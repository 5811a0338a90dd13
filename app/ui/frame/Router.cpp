#include "ui/frame/Router.h"

#include <QFileInfo>

namespace lian {

Router::Router(Settings &settings, CommandSet &commands)
    : m_settings(settings)
    , m_commands(commands)
{
}

void Router::adopt(Page *page)
{
    addWidget(page);
    connect(page, &Page::changed, this, &Router::pageChanged);
    connect(&m_settings, &Settings::changed, page, &Page::refreshIfShown);
}

void Router::setHomePage(Page *page)
{
    adopt(m_home = page);
    bind(command::home,
         {[this] { showPage(*m_home); }, [this] { return currentPage() != m_home; }});
    setCurrentWidget(page);
    emit pageShown();
}

void Router::bindEntry(const Command &command, std::function<void()> run)
{
    bind(command, {std::move(run), [this] { return !isHeld(); }});
}

void Router::showPage(Page &page)
{
    if (!isHeld())
        forcePage(page);
    else if (&page != currentPage())
        emit page.suspended(); // The hold began while its dialog was open.
}

void Router::forcePage(Page &page)
{
    if (&page == currentPage())
        return;
    emit currentPage() -> suspended();
    setCurrentWidget(&page);
    emit page.resumed();
    if (page.game())
        m_settings.set(&Preferences::lastGame, *page.game());
    emit pageShown();
}

std::function<void()> Router::runnerOf(const Command &command)
{
    return [this, command] { emit requested(command); };
}

void Router::noteFileUsed(const QString &path)
{
    constexpr int mostKept = 8;
    QStringList recent = QStringList(QFileInfo(path).absoluteFilePath()) + m_settings->recentFiles;
    recent.removeDuplicates();
    m_settings.set(&Preferences::recentFiles, recent.mid(0, mostKept));
    emit fileUsed();
}

} // namespace lian
