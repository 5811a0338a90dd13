#include "ui/frame/SaveFlow.h"

#include "ui/kit/Dialog.h"
#include "ui/kit/FilePicker.h"

#include <QDir>

namespace lian {

SaveFlow::SaveFlow(QWidget *page)
    : QObject(page)
    , m_page(page)
{
}

void SaveFlow::save(const Source &source, const Sequel &sequel)
{
    if (m_writer.isBusy()) {
        m_waiting = [this, source, sequel] { save(source, sequel); };
        return;
    }
    const Attempt attempt{source(), sequel};
    // A draft of version 1 may have a relative path, which no longer says where the file is.
    if (const QString &path = attempt.document.origin.path; QDir::isAbsolutePath(path))
        write(attempt.at(path));
    else
        chooseName(attempt);
}

void SaveFlow::saveAs(const Source &source)
{
    if (m_writer.isBusy())
        m_waiting = [this, source] { saveAs(source); };
    else
        chooseName({source()});
}

void SaveFlow::askAboutChanges(const QString &situation, const Source &source,
                               const Sequel &proceed)
{
    Dialog::ask(m_page->window(), tr("Save your changes?"), situation,
                {{tr("Save"), [this, source, proceed] { save(source, proceed); }},
                 {tr("Discard Changes"), proceed}});
}

bool SaveFlow::finish()
{
    if (!m_writer.isBusy())
        return true;
    m_writer.finish();
    return m_hasLastSucceeded;
}

void SaveFlow::chooseName(const Attempt &attempt)
{
    const QString &offered = attempt.document.offeredSuffix;
    const QStringList suffixes =
        offered.isEmpty() ? attempt.document.suffixes : QStringList(offered);
    QString suggestion = attempt.path.isEmpty() ? attempt.document.origin.path : attempt.path;
    if (const QFileInfo file(suggestion);
        !suggestion.isEmpty() && !suffixes.contains(file.suffix(), Qt::CaseInsensitive))
        suggestion = file.dir().filePath(file.completeBaseName() + u'.' + suffixes.front());

    QList<FileType> types;
    for (const QString &suffix : suffixes)
        types.append({typeName(suffix), {suffix}});
    pickFileToSave(m_page->window(), tr("Save As"), suggestion, types,
                   [this, attempt](const QString &path) { write(attempt.at(path)); });
}

void SaveFlow::write(const Attempt &attempt)
{
    m_writer.run(
        [attempt](const std::stop_token &) {
            return DocumentFile::save(attempt.document, attempt.path, attempt.consent);
        },
        [this, attempt](const DocumentFile::Outcome &outcome) {
            const auto waiting = std::exchange(m_waiting, {});
            m_hasLastSucceeded = std::holds_alternative<DocumentFile::Saved>(outcome);
            std::visit([&](const auto &result) { conclude(attempt, result); }, outcome);
            // Otherwise the player has a question to answer first.
            if (waiting && m_hasLastSucceeded)
                waiting();
        });
}

void SaveFlow::conclude(const Attempt &attempt, const DocumentFile::Saved &result)
{
    const Savable &document = attempt.document;
    const bool isStillCurrent = result.isWhole && document.onSaved && document.onSaved(result.file);
    if (!result.isWhole && result.file.path == document.origin.path && document.onPartlySaved)
        document.onPartlySaved(result.file);
    emit saved(result.file.path);
    if (isStillCurrent && attempt.sequel)
        attempt.sequel();
}

void SaveFlow::conclude(const Attempt &attempt, const DocumentFile::Objection &objection)
{
    using Remedy = DocumentFile::Objection::Remedy;
    Attempt insisting = attempt;
    insisting.consent = objection.consent;

    std::vector<Choice> choices{
        {tr("Use That Name"), [this, other = attempt.at(objection.alternative)] { write(other); }}};
    if (objection.remedy != Remedy::None) {
        choices.push_back({objection.remedy == Remedy::Replace ? tr("Replace") : tr("Save Anyway"),
                           [this, insisting] { write(insisting); }});
    }
    Dialog::ask(m_page->window(), tr("Save under another name?"),
                objection.reason + "\n\n"
                    + tr("Lian can save to “%1” instead, in the same folder.")
                          .arg(QFileInfo(objection.alternative).fileName()),
                choices);
}

void SaveFlow::conclude(const Attempt &attempt, const DocumentFile::Failure &failure)
{
    Dialog::ask(m_page->window(), tr("Not saved"),
                tr("%1 could not be written, and is as it was: %2")
                    .arg(QDir::toNativeSeparators(attempt.path), failure.reason),
                {{tr("Try Again"), [this, attempt] { write(attempt); }},
                 {tr("Save As…"), [this, attempt] { chooseName(attempt); }}});
}

QString SaveFlow::typeName(const QString &suffix)
{
    const QMap<QString, QString> names{{"sgf", tr("SGF records")},  {"psq", tr("Piskvork records")},
                                       {"link", tr("Link levels")}, {"lib", tr("RenLib books")},
                                       {"png", tr("PNG pictures")}, {"pdf", tr("PDF documents")}};
    return names.value(suffix) + " – ." + suffix;
}

} // namespace lian
