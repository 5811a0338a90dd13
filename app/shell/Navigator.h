#pragma once

#include "play/Worker.h"
#include "shell/Page.h"
#include "shell/network/NetworkFlow.h"

#include <QStackedWidget>

namespace lian {

/// Holds the pages, makes each when it is first wanted, shows one at a time, and leads from one
/// to another.
class Navigator : public QStackedWidget
{
    Q_OBJECT

public:
    Navigator(Services &services, QWidget *window);

    Page *currentPage() const { return static_cast<Page *>(currentWidget()); }
    NetworkFlow &network() { return m_network; }
    /// The commands that lead to a page, wherever the player is.
    Bindings bindings();

    void openFile(const QString &path);
    /// Has every page save what it has, as Page::suspend().
    void suspendAll();

signals:
    void pageShown();
    void fileUsed();
    // From whichever page.
    void changed();
    void requested(lian::Command command);
    void trouble(const QString &notice);

private:
    template <typename SomePage>
    SomePage *page();
    template <typename SomePage>
    SomePage *makePage();
    template <typename SomePage>
    void connectPage(SomePage *made);

    void showPage(Page *page);
    static bool isNetworkPage(const Page *page);
    void followNetwork();
    void goHome();
    void showHistory();
    void chooseFile();
    void openLevel(const QString &path);
    void remember(const QString &path);

    Services &m_services;
    NetworkFlow m_network;
    Worker m_levelReader;
};

} // namespace lian
