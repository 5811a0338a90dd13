#pragma once

#include <QStringList>

#include <functional>

class QWidget;

// The platform's file dialogs, without a nested event loop. `onPicked` is called once the dialog
// has gone, so it may open another.

namespace lian {

using PathHandler = std::function<void(const QString &path)>;

struct FileType
{
    QString name;
    QStringList suffixes; ///< In lower case, though they match in any. None matches every file.
};

void pickFileToOpen(QWidget *parent, const QString &title, const QList<FileType> &types,
                    PathHandler onPicked);

/// A name without a suffix gets the one of the chosen type. Only then is it known which file is
/// meant, so it is for the caller to ask before replacing one.
void pickFileToSave(QWidget *parent, const QString &title, const QString &suggestion,
                    const QList<FileType> &types, const PathHandler &onPicked);

} // namespace lian
