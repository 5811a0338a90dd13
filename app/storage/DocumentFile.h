#pragma once

#include "core/Result.h"

#include <QCoreApplication>
#include <QJsonObject>

#include <functional>
#include <variant>

// Saving to the user's own files: records, levels and pictures.

namespace lian {

class JsonReader;

/// The file that a document came from or last went to, as it was then.
struct Origin
{
    QString path; ///< Empty if there is none.
    QByteArray digest; ///< Of its bytes. Empty if they are not known.

    static Origin of(const QString &path, const QByteArray &bytes);

    /// As two fields of a draft. Version 1 of the drafts had no digest.
    void addTo(QJsonObject &draft) const;
    static Origin in(const QJsonObject &draft, JsonReader &read);

    friend bool operator==(const Origin &, const Origin &) = default;
};

/// A document at one moment, ready to be saved. All texts are translated sentences, and a suffix
/// is in lower case. Only the last two are called on the window's thread.
struct Savable
{
    struct Content
    {
        QByteArray bytes;
        QString omission; ///< What the format cannot hold, if anything.
    };

    Origin origin;
    QStringList suffixes; ///< Of the formats that can be written. The first holds everything.
    std::function<Result<Content, QString>(const QString &suffix)> encode;
    /// What a file with these bytes would lose if it were read, and written again unedited. Empty
    /// for a format of which everything is kept.
    std::function<QString(const QByteArray &bytes, const QString &suffix)> lossOnRewriting;
    /// For when all of this is in a file. False if the document has changed since. May be empty.
    std::function<bool(const Origin &)> onSaved;
    /// For when the document's own file has been replaced by part of it. May be empty.
    std::function<void(const Origin &)> onPartlySaved;
    QString offeredSuffix; ///< If Save As is to offer that format alone.
};

/// Saves a document, unless that would lose something that the user has not agreed to lose.
class DocumentFile
{
    Q_DECLARE_TR_FUNCTIONS(DocumentFile)

public:
    struct Saved
    {
        Origin file;
        bool isWhole = true; ///< Else it was an export, which left something out.
    };

    /// The user has heard the objection and goes on. It lapses if the file changes.
    struct Consent
    {
        QByteArray digest; ///< Of the file that was objected to. Empty if none could be read.
    };

    struct Objection
    {
        enum class Remedy { None, Replace, LeaveOut };

        QString reason;
        QString alternative; ///< An unused name beside the file, in a format that holds everything.
        Remedy remedy = Remedy::None; ///< What going on regardless would mean.
        Consent consent; ///< What it would take.
    };

    struct Failure
    {
        QString reason;
    };

    using Outcome = std::variant<Saved, Objection, Failure>;

    /// The path's suffix decides the format. It waits for the disk.
    static Outcome save(const Savable &document, const QString &path,
                        const std::optional<Consent> &consent);

private:
    static QString reasonToKeep(const Savable &document, const QString &path,
                                const QByteArray &digest);
};

} // namespace lian
