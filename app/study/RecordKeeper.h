#pragma once

#include "base/Worker.h"
#include "storage/DocumentFile.h"
#include "storage/SaveSlot.h"
#include "study/RecordDocument.h"

#include <QTimer>

namespace lian {

/// Knows which file a RecordDocument belongs to and whether it has been saved there, and keeps it
/// as a draft from one run to the next.
class RecordKeeper : public QObject
{
    Q_OBJECT

public:
    /// When resuming, it begins to read a draft that an earlier run left.
    RecordKeeper(RecordDocument &document, DataFolder &folder,
                 SaveSlot::Start start = SaveSlot::Start::Resuming);
    ~RecordKeeper() override;

    /// The draft is still being read, and the document must be left alone.
    bool isRestoring() const { return m_restorer.isBusy(); }

    /// Replaces the document, so ask the user first if isModified(). It then counts as unmodified.
    /// Precondition: it is not restoring.
    void open(gomoku::Record record, gomoku::NodeId node, const Origin &origin = {},
              const QString &encoding = {});

    /// A position that was set up in place of the file's game has none.
    Origin origin() const;
    /// In which the origin was read or written, if one was chosen.
    const QString &encoding() const { return m_encoding; }
    bool isModified() const { return m_savedVersion != m_document.version(); }
    /// `encoding` is for a RenLib book.
    Savable savable(const QString &encoding = {});

    /// Writes the draft now if it is behind, which otherwise happens a moment after each change.
    void keepDraft();
    /// Deletes the draft. The keeper is of no more use.
    void abandonDraft();

signals:
    /// Without a change of the document.
    void changed();
    /// isRestoring() has become false.
    void restored();

private:
    void restore();
    void onDocumentChanged();
    void writeDraft();

    RecordDocument &m_document;
    Origin m_origin;
    QString m_encoding;
    quint64 m_originRecord = 0; ///< The document's recordNumber() that the origin is for.
    std::optional<quint64> m_savedVersion = 0;
    quint64 m_draftVersion = 0;
    bool m_isAbandoned = false;
    SaveSlot m_slot;
    QTimer m_draftTimer;
    Worker m_restorer;
};

} // namespace lian
