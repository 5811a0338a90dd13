#pragma once

#include "ui/frame/CommandSet.h"
#include "ui/frame/Page.h"

#include <QStackedWidget>

#include <any>
#include <typeindex>

namespace lian {

/// Holds the pages and shows one at a time. Features add their pages and commands to it, and ask
/// for one another through it by value, as in `router.open(ReviewGame{game})`.
class Router : public QStackedWidget
{
    Q_OBJECT

public:
    Router(Settings &settings, CommandSet &commands);

    /// Returns a function that gives the page, and calls `make` for it the first time.
    template <typename Make>
    auto addPage(const Make &make)
    {
        return [this, make, page = std::make_shared<std::invoke_result_t<Make>>()]() -> auto & {
            if (!*page)
                adopt(*page = make());
            return **page;
        };
    }
    void adopt(Page *page);

    /// A command that works on every page.
    void bind(const Command &command, Binding binding) { m_bindings[command] = std::move(binding); }
    /// One that leads to another page, and so is disabled while the window is held.
    void bindEntry(const Command &command, std::function<void()> run);
    const Bindings &bindings() const { return m_bindings; }

    template <typename Request>
    void handle(std::function<void(const Request &)> handler)
    {
        m_handlers[typeid(Request)] = std::move(handler);
    }

    /// Precondition: a feature handles such requests.
    template <typename Request>
    void open(const Request &request)
    {
        std::any_cast<std::function<void(const Request &)> &>(m_handlers.at(typeid(Request)))(
            request);
    }

    Page *currentPage() const { return static_cast<Page *>(currentWidget()); }
    /// Adopts it, binds Home to it, and shows it.
    void setHomePage(Page *page);
    Page &homePage() const { return *m_home; }
    /// Does not change the page while the window is held.
    void showPage(Page &page);
    /// Changes the page even while the window is held.
    void forcePage(Page &page);
    /// While `isHeld` says so, the player cannot leave for another page.
    void setHold(std::function<bool()> isHeld) { m_isHeld = std::move(isHeld); }
    bool isHeld() const { return m_isHeld && m_isHeld(); }

    /// For a button or a choice. It does nothing while the command is disabled.
    std::function<void()> runnerOf(const Command &command);
    /// For a page that has its own bar of buttons.
    QAction *action(const Command &command) { return m_commands[command]; }
    /// Adds it to the recent files.
    void noteFileUsed(const QString &path);

signals:
    void pageShown();
    void pageChanged();
    void fileUsed();
    void requested(const lian::Command &command);
    /// Any feature may emit it, with a translated sentence for the notice bar.
    void trouble(const QString &notice);

private:
    Settings &m_settings;
    CommandSet &m_commands;
    Page *m_home = nullptr;
    Bindings m_bindings;
    std::map<std::type_index, std::any> m_handlers;
    std::function<bool()> m_isHeld;
};

/// From a menu, a drop or the command line.
struct OpenFile
{
    QString path;
};

} // namespace lian
