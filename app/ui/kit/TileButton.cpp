#include "ui/kit/TileButton.h"

#include "views/art/Canvas.h"

#include <QStyleOptionButton>
#include <QTextDocument>

namespace lian {

TileButton::TileButton(Picture::Paint picture)
    : m_picture(std::move(picture))
{
    setAutoDefault(true);
}

void TileButton::setTexts(const QString &text, const QString &detail)
{
    m_text = text;
    setText(QString(text).replace(u'&', "&&"));
    setAccessibleDescription(detail);
    update();
}

QFont TileButton::boldFont() const
{
    QFont bold = font();
    bold.setBold(true);
    return bold;
}

bool TileButton::isCutShort() const
{
    return std::max(QFontMetrics(boldFont()).horizontalAdvance(m_text),
                    fontMetrics().horizontalAdvance(accessibleDescription()))
           > textWidth();
}

bool TileButton::event(QEvent *event)
{
    if (event->type() == QEvent::ToolTip) {
        const QString whole = (m_text + u'\n' + accessibleDescription()).trimmed();
        setToolTip(isCutShort() ? Qt::convertFromPlainText(whole) : QString());
    }
    return QPushButton::event(event);
}

void TileButton::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    QStyleOptionButton option;
    initStyleOption(&option);
    option.text.clear();
    // As no widget, so that a dialog does not fill it as its default button.
    style()->drawControl(QStyle::CE_PushButton, &option, &painter, nullptr);

    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const QRectF picture(8, 8, height() - 16, height() - 16);
    {
        const PainterState state(painter);
        m_picture(painter, picture);
    }
    const auto write = [&](const QString &text, int top, Qt::Alignment alignment) {
        const QRect line(qRound(picture.right()) + 8, top, textWidth(), height() / 2);
        painter.drawText(line, static_cast<int>(alignment),
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
    };
    painter.setPen(palette().color(QPalette::PlaceholderText));
    write(accessibleDescription(), height() / 2 + 1, Qt::AlignTop);
    painter.setFont(boldFont());
    painter.setPen(palette().color(QPalette::ButtonText));
    write(m_text, accessibleDescription().isEmpty() ? height() / 4 : 0,
          accessibleDescription().isEmpty() ? Qt::AlignVCenter : Qt::AlignBottom);
}

} // namespace lian
