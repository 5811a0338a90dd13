#include "views/art/Handout.h"

#include "gomoku/Notation.h"
#include "views/art/BoardArt.h"
#include "views/art/Canvas.h"
#include "views/art/MarkArt.h"

#include <QBuffer>
#include <QPdfWriter>

using namespace lian::gomoku;

namespace lian {
namespace {

/// Draws in units of which a cell has `unit`, with the first shown point's cell one cell in.
class Sheet
{
public:
    static constexpr qreal unit = 64;

    explicit Sheet(const Handout &handout)
        : m_handout(handout)
        , m_board(handout.position.board())
        , m_shown(shownPoints())
    {
    }

    QSizeF size() const { return {boardRect().width(), boardRect().height() + captionHeight()}; }

    void paint(QPainter &painter) const
    {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillRect(QRectF({}, size()), Qt::white);
        if (!m_handout.isPlain)
            painter.fillRect(boardRect(), wood);
        paintGrid(painter);
        paintStones(painter);
        painter.setFont(m_handout.font);
        for (const auto &[point, mark] : marks())
            paintAuthorsMark(painter, cellOf(point), mark, m_board.at(point),
                             m_handout.isPlain ? Qt::white : wood);
        painter.setPen(Qt::black);
        painter.setFont(captionFont());
        painter.drawText(captionRect(captionHeight()), captionFlags, m_handout.caption);
    }

private:
    static constexpr QColor wood{0xf0, 0xcd, 0x8e};
    static constexpr int captionFlags = Qt::AlignCenter | Qt::TextWordWrap;

    records::Marks marks() const { return m_handout.hasMarks ? m_handout.marks : records::Marks(); }

    QRect shownPoints() const
    {
        constexpr int spare = 2;
        const QRect whole(0, 0, m_board.size(), m_board.size());
        const records::Marks marked = marks();
        QRect used;
        for (const Point point : m_board.points()) {
            if (!m_board.isFree(point) || marked.contains(point))
                used |= QRect(point.x, point.y, 1, 1);
        }
        return m_handout.isCropped && !used.isNull()
                   ? used.adjusted(-spare, -spare, spare, spare) & whole
                   : whole;
    }

    QRectF boardRect() const
    {
        return {0, 0, (m_shown.width() + 1.3) * unit, (m_shown.height() + 1.3) * unit};
    }
    QRectF cellOf(Point point) const
    {
        return {(point.x - m_shown.left() + 0.9) * unit, (point.y - m_shown.top() + 0.4) * unit,
                unit, unit};
    }
    QFont captionFont() const { return sizedFont(m_handout.font, unit * 0.42); }
    QRectF captionRect(qreal height) const
    {
        return {unit / 4, boardRect().bottom(), boardRect().width() - unit / 2, height};
    }
    qreal captionHeight() const
    {
        if (m_handout.caption.isEmpty())
            return 0;
        return QFontMetricsF(captionFont())
                   .boundingRect(captionRect(0), captionFlags, m_handout.caption)
                   .height()
               + unit / 2;
    }

    void paintGrid(QPainter &painter) const
    {
        // Where the board goes on beyond the diagram, so do its lines.
        const int last = m_board.size() - 1;
        const QRectF reach = QRectF(cellOf({0, 0}).center(), cellOf({last, last}).center())
                             & cellOf({m_shown.left(), m_shown.top()})
                                   .united(cellOf({m_shown.right(), m_shown.bottom()}));
        const auto penFor = [last](int line) {
            return QPen(Qt::black, line == 0 || line == last ? 3 : 1.4);
        };
        painter.setFont(sizedFont(m_handout.font, unit * 0.36));
        for (int x = m_shown.left(); x <= m_shown.right(); ++x) {
            const QRectF name = cellOf({x, m_shown.bottom() + 1}).translated(0, -unit / 8);
            painter.setPen(penFor(x));
            painter.drawLine(
                QLineF(name.center().x(), reach.top(), name.center().x(), reach.bottom()));
            painter.drawText(name, Qt::AlignCenter, QString(QLatin1Char(columnLetter(x))));
        }
        for (int y = m_shown.top(); y <= m_shown.bottom(); ++y) {
            const QRectF name = cellOf({m_shown.left() - 1, y}).translated(unit / 8, 0);
            painter.setPen(penFor(y));
            painter.drawLine(
                QLineF(reach.left(), name.center().y(), reach.right(), name.center().y()));
            painter.drawText(name, Qt::AlignCenter, QString::number(rowNumber(y, m_board.size())));
        }
        painter.setBrush(Qt::black);
        for (const Point star : starPoints(m_board.size())) {
            if (m_shown.contains(star.x, star.y))
                painter.drawEllipse(scaledAboutCentre(cellOf(star), 0.13));
        }
    }

    void paintStones(QPainter &painter) const
    {
        painter.setPen(QPen(Qt::black, 2));
        for (const Point point : m_board.points()) {
            painter.setBrush(m_board.at(point) == Stone::Black ? Qt::black : Qt::white);
            if (!m_board.isFree(point))
                painter.drawEllipse(scaledAboutCentre(cellOf(point), 0.93));
        }
        const records::Marks marked = marks();
        for (int number = 1 - m_handout.firstNumber; const Move move : m_handout.position.moves()) {
            ++number;
            if (!m_handout.hasNumbers || number < 1 || !move || marked.contains(*move))
                continue;
            painter.setFont(sizedFont(m_handout.font, unit * (number > 99 ? 0.38 : 0.5)));
            painter.setPen(m_board.at(*move) == Stone::Black ? Qt::white : Qt::black);
            painter.drawText(cellOf(*move), Qt::AlignCenter, QString::number(number));
        }
    }

    const Handout &m_handout;
    const Board &m_board;
    QRect m_shown;
};

} // namespace

QImage Handout::image() const
{
    const Sheet sheet(*this);
    const QImage picture =
        paintedImage(sheet.size().toSize(), [&sheet](QPainter &painter) { sheet.paint(painter); });
    return picture.convertToFormat(isPlain ? QImage::Format_Grayscale8 : QImage::Format_RGB32);
}

QByteArray Handout::pdf() const
{
    constexpr int pointsPerInch = 72;
    constexpr qreal largestCell = 30;
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    QPdfWriter writer(&file);
    writer.setPageSize(QPageSize::A4);
    writer.setPageMargins({20, 20, 20, 20}, QPageLayout::Millimeter);
    writer.setResolution(pointsPerInch);
    writer.setTitle(caption);

    const Sheet sheet(*this);
    const qreal scale = std::min({largestCell / Sheet::unit, writer.width() / sheet.size().width(),
                                  writer.height() / sheet.size().height()});
    QPainter painter(&writer);
    painter.translate((writer.width() - scale * sheet.size().width()) / 2, 0);
    painter.scale(scale, scale);
    sheet.paint(painter);
    painter.end();
    return file.data();
}

} // namespace lian
