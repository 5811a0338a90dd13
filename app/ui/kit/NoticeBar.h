#pragma once

#include <QWidget>

class QLabel;

namespace lian {

/// Tells of trouble with a file, above the page, without interrupting play. Hidden while empty.
class NoticeBar : public QWidget
{
    Q_OBJECT

public:
    enum class Topic {
        Page, ///< About what was last done, and gone once the player has moved on.
        Saving,
        SetAside,
    };

    explicit NoticeBar(QWidget *parent = nullptr);

    /// Joins the notices that have not been dismissed yet.
    void post(Topic topic, const QString &notice);
    void withdraw(Topic topic);
    QStringList notices() const;

private:
    void refresh();

    QList<std::pair<Topic, QString>> m_notices;
    QLabel *m_text;
};

} // namespace lian
