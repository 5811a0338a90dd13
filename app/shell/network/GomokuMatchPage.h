#pragma once

#include "net/NetworkGomoku.h"
#include "shell/gomoku/GomokuPanel.h"
#include "shell/network/MatchPage.h"

namespace lian {

/// Where Gomoku is played against someone on another computer. It binds no hint and no analysis.
class GomokuMatchPage : public MatchPage
{
    Q_OBJECT

public:
    explicit GomokuMatchPage(Services &services);

    QString title() const override;
    std::vector<std::vector<Command>> tools() const override;

signals:
    void reviewRequested(const lian::ArchivedGame &game);

protected:
    bool canShow(const net::Table &table) const override { return table.gomoku(); }
    void refresh() override;
    void refreshClocks() override;

private:
    net::NetworkGomoku m_match;
    GomokuController &m_game;
    GomokuPanel m_panel;
};

} // namespace lian
