#pragma once

#include "storage/Settings.h"
#include "study/AnalysisController.h"
#include "study/RecordLoader.h"
#include "ui/analysis/GamePicker.h"
#include "ui/frame/SaveFlow.h"
#include "ui/kit/MessageCard.h"

#include <QPointer>

namespace lian {

class BusyCard;

/// The ways onto the analysis board and from it into a file. None of them loses unsaved changes
/// without asking.
class RecordFlow : public QObject
{
    Q_OBJECT

public:
    /// A slow load is shown on the backdrop, as the page may not be in view yet.
    RecordFlow(AnalysisController &analysis, Settings &settings, QWidget *page, QWidget *backdrop);

    ~RecordFlow() override;

    void openFile(const QString &path);
    void paste(const QString &text);
    /// Shows the end of the main line, and then calls `sequel`.
    void open(const gomoku::Record &record, const std::function<void()> &sequel = {});

    /// The record is one of several in its file.
    bool hasCollection() const { return m_collection.has_value(); }
    void chooseGame();
    /// To the game that many rows on in the table, as it was last filtered and sorted.
    bool canStepGame(int rows) const;
    void stepGame(int rows);

    /// A game of an SGF collection goes back among the others.
    void save() { m_saving.save(ownSource()); }
    void saveAs() { m_saving.saveAs(source()); }
    /// Asks for the encoding first.
    void saveAsBook();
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

    struct Collection
    {
        LoadedGames loaded;
        GamePicker::Listing listing;
    };

    SaveFlow::Source source();
    SaveFlow::Source ownSource();
    QString bookEncoding() const;
    void pickGame(const Collection &collection, const Reading &reading);
    void load(const Reading &reading);
    void onLoaded(const LoadedGames &loaded);
    /// Precondition: the reading names a game.
    void show(const Collection &collection, const Reading &reading);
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
    QPointer<BusyCard> m_busy;
    std::optional<Collection> m_collection;
    Reading m_requested;
    Reading m_shown;
    std::optional<gomoku::Rule> m_assumedRule; ///< If the file on the board names none.
    QList<records::Notice> m_notices;
    bool m_showsAssumption = false;
    std::function<void()> m_waiting; ///< For the draft to be read.
};

} // namespace lian
