#include "ui/analysis/RecordFlow.h"

#include "core/Names.h"
#include "records/RecordFile.h"
#include "ui/analysis/GamePicker.h"
#include "ui/frame/Words.h"
#include "ui/kit/ListDialog.h"

namespace lian {

RecordFlow::RecordFlow(AnalysisController &analysis, Settings &settings, QWidget *page)
    : m_page(page)
    , m_settings(settings)
    , m_document(analysis.document())
    , m_keeper(analysis.keeper())
    , m_saving(page)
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
        forgetReading();
        emit noticeChanged();
        emit fileUsed(path);
    });
    connect(&m_loader, &RecordLoader::loaded, this, &RecordFlow::onLoaded);
    connect(&m_loader, &RecordLoader::failed, this,
            [this](const QString &path, const QString &reason) {
                emit failed(path.isEmpty() ? Words::joined({tr("Clipboard"), reason})
                                           : Words::cannotOpen(path, reason));
            });
}

void RecordFlow::paste(const QString &text)
{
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
            source(), replace);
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
    if (!m_notices.isEmpty()) {
        Message message{{}, m_notices.front().text, Card::Tone::Warning, {dismiss}};
        if (m_notices.front().kind == records::Notice::Kind::Encoding && !m_shown.path.isEmpty()) {
            message.choices.insert(message.choices.begin(),
                                   {tr("Choose an Encoding…"), [this] { chooseEncoding(); }});
        }
        return message;
    }
    if (!m_showsAssumption)
        return std::nullopt;
    return Message{
        {},
        tr("The file names no rule, so it is shown as %1.").arg(Words::name(*m_assumedRule)),
        Card::Tone::Plain,
        {{tr("Choose a Rule…"), [this] { chooseRule(); }}, dismiss}};
}

void RecordFlow::load(const Reading &reading)
{
    m_requested = reading;
    m_loader.load(reading.path, {.encoding = reading.encoding, .rule = m_settings->assumedRule});
}

void RecordFlow::onLoaded(const LoadedGames &loaded)
{
    if (loaded.games.size() == 1)
        m_requested.game = 0;
    if (m_requested.game && *m_requested.game < std::ssize(loaded.games)) {
        show(loaded, m_requested);
        return;
    }
    auto *picker = new GamePicker(m_page->window(), loaded.summaries);
    connect(picker, &QDialog::accepted, this, [this, loaded, picker, reading = m_requested] {
        show(loaded, {reading.path, reading.encoding, picker->game()});
    });
    picker->open();
}

void RecordFlow::show(const LoadedGames &loaded, const Reading &reading)
{
    afterAsking([this, reading, record = loaded.games[*reading.game], origin = loaded.origin,
                 namesRule = bool{loaded.namesRule[*reading.game]}, notices = loaded.notices] {
        const bool isFile = !origin.path.isEmpty();
        m_keeper.open(*record, isFile ? gomoku::NodeId::Root : record->lineEnd(), origin);
        m_shown = reading;
        m_notices = notices;
        m_showsAssumption = isFile && !namesRule;
        if (m_showsAssumption)
            m_assumedRule = record->rule;
        emit opened();
        if (isFile)
            emit fileUsed(origin.path);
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
    m_assumedRule.reset();
    m_notices.clear();
    m_showsAssumption = false;
}

void RecordFlow::chooseEncoding()
{
    ListDialog::choose(m_page->window(), tr("Choose an Encoding"), tr("Open"), records::encodings(),
                       [this, shown = m_shown](int index) {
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
