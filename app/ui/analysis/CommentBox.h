#pragma once

#include <QPlainTextEdit>

namespace lian {

/// Shows and edits a move's comment, in a time that does not grow with a comment of any length.
class CommentBox : public QPlainTextEdit
{
    Q_OBJECT

public:
    /// Of a longer comment only the start is shown, and it cannot be edited.
    static constexpr qsizetype longestShown = 50'000;

    CommentBox();

    void setComment(const QString &comment);

signals:
    void edited(const QString &comment);

protected:
    void insertFromMimeData(const QMimeData *source) override;

private:
    QString m_comment;
};

} // namespace lian
