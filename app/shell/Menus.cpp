#include "shell/Menus.h"

#include "core/Names.h"
#include "shell/Actions.h"
#include "shell/Words.h"
#include "shell/widgets/Controls.h"

#include <QActionGroup>
#include <QDir>
#include <QMenuBar>

namespace lian {

Menus::Menus(QMenuBar *bar, const Actions &actions, Settings &settings)
    : QObject(bar)
    , m_bar(bar)
    , m_actions(actions)
    , m_settings(settings)
{
    translateWith(bar, [this] { build(); });
}

void Menus::build()
{
    for (const QAction *old : m_bar->actions())
        old->menu()->deleteLater();
    m_bar->clear();

    const auto addMenu = [this](const QString &title,
                                const std::vector<std::vector<Command>> &groups) {
        QMenu *menu = m_bar->addMenu(title);
        for (const std::vector<Command> &group : groups) {
            menu->addSeparator();
            for (const Command command : group)
                menu->addAction(m_actions[command]);
        }
        return menu;
    };
    using enum Command;
    QMenu *game = addMenu(tr("&Game"), {{Home},
                                        {New, Restart, Pause},
                                        {HostGame, JoinGame},
                                        {Open, Save, SaveAs},
                                        {Scores},
                                        {Quit}});
    auto *recent = new QMenu(tr("Open Recen&t"), game);
    game->insertMenu(m_actions[Save], recent);
    connect(game, &QMenu::aboutToShow, this, [this, recent] { fillRecent(recent); });
    addMenu(tr("&Move"),
            {{Undo, Redo, Hint}, {Shuffle, Bomb, ShowSolution}, {Pass, OfferDraw, Resign}});

    QMenu *link = addMenu(tr("&Link"),
                          {{PlayLink, NewLink, Journey, Daily}, {EnterCode, CopyCode}, {Editor}});
    link->addSeparator();
    addChoice(link, tr("&Tiles"), &Preferences::tileSet);
    addSwitch(link, tr("Show &Whether the Board Can Be Cleared"), &Preferences::winnableSign);

    QMenu *gomoku =
        addMenu(tr("G&omoku"), {{PlayGomoku, NewGomoku, TwoPlayers}, {Puzzles, History}});
    gomoku->addSeparator();
    addChoice(gomoku, tr("&Board"), &Preferences::boardSkin);
    addSwitch(gomoku, tr("Show &Move Numbers"), &Preferences::moveNumbers);
    addSwitch(gomoku, tr("&Confirm Moves by a Second Click"), &Preferences::confirmMoves);

    addMenu(tr("A&nalysis"), {{Analysis},
                              {LiveAnalysis, FindWin, Review, PlayOn},
                              {First, Back, Forward, Last, PreviousVariation, NextVariation},
                              {Promote, DeleteMove, SetUp, GameInfo},
                              {CopyMoves, PasteMoves, ExportDiagram}});
    fillSettings(m_bar->addMenu(tr("&Settings")));
    addMenu(tr("&Help"), {{Help, About}});
}

void Menus::fillRecent(QMenu *menu)
{
    menu->clear();
    for (const QString &path : m_settings->recentFiles) {
        menu->addAction(QDir::toNativeSeparators(path).replace(u'&', "&&"), this,
                        [this, path] { emit fileChosen(path); });
    }
    menu->setEnabled(!menu->isEmpty() && m_actions[Command::Open]->isEnabled());
}

void Menus::fillSettings(QMenu *menu)
{
    const QMenu *languages = addChoice(menu, tr("&Language"), &Preferences::language);
    connect(
        languages, &QMenu::triggered, this, [this] { emit languageChosen(m_settings->language); },
        Qt::QueuedConnection); // Once the choice has been stored.
    addChoice(menu, tr("&Colours"), &Preferences::colourScheme);
    addSwitch(menu, tr("&Animations"), &Preferences::animations);
    menu->addAction(m_actions[Command::FullScreen]);
    menu->addSeparator();
    menu->addAction(m_actions[Command::Mute]);
    addVolume(menu->addMenu(tr("&Volume")));
}

void Menus::addSwitch(QMenu *menu, const QString &text, bool Preferences::*field)
{
    QAction *action =
        menu->addAction(text, this, [this, field](bool on) { m_settings.set(field, on); });
    action->setCheckable(true);
    action->setChecked((*m_settings).*field);
}

template <typename Enum>
QMenu *Menus::addChoice(QMenu *menu, const QString &text, Enum Preferences::*field)
{
    QMenu *choices = menu->addMenu(text);
    auto *group = new QActionGroup(choices);
    for (const Enum value : allValues<Enum>()) {
        QAction *action = choices->addAction(
            Words::name(value), this, [this, field, value] { m_settings.set(field, value); });
        group->addAction(action)->setCheckable(true);
        action->setChecked((*m_settings).*field == value);
    }
    return choices;
}

void Menus::addVolume(QMenu *menu)
{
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

} // namespace lian
