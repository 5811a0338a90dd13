#include "ui/frame/Panels.h"

#include "ui/kit/Card.h"

#include <QSplitter>
#include <QTimer>
#include <QVBoxLayout>

namespace lian {

QWidget *onCard(QWidget *content)
{
    auto *card = new Card;
    auto *layout = new QVBoxLayout(card);
    layout->setContentsMargins(8, 6, 8, 6);
    layout->addWidget(content);
    content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    content->setMinimumHeight(content->fontMetrics().height() * 2);
    return card;
}

void keepSizes(QSplitter &splitter, Page &page, Settings &settings, QByteArray Preferences::*sizes)
{
    splitter.setHandleWidth(8);
    splitter.setChildrenCollapsible(false);
    auto *rest = new QTimer(&splitter); // So that a drag is written once.
    rest->setSingleShot(true);
    const auto keep = [&splitter, &settings, sizes, rest] {
        rest->stop();
        settings.set(sizes, splitter.saveState());
    };
    QObject::connect(&splitter, &QSplitter::splitterMoved, rest, [rest] { rest->start(300); });
    QObject::connect(rest, &QTimer::timeout, &splitter, keep);
    QObject::connect(&page, &Page::suspended, &splitter, [rest, keep] {
        if (rest->isActive())
            keep();
    });
    QObject::connect(&page, &Page::resumed, &splitter,
                     [&splitter, &settings, sizes] { splitter.restoreState((*settings).*sizes); });
}

} // namespace lian
