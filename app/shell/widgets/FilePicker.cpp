#include "shell/widgets/FilePicker.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace lian {
namespace {

void open(QFileDialog *picker, PathHandler onPicked)
{
    picker->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(
        picker, &QFileDialog::fileSelected, picker->parent(),
        [parent = picker->parent(), onPicked = std::move(onPicked)](const QString &path) {
            QMetaObject::invokeMethod(parent, [=] { onPicked(path); }, Qt::QueuedConnection);
        });
    picker->open();
}

} // namespace

void pickFileToOpen(QWidget *parent, const QString &title, const QString &filter,
                    PathHandler onPicked)
{
    auto *picker = new QFileDialog(parent, title, {}, filter);
    picker->setFileMode(QFileDialog::ExistingFile);
    open(picker, std::move(onPicked));
}

void pickFileToSave(QWidget *parent, const QString &title, const QString &suggestion,
                    const QString &filter, PathHandler onPicked)
{
    auto *picker = new QFileDialog(parent, title, suggestion, filter);
    picker->setAcceptMode(QFileDialog::AcceptSave);
    const auto takeSuffix = [picker](const QString &chosen) {
        static const QRegularExpression suffix(R"(\*\.(\w+))");
        picker->setDefaultSuffix(suffix.match(chosen).captured(1));
    };
    takeSuffix(filter);
    QObject::connect(picker, &QFileDialog::filterSelected, picker, takeSuffix);
    open(picker, std::move(onPicked));
}

} // namespace lian
