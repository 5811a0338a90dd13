#pragma once

#include "shell/LowTimeWarning.h"
#include "shell/link/LinkDisplay.h"
#include "shell/network/MatchPage.h"

namespace lian {

class HeadingCard;

/// Where Link is played against someone on another computer, in a race or by turns.
class LinkMatchPage : public MatchPage
{
    Q_OBJECT

public:
    explicit LinkMatchPage(Services &services);

    QString title() const override;
    std::vector<std::vector<Command>> tools() const override { return {{Command::Resign}}; }

protected:
    bool canShow(const net::Table &table) const override { return table.link(); }
    void refresh() override;
    void refreshClocks() override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    const net::LinkTable &game() const { return *peer()->shownTable().link(); }
    const net::LinkTable::Board &ownBoard() const { return game().board(peer()->side()); }
    void activate(Point cell);
    void dismiss();
    void onLinked(net::Side by);
    void onHappened();
    void refreshScores();
    Message message() const;

    LinkDisplay m_board;
    LinkDisplay m_miniature;
    HeadingCard *m_clock;
    HeadingCard *m_ownScore;
    HeadingCard *m_otherScore;
    std::optional<Point> m_selection;
    std::vector<Point> m_twins;
    bool m_hasShownResult = false;
    LowTimeWarning m_lowTime;
};

} // namespace lian
