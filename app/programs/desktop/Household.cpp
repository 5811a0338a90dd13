#include "programs/desktop/Household.h"

#include "text/Journey.h"
#include "views/art/Deck.h"

namespace lian {

Household::Household(const QString &dataFolder, const QString &firstSettingsPath)
    : m_roster(dataFolder, firstSettingsPath)
    , m_playing(m_roster.current())
    , m_settings(std::make_unique<Settings>(m_roster.settingsPathOf(m_playing)))
    , m_translator((*m_settings)->language)
{
}

void Household::open(Environment environment, std::optional<Language> language)
{
    // While the window is being built, another core loads the levels, the fonts and the tiles.
    m_warmUp.reset(QThread::create([tiles = (*m_settings)->tileSet] {
        Journey::levelCount();
        Deck::prepare(tiles);
    }));
    m_warmUp->start();

    m_environment = std::move(environment);
    m_language = language;
    m_translator.setLanguage(language.value_or((*m_settings)->language));
    m_desktop = newDesktop(*m_settings);
    // Queued, as the change comes from a dialog of the window that is to go.
    connect(&m_roster, &Roster::changed, this, &Household::followRoster, Qt::QueuedConnection);
}

std::unique_ptr<Desktop> Household::newDesktop(Settings &settings)
{
    m_environment.dataFolder = m_roster.folderOf(m_playing);
    auto desktop = std::make_unique<Desktop>(m_roster, settings, m_translator, m_environment);
    desktop->window.show();
    return desktop;
}

void Household::followRoster()
{
    if (m_roster.current() == m_playing)
        return;
    MainWindow &window = m_desktop->window;
    if (!window.saveEverything()) {
        m_roster.restore(m_playing);
        m_roster.choose(m_playing);
        emit window.router().trouble(
            tr("Another player cannot take over until everything is saved."));
        return;
    }

    m_playing = m_roster.current();
    auto settings = std::make_unique<Settings>(m_roster.settingsPathOf(m_playing));
    settings->set(&Preferences::windowGeometry, window.saveGeometry());
    const Language own = (*settings)->language;
    m_translator.setLanguage(own == Language::System ? m_language.value_or(own) : own);
    // The new window comes first, or the program would end with its last one.
    m_desktop = newDesktop(*settings);
    m_settings = std::move(settings);
}

} // namespace lian
