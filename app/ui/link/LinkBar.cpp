#include "ui/link/LinkBar.h"

#include "play/LinkController.h"
#include "ui/frame/Words.h"
#include "ui/kit/RoundButton.h"
#include "ui/link/Commands.h"
#include "ui/link/Gauges.h"

#include <QBoxLayout>

namespace lian {

namespace {

/// In the order of link::Item.
constexpr std::array itemCommands{command::hint, command::shuffle, command::bomb};
constexpr std::array<QRgb, 3> itemColours{0xe08a00, 0x2a7de1, 0xe0413a};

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
    const bool isSolo = m_game.match().isSolo();
    for (const auto &[command, button] : m_buttons) {
        const auto item = std::ranges::find(itemCommands, command) - itemCommands.begin();
        const bool isItem = item < std::ssize(itemCommands);
        button->setColour(isItem ? itemColours[item] : accent);
        button->setVisible(hasButtonFor(command) && (isSolo || !isItem));
    }
    for (const Command &help : {command::hint, command::undo})
        m_buttons[help]->setCostsStar(staging.helpCostsStar);

    m_heading->setLines(
        staging.title,
        Words::joined(
            {sign(), tr("%n pair(s) left", nullptr, m_game.state().pairsLeft()), staging.detail}));
    m_clock->setVisible(staging.showsClock);
    m_score->setVisible(isSolo);
    refreshSeats();
    refreshClock();
}

bool LinkBar::hasButtonFor(const Command &command) const
{
    // In a narrow window the menu must do for these.
    if (command == command::newGame || command == command::restart)
        return m_staging.isAtOneScreen && m_page.width() >= 900;
    return command == command::home || command == command::mute
           || m_page.bindings().contains(command);
}

void LinkBar::refreshClock()
{
    if (m_staging.showsClock)
        m_clock->refresh(m_staging.par);
    if (m_game.match().isSolo())
        m_score->refresh(m_settings->animations);
}

void LinkBar::refreshSeats()
{
    const LinkMatch &match = m_game.match();
    const int seats = match.isSolo() ? 0 : match.terms().seats;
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
    if (seat == m_game.seat() && !m_staging.isAtOneScreen)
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

void LinkBar::showPrize(link::Item item)
{
    if (m_settings->animations)
        m_buttons[itemCommands[static_cast<std::size_t>(item)]]->bounce();
}

} // namespace lian
