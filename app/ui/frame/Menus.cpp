#include "ui/frame/Menus.h"

#include "ui/frame/Commands.h"
#include "ui/kit/Controls.h"

#include <QDir>

namespace lian {
namespace {

/// Returns whether `menu` is left with anything to show.
bool hideEmptySubmenus(const QWidget &menu)
{
    bool hasEntries = menu.actions().isEmpty(); // It is filled as it opens.
    for (QAction *action : menu.actions()) {
        if (const QMenu *submenu = action->menu())
            action->setVisible(hideEmptySubmenus(*submenu));
        hasEntries = hasEntries || (action->isVisible() && !action->isSeparator());
    }
    return hasEntries;
}

} // namespace

Menus::Menus(QMenuBar *bar, CommandSet &commands, Settings &settings, const Fill &fill)
    : QObject(bar)
    , m_bar(bar)
    , m_commands(commands)
    , m_settings(settings)
{
    translateWith(bar, [this, fill] {
        for (const QAction *old : m_bar->actions())
            old->menu()->deleteLater();
        m_bar->clear();
        fill(*this);
        hideEmptySubmenus(*m_bar);
    });
    connect(&commands, &CommandSet::rebound, this, [bar] { hideEmptySubmenus(*bar); });
}

void Menus::add(const CommandGroups &groups)
{
    for (const std::vector<Command> &group : groups) {
        addSeparator();
        for (const Command &command : group)
            add(command);
    }
}

void Menus::addSubmenu(const QString &text, const CommandGroups &groups)
{
    QMenu *outer = std::exchange(m_menu, m_menu->addMenu(text));
    add(groups);
    m_menu = outer;
}

void Menus::addRecentFiles(const QString &text)
{
    connect(m_menu, &QMenu::aboutToShow, this, [this, recent = m_menu->addMenu(text)] {
        recent->clear();
        for (const QString &path : m_settings->recentFiles) {
            recent->addAction(QDir::toNativeSeparators(path).replace(u'&', "&&"), this,
                              [this, path] { emit fileChosen(path); });
        }
        recent->setEnabled(!recent->isEmpty() && m_commands[command::open]->isEnabled());
    });
}

void Menus::addLanguages(const QString &text)
{
    connect(
        addChoice(text, &Preferences::language), &QMenu::triggered, this,
        [this] { emit languageChosen(m_settings->language); },
        Qt::QueuedConnection); // Once the choice has been stored.
}

void Menus::addVolume(const QString &text)
{
    QMenu *menu = m_menu->addMenu(text);
    auto *group = new QActionGroup(menu);
    for (const int percent : {25, 50, 75, 100}) {
        QAction *action = menu->addAction(QString::number(percent) + u'%', this, [this, percent] {
            m_settings.set(&Preferences::volume, percent);
            m_settings.set(&Preferences::muted, false);
        });
        group->addAction(action)->setCheckable(true);
        action->setChecked(m_settings->volume == percent);
    }
}

void Menus::addSwitch(const QString &text, bool Preferences::*field)
{
    QAction *action =
        m_menu->addAction(text, this, [this, field](bool on) { m_settings.set(field, on); });
    action->setCheckable(true);
    tickWhile(action, [this, field] { return (*m_settings).*field; });
}

/// A setting can also be changed from a page or a dialog.
void Menus::tickWhile(QAction *action, const std::function<bool()> &holds)
{
    action->setChecked(holds());
    connect(&m_settings, &Settings::changed, action, [=] { action->setChecked(holds()); });
}

} // namespace lian
