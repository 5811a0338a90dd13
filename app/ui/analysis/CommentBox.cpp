#include "ui/analysis/CommentBox.h"

#include <QMimeData>

namespace lian {

namespace {

/// Wrapping at words takes Qt a time that grows with the square of the longest.
constexpr qsizetype longestWord = 1000;

bool hasOverlongWord(QStringView text)
{
    qsizetype length = 0;
    return std::ranges::any_of(text, [&length](QChar c) {
        length = c == u' ' || c == u'\n' ? 0 : length + 1;
        return length > longestWord;
    });
}

} // namespace

CommentBox::CommentBox()
{
    setFrameShape(QFrame::NoFrame);
    setTabChangesFocus(true);
    setAcceptDrops(false); // A dropped file is for the window to open.
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        m_comment = toPlainText();
        emit edited(m_comment);
    });
}

void CommentBox::setComment(const QString &comment)
{
    if (std::exchange(m_comment, comment) == comment)
        return;
    QString shown = comment.left(longestShown);
    if (comment.size() > longestShown)
        shown.prepend(tr("[This comment is too long to show whole or to edit. All of it is kept.]")
                      + u'\n');

    const QSignalBlocker blocker(this);
    clear();
    setReadOnly(comment.size() > longestShown);
    setWordWrapMode(hasOverlongWord(shown) ? QTextOption::WrapAnywhere
                                           : QTextOption::WrapAtWordBoundaryOrAnywhere);
    setPlainText(shown);
}

void CommentBox::insertFromMimeData(const QMimeData *source)
{
    const QString text = source->text();
    if (isReadOnly() || (text.size() <= longestShown && !hasOverlongWord(text))) {
        QPlainTextEdit::insertFromMimeData(source);
        return;
    }
    const QTextCursor cursor = textCursor();
    setComment(toPlainText().replace(cursor.selectionStart(),
                                     cursor.selectionEnd() - cursor.selectionStart(), text));
    emit edited(m_comment);
}

} // namespace lian
