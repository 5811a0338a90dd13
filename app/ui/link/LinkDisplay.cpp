#include "ui/link/LinkDisplay.h"

#include "play/LinkController.h"

namespace lian {

void LinkDisplay::refresh(link::Edge edge, const Staging &staging)
{
    LinkView::Dress dress{m_view->dress().deck, staging.scenery.value_or(m_settings->scenery), edge,
                          m_settings->gentle};
    const TileSet set = m_settings->tileSet;
    if (const std::pair wanted(set, staging.faceSeed); std::exchange(m_deckFor, wanted) != wanted)
        dress.deck = staging.faceSeed ? Deck(set, *staging.faceSeed) : Deck(set);
    m_view->setDress(dress);
    m_view->setAccessibleName(tr("Link board"));
    m_view->setAnimated(m_settings->animations);
}

void LinkDisplay::animate(const LinkController &game) const
{
    LinkView *view = m_view;
    QObject::connect(&game, &LinkController::jumped, view, &LinkView::settle);
    QObject::connect(&game, &LinkController::selected, view, &LinkView::showSelection);
    QObject::connect(&game, &LinkController::metIce, view, &LinkView::showIce);
    QObject::connect(&game, &LinkController::refused, view,
                     [view, &game](link::Move move) { view->showRefusal(move, game.detour()); });
    QObject::connect(&game, &LinkController::happened, view, [view, &game](const Effects &effects) {
        for (const Effect &effect : effects) {
            if (!game.match().shareBoard(effect.seat, game.seat()))
                continue;
            if (const auto *removal = std::get_if<link::Removal>(&effect.what))
                view->showRemoval(*removal);
            else if (effect.is(Effect::Kind::Shuffled))
                view->showShuffle();
            else if (const auto *news = std::get_if<BattleNews>(&effect.what);
                     news && news->kind == BattleNews::Kind::Hit)
                news->power == Power::Mirror ? view->showMirror() : view->showAlarm();
        }
    });
    QObject::connect(&game, &LinkController::changed, view, [view, &game] {
        const link::LinkBoard &board = game.state().board();
        view->setAiming(game.isAiming() ? &board : nullptr);
        std::optional<link::Move> pair = game.suggestion();
        if (pair && game.selection() == pair->first)
            std::swap(pair->first, pair->second);
        view->setGuide(pair ? *findPath(board, *pair) : link::Path());
    });
}

} // namespace lian
