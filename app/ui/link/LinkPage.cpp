#include "ui/link/LinkPage.h"

#include "ui/frame/Words.h"
#include "ui/kit/HeadingCard.h"
#include "ui/kit/ListView.h"
#include "ui/link/Commands.h"
#include "ui/link/ScoreCard.h"

#include <QKeyEvent>

namespace lian {

LinkPage::LinkPage(Router &router, LinkController &game, std::function<Heading()> heading,
                   const ScoreBook &scores, const Settings &settings, Sounds &sounds)
    : BoardPage(router, GameKind::Link)
    , m_game(game)
    , m_describe(std::move(heading))
    , m_settings(settings)
    , m_sounds(sounds)
    , m_display(settings, game, LinkModel::Board::Own)
    , m_miniature(settings, game, LinkModel::Board::NextSeat)
    , m_view(m_display.view())
    , m_heading(new HeadingCard)
    , m_score(new ScoreCard(game))
    , m_results(new ResultsModel(scores, [this] { return m_describe().ranking; }))
    , m_best(new ListView(m_results))
{
    QList<QWidget *> cards{m_heading, m_score};
    for (int rival = 1; rival < game.match().terms().seats; ++rival)
        cards << m_rivals.emplace_back(new HeadingCard);
    m_best->hideColumn(ResultsModel::dateColumn);
    m_miniature.view()->setFocusPolicy(Qt::NoFocus);
    m_miniature.view()->setAttribute(Qt::WA_TransparentForMouseEvents);
    auto *filler = new QWidget;
    auto *layout = new QVBoxLayout(filler);
    layout->setContentsMargins({});
    layout->addWidget(m_best->onCard());
    layout->addWidget(m_miniature.view());
    layOut(m_view, cards, filler);

    connect(m_view, &GridView::cellActivated, &game, &LinkController::activate);
    connect(m_view, &GridView::cellInspected, &game, &LinkController::showTwins);
    connect(&scores, &ScoreBook::changed, this, &LinkPage::refreshIfShown);
    connect(&game, &LinkController::changed, this, &LinkPage::refreshIfShown);
    connect(&game, &LinkController::clockChanged, this, &LinkPage::refreshClock);
    connect(&game, &LinkController::jumped, m_view, &LinkView::settle);
    connect(&game, &LinkController::selected, this, [this] {
        m_sounds.play(Sound::Select);
        Announcer::say(m_view, tr("Selected."));
    });
    connect(&game, &LinkController::refused, this, [this](link::Move move) {
        m_view->showRefusal(move);
        m_sounds.play(Sound::Refusal);
    });
    connect(&game, &LinkController::happened, this, [this](const Effects &effects) {
        for (const Effect &effect : effects)
            present(effect);
    });
}

/// Shows an effect as an animation, a sound and an announcement for a screen reader.
void LinkPage::present(const Effect &effect)
{
    if (effect.is(Effect::Kind::Ended)) {
        const bool hasWon = m_game.outcome()->winner == m_game.seat();
        m_sounds.play(hasWon ? Sound::Win : Sound::Loss);
        if (hasWon)
            m_view->showVictory();
    }
    if (!m_game.match().shareBoard(effect.seat, m_game.seat()))
        return;
    if (const auto *removal = std::get_if<link::Removal>(&effect.what)) {
        m_view->showRemoval(*removal);
        m_sounds.play(removal->path.empty() ? Sound::Bomb : Sound::Pair, removal->combo);
        Announcer::say(m_view, tr("%n pair(s) left", nullptr, m_game.state().pairsLeft()));
    } else if (effect.is(Effect::Kind::Shuffled)) {
        m_view->showShuffle();
        m_sounds.play(Sound::Item);
        Announcer::say(m_view, tr("Shuffled."));
    } else if (effect.is(Effect::Kind::Hinted)) {
        m_sounds.play(Sound::Item);
        m_view->setCurrentCell(m_game.hint()->first);
    }
}

QString LinkPage::title() const
{
    return Words::joined({m_rivals.empty() ? Words::name(GameKind::Link) : QString(),
                          m_describe().title,
                          m_game.status() == Status::Paused ? tr("Paused") : QString()});
}

CommandGroups LinkPage::tools() const
{
    using namespace command;
    if (!m_rivals.empty())
        return {{resign}};
    return {{newGame, restart, command::pause}, {undo, redo}, {hint, shuffle, bomb, showSolution}};
}

void LinkPage::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Cancel) && m_game.status() == Status::Playing)
        m_game.dismiss();
    else
        BoardPage::keyPressEvent(event);
}

void LinkPage::refresh()
{
    const Heading heading = m_describe();
    m_heading->setTexts(heading.title, heading.detail);
    m_display.refresh(m_game.state().board().edge());
    m_view->setVeiled(m_game.status() == Status::Paused);
    m_view->setAiming(m_game.isAiming());
    m_score->refresh(m_settings->winnableSign && m_rivals.empty());
    m_results->refresh();
    m_best->parentWidget()->setVisible(m_rivals.empty());
    m_best->setAccessibleName(tr("Best scores"));
    m_best->setEmptyText(tr("Clear the board to set a record."));
    refreshRivals();
    setMessage(message());
}

void LinkPage::refreshRivals()
{
    const LinkMatch &match = m_game.match();
    const bool takesTurns = match.terms().takesTurns;
    const auto toneOf = [&](Seat seat) {
        return takesTurns && match.mayPlay(seat) ? Card::Tone::Accent : Card::Tone::Plain;
    };
    m_score->setTone(toneOf(m_game.seat()));
    for (int rival = 0; rival < std::ssize(m_rivals); ++rival) {
        const Seat seat = match.seatAfter(m_game.seat(), rival + 1);
        m_rivals[rival]->setTone(toneOf(seat));
        m_rivals[rival]->setTexts(rivalName(seat),
                                  Words::joined({tr("%n point(s)", nullptr, match.score(seat)),
                                                 takesTurns ? QString()
                                                            : tr("%n pair(s) left", nullptr,
                                                                 match.state(seat).pairsLeft())}));
    }
    m_miniature.refresh(m_game.state().board().edge());
    m_miniature.view()->setAccessibleName(tr("Your opponent's board"));
    m_miniature.view()->setVisible(!m_rivals.empty() && !takesTurns);
}

void LinkPage::refreshClock()
{
    m_score->refreshClock();
    const auto left = m_game.timeLeft();
    // A turn is short, so only its very end is worth a warning.
    if (left && m_game.match().mayPlay(m_game.seat())
        && (!m_game.match().terms().takesTurns || left <= lowTime / 3))
        m_lowTime.check(*left, m_sounds, this);
}

QString LinkPage::rivalName(Seat seat) const
{
    const QString name = m_game.nameOf(seat);
    return name.isEmpty() ? tr("Your opponent") : name;
}

/// In a solo game LinkMessages supplies every message but the refusal.
Message LinkPage::message() const
{
    const LinkMatch &match = m_game.match();
    if (m_game.wasRefused())
        return {tr("No path"), tr("Those two cannot be joined with at most two turns."),
                Card::Tone::Warning};
    if (m_rivals.empty())
        return {};
    if (m_game.outcome())
        return result();
    if (!match.terms().takesTurns)
        return {.text = tr("Clear your board first. A dead end is shuffled for you.")};
    return {match.turn() == m_game.seat() ? tr("Your turn")
                                          : tr("%1 to move").arg(rivalName(match.turn())),
            tr("The sooner you link a pair, the more it scores.")};
}

Message LinkPage::result() const
{
    const auto [winner, ending] = *m_game.outcome();
    const bool hasWon = winner == m_game.seat();
    Message result{.title = tr("Draw"), .tone = Card::Tone::Accent};
    if (winner)
        result.title = hasWon ? tr("You win!") : tr("%1 wins").arg(rivalName(*winner));
    if (ending == LinkMatch::Ending::Time)
        result.text = tr("Time is up");
    else if (ending == LinkMatch::Ending::Resignation)
        result.text = hasWon ? tr("%1 resigned.").arg(rivalName(m_game.match().seatAfter(*winner)))
                             : tr("You resigned.");
    return result;
}

} // namespace lian
