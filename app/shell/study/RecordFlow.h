#pragma once

#include "shell/SaveFlow.h"
#include "shell/widgets/MessageCard.h"
#include "study/AnalysisController.h"
#include "study/RecordLoader.h"

namespace lian {

/// The ways onto the analysis board and from it into a file. None of them loses unsaved changes
/// without asking.
class RecordFlow : public QObject
{
    Q_OBJECT

public:
    RecordFlow(AnalysisController &analysis, QWidget *page);

    void openFile(const QString &path) { m_loader.load(path); }
    void paste(const QString &text);
    /// Shows the end of the main line, and then calls `sequel`.
    void open(const gomoku::Record &record, const std::function<void()> &sequel = {});

    void save() { m_saving.save(source()); }
    void saveAs() { m_saving.saveAs(source()); }
    void exportAs(const SaveFlow::Source &other) { m_saving.saveAs(other); }

    /// Calls `replace` at once if nothing would be lost, and otherwise if the player agrees.
    void afterAsking(const std::function<void()> &replace, const QString &warning = {});

    /// What there is to say about the file, until it is dismissed or another record is shown.
    std::optional<Message> notice();

signals:
    /// A record has been put on the board.
    void opened();
    void fileUsed(const QString &path);
    void noticeChanged();
    /// A translated sentence.
    void failed(const QString &notice);

private:
    SaveFlow::Source source() { return std::bind_front(&RecordKeeper::savable, &m_keeper); }
    void onLoaded(const LoadedGames &loaded);
    void show(const LoadedGames &loaded, int game);
    void chooseEncoding();

    QWidget *m_page;
    RecordDocument &m_document;
    RecordKeeper &m_keeper;
    RecordLoader m_loader;
    SaveFlow m_saving;
    QList<records::Notice> m_notices;
    std::function<void()> m_waiting; ///< For the draft to be read.
};

} // namespace lian
