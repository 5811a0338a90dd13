#include "ui/kit/FilePicker.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace lian {

namespace {

QString filterFor(const FileType &type)
{
    QStringList patterns;
    for (const QString &suffix : type.suffixes) {
        patterns << "*." + suffix;
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS) // GTK's dialog minds the case.
        patterns << "*.";
        for (const QChar letter : suffix)
            patterns.back() += u'[' + QString(letter) + letter.toUpper() + u']';
#endif
    }
    return type.name + " (" + (patterns.isEmpty() ? "*" : patterns.join(u' ')) + u')';
}

QFileDialog *newPicker(QWidget *parent, const QString &title, const QList<FileType> &types)
{
    auto *picker = new QFileDialog(parent, title);
    picker->setAttribute(Qt::WA_DeleteOnClose);
    picker->setOption(QFileDialog::HideNameFilterDetails);
    QStringList filters;
    for (const FileType &type : types)
        filters << filterFor(type);
    picker->setNameFilters(filters);
    return picker;
}

void handOver(const QFileDialog *picker, const PathHandler &onPicked, const QString &path)
{
    QMetaObject::invokeMethod(picker->parent(), [=] { onPicked(path); }, Qt::QueuedConnection);
}

} // namespace

void pickFileToOpen(QWidget *parent, const QString &title, const QList<FileType> &types,
                    PathHandler onPicked)
{
    QFileDialog *picker = newPicker(parent, title, types);
    picker->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(picker, &QFileDialog::fileSelected, parent,
                     std::bind_front(handOver, picker, std::move(onPicked)));
    picker->open();
}

void pickFileToSave(QWidget *parent, const QString &title, const QString &suggestion,
                    const QList<FileType> &types, const PathHandler &onPicked)
{
    QFileDialog *picker = newPicker(parent, title, types);
    picker->setAcceptMode(QFileDialog::AcceptSave);
    picker->setOption(QFileDialog::DontConfirmOverwrite);
    for (const FileType &type : types) {
        if (type.suffixes.contains(QFileInfo(suggestion).suffix(), Qt::CaseInsensitive))
            picker->selectNameFilter(filterFor(type));
    }
    if (!suggestion.isEmpty()) {
        picker->setDirectory(QFileInfo(suggestion).path());
        picker->selectFile(suggestion);
    }

    QObject::connect(picker, &QFileDialog::fileSelected, parent, [=](QString path) {
        // Not every dot begins a suffix: "2026.12.29" is a name.
        static const QRegularExpression suffix(R"(\.[A-Za-z]{2,4}$)");
        if (!path.contains(suffix)) {
            const auto chosen = std::ranges::find_if(types, [picker](const FileType &type) {
                return picker->selectedNameFilter().startsWith(type.name);
            });
            path += u'.' + (chosen == types.end() ? types.front() : *chosen).suffixes.front();
        }
        handOver(picker, onPicked, path);
    });
    picker->open();
}

} // namespace lian
