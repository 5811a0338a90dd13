#include "play/LinkSession.h"

#include "link/Scoring.h"

namespace lian {

namespace {

constexpr auto assistedFileName = "assisted.json";

} // namespace

LinkSession::LinkSession(DataFolder &folder, RecordBook &records, TimeSource now,
                         SolverBudget budget)
    : m_folder(folder)
    , m_records(records)
    , m_assisted(folder.load<AssistedDeals>(assistedFileName).value_or(AssistedDeals()))
    , m_slot(folder, "link")
    , m_controller(std::move(now), budget)
{
    if (const auto saved = m_slot.load<SavedLink>())
        m_controller.restore(*saved);
    rememberHelp();
    connect(&m_controller, &LinkController::progressed, this, &LinkSession::save);
    connect(&m_controller, &LinkController::started, this, [this] {
        if (m_assisted.contains(m_controller.game().deal.board))
            m_controller.markAssisted();
    });
    connect(&m_controller, &LinkController::progressed, this, &LinkSession::rememberHelp);
    connect(&m_controller, &LinkController::won, this, &LinkSession::record);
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

void LinkSession::record()
{
    const LinkGame &game = m_controller.game();
    const QString key = game.recipe.rankingKey();
    if (key.isEmpty())
        return;
    const LinkResult result{m_controller.score(), m_controller.playTime(), QDate::currentDate(),
                            game.isAssisted};
    m_records.update([key, result, level = game.recipe.level,
                      stars = starsEarned(m_controller)](Records &records) {
        records.addLinkResult(key, result);
        if (level > 0)
            records.addStars(level, stars);
    });
}

int starsEarned(const LinkController &controller)
{
    const LinkGame &game = controller.game();
    return link::starsFor(game.recipe.layout, controller.playTime().count(), game.isAssisted);
}

} // namespace lian
