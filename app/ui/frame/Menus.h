#pragma once

#include "core/Names.h"
#include "storage/HighScores.h"
#include "storage/Rewards.h"
#include "ui/frame/CommandSet.h"
#include "ui/frame/Words.h"

#include <QActionGroup>
#include <QMenuBar>

namespace lian {

/// The kinds of entry that the menu table is made of.
class Menus : public QObject
{
    Q_OBJECT

public:
    using Fill = std::function<void(Menus &)>;

    /// Calls `fill` now, and again in each new language.
    Menus(QMenuBar *bar, CommandSet &commands, Settings &settings, const Fill &fill);

    // The rest add to the menu that was last begun.
    void begin(const QString &title) { m_menu = m_bar->addMenu(title); }
    /// Each group comes after a separator.
    void add(const CommandGroups &groups);
    void add(const Command &command) { m_menu->addAction(m_commands[command]); }
    void addSeparator() { m_menu->addSeparator(); }
    void addSubmenu(const QString &text, const CommandGroups &groups);
    void addRecentFiles(const QString &text);
    void addLanguages(const QString &text);
    void addVolume(const QString &text);
    void addSwitch(const QString &text, bool Preferences::*field);

    /// A choice among things of which some need stars.
    template <typename Enum>
    void addPrizes(const QString &text, Enum Preferences::*field, const HighScores &scores)
    {
        QMenu *choices = addChoice(text, field);
        const auto lock = [choices, &scores] {
            for (const Enum value : allValues<Enum>()) {
                QAction *action = choices->actions().at(static_cast<int>(value));
                const int stars = starsNeededFor(value);
                action->setEnabled(scores.totalStars() >= stars);
                action->setText(
                    Words::name(value)
                    + (action->isEnabled() ? QString() : "\t★ " + QString::number(stars)));
            }
        };
        lock();
        connect(choices, &QMenu::aboutToShow, this, lock);
    }

    template <typename Enum>
    QMenu *addChoice(const QString &text, Enum Preferences::*field)
    {
        QMenu *choices = m_menu->addMenu(text);
        auto *group = new QActionGroup(choices);
        for (const Enum value : allValues<Enum>()) {
            QAction *action = choices->addAction(
                Words::name(value), this, [this, field, value] { m_settings.set(field, value); });
            group->addAction(action)->setCheckable(true);
            tickWhile(action, [this, field, value] { return (*m_settings).*field == value; });
        }
        return choices;
    }

signals:
    /// Even if it is the stored one, which the command line may have overridden.
    void languageChosen(lian::Language language);
    void fileChosen(const QString &path);

private:
    void tickWhile(QAction *action, const std::function<bool()> &holds);

    QMenuBar *m_bar;
    CommandSet &m_commands;
    Settings &m_settings;
    QMenu *m_menu = nullptr;
};

} // namespace lian
