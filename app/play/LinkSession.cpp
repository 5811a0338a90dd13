#include "play/LinkSession.h"

namespace lian {

namespace {

constexpr auto assistedFileName = "assisted.json";

} // namespace

LinkSession::LinkSession(DataFolder &folder, ScoreBook &scores, TimeSource now,
                         std::function<QDateTime()> dateTime, SolverBudget budget)
    : m_folder(folder)
    , m_scores(scores)
    , m_dateTime(std::move(dateTime))
    , m_assisted(folder.load<AssistedDeals>(assistedFileName).value_or(AssistedDeals()))
    , m_slot(folder, "link")
    , m_controller(std::move(now), budget)
{
    if (const auto saved = m_slot.load<SavedLink>())
        m_controller.restore(*saved);
    rememberHelp();
    connect(&m_controller, &LocalLink::progressed, this, &LinkSession::save);
    connect(&m_controller, &LocalLink::started, this, [this] {
        if (m_assisted.contains(m_controller.game().deal.board))
            m_controller.markAssisted();
    });
    connect(&m_controller, &LocalLink::progressed, this, &LinkSession::rememberHelp);
    connect(&m_controller, &LocalLink::won, this, &LinkSession::keepScore);
}

LinkSession::~LinkSession()
{
    save(); // The clock has run on since the last move.
}

void LinkSession::save()
{
    if (m_controller.status() == Status::Over)
        m_slot.clear();
    else
        m_slot.save(m_controller.snapshot(), worthOf(m_controller.isInProgress()));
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
    m_scores.update(
        [key, result, level = game.recipe.level, stars = m_controller.stars()](HighScores &scores) {
            scores.addLinkResult(key, result);
            if (level > 0)
                scores.addStars(level, stars);
        });
}

} // namespace lian
