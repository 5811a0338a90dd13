#pragma once

#include "play/BattleController.h"
#include "ui/kit/MessageCard.h"
#include "ui/kit/Picture.h"

namespace lian {

class LinkPage;

/// What a battle adds to a LinkPage, here or in a room: its items, its news and its podium. The
/// page owns it.
class BattleCommentary : public QObject
{
    Q_OBJECT

public:
    /// `portrait` paints the player.
    BattleCommentary(LinkPage &page, BattleController &game, Picture::Paint portrait);

    /// It offers no choices, and changes nothing while there is no battle.
    Message amend(Message message) const;

private:
    void bindItems();
    void choose(Seat rival);
    void tell(Message news);
    void noteNews(const Effects &effects);
    Message wordsFor(Seat seat, BattleNews what) const;
    Message tip() const;
    Message podium() const;

    LinkPage &m_page;
    BattleController &m_game;
    Picture::Paint m_portrait;
    /// The latest that concerns the player, until the player's second pair after it.
    Message m_news;
    int m_pairsSinceNews = 0;
};

} // namespace lian
