#pragma once

#include "programs/desktop/Desktop.h"

#include <QThread>

namespace lian {

/// Runs a Desktop for whichever profile is the roster's current one, and replaces it, window and
/// all, when that changes.
class Household : public QObject
{
    Q_OBJECT

public:
    /// Reads the current profile's settings, and speaks its language. There is no window yet.
    Household(const QString &dataFolder, const QString &firstSettingsPath);

    Roster &roster() { return m_roster; }
    /// `environment` gets each profile's own folder. `language` stands in for the first profile's.
    void open(Environment environment, std::optional<Language> language = {});
    /// Precondition: open() has been called.
    Desktop &desktop() { return *m_desktop; }

private:
    void followRoster();
    std::unique_ptr<Desktop> newDesktop(Settings &settings);

    Roster m_roster;
    Roster::Id m_playing;
    Environment m_environment;
    std::optional<Language> m_language;
    std::unique_ptr<Settings> m_settings;
    Translator m_translator;
    std::unique_ptr<Desktop> m_desktop;
    std::unique_ptr<QThread> m_warmUp; ///< Its destructor waits for it.
};

} // namespace lian
