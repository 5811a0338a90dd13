#pragma once

#include "ui/frame/Page.h"

class QSplitter;

namespace lian {

/// A card around something that takes whatever room it is given.
QWidget *onCard(QWidget *content);

/// Has the splitter's sizes kept in that preference, and taken from it whenever the page is shown.
void keepSizes(QSplitter &splitter, Page &page, Settings &settings, QByteArray Preferences::*sizes);

} // namespace lian
