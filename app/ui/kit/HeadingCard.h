#pragma once

#include "ui/kit/Card.h"
#include "ui/kit/Controls.h"

#include <QVBoxLayout>

namespace lian {

/// Names the game that is being played, with a quiet line about its rules.
class HeadingCard : public Card
{
    Q_OBJECT

public:
    explicit HeadingCard(TextStyle style = TextStyle::Strong)
        : m_heading(newLabel(style))
    {
        auto *layout = new QVBoxLayout(this);
        layout->setContentsMargins(14, 10, 14, 10);
        layout->setSpacing(2);
        layout->addWidget(m_heading);
        layout->addWidget(m_detail);
    }

    void setTexts(const QString &heading, const QString &detail)
    {
        m_heading->setText(heading);
        m_detail->setText(detail);
    }

private:
    QLabel *m_heading;
    QLabel *m_detail = newLabel(TextStyle::Quiet);
};

} // namespace lian
