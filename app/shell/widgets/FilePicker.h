#pragma once

#include <QString>

#include <functional>

class QWidget;

// The platform's file dialogs, without a nested event loop. `onPicked` is called once the dialog
// has gone, so it may open another.

namespace lian {

using PathHandler = std::function<void(const QString &path)>;

void pickFileToOpen(QWidget *parent, const QString &title, const QString &filter,
                    PathHandler onPicked);

/// A name without a suffix gets the first one of the chosen filter.
void pickFileToSave(QWidget *parent, const QString &title, const QString &suggestion,
                    const QString &filter, PathHandler onPicked);

} // namespace lian
