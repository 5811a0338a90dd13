#pragma once

#include <QWidget>

class QLabel;

namespace lian {

/// Tells of trouble with a file, above the page, without interrupting play. Hidden while empty.
class NoticeBar : public QWidget
{
    Q_OBJECT

public:
    explicit NoticeBar(QWidget *parent = nullptr);

    /// Joins the notices that have not been dismissed yet.
    void post(const QString &notice);
    const QStringList &notices() const { return m_notices; }

private:
    QStringList m_notices;
    QLabel *m_text;
};

} // namespace lian
