#include "shell/study/RecordFlow.h"

#include "records/RecordFile.h"
#include "shell/Words.h"
#include "shell/widgets/ListDialog.h"

namespace lian {

RecordFlow::RecordFlow(AnalysisController &analysis, QWidget *page)
    : m_page(page)
    , m_document(analysis.document())
    , m_keeper(analysis.keeper())
    , m_saving(page)
{
    connect(&analysis, &AnalysisController::replaced, this, [this] { m_notices.clear(); });
    connect(&m_keeper, &RecordKeeper::restored, this, [this] {
        if (m_waiting)
            afterAsking(std::exchange(m_waiting, {}));
    });
    connect(&m_saving, &SaveFlow::saved, this, [this](const QString &path) {
        if (path != m_keeper.origin().path)
            return;
        m_notices.clear(); // They were about the file as it was read.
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
    if (m_notices.isEmpty())
        return std::nullopt;
    const auto dismiss = [this] {
        m_notices.removeFirst();
        emit noticeChanged();
    };
    Message message{{}, m_notices.front().text, Card::Tone::Warning, {{tr("Dismiss"), dismiss}}};
    if (m_notices.front().kind == records::Notice::Kind::Encoding
        && !m_keeper.origin().path.isEmpty()) {
        message.choices.insert(message.choices.begin(),
                               {tr("Choose an Encoding…"), [this] { chooseEncoding(); }});
    }
    return message;
}

void RecordFlow::onLoaded(const LoadedGames &loaded)
{
    if (loaded.games.size() == 1) {
        show(loaded, 0);
        return;
    }
    ListDialog::choose(m_page->window(), tr("Choose a Game"), tr("Open"), loaded.summaries,
                       [this, loaded](int game) { show(loaded, game); });
}

void RecordFlow::show(const LoadedGames &loaded, int game)
{
    afterAsking(
        [this, record = loaded.games[game], origin = loaded.origin, notices = loaded.notices] {
            const bool isFile = !origin.path.isEmpty();
            m_keeper.open(*record, isFile ? gomoku::NodeId::Root : record->lineEnd(), origin);
            m_notices = notices;
            emit opened();
            if (isFile)
                emit fileUsed(origin.path);
        });
}

void RecordFlow::chooseEncoding()
{
    ListDialog::choose(m_page->window(), tr("Choose an Encoding"), tr("Open"), records::encodings(),
                       [this, path = m_keeper.origin().path](int index) {
                           m_loader.load(path, records::encodings()[index]);
                       });
}

} // namespace lian
