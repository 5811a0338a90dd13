#include "study/RecordKeeper.h"

#include "study/AnalysisDraft.h"
#include "study/SavableRecord.h"

using namespace lian::gomoku;
using namespace std::chrono_literals;

namespace lian {

RecordKeeper::RecordKeeper(RecordDocument &document, DataFolder &folder, SaveSlot::Start start)
    : m_document(document)
    , m_slot(folder, "analysis", start)
{
    m_draftTimer.setSingleShot(true);
    connect(&m_draftTimer, &QTimer::timeout, this, &RecordKeeper::writeDraft);
    connect(&document, &RecordDocument::changed, this, &RecordKeeper::onDocumentChanged);
    if (m_slot.hasFile())
        restore();
}

RecordKeeper::~RecordKeeper()
{
    keepDraft();
}

void RecordKeeper::open(Record record, NodeId node, const Origin &origin, const QString &encoding)
{
    Q_ASSERT(!isRestoring());
    m_origin = origin;
    m_encoding = encoding;
    m_savedVersion = m_originRecord = m_document.nextVersion();
    m_document.reset(std::move(record), node);
}

Origin RecordKeeper::origin() const
{
    return m_document.recordNumber() == m_originRecord ? m_origin : Origin();
}

Savable RecordKeeper::savable(const QString &encoding)
{
    Savable savable = savableRecord(m_document.snapshot(), encoding);
    savable.origin = origin();
    savable.onSaved = [this, encoding, version = m_document.version(),
                       record = m_document.recordNumber()](const Origin &file) {
        if (record != m_document.recordNumber())
            return false;
        m_origin = file;
        m_encoding = encoding;
        m_originRecord = record;
        m_savedVersion = version;
        writeDraft();
        emit changed();
        return !isModified();
    };
    savable.onPartlySaved = [this, record = m_document.recordNumber()](const Origin &file) {
        if (record != m_originRecord)
            return;
        m_origin = file;
        m_savedVersion.reset();
        writeDraft();
        emit changed();
    };
    return savable;
}

void RecordKeeper::keepDraft()
{
    if (!m_isAbandoned && (m_draftTimer.isActive() || (isModified() && !m_slot.hasFile())))
        writeDraft();
}

void RecordKeeper::abandonDraft()
{
    m_isAbandoned = true;
    m_slot.clear();
}

void RecordKeeper::restore()
{
    m_restorer.run([&slot = m_slot](const std::stop_token &) { return slot.load<AnalysisDraft>(); },
                   [this](const std::optional<AnalysisDraft> &draft) {
                       if (draft) {
                           m_origin = draft->origin;
                           m_encoding = draft->encoding;
                           m_draftVersion = m_originRecord = m_document.nextVersion();
                           m_savedVersion =
                               draft->isModified ? std::nullopt : std::optional(m_draftVersion);
                           m_document.reset(*draft->record, draft->node);
                       }
                       emit changed();
                       emit restored();
                   });
}

void RecordKeeper::onDocumentChanged()
{
    // A large draft is written less often, and never merely to keep the place in it.
    const bool isLarge = m_document.isLarge();
    if (!m_draftTimer.isActive() && (!isLarge || m_draftVersion != m_document.version()))
        m_draftTimer.start(isLarge ? 2s : 200ms);
}

void RecordKeeper::writeDraft()
{
    m_draftTimer.stop();
    m_draftVersion = m_document.version();
    m_slot.save(
        AnalysisDraft{m_document.snapshot(), m_document.node(), origin(), isModified(), m_encoding},
        worthOf(isModified() || !origin().path.isEmpty()));
}

} // namespace lian
