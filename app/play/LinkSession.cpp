#include "play/LinkSession.h"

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
    m_folder.writes().flush();
    for (const auto &[track, shelf] : m_shelves) {
        if (shelf.game && shelf.game->holdsWork())
            shelf.slot->saveIfGone(*shelf.game);
    }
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

void LinkSession::save()
{
    if (!m_controller.hasGame())
        return;
    auto &[slot, game] = m_shelves[m_controller.game().recipe.track()];
    if (!slot)
        slot = std::make_unique<SaveSlot>(m_folder, slotName, SaveSlot::Start::Empty);
    if (m_controller.status() == Status::Over) {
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
    const QString key = game.recipe.rankingKey();
    if (key.isEmpty())
        return;
    const LinkResult result{m_controller.score(), m_controller.playTime(), m_dateTime().date(),
                            game.isAssisted};
    const HighScores before = m_scores.highScores();
    const auto record = [key, result, recipe = game.recipe,
                         stars = m_controller.stars()](HighScores &scores) {
        scores.addLinkResult(key, result);
        if (recipe.mode == LinkMode::Journey)
            scores.addStars(recipe.level, stars);
        if (recipe.mode == LinkMode::Daily)
            scores.addDailyResult(recipe.date, result);
    };
    HighScores after = before;
    record(after);

    const std::vector<LinkResult> earlier = before.linkResults.value(key);
    const auto best = std::ranges::find(earlier, false, &LinkResult::isAssisted);
    m_gains = {.isRecord =
                   !result.isAssisted && best != earlier.end() && result.score > best->score};
    for (const Reward &reward : rewards) {
        if (reward.stars > before.totalStars() && reward.stars <= after.totalStars())
            m_gains.unlocked.push_back(reward);
    }
    m_scores.update(record);
}

void LinkSession::countFailure()
{
    if (const int level = m_controller.game().recipe.level; level > 0)
        m_scores.update([level](HighScores &scores) { ++scores.journeyFailures[level]; });
}

} // namespace lian
