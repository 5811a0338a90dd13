#include "ui/kit/look/Theme.h"

#include "ui/kit/look/Style.h"
#include "views/art/Canvas.h"

#include <QApplication>
#include <QStyleHints>
#include <QToolTip>

#ifdef LIAN_ASKS_PORTAL
#include "ui/kit/look/PortalScheme.h"
#endif

namespace lian {
namespace {

struct Colours
{
    QColor page;
    QColor card;
    QColor border;
    QColor text;
    QColor quietText;
    QColor accent;
    QColor onAccent;
    QColor warning;
};

QPalette paletteOf(const Colours &c)
{
    QPalette palette(c.card, c.page);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, c.text);
        palette.setColor(QPalette::Disabled, role, mixed(c.text, c.page, 0.64));
    }
    for (const auto role : {QPalette::Base, QPalette::Button, QPalette::ToolTipBase})
        palette.setColor(role, c.card);
    palette.setColor(QPalette::AlternateBase, mixed(c.card, c.page, 0.6));
    palette.setColor(QPalette::Mid, c.border);
    palette.setColor(QPalette::Light, c.card);
    palette.setColor(QPalette::PlaceholderText, c.quietText);
    palette.setColor(QPalette::Highlight, c.accent);
    palette.setColor(QPalette::Link, c.accent);
    palette.setColor(QPalette::HighlightedText, c.onAccent);
    palette.setColor(QPalette::BrightText, c.warning);
    return palette;
}

QPalette lightPalette()
{
    return paletteOf(
        {0xf4eee2, 0xfffdf8, 0xdcd2bf, 0x2a2926, 0x6c665b, 0x17705e, 0xffffff, 0xb8361c});
}

QPalette darkPalette()
{
    return paletteOf(
        {0x191d1f, 0x252b2e, 0x3b4448, 0xece8df, 0xa5aba8, 0x58c2a8, 0x0b211c, 0xff8f73});
}

/// The palette is the system's only until the first Theme has replaced it.
bool wasDarkAtStart()
{
    static const bool wasDark = isDark(QApplication::palette().color(QPalette::Window));
    return wasDark;
}

} // namespace

Theme::Theme(QObject *parent)
    : QObject(parent)
    , m_systemIsDark(wasDarkAtStart())
{
    QApplication::setStyle(new Style);
    if (QFont font = QApplication::font(); font.pointSizeF() > 0 && font.pointSizeF() < 10) {
        font.setPointSize(10); // Chinese is hard to read at the 9 points that some systems set.
        QApplication::setFont(font);
    }
#ifdef LIAN_ASKS_PORTAL
    connect(new PortalScheme(this), &PortalScheme::reported, this, &Theme::setSystemIsDark);
#elif QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const QStyleHints *hints = QGuiApplication::styleHints();
    m_systemIsDark = m_systemIsDark || hints->colorScheme() == Qt::ColorScheme::Dark;
    connect(hints, &QStyleHints::colorSchemeChanged, this,
            [this](Qt::ColorScheme scheme) { setSystemIsDark(scheme == Qt::ColorScheme::Dark); });
#endif
    apply();
}

void Theme::setSystemIsDark(bool dark)
{
    m_systemIsDark = dark;
    apply();
}

void Theme::setScheme(ColourScheme scheme)
{
    if (std::exchange(m_scheme, scheme) != scheme)
        apply();
}

void Theme::apply()
{
    const bool dark =
        m_scheme == ColourScheme::System ? m_systemIsDark : m_scheme == ColourScheme::Dark;
    QApplication::setPalette(dark ? darkPalette() : lightPalette());
    QToolTip::setPalette(QApplication::palette());
}

} // namespace lian
