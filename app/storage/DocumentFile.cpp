#include "storage/DocumentFile.h"

#include "base/Json.h"
#include "base/SafeWrite.h"

#include <QCryptographicHash>
#include <QDir>

namespace lian {

namespace {

constexpr auto fileHash = QCryptographicHash::Blake2b_256;

QString suffixOf(const QString &path)
{
    return QFileInfo(path).suffix().toLower();
}

/// Empty if the file cannot be read.
QByteArray digestOf(const QString &path)
{
    QFile file(path);
    QCryptographicHash hash(fileHash);
    const bool isRead =
        QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file);
    return isRead ? hash.result() : QByteArray();
}

QString unusedNameBeside(const QString &path, const QString &suffix)
{
    const QFileInfo file(path);
    const QString stem = file.absoluteDir().filePath(file.completeBaseName());
    QString name = stem + u'.' + suffix;
    for (int number = 2; QFileInfo::exists(name); ++number)
        name = stem + " (" + QString::number(number) + ")." + suffix;
    return name;
}

} // namespace

Origin Origin::of(const QString &path, const QByteArray &bytes)
{
    return {QFileInfo(path).absoluteFilePath(), QCryptographicHash::hash(bytes, fileHash)};
}

void Origin::addTo(QJsonObject &draft) const
{
    draft["path"] = path;
    draft["digest"] = QString::fromLatin1(digest.toHex());
}

Origin Origin::in(const QJsonObject &draft, JsonReader &read)
{
    const QString digest = draft["version"] == 1 ? QString() : read.string(draft["digest"]);
    return {read.string(draft["path"]), QByteArray::fromHex(digest.toLatin1())};
}

DocumentFile::Outcome DocumentFile::save(const Savable &document, const QString &path,
                                         const std::optional<Consent> &consent)
{
    using Remedy = Objection::Remedy;
    const QString suffix = suffixOf(path);
    const QString fullestSuffix = document.suffixes.front();
    if (!document.suffixes.contains(suffix)) {
        return Objection{tr("Lian cannot write the format that the name “%1” stands for.")
                             .arg(QFileInfo(path).fileName()),
                         unusedNameBeside(path, fullestSuffix)};
    }
    const auto content = document.encode(suffix);
    if (!content && suffix == fullestSuffix)
        return Failure{content.error()};
    if (!content)
        return Objection{content.error(), unusedNameBeside(path, fullestSuffix)};

    if (const QByteArray digest = digestOf(path); !consent || consent->digest != digest) {
        const QString reason =
            (reasonToKeep(document, path, digest) + u'\n' + content->omission).trimmed();
        if (!reason.isEmpty()) {
            return Objection{
                reason,
                unusedNameBeside(path, content->omission.isEmpty() ? suffix : fullestSuffix),
                QFileInfo::exists(path) ? Remedy::Replace : Remedy::LeaveOut,
                {digest}};
        }
    }
    if (const WriteError error = writeSafely(path, content->bytes))
        return Failure{*error};
    return Saved{Origin::of(path, content->bytes), content->omission.isEmpty()};
}

QString DocumentFile::reasonToKeep(const Savable &document, const QString &path,
                                   const QByteArray &digest)
{
    const QFileInfo info(path);
    if (!info.exists())
        return {};
    if (document.origin.path.isEmpty() || info != QFileInfo(document.origin.path))
        return tr("There is already a file named “%1”.").arg(info.fileName());

    QFile file(path);
    if (document.origin.digest.isEmpty() || digest.isEmpty() || !file.open(QIODevice::ReadOnly))
        return tr("Lian cannot tell whether “%1” is still the file that was opened.")
            .arg(info.fileName());
    if (digest != document.origin.digest)
        return tr("“%1” has been changed since Lian opened or saved it.").arg(info.fileName());

    if (!document.lossOnRewriting)
        return {};
    const QString loss = document.lossOnRewriting(file.readAll(), suffixOf(path));
    if (loss.isEmpty())
        return {};
    return tr("Saving over “%1” would lose some of it. %2").arg(info.fileName(), loss);
}

} // namespace lian
