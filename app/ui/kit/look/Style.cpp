#include "ui/kit/look/Style.h"

#include "ui/kit/look/Icons.h"
#include "views/art/Canvas.h"

#include <QDialog>
#include <QPushButton>
#include <QStyleOption>

namespace lian {
namespace {

constexpr auto primaryProperty = "lianPrimary";
constexpr qreal radius = 7;

bool has(const QStyleOption &option, QStyle::StateFlag flag)
{
    return option.state.testFlag(flag);
}

QColor colour(const QStyleOption &option, QPalette::ColorRole role)
{
    return option.palette.color(role);
}

bool isPrimary(const QStyleOption &option, const QWidget *widget)
{
    const auto *button = qobject_cast<const QPushButton *>(widget);
    if (!button || !has(option, QStyle::State_Enabled))
        return false;
    return button->property(primaryProperty).toBool()
           || (button->isDefault() && qobject_cast<const QDialog *>(button->window()));
}

/// A line edit inside a spin box has none.
bool hasFrame(const QStyleOption &option)
{
    const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(&option);
    return frame && frame->lineWidth > 0;
}

bool showsFocus(const QStyleOption &option)
{
    return has(option, QStyle::State_HasFocus) && has(option, QStyle::State_KeyboardFocusChange);
}

/// Darker, or lighter in the dark scheme, under the pointer and more so when pressed.
QColor touched(const QColor &fill, const QStyleOption &option)
{
    if (!has(option, QStyle::State_Enabled))
        return fill;
    const qreal hover = has(option, QStyle::State_MouseOver) ? 0.07 : 0;
    return mixed(fill, colour(option, QPalette::Text),
                 has(option, QStyle::State_Sunken) ? 0.15 : hover);
}

void drawBox(QPainter &painter, const QRectF &rect, const QBrush &fill, const QColor &border,
             qreal borderWidth = 1, qreal corner = radius)
{
    const PainterState state(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(border, borderWidth));
    painter.setBrush(fill);
    painter.drawRoundedRect(grown(rect, -borderWidth / 2), corner, corner);
}

void drawButton(QPainter &painter, const QStyleOption &option, const QWidget *widget)
{
    const QColor accent = colour(option, QPalette::Highlight);
    const QColor card = colour(option, QPalette::Button);
    if (isPrimary(option, widget))
        drawBox(painter, option.rect, touched(accent, option), accent);
    else if (has(option, QStyle::State_On))
        drawBox(painter, option.rect, mixed(card, accent, 0.16), accent, 2);
    else
        drawBox(painter, option.rect, touched(card, option), colour(option, QPalette::Mid));

    if (showsFocus(option)) {
        drawBox(painter, option.rect, Qt::NoBrush, colour(option, QPalette::Text), 2);
        drawBox(painter, grown(option.rect, -2), Qt::NoBrush, card, 1.5, radius - 2);
    }
}

void drawField(QPainter &painter, const QStyleOption &option)
{
    const bool focused = has(option, QStyle::State_HasFocus);
    drawBox(painter, option.rect, option.palette.base(),
            colour(option, focused ? QPalette::Highlight : QPalette::Mid), focused ? 2 : 1);
}

void drawChevron(QPainter &painter, const QStyleOption &option, QPointF centre, qreal down)
{
    const PainterState state(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(roundPen(colour(option, QPalette::Text), 1.4));
    painter.translate(centre);
    painter.drawPolyline(QPolygonF{{{-3.5, -1.7 * down}, {0, 1.7 * down}, {3.5, -1.7 * down}}});
}

} // namespace

Style::Style()
    : QProxyStyle("Fusion")
{
}

void Style::setPrimary(QPushButton *button, bool primary)
{
    button->setProperty(primaryProperty, primary);
    button->update();
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                          const QWidget *widget) const
{
    switch (element) {
    case PE_PanelButtonCommand:
        drawButton(*painter, *option, widget);
        return;
    case PE_PanelButtonTool:
        if (has(*option, State_On))
            drawButton(*painter, *option, widget);
        else
            drawBox(*painter, option->rect, touched(colour(*option, QPalette::Window), *option),
                    Qt::transparent);
        return;
    case PE_PanelLineEdit:
        if (hasFrame(*option))
            drawField(*painter, *option);
        return;
    case PE_FrameFocusRect:
        if (has(*option, State_KeyboardFocusChange) && !qobject_cast<const QPushButton *>(widget))
            drawBox(*painter, option->rect, Qt::NoBrush, colour(*option, QPalette::Text), 1.5, 4);
        return;
    case PE_PanelScrollAreaCorner:
        return;
    case PE_IndicatorToolBarSeparator:
        painter->fillRect(option->rect.center().x(), option->rect.top() + 10, 1,
                          option->rect.height() - 20, option->palette.mid());
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void Style::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                        const QWidget *widget) const
{
    switch (element) {
    case CE_ToolBar:
    case CE_MenuBarEmptyArea:
        painter->fillRect(option->rect, option->palette.window());
        return;
    case CE_MenuBarItem:
        painter->fillRect(option->rect, option->palette.window());
        if (has(*option, State_Selected))
            drawBox(*painter, grown(option->rect, -1), option->palette.mid(), Qt::transparent);
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): this draws the text alone.
        QCommonStyle::drawControl(element, option, painter, widget);
        return;
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        painter->fillRect(option->rect, option->palette.base());
        painter->fillRect(option->rect.adjusted(0, option->rect.height() - 1, 0, 0),
                          option->palette.mid());
        return;
    case CE_TabBarTabShape:
        if (has(*option, State_Selected))
            drawBox(*painter, grown(option->rect, -1), option->palette.base(),
                    colour(*option, QPalette::Highlight));
        else
            drawBox(*painter, grown(option->rect, -1),
                    touched(colour(*option, QPalette::Window), *option),
                    colour(*option, QPalette::Mid));
        return;
    case CE_PushButtonLabel:
        if (const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
            button && isPrimary(*option, widget)) {
            QStyleOptionButton label = *button;
            label.palette.setBrush(QPalette::ButtonText, option->palette.highlightedText());
            QProxyStyle::drawControl(element, &label, painter, widget);
            return;
        }
        [[fallthrough]];
    default:
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option,
                               QPainter *painter, const QWidget *widget) const
{
    const auto part = [&](SubControl which) {
        return QRectF(subControlRect(control, option, which, widget));
    };
    switch (control) {
    case CC_ComboBox:
        drawField(*painter, *option);
        drawChevron(*painter, *option, part(SC_ComboBoxArrow).center() - QPointF(3, 0), 1);
        return;
    case CC_SpinBox:
        drawField(*painter, *option);
        drawChevron(*painter, *option, part(SC_SpinBoxUp).center() + QPointF(-2, 1), -1);
        drawChevron(*painter, *option, part(SC_SpinBoxDown).center() + QPointF(-2, -1), 1);
        return;
    case CC_ScrollBar:
        drawBox(*painter, grown(part(SC_ScrollBarSlider), -3),
                touched(colour(*option, QPalette::Mid), *option), Qt::transparent, 1, 3);
        return;
    default:
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &contents,
                              const QWidget *widget) const
{
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    switch (type) {
    case CT_PushButton:
        return QSize(contents.width() + 26, size.height()).expandedTo({64, controlHeight});
    case CT_ComboBox:
    case CT_SpinBox:
    case CT_LineEdit:
        return (size + QSize(10, 0)).expandedTo({0, controlHeight});
    case CT_ToolButton:
        return (size + QSize(6, 2)).expandedTo({54, 0});
    case CT_TabBarTab:
    case CT_MenuItem:
    case CT_ItemViewItem:
        return size + QSize(8, 5);
    default:
        return size;
    }
}

QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex *option,
                            SubControl part, const QWidget *widget) const
{
    const QRect rect = QProxyStyle::subControlRect(control, option, part, widget);
    const bool isText = (control == CC_ComboBox && part == SC_ComboBoxEditField)
                        || (control == CC_SpinBox && part == SC_SpinBoxEditField);
    return isText ? rect.adjusted(5, 0, 0, 0) : rect;
}

QRect Style::subElementRect(SubElement element, const QStyleOption *option,
                            const QWidget *widget) const
{
    const QRect rect = QProxyStyle::subElementRect(element, option, widget);
    return element == SE_LineEditContents && hasFrame(*option) ? rect.adjusted(6, 0, -6, 0) : rect;
}

int Style::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                     QStyleHintReturn *returnData) const
{
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_ComboBox_Popup:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, returnData);
    }
}

QIcon Style::standardIcon(StandardPixmap icon, const QStyleOption *option,
                          const QWidget *widget) const
{
    // Every bar asks for this one, and Qt's own would load each image plug-in at launch.
    return icon == SP_ToolBarHorizontalExtensionButton
               ? glyphIcon(Glyph::Forward)
               : QProxyStyle::standardIcon(icon, option, widget);
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    switch (metric) {
    case PM_LayoutLeftMargin:
    case PM_LayoutTopMargin:
    case PM_LayoutRightMargin:
    case PM_LayoutBottomMargin:
        return widget && widget->isWindow() ? 20 : 14;
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing:
        return 10;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

} // namespace lian
