#include "ui/link/LinkBar.h"

#include "play/LinkController.h"
#include "text/LinkText.h"
#include "ui/frame/Words.h"
#include "ui/kit/RoundButton.h"
#include "ui/link/BattleText.h"
#include "ui/link/Commands.h"
#include "ui/link/Gauges.h"

#include <QBoxLayout>

namespace lian {

namespace {

/// In the order of link::Item, and of Power.
constexpr std::array itemCommands{command::hint, command::shuffle, command::bomb, command::shield,
                                  command::attack};
constexpr std::array<QRgb, 5> itemColours{0xe08a00, 0x2a7de1, 0xe0413a, 0x17917f, 0x8a44c8};

} // namespace

LinkBar::LinkBar(Router &router, const Page &page, const LinkController &game,
                 const Settings &settings)
    : m_page(page)
    , m_game(game)
    , m_settings(settings)
    , m_row(new QHBoxLayout(this))
    , m_heading(new Gauge)
    , m_clock(new ClockGauge(game))
    , m_score(new ScoreGauge(game))
{
    using namespace command;
    m_row->setContentsMargins(6, 2, 8, 0);
    m_row->setSpacing(2);
    m_row->setSizeConstraint(QLayout::SetNoConstraint);
    for (const Command &way : {home, newGame, restart, command::pause, mute})
        addButton(router, way, 36);
    m_row->addStretch(1);
    for (Gauge *gauge : std::initializer_list<Gauge *>{m_heading, m_clock, m_score})
        m_row->addWidget(gauge, gauge == m_heading ? 140 : 100);
    m_heading->setMaximumWidth(270);
    m_clock->setMaximumWidth(250);
    m_score->setMaximumWidth(200);
    m_row->addStretch(1);
    for (const Command &tool : {resign, undo})
        addButton(router, tool, 46);
    for (const Command &item : itemCommands)
        addButton(router, item, 56);
}

void LinkBar::addButton(Router &router, const Command &command, int side)
{
    auto *button = new RoundButton(router.action(command), *command.glyph, side);
    m_row->addWidget(m_buttons[command] = button);
    connect(button, &RoundButton::pointedAt, this, [this, command](bool isPointedAt) {
        m_pointedAt = isPointedAt ? std::optional(command) : std::nullopt;
        emit pointerMoved();
    });
}

void LinkBar::refresh(const Staging &staging, const QColor &accent)
{
    m_staging = staging;
    const BattleMatch *battle = m_game.battle();
    for (const auto &[command, button] : m_buttons) {
        const auto item = std::ranges::find(itemCommands, command) - itemCommands.begin();
        const bool isItem = item < std::ssize(itemCommands);
        button->setColour(isItem ? itemColours[item] : accent);
        button->setVisible(hasButtonFor(command));
    }
    m_buttons[command::shuffle]->setGlyph(staging.hasLives ? Glyph::Heart : Glyph::Shuffle);
    const std::optional<Power> attack = powerOf(command::attack);
    m_buttons[command::attack]->setGlyph(attack ? BattleText::glyphOf(*attack) : Glyph::Bolt);
    for (const Command &help : {command::hint, command::undo})
        m_buttons[help]->setCostsStar(staging.helpCostsStar);

    m_heading->setLines(
        staging.title,
        Words::joined({sign(), battle && m_game.isWatching() ? nameOf(m_game.seat()) : QString(),
                       battle ? BattleText::placeOf(*battle, m_game.seat()) : QString(),
                       LinkText::task(m_game.state().goal(), m_game.state().goalLeft()),
                       staging.detail}));
    m_clock->setVisible(staging.showsClock);
    m_score->setVisible(showsScore());
    refreshSeats();
    refreshClock();
}

bool LinkBar::hasButtonFor(const Command &command) const
{
    const BattleMatch *battle = m_game.battle();
    if (const auto *item = std::ranges::find(itemCommands, command); item != itemCommands.end()) {
        if (m_game.isWatching() || (m_staging.hasLives && command == command::bomb))
            return false;
        const bool isAboutAttacks = command == command::shield || command == command::attack;
        if (battle)
            return isAboutAttacks ? battle->terms().hasAttacks : battle->terms().hasItems;
        return m_game.match().isSolo() && !isAboutAttacks;
    }
    if (m_staging.hasLives && (command == command::undo || command == command::restart))
        return false;
    // In a narrow window the menu must do for these.
    if (command == command::newGame || command == command::restart)
        return battle ? m_page.width() >= 1100 && m_page.bindings().contains(command::restart)
                      : m_staging.isAtOneScreen && m_page.width() >= 900;
    return command == command::home || command == command::mute
           || m_page.bindings().contains(command);
}

bool LinkBar::showsScore() const
{
    return m_game.match().isSolo() || m_game.battle();
}

std::optional<Power> LinkBar::powerOf(const Command &command) const
{
    const auto *item = std::ranges::find(itemCommands, command);
    if (!m_game.battle() || item == itemCommands.end())
        return std::nullopt;
    if (command != command::attack)
        return static_cast<Power>(item - itemCommands.begin());
    const std::deque<Power> &attacks = m_game.battle()->fighter(m_game.seat()).attacks;
    return attacks.empty() ? std::nullopt : std::optional(attacks.front());
}

void LinkBar::refreshClock()
{
    if (m_staging.showsClock)
        m_clock->refresh(m_staging.par);
    if (showsScore())
        m_score->refresh(m_settings->animations);
}

void LinkBar::refreshSeats()
{
    const LinkMatch &match = m_game.match();
    const int seats = showsScore() ? 0 : match.terms().seats;
    while (std::ssize(m_seats) < seats) {
        const int place = m_row->indexOf(m_score) + 1 + static_cast<int>(m_seats.size());
        m_row->insertWidget(place, m_seats.emplace_back(new Gauge), 100);
        m_seats.back()->setMaximumWidth(200);
    }
    for (int index = 0; index < std::ssize(m_seats); ++index) {
        m_seats[index]->setVisible(index < seats);
        if (index >= seats)
            continue;
        const Seat seat = seatAt(index);
        const bool takesTurns = match.terms().takesTurns;
        m_seats[index]->setLit(takesTurns && match.mayPlay(seat));
        m_seats[index]->setLines(nameOf(seat),
                                 Words::joined({takesTurns ? QString()
                                                           : tr("%n pair(s) left", nullptr,
                                                                match.state(seat).pairsLeft()),
                                                tr("%n point(s)", nullptr, match.score(seat))}));
    }
}

QString LinkBar::nameOf(Seat seat) const
{
    if (seat == m_game.seat() && !m_staging.isAtOneScreen && !m_game.isWatching())
        return tr("You");
    const QString name = m_game.nameOf(seat);
    return name.isEmpty() ? tr("Your opponent") : name;
}

/// While the solver is at work it claims nothing.
QString LinkBar::sign() const
{
    if (!m_settings->winnableSign || !m_game.match().isSolo() || m_game.status() != Status::Playing)
        return {};
    const std::optional<link::Solvability> solvability = m_game.solvability();
    if (solvability == link::Solvability::Solvable)
        return "✓ " + tr("Can be cleared");
    if (solvability == link::Solvability::Unsolvable)
        return "✗ " + tr("Cannot be cleared");
    return solvability ? tr("Too hard to tell") : tr("Checking…");
}

void LinkBar::showLowTime()
{
    if (m_settings->animations)
        m_clock->throb();
}

void LinkBar::showPrize(Power item)
{
    if (m_settings->animations)
        m_buttons[isAttack(item) ? command::attack : itemCommands[static_cast<std::size_t>(item)]]
            ->bounce();
}

} // namespace lian
