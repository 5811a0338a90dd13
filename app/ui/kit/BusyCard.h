#pragma once

#include "ui/kit/Card.h"

#include <QTimer>

class QLabel;

namespace lian {

/// Says what is taking a while, at the top of its parent and without holding anything up.
class BusyCard : public Card
{
    Q_OBJECT

public:
    explicit BusyCard(QWidget *parent);

    /// It appears only if the work is not soon done.
    void begin(const QString &work);
    void end();

private:
    QLabel *m_text;
    QTimer m_delay;
};

} // namespace lian
