#pragma once

#include "core/Random.h"
#include "ui/WindowDriver.h"

namespace lian::test {

/// Works two real windows at random, each on its own folder, and joins them over loopback now and
/// then. It waits for every answer, so a seed takes the same course unless a timer in the window
/// fires at another step.
class Monkey
{
public:
    explicit Monkey(std::uint64_t seed);

    /// Does one thing, and returns what is wrong afterwards, if anything.
    QString step();

    /// What it has done, the latest last.
    const QStringList &trail() const { return m_trail; }
    /// The classes of the pages and dialogs that it has had in view.
    const QSet<QString> &visited() const { return m_visited; }

private:
    struct Computer
    {
        QTemporaryDir folder;
        std::unique_ptr<WindowDriver> driver;
    };

    WindowDriver &driver() const { return *m_at->driver; }
    Page &page() const { return *driver().window.router().currentPage(); }
    GridView *board() const { return qobject_cast<GridView *>(page().focusProxy()); }
    Computer &other() { return m_computers[m_at == m_computers.data() ? 1 : 0]; }
    net::NetworkSession &network(const Computer &computer) const;

    void act();
    void answer(QDialog &dialog);
    void runCommand();
    void pressButton(QWidget &within);
    void touchBoard();
    void playOn();
    void linkPairs();
    void typeComment();
    void openFile();
    void study();
    void paste();
    void changeSetting();
    void passTime();
    void restart();
    void playOverNetwork();

    void launch(Computer &computer);
    QString someFile();
    void settle();
    bool awaitsNetwork() const;
    QString check();

    Random m_random;
    std::array<Computer, 2> m_computers;
    Computer *m_at = m_computers.data();
    QSet<QByteArray> m_loaded;
    QStringList m_trail;
    QSet<QString> m_visited;
};

} // namespace lian::test
