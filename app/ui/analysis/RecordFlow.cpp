#include "ui/analysis/RecordFlow.h"

#include "core/Names.h"
#include "records/RecordFile.h"
#include "ui/analysis/Analysis.h"
#include "ui/frame/Words.h"
#include "ui/kit/BusyCard.h"
#include "ui/kit/ListDialog.h"

#include <QFileInfo>

namespace lian {

RecordFlow::RecordFlow(AnalysisController &analysis, Settings &settings, QWidget *page,
                       QWidget *backdrop)
    : m_page(page)
    , m_settings(settings)
    , m_document(analysis.document())
    , m_keeper(analysis.keeper())
    , m_saving(page)
    , m_busy(new BusyCard(backdrop))
{
    connect(&analysis, &AnalysisController::replaced, this, &RecordFlow::forgetReading);
    connect(&m_document, &RecordDocument::changed, this, &RecordFlow::onDocumentChanged);
    connect(&m_keeper, &RecordKeeper::restored, this, [this] {
        if (m_waiting)
            afterAsking(std::exchange(m_waiting, {}));
    });
    connect(&m_saving, &SaveFlow::saved, this, [this](const QString &path) {
        if (path != m_keeper.origin().path)
            return;
        if (path != m_shown.path)
            forgetReading();
        m_notices.clear();
        emit noticeChanged();
        emit fileUsed(path);
    });
    connect(&m_loader, &RecordLoader::loaded, this, &RecordFlow::onLoaded);
    connect(&m_loader, &RecordLoader::failed, this,
            [this](const QString &path, const QString &reason) {
                m_busy->end();
                emit failed(path.isEmpty() ? Words::joined({tr("Clipboard"), reason})
                                           : Words::cannotOpen(path, reason));
            });
}

RecordFlow::~RecordFlow()
{
    delete m_busy;
}

void RecordFlow::openFile(const QString &path)
{
    const bool isOwnFile = QFileInfo(path).absoluteFilePath() == m_keeper.origin().path;
    load(
        {path, isOwnFile && isBook(path) ? m_keeper.encoding() : usualEncoding(path, *m_settings)});
}

void RecordFlow::paste(const QString &text)
{
    m_busy->begin(tr("Reading the clipboard…"));
    m_requested = {};
    m_loader.loadText(text, m_document.record().rules());
}

void RecordFlow::open(const gomoku::Record &record, const std::function<void()> &sequel)
{
    afterAsking([this, record, sequel] {
        m_keeper.open(record, record.lineEnd());
        emit opened();
        if (sequel)
            sequel();
    });
}

void RecordFlow::afterAsking(const std::function<void()> &replace, const QString &warning)
{
    if (m_keeper.isRestoring())
        m_waiting = replace;
    else if (m_keeper.isModified())
        m_saving.askAboutChanges(
            (warning + u'\n' + tr("The analysis board has changes that are not in a file."))
                .trimmed(),
            ownSource(), replace);
    else
        replace();
}

std::optional<Message> RecordFlow::notice()
{
    const Choice dismiss{tr("Dismiss"), [this] {
                             if (m_notices.isEmpty())
                                 m_showsAssumption = false;
                             else
                                 m_notices.removeFirst();
                             emit noticeChanged();
                         }};
    const Choice encoding{tr("Choose an Encoding…"), [this] { chooseEncoding(); }};
    if (!m_notices.isEmpty()) {
        Message message{{}, m_notices.front().text, Card::Tone::Warning, {dismiss}};
        if (m_notices.front().kind == records::Notice::Kind::Encoding && !m_shown.path.isEmpty()) {
            message.choices.insert(message.choices.begin(), encoding);
        }
        return message;
    }
    if (!m_showsAssumption)
        return std::nullopt;
    Message message{
        {},
        tr("The file names no rule, so it is shown as %1.").arg(Words::name(*m_assumedRule)),
        Card::Tone::Plain,
        {{tr("Choose a Rule…"), [this] { chooseRule(); }}, dismiss}};
    // Nor does it name its encoding, and a wrong one may decode without a fault.
    if (isBook(m_shown.path))
        message.choices.insert(message.choices.begin() + 1, encoding);
    return message;
}

void RecordFlow::load(const Reading &reading)
{
    m_requested = reading;
    m_busy->begin(tr("Opening %1…").arg(QFileInfo(reading.path).fileName()));
    m_loader.load(reading.path, {.encoding = reading.encoding, .rule = m_settings->assumedRule});
}

void RecordFlow::onLoaded(const LoadedGames &loaded)
{
    m_busy->end();
    if (loaded.games.size() == 1)
        m_requested.game = 0;
    if (m_requested.game && *m_requested.game < std::ssize(loaded.games))
        show({loaded}, m_requested);
    else
        pickGame({loaded}, m_requested);
}

void RecordFlow::pickGame(const Collection &collection, const Reading &reading)
{
    auto *picker = new GamePicker(m_page->window(), collection.loaded.games, collection.listing,
                                  reading.game.value_or(0));
    connect(picker, &QDialog::accepted, this, [this, picker, loaded = collection.loaded, reading] {
        show({loaded, picker->listing()}, {reading.path, reading.encoding, picker->game()});
    });
    picker->open();
}

void RecordFlow::chooseGame()
{
    pickGame(*m_collection, m_shown);
}

bool RecordFlow::canStepGame(int rows) const
{
    if (!m_collection)
        return false;
    const QList<int> &games = m_collection->listing.games;
    const qsizetype row = (games.isEmpty() ? *m_shown.game : games.indexOf(*m_shown.game)) + rows;
    return row >= 0
           && row < (games.isEmpty() ? std::ssize(m_collection->loaded.games) : games.size());
}

void RecordFlow::stepGame(int rows)
{
    const QList<int> &games = m_collection->listing.games;
    const int game =
        games.isEmpty() ? *m_shown.game + rows : games[games.indexOf(*m_shown.game) + rows];
    show(*m_collection, {m_shown.path, m_shown.encoding, game});
}

void RecordFlow::show(const Collection &collection, const Reading &reading)
{
    const bool isAnotherGame = m_collection && m_collection->loaded.games == collection.loaded.games
                               && m_shown.game != reading.game;
    afterAsking([this, reading, isAnotherGame, shown = collection,
                 before = m_keeper.origin()]() mutable {
        // The question may have led to a save, which what was read knows nothing of.
        if (isAnotherGame && m_collection) {
            shown.loaded = m_collection->loaded;
        } else if (const Origin now = m_keeper.origin();
                   now != before && now.path == shown.loaded.origin.path) {
            load(reading);
            return;
        }
        const LoadedGames &loaded = shown.loaded;
        const gomoku::Record &record = *loaded.games[*reading.game];
        const bool isFile = !loaded.origin.path.isEmpty();
        m_keeper.open(record,
                      isFile && loaded.games.size() == 1 ? gomoku::NodeId::Root : record.lineEnd(),
                      loaded.origin, reading.encoding);
        m_shown = reading;
        m_shown.path = loaded.origin.path;
        if (loaded.games.size() > 1)
            m_collection = shown;
        const bool isAssumed = isFile && !loaded.namesRule[*reading.game];
        if (isAssumed)
            m_assumedRule = record.rule;
        m_showsAssumption = isAssumed && !isAnotherGame;
        m_notices = isAnotherGame ? QList<records::Notice>() : loaded.notices;
        emit opened();
        if (isFile)
            emit fileUsed(loaded.origin.path);
    });
}

QString RecordFlow::bookEncoding() const
{
    return isBook(m_keeper.origin().path) ? m_keeper.encoding() : m_settings->bookEncoding;
}

SaveFlow::Source RecordFlow::source()
{
    return [this] { return m_keeper.savable(bookEncoding()); };
}

SaveFlow::Source RecordFlow::ownSource()
{
    return [this] {
        Savable game = source()();
        if (!m_collection || !game.origin.path.endsWith(u".sgf", Qt::CaseInsensitive))
            return game;
        std::vector<SharedRecord> games = m_collection->loaded.games;
        games[*m_shown.game] = m_document.snapshot();
        game.onSaved = [this, games, saved = game.onSaved,
                        record = m_document.recordNumber()](const Origin &file) {
            if (m_collection && record == m_document.recordNumber()) {
                m_collection->loaded.games = games;
                m_collection->loaded.origin = file;
                m_shown.path = file.path;
                m_shown.encoding.clear();
            }
            return saved(file);
        };
        return savableWithin(std::move(game), std::move(games));
    };
}

void RecordFlow::saveAsBook()
{
    // RenLib shows text in the code page of its user's Windows.
    QStringList encodings = records::encodings();
    //: Not a word: the encoding that RenLib expects in this language.
    const QString likely = bookEncoding().isEmpty() ? tr("windows-1252") : bookEncoding();
    if (encodings.removeOne(likely))
        encodings.prepend(likely);
    ListDialog::choose(m_page->window(), tr("Encoding of the Comments"), tr("Save…"), encodings,
                       [this, encodings](int index) {
                           const QString &encoding = encodings[index];
                           m_saving.saveAs([this, encoding] {
                               Savable book = m_keeper.savable(encoding);
                               book.offeredSuffix = "lib";
                               book.onSaved = [this, encoding,
                                               saved = book.onSaved](const Origin &file) {
                                   m_settings.set(&Preferences::bookEncoding, encoding);
                                   if (file.path == m_shown.path)
                                       m_shown.encoding = encoding;
                                   return saved(file);
                               };
                               return book;
                           });
                       });
}

void RecordFlow::onDocumentChanged()
{
    if (const gomoku::Rule rule = m_document.record().rule;
        m_assumedRule && rule != m_assumedRule) {
        m_assumedRule = rule;
        m_settings.set(&Preferences::assumedRule, m_assumedRule);
    }
    // It makes way for the commentary as soon as the player steps into the game.
    if (std::exchange(m_showsAssumption, false))
        emit noticeChanged();
}

void RecordFlow::forgetReading()
{
    m_shown = {};
    m_collection.reset();
    m_assumedRule.reset();
    m_notices.clear();
    m_showsAssumption = false;
}

void RecordFlow::chooseEncoding()
{
    ListDialog::choose(m_page->window(), tr("Choose an Encoding"), tr("Open"), records::encodings(),
                       [this, shown = m_shown](int index) {
                           if (isBook(shown.path))
                               m_settings.set(&Preferences::bookEncoding,
                                              records::encodings()[index]);
                           load({shown.path, records::encodings()[index], shown.game});
                       });
}

/// The file is read again, as another rule may allow moves that this one did not.
void RecordFlow::chooseRule()
{
    QStringList rules;
    for (const gomoku::Rule rule : allValues<gomoku::Rule>())
        rules << Words::joined({Words::name(rule), Words::explain(rule)});
    ListDialog::choose(m_page->window(), tr("Rule for Files That Name None"), tr("Open"), rules,
                       [this, shown = m_shown](int index) {
                           m_settings.set(&Preferences::assumedRule,
                                          std::optional(allValues<gomoku::Rule>()[index]));
                           load(shown);
                       });
}

} // namespace lian
