#pragma once

#include <QLabel>
#include <QPushButton>

#include <chrono>
#include <functional>

namespace lian {

enum class TextStyle { Body, Quiet, Strong, Heading, Title };

/// Wraps, and shows its text as it is: a name from a file or an engine is never taken for markup.
QLabel *newLabel(TextStyle style, const QString &text = {});

/// A button for a page. Enter presses it when it has the focus, as in a dialog.
QPushButton *newButton(const QString &text = {});

/// Calls `setTexts` now, and again whenever the language changes.
void translateWith(QWidget *widget, std::function<void()> setTexts);

/// A clock with no more than this left is shown, and heard, to be running out.
inline constexpr std::chrono::seconds lowTime{10};

/// "4:05" or "1:04:05". A part of a second counts as a whole one, so "0:00" means none at all.
QString clockText(std::chrono::milliseconds time);

/// Repaints the label only if it has changed, as a clock is asked several times a second.
void showClock(QLabel *label, const QString &text, bool isLow);

} // namespace lian
