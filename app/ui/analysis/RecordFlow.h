#pragma once

#include "storage/Settings.h"
#include "study/AnalysisController.h"
#include "study/RecordLoader.h"
#include "ui/frame/SaveFlow.h"
#include "ui/kit/MessageCard.h"

namespace lian {

/// The ways onto the analysis board and from it into a file. None of them loses unsaved changes
/// without asking.
class RecordFlow : public QObject
{
    Q_OBJECT

public:
    RecordFlow(AnalysisController &analysis, Settings &settings, QWidget *page);

    void openFile(const QString &path) { load({path}); }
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
    /// How a file is to be read.
    struct Reading
    {
        QString path; ///< Empty for pasted text.
        QString encoding;
        std::optional<int> game; ///< If not, and there are several, the player chooses.
    };

    SaveFlow::Source source() { return std::bind_front(&RecordKeeper::savable, &m_keeper); }
    void load(const Reading &reading);
    void onLoaded(const LoadedGames &loaded);
    /// Precondition: the reading names a game.
    void show(const LoadedGames &loaded, const Reading &reading);
    void onDocumentChanged();
    void forgetReading();
    void chooseEncoding();
    void chooseRule();

    QWidget *m_page;
    Settings &m_settings;
    RecordDocument &m_document;
    RecordKeeper &m_keeper;
    RecordLoader m_loader;
    SaveFlow m_saving;
    Reading m_requested;
    Reading m_shown;
    std::optional<gomoku::Rule> m_assumedRule; ///< If the file on the board names none.
    QList<records::Notice> m_notices;
    bool m_showsAssumption = false;
    std::function<void()> m_waiting; ///< For the draft to be read.
};

} // namespace lian
