#pragma once

#include <QWidget>

namespace lian {

/// Has a screen reader speak, without moving the focus.
///
/// Qt has an event for this from version 6.8. Before that, on Linux, the text is given to this
/// widget, which has no size but the role of a notification: screen readers speak one when it
/// appears.
class Announcer : public QWidget
{
    Q_OBJECT

public:
    static void say(QWidget *source, const QString &text);

private:
    explicit Announcer(QWidget *parent);
};

} // namespace lian
