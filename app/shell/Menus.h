#pragma once

#include "storage/Settings.h"

#include <QObject>

class QMenu;
class QMenuBar;

namespace lian {

class Actions;

/// Fills the menu bar, and fills it again in each new language.
class Menus : public QObject
{
    Q_OBJECT

public:
    Menus(QMenuBar *bar, const Actions &actions, Settings &settings);

signals:
    /// Even if it is the stored one, which the command line may have overridden.
    void languageChosen(lian::Language language);
    void fileChosen(const QString &path);

private:
    void build();
    void fillRecent(QMenu *menu);
    void fillSettings(QMenu *menu);
    void addSwitch(QMenu *menu, const QString &text, bool Preferences::*field);
    template <typename Enum>
    QMenu *addChoice(QMenu *menu, const QString &text, Enum Preferences::*field);
    void addVolume(QMenu *menu);

    QMenuBar *m_bar;
    const Actions &m_actions;
    Settings &m_settings;
};

} // namespace lian
