#pragma once

#include "play/LinkSession.h"
#include "ui/frame/Router.h"
#include "ui/kit/MessageCard.h"

#include <QCoreApplication>

namespace lian {

/// Works out the card that ends a game at this screen, and the ways on from it. The choices
/// outlive this object, and refer only to what its members refer to.
struct LinkResults
{
    Router &router;
    LinkSession &session;
    ScoreBook &scores;
    Settings &settings;
    QDate today;
    std::function<void()> dealAnew; ///< In a marathon, its next board or else a new run.
    Choice copyResult; ///< Of a daily board.

    /// `standings` is what the page says of a game between two.
    Message card(Message standings) const;

    Q_DECLARE_TR_FUNCTIONS(LinkResults)

private:
    const LocalLink &game() const { return session.controller(); }
    std::vector<Finale::Part> scoreParts() const;
    Message stageCleared() const;
    Message runEnded() const;
    Message victory() const;
    Message defeat() const;
    QStringList missedStars() const;
    std::vector<Choice> waysOnFromVictory() const;
    Choice sameBoard() const;
    Choice newBoard() const { return {tr("A New Board"), dealAnew}; }
    void addWayBack(std::vector<Choice> &choices) const;

    template <typename Request>
    Choice way(const QString &label, Request request) const
    {
        return {label, [&router = router, request] { router.open(request); }};
    }
};

} // namespace lian
