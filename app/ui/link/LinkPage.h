#pragma once

#include "play/LinkController.h"
#include "ui/frame/BoardPage.h"
#include "ui/frame/LowTimeWarning.h"
#include "ui/link/LinkDisplay.h"
#include "ui/link/ResultsModel.h"

namespace lian {

class HeadingCard;
class ListView;
class ScoreCard;

/// Where Link is played, in every mode, alone or in a room.
class LinkPage : public BoardPage
{
    Q_OBJECT

public:
    struct Heading
    {
        QString title;
        QString detail;
        QString ranking; ///< The key of the results to list.
    };

    LinkPage(Router &router, LinkController &game, std::function<Heading()> heading,
             const ScoreBook &scores, const Settings &settings, Sounds &sounds);

    const LinkController &controller() const { return m_game; }
    QString title() const override;
    CommandGroups tools() const override;

protected:
    void refresh() override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void present(const Effect &effect);
    void refreshRivals();
    void refreshClock();
    QString rivalName(Seat seat) const;
    Message message() const;
    Message result() const;

    LinkController &m_game;
    std::function<Heading()> m_describe;
    const Settings &m_settings;
    Sounds &m_sounds;
    LinkDisplay m_display;
    LinkDisplay m_miniature; ///< Of the next seat's board, in a race.
    LinkView *m_view;
    HeadingCard *m_heading;
    ScoreCard *m_score;
    std::vector<HeadingCard *> m_rivals;
    ResultsModel *m_results;
    ListView *m_best;
    LowTimeWarning m_lowTime;
};

} // namespace lian
