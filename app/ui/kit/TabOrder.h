#pragma once

class QWidget;

namespace lian {

/// Whether Tab is to stop at it.
bool isTabStop(const QWidget &widget);

/// For a window's focusNextPrevChild(). Qt's own also stops at a container that has a focus proxy,
/// and so jumps back to that proxy, or stays for good at one that is hidden.
bool focusNextTabStop(QWidget &window, bool isForward);

} // namespace lian
