#include "ui/link/LinkPage.h"

#include "link/Scoring.h"
#include "text/LinkText.h"
#include "ui/frame/Words.h"
#include "ui/link/BattleText.h"
#include "ui/link/Commands.h"
#include "ui/link/LinkBar.h"
#include "ui/link/RivalCard.h"
#include "views/art/Sceneries.h"

#include <QKeyEvent>

namespace lian {

LinkPage::LinkPage(Router &router, LinkController &game, std::function<Staging()> stage,
                   const Settings &settings, Sounds &sounds)
    : BoardPage(router, GameKind::Link)
    , m_game(game)
    , m_stage(std::move(stage))
    , m_settings(settings)
    , m_sounds(sounds)
    , m_display(settings, game, 0)
    , m_view(m_display.view())
    , m_bar(new LinkBar(router, *this, game, settings))
    , m_strip(new MessageCard(MessageCard::Shape::Strip))
    , m_poster(new MessageCard(MessageCard::Shape::Poster))
{
    for (QWidget *layer : std::initializer_list<QWidget *>{m_view, m_bar, m_strip, m_poster})
        layer->setParent(this);
    setBoard(m_view, {m_strip, m_poster});
    m_display.animate(game);

    connect(m_view, &GridView::cellActivated, &game, &LinkController::activate);
    connect(m_view, &GridView::cellInspected, &game, &LinkController::showTwins);
    connect(m_bar, &LinkBar::pointerMoved, this, &LinkPage::refreshIfShown, Qt::QueuedConnection);
    connect(m_poster, &MessageCard::starLanded, this,
            [this](int star) { m_sounds.play(Sound::Pair, 2 * star + 2); });
    connect(&game, &LinkController::changed, this, &LinkPage::refreshIfShown);
    connect(&game, &LinkController::clockChanged, this, &LinkPage::refreshClock);
    connect(&game, &LinkController::jumped, this, [this] { m_prize.reset(); });
    connect(&game, &LinkController::refused, this, [this] { m_sounds.play(Sound::Refusal); });
    connect(&game, &LinkController::metIce, this, [this] { m_sounds.play(Sound::Refusal); });
    connect(&game, &LinkController::selected, this, [this] {
        m_sounds.play(Sound::Select);
        const Point cell = *m_game.selection();
        const link::Cell tile = m_game.shownCell(m_game.seat(), cell);
        const bool isPeek = tile.trait() == link::Trait::FaceDown && !tile.isKey();
        Announcer::say(m_view, isPeek ? m_view->dress().deck.nameOf(tile.kind()) : tr("Selected."));
    });
    connect(&game, &LinkController::happened, this, [this](const Effects &effects) {
        m_prize.reset();
        for (const Effect &effect : effects)
            present(effect);
    });
}

void LinkPage::showDeal()
{
    m_view->showDeal();
}

void LinkPage::showCount(int secondsToGo)
{
    m_view->showBanner(secondsToGo > 0 ? QString::number(secondsToGo) : tr("Go!"));
    m_sounds.play(secondsToGo > 0 ? Sound::Select : Sound::Item);
}

/// As a sound and a word for a screen reader. The display has the picture.
void LinkPage::present(const Effect &effect)
{
    if (effect.is(Effect::Kind::Ended)) {
        const bool hasWon = m_game.hasWon() || m_game.isWatching()
                            || (m_stage().isAtOneScreen && !m_game.match().isSolo());
        m_sounds.play(hasWon ? Sound::Win : Sound::Loss);
        if (hasWon)
            m_view->showVictory();
    }
    if (!m_game.match().shareBoard(effect.seat, m_game.seat()))
        return;
    if (const auto *removal = std::get_if<link::Removal>(&effect.what)) {
        m_sounds.play(removal->path.empty() ? Sound::Bomb : Sound::Pair, removal->combo);
        Announcer::say(m_view, tr("%n pair(s) left", nullptr, m_game.state().pairsLeft()));
        presentCombo(*removal);
        presentAftermath(*removal);
    } else if (const auto *news = std::get_if<BattleNews>(&effect.what)) {
        presentNews(*news);
    } else if (effect.is(Effect::Kind::Shuffled)) {
        m_sounds.play(Sound::Item);
        Announcer::say(m_view, tr("Shuffled."));
    } else if (effect.is(Effect::Kind::Hinted)) {
        m_sounds.play(Sound::Item);
        m_view->setCurrentCell(m_game.hint()->first);
    }
}

void LinkPage::presentCombo(const link::Removal &removal)
{
    constexpr int firstPraise = 3;
    const QStringList words{tr("Good!"), tr("Great!"), tr("Amazing!"), tr("Unstoppable!")};
    if (removal.combo == firstPraise
        || (removal.combo > 0 && removal.combo % link::pairsPerPrize == 0))
        m_view->showPraise(words.value(removal.combo / link::pairsPerPrize, words.back()),
                           removal.cells.back());
    if (removal.prize && m_game.match().isSolo()) {
        m_prize = removal.prize;
        m_bar->showPrize(static_cast<Power>(*removal.prize));
        m_sounds.play(Sound::Item);
    }
}

void LinkPage::presentAftermath(const link::Removal &removal)
{
    const auto tell = [this](const std::vector<Point> &cells, Sound sound, const QString &words) {
        if (cells.empty())
            return;
        m_sounds.play(sound);
        Announcer::say(m_view, words);
    };
    tell(removal.aftermath.thawed, Sound::Thaw, tr("The ice breaks."));
    tell(removal.aftermath.turnedUp, Sound::TurnUp, tr("A tile turns face up."));
    tell(removal.aftermath.unlocked, Sound::Unlock, tr("The locks open."));
    tell(removal.clocks, Sound::Clock, tr("You gain time."));
}

void LinkPage::presentNews(BattleNews news)
{
    using enum BattleNews::Kind;
    if (m_game.isWatching())
        return;
    if (news.kind == Earned)
        m_bar->showPrize(news.power);
    if (news.kind == Threatened) {
        m_bar->showPrize(Power::Shield);
        m_view->showBanner(tr("Look out: %1").arg(BattleText::name(news.power)));
    }
    if (news.kind != Recovered)
        m_sounds.play(news.kind == Threatened                ? Sound::Warning
                      : news.kind == Hit || news.kind == Out ? Sound::Hit
                                                             : Sound::Item);
}

QString LinkPage::title() const
{
    const Staging staging = m_stage();
    return Words::joined(
        {staging.isAtOneScreen || m_game.battle() ? Words::name(GameKind::Link) : QString(),
         staging.title, m_game.status() == Status::Paused ? tr("Paused") : QString()});
}

void LinkPage::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Cancel) && m_game.status() == Status::Playing)
        m_game.dismiss();
    else
        BoardPage::keyPressEvent(event);
}

void LinkPage::resizeEvent(QResizeEvent *)
{
    arrange();
    refreshIfShown();
}

void LinkPage::hideEvent(QHideEvent *)
{
    m_sounds.setMusicWanted(false);
}

bool LinkPage::isRace() const
{
    return !m_game.match().isSolo() && !m_game.match().terms().takesTurns;
}

void LinkPage::arrange()
{
    constexpr int gap = 6;
    constexpr int footRoom =
        24; // For the strip, which otherwise covers only the path round the outside.
    const int aside = isRace() ? width() / 5 : 0;
    m_view->setGeometry(rect());
    m_view->setContentsMargins(0, LinkBar::barHeight - 2, aside, footRoom);
    m_bar->setGeometry(0, 0, width(), LinkBar::barHeight);
    const int rivals = isRace() ? m_game.match().terms().seats - 1 : 1;
    const int pitch = std::min((height() - LinkBar::barHeight - gap) / rivals, aside);
    for (int top = LinkBar::barHeight + gap; RivalCard * card : m_rivals)
        card->setGeometry(width() - aside - gap, std::exchange(top, top + pitch), aside,
                          pitch - gap);

    QRect strip({}, m_strip->sizeWithin(width() - aside - 2 * gap));
    strip.moveCenter(rect().adjusted(0, 0, -aside, 0).center());
    strip.moveBottom(height() - 3);
    m_strip->setGeometry(strip);
    QRect poster({}, m_poster->sizeWithin(width() - 2 * gap).boundedTo(size()));
    poster.moveCenter(
        rect()
            .adjusted(0, std::min(LinkBar::barHeight, height() - poster.height()), 0, 0)
            .center());
    m_poster->setGeometry(poster);
}

void LinkPage::refresh()
{
    const Staging staging = m_stage();
    m_display.refresh(m_game.state().board().edge(), staging);
    m_view->setVeiled(m_game.status() == Status::Paused);
    m_view->setShowsWalls(m_game.state().pairsLeft() > 0);
    m_view->setFaded(m_game.battle() && m_game.battle()->fighter(m_game.seat()).outAt);
    m_bar->refresh(staging, accentOf(m_view->dress().scenery));
    refreshRivals(staging);
    m_sounds.setMusicWanted(m_game.status() != Status::Paused && !window()->isMinimized());
    setMessage(message());
}

void LinkPage::refreshRivals(const Staging &staging)
{
    const int count = isRace() ? m_game.match().terms().seats - 1 : 0;
    while (std::ssize(m_rivals) < count) {
        auto *card = new RivalCard(m_game, static_cast<int>(m_rivals.size()) + 1, m_settings, this);
        card->stackUnder(m_bar);
        connect(card, &RivalCard::clicked, this, [this, card] { emit rivalChosen(card->seat()); });
        m_rivals.push_back(card);
    }
    for (int index = 0; RivalCard * card : m_rivals) {
        card->setVisible(index++ < count);
        if (!card->isHidden())
            card->refresh(m_bar->nameOf(card->seat()), staging);
    }
}

void LinkPage::showMessage(Message message)
{
    const bool isFinale = message.finale.has_value();
    m_poster->setVisible(isFinale);
    setFocusProxy(isFinale && !message.choices.empty() ? static_cast<QWidget *>(m_poster) : m_view);
    const bool isEmpty =
        message.title.isEmpty() && message.text.isEmpty() && message.choices.empty();
    m_strip->setVisible(!isFinale && !isEmpty && !m_view->isVeiled());
    m_strip->setAttribute(Qt::WA_TransparentForMouseEvents, message.choices.empty());
    (isFinale ? m_strip : m_poster)->setMessage({});
    (isFinale ? m_poster : m_strip)->setMessage(std::move(message), m_settings->animations);
    arrange();
}

void LinkPage::refreshClock()
{
    m_bar->refreshClock();
    for (RivalCard *card : m_rivals)
        card->refreshClock();
    const auto left = m_game.timeLeft();
    // A turn is short, so only its very end is worth a warning.
    if (left && !m_game.isWatching()
        && (m_game.battle() ? m_game.battle()->mayPlay(m_game.seat())
                            : m_game.match().mayPlay(m_game.seat()))
        && (!m_game.match().terms().takesTurns || left <= lowTime / 3)
        && m_lowTime.check(*left, m_sounds, this)) {
        m_bar->showLowTime();
        m_view->showAlarm();
    }
}

/// Alone, there is more to say than this page knows; see LinkMessages.
Message LinkPage::message() const
{
    const LinkMatch &match = m_game.match();
    if (m_game.outcome())
        return match.isSolo() || m_game.battle() ? Message() : result();
    if (Message cost = m_bar->pointedAt() ? costOf(*m_bar->pointedAt()) : Message();
        !cost.text.isEmpty())
        return cost;
    if (m_game.hasMetIce())
        return {tr("In ice"), tr("Remove a tile beside it first."), Card::Tone::Warning};
    if (m_game.wasRefused()) {
        const auto turns = static_cast<int>(m_game.detour().size()) - 2;
        return {tr("No path"),
                turns > 0 ? tr("That way needs %1 turns, and two is the most.").arg(turns)
                          : tr("Those two are shut off from each other."),
                Card::Tone::Warning};
    }
    if (m_prize)
        return {.title = LinkText::prize(*m_prize), .tone = Card::Tone::Accent};
    if (match.isSolo())
        return {};
    if (m_game.isWatching())
        return {.text = isRace() ? tr("You are watching. The large board is %1’s.")
                                       .arg(m_bar->nameOf(m_game.seat()))
                                 : tr("%1 to move").arg(m_bar->nameOf(match.turn()))};
    if (isRace())
        return {.text = tr("Clear your board first. A dead end is shuffled for you.")};
    const bool isOwnTurn = match.turn() == m_game.seat() && !m_stage().isAtOneScreen;
    return {isOwnTurn ? tr("Your turn") : tr("%1 to move").arg(m_bar->nameOf(match.turn())),
            match.terms().timesTurns
                ? tr("The sooner you link a pair, the more it scores.")
                : tr("A straight path scores 10, one turn 20, and two turns 30.")};
}

Message LinkPage::costOf(const Command &command) const
{
    if (const std::optional<Power> power = m_bar->powerOf(command))
        return {BattleText::name(*power), BattleText::explain(*power)};
    QString help = m_stage().helpCostsStar ? tr("It costs this level's second star.")
                                           : tr("The result will count as assisted.");
    if (m_stage().hasLives) {
        help.clear();
        if (command == command::shuffle)
            return {tr("Lives"),
                    tr("A dead end costs one. So does a click here, which shuffles the tiles.")};
    }
    if (command == command::hint)
        return {command.label(), tr("Shows a safe pair, and ends the combo.") + u' ' + help};
    if (command == command::undo && m_game.match().isSolo())
        return {command.label(), help};
    if (command == command::shuffle)
        return {command.label(), tr("Deals the tiles again, and ends the combo.")};
    if (command == command::bomb)
        return {command.label(), tr("Clears every pair in a square, and ends the combo.")};
    return {};
}

Message LinkPage::result() const
{
    const LinkMatch &match = m_game.match();
    const auto [winner, ending] = *m_game.outcome();
    const bool isImpartial = m_stage().isAtOneScreen || m_game.isWatching();
    const bool hasWon = winner == m_game.seat() && !isImpartial;
    Message result{
        .title = tr("Draw"), .tone = Card::Tone::Accent, .finale = {{Finale::Mood::Drawn}}};
    if (winner) {
        result.title = hasWon ? tr("You win!") : tr("%1 wins").arg(m_bar->nameOf(*winner));
        result.finale->mood = hasWon || isImpartial ? Finale::Mood::Won : Finale::Mood::Lost;
    }

    QStringList lines;
    if (ending == LinkMatch::Ending::Time)
        lines << tr("Time is up");
    else if (ending == LinkMatch::Ending::Resignation)
        lines << (hasWon || m_game.isWatching()
                      ? tr("%1 resigned.").arg(m_bar->nameOf(match.seatAfter(*winner)))
                      : tr("You resigned."));
    for (int index = 0; index < match.terms().seats; ++index) {
        const Seat seat = seatAt(index);
        lines << Words::joined({m_bar->nameOf(seat),
                                isRace()
                                    ? tr("%n pair(s) left", nullptr, match.state(seat).pairsLeft())
                                    : tr("%n point(s)", nullptr, match.score(seat))});
    }
    result.text = lines.join(u'\n');
    return result;
}

} // namespace lian
