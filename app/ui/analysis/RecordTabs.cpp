#include "ui/analysis/RecordTabs.h"

#include <QFileInfo>

namespace lian {

RecordTabs::RecordTabs(const Workbench &bench, const AnalysisController &own)
    : m_bench(bench)
    , m_own(own)
{
    setTabsClosable(true);
    setExpanding(false);
    setDrawBase(false);
    setElideMode(Qt::ElideMiddle);
    setFocusPolicy(Qt::NoFocus);
    connect(this, &QTabBar::currentChanged, this,
            [this](int index) { emit chosen(m_shown[index]); });
    connect(this, &QTabBar::tabCloseRequested, this,
            [this](int index) { emit closeRequested(m_shown[index]); });
}

void RecordTabs::refresh()
{
    const QSignalBlocker quiet(this);
    m_shown.clear();
    for (int index = 0; index < m_bench.count(); ++index) {
        if (AnalysisController &tab = m_bench.at(index); &tab == &m_own || !tab.isBlank())
            m_shown.push_back(&tab);
    }
    while (count() > std::ssize(m_shown))
        removeTab(count() - 1);
    while (count() < std::ssize(m_shown))
        addTab({});
    for (int index = 0; index < count(); ++index) {
        if (const QString title = titleOf(*m_shown[index]); title != tabText(index))
            setTabText(index, title);
        if (m_shown[index] == &m_own)
            setCurrentIndex(index);
    }
    setVisible(count() > 1);
    updateGeometry(); // QTabBar does not, for tabs that were added while it was out of sight.
}

void RecordTabs::step(int places)
{
    setCurrentIndex((currentIndex() + places + count()) % count());
}

QString RecordTabs::titleOf(const AnalysisController &tab)
{
    constexpr std::size_t longestName = 40;
    const gomoku::Record &record = tab.document().record();
    const auto name = [](const std::string &text) {
        return QString::fromStdString(text.substr(0, longestName)).simplified();
    };
    QString title = QFileInfo(tab.keeper().origin().path).fileName();
    if (title.isEmpty())
        title = record.black.empty() || record.white.empty()
                    ? tr("Untitled")
                    : name(record.black) + " – " + name(record.white);
    return title.replace(u'&', "&&") + (tab.keeper().isModified() ? " •" : "");
}

} // namespace lian
