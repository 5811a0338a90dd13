#pragma once

#include "base/Worker.h"
#include "storage/DocumentFile.h"

#include <QObject>

namespace lian {

/// Leads the player through saving a document: the name, whatever stands against it, and a write
/// that fails. The writing is off the window's thread.
class SaveFlow : public QObject
{
    Q_OBJECT

public:
    /// Gives the document as it is when its turn comes, after any save that is under way.
    using Source = std::function<Savable()>;
    using Sequel = std::function<void()>;

    /// The dialogs belong to that page's window.
    explicit SaveFlow(QWidget *page);
    /// Finishes a save that is under way.
    ~SaveFlow() override { m_writer.waitForDone(); }

    /// To the document's own file, if it has one. `sequel` follows if all of it has been saved.
    void save(const Source &source, const Sequel &sequel = {});
    void saveAs(const Source &source);

    /// Offers to save changes that `proceed` would lose. It follows unless the player cancels.
    void askAboutChanges(const QString &situation, const Source &source, const Sequel &proceed);

    /// Waits for the saves that were asked for. False if one has left the player a question.
    bool finish();

signals:
    void saved(const QString &path);

private:
    struct Attempt
    {
        Savable document;
        Sequel sequel;
        QString path;
        std::optional<DocumentFile::Consent> consent;

        Attempt at(const QString &otherPath) const { return {document, sequel, otherPath}; }
    };

    void chooseName(const Attempt &attempt);
    void write(const Attempt &attempt);
    void conclude(const Attempt &attempt, const DocumentFile::Saved &result);
    void conclude(const Attempt &attempt, const DocumentFile::Objection &objection);
    void conclude(const Attempt &attempt, const DocumentFile::Failure &failure);
    static QString typeName(const QString &suffix);

    QWidget *m_page;
    std::function<void()> m_waiting; ///< The latest save that was asked for meanwhile.
    bool m_hasLastSucceeded = true;
    Worker m_writer;
};

} // namespace lian
