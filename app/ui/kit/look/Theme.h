#pragma once

#include "storage/Appearance.h"

#include <QObject>

namespace lian {

/// Gives the application its style and palette, light or dark as the user or the system prefers.
///
/// Widgets take every colour from the palette: Window for pages, Base for cards, Mid for borders,
/// PlaceholderText for quiet text, Highlight for the accent and BrightText for warnings.
class Theme : public QObject
{
    Q_OBJECT

public:
    explicit Theme(QObject *parent = nullptr);

    void setScheme(ColourScheme scheme);

private:
    void setSystemIsDark(bool dark);
    void apply();

    ColourScheme m_scheme = ColourScheme::System;
    bool m_systemIsDark;
};

} // namespace lian
