#include "play/LinkSession.h"
#include "link/Scoring.h"

namespace lian {

namespace {

constexpr auto assistedFileName = "assisted.json";
constexpr auto slotName = "link";

} // namespace

LinkSession::LinkSession(DataFolder &folder, ScoreBook &scores, TimeSource now,
                         std::function<QDateTime()> dateTime, SolverBudget budget)
    : m_folder(folder)
    , m_scores(scores)
    , m_dateTime(std::move(dateTime))
    , m_assisted(folder.load<AssistedDeals>(assistedFileName).value_or(AssistedDeals()))
    , m_controller(std::move(now), budget)
{
    claimSavedGames();
    rememberHelp();
    connect(&m_controller, &LocalLink::progressed, this, &LinkSession::save);
    connect(&m_controller, &LocalLink::leaving, this, &LinkSession::save);
    connect(&m_controller, &LocalLink::failed, this, &LinkSession::countFailure);
    connect(&m_controller, &LocalLink::started, this, [this] {
        m_gains = {};
        if (m_assisted.contains(m_controller.game().deal.board))
            m_controller.markAssisted();
    });
    connect(&m_controller, &LocalLink::progressed, this, &LinkSession::rememberHelp);
    connect(&m_controller, &LocalLink::won, this, &LinkSession::keepScore);
}

LinkSession::~LinkSession()
{
    keepShelvedGames();
    m_folder.writes().flush(); // The game in hand must be the newest, to be the one resumed.
    save(); // The clock has run on since the last move.
}

void LinkSession::claimSavedGames()
{
    // Held until the end, or each would be found again. They are left for a later start.
    std::vector<std::unique_ptr<SaveSlot>> older;
    while (true) {
        auto slot = std::make_unique<SaveSlot>(m_folder, slotName);
        if (!slot->hasFile())
            return;
        std::optional<SavedLink> saved = slot->load<SavedLink>();
        if (saved && m_shelves.empty())
            m_controller.restore(*saved);
        if (saved && !m_shelves.contains(saved->game.recipe.track()))
            m_shelves[saved->game.recipe.track()] = {std::move(slot), saved};
        else
            older.push_back(std::move(slot));
    }
}

const SavedLink *LinkSession::gameInProgress(LinkTrack track) const
{
    const auto found = m_shelves.find(track);
    if (found == m_shelves.end())
        return nullptr;
    const std::optional<SavedLink> &game = found->second.game;
    return game && game->holdsWork() ? &*game : nullptr;
}

void LinkSession::takeUp(LinkTrack track)
{
    if (track == m_controller.game().recipe.track())
        return;
    m_gains = {};
    m_controller.restore(SavedLink(*gameInProgress(track)));
}

/// Their files go if the folder is deleted, and no move of theirs would write them again.
void LinkSession::keepShelvedGames()
{
    for (const auto &[track, shelf] : m_shelves) {
        if (shelf.game && shelf.game->holdsWork() && track != m_controller.game().recipe.track())
            shelf.slot->saveIfGone(*shelf.game);
    }
}

void LinkSession::save()
{
    if (!m_controller.hasGame())
        return;
    keepShelvedGames();
    auto &[slot, game] = m_shelves[m_controller.game().recipe.track()];
    if (!slot)
        slot = std::make_unique<SaveSlot>(m_folder, slotName, SaveSlot::Start::Empty);
    const LinkRecipe &recipe = m_controller.game().recipe;
    if (game && recipe.run && recipe.run->cleared == 0 && recipe.seed != game->game.recipe.seed)
        keepScoreOfRun(*game); // It has been given up for a new one.
    // A marathon goes on from a cleared board.
    if (m_controller.status() == Status::Over && !(recipe.run && m_controller.state().isWon())) {
        game.reset();
        slot->clear();
    } else {
        game = m_controller.snapshot();
        slot->save(*game, worthOf(game->holdsWork()));
    }
}

void LinkSession::rememberHelp()
{
    const link::LinkBoard &deal = m_controller.game().deal.board;
    if (!m_controller.game().isAssisted || m_assisted.contains(deal))
        return;
    m_assisted.add(deal);
    m_folder.update<AssistedDeals>(assistedFileName, m_assisted,
                                   [deal](AssistedDeals &deals) { deals.add(deal); });
}

void LinkSession::keepScore()
{
    const LinkGame &game = m_controller.game();
    if (!game.recipe.run)
        record(
            game.recipe,
            {m_controller.score(), m_controller.playTime(), m_dateTime().date(), game.isAssisted},
            m_controller.stars());
}

void LinkSession::keepScoreOfRun(const SavedLink &last)
{
    const link::Marathon &run = *last.game.recipe.run;
    const link::GameState state = last.replay().state();
    int score = run.score + state.score();
    if (state.isWon() && !last.game.recipe.isGentle)
        score += link::timeBonus((std::chrono::seconds(last.game.recipe.layout.seconds)
                                  + last.timeGained - last.playTime)
                                     .count());
    if (score > 0)
        record(last.game.recipe,
               {score, run.time + last.playTime, m_dateTime().date(),
                run.isAssisted || last.game.recipe.isGentle, run.cleared + (state.isWon() ? 1 : 0)},
               0);
}

void LinkSession::record(const LinkRecipe &recipe, const LinkResult &result, int stars)
{
    const QString key = recipe.rankingKey();
    if (key.isEmpty())
        return;
    const HighScores before = m_scores.highScores();
    const auto add = [key, result, recipe, stars](HighScores &scores) {
        scores.addLinkResult(key, result);
        if (recipe.mode == LinkMode::Journey)
            scores.addStars(recipe.level, stars);
        if (recipe.mode == LinkMode::Daily)
            scores.addDailyResult(recipe.date, result);
    };
    HighScores after = before;
    add(after);

    const std::vector<LinkResult> earlier = before.linkResults.value(key);
    const auto best = std::ranges::find(earlier, false, &LinkResult::isAssisted);
    m_gains = {.isRecord =
                   !result.isAssisted && best != earlier.end() && result.score > best->score};
    for (const Reward &reward : rewards) {
        if (reward.stars > before.totalStars() && reward.stars <= after.totalStars())
            m_gains.unlocked.push_back(reward);
    }
    m_scores.update(add);
}

void LinkSession::countFailure()
{
    if (m_controller.isMarathon() && m_controller.status() == Status::Over)
        keepScoreOfRun(m_controller.snapshot());
    if (const int level = m_controller.game().recipe.level; level > 0)
        m_scores.update([level](HighScores &scores) { ++scores.journeyFailures[level]; });
}

} // namespace lian
