#include "ui/kit/BusyCard.h"

#include "ui/kit/Controls.h"

#include <QProgressBar>
#include <QVBoxLayout>

namespace lian {

BusyCard::BusyCard(QWidget *parent)
    : Card(parent)
    , m_text(newLabel(TextStyle::Strong))
{
    setTone(Tone::Accent);
    auto *bar = new QProgressBar;
    bar->setRange(0, 0);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_text);
    layout->addWidget(bar);
    setFixedWidth(360);
    hide();

    m_delay.setSingleShot(true);
    m_delay.setInterval(200);
    connect(&m_delay, &QTimer::timeout, this, [this] {
        adjustSize();
        move((parentWidget()->width() - width()) / 2, parentWidget()->height() / 5);
        raise();
        show();
    });
}

void BusyCard::begin(const QString &work)
{
    m_text->setText(work);
    m_delay.start();
}

void BusyCard::end()
{
    m_delay.stop();
    hide();
}

} // namespace lian
