#include "shell/network/LinkMatchPage.h"

#include "play/Twins.h"
#include "shell/Services.h"
#include "shell/Words.h"
#include "shell/link/LinkTitles.h"
#include "shell/network/NetworkText.h"
#include "shell/widgets/HeadingCard.h"

#include <QKeyEvent>

using lian::net::Side;
using lian::net::Verdict;

namespace lian {

LinkMatchPage::LinkMatchPage(Services &services)
    : MatchPage(services)
    , m_board(services)
    , m_miniature(services)
    , m_clock(new HeadingCard(TextStyle::Heading))
    , m_ownScore(new HeadingCard)
    , m_otherScore(new HeadingCard)
{
    LinkView *miniature = m_miniature.view();
    miniature->setFocusPolicy(Qt::NoFocus);
    miniature->setAttribute(Qt::WA_TransparentForMouseEvents);
    auto *filler = new QWidget;
    auto *layout = new QVBoxLayout(filler);
    layout->setContentsMargins({});
    layout->addWidget(miniature);
    layOut(m_board.view(), {m_clock, m_ownScore, m_otherScore}, filler);

    connect(m_board.view(), &GridView::cellActivated, this, &LinkMatchPage::activate);
    connect(m_board.view(), &GridView::cellInspected, this, [this](Point cell) {
        if (peer())
            m_twins = toggledTwins(ownBoard().state.board(), m_twins, cell);
        refreshIfShown();
    });
    connect(&services.network, &net::NetworkSession::happened, this, &LinkMatchPage::onHappened);
    connect(&services.network, &net::NetworkSession::tableLoaded, this, [this] {
        dismiss();
        m_board.view()->settle();
        m_hasShownResult = false;
    });
    connect(&services.network, &net::NetworkSession::linked, this, &LinkMatchPage::onLinked);
}

QString LinkMatchPage::title() const
{
    return peer() ? NetworkText::name(peer()->table()->round().terms.contest) : QString();
}

void LinkMatchPage::activate(Point cell)
{
    if (!peer() || !peer()->isLive() || peer()->shownTable().verdict()
        || !game().mayPlay(peer()->side()))
        return;
    const link::LinkBoard &board = ownBoard().state.board();
    if (!board.hasTileAt(cell))
        return;
    if (m_selection == cell) {
        m_selection.reset();
    } else if (!m_selection || board[*m_selection] != board[cell]) {
        m_selection = cell;
        m_board.showSelection();
    } else if (const link::Move move{*std::exchange(m_selection, cell), cell};
               !findPath(board, move)) {
        m_board.showRefusal(move);
    } else {
        m_selection.reset();
        submit(net::LinkPair{move, peer()->clock()});
    }
    refreshIfShown();
}

void LinkMatchPage::dismiss()
{
    m_selection.reset();
    m_twins.clear();
}

void LinkMatchPage::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Cancel)) {
        dismiss();
        refreshIfShown();
    } else {
        MatchPage::keyPressEvent(event);
    }
}

void LinkMatchPage::onLinked(Side by)
{
    if (game().isRace() && by != peer()->side())
        return;
    dismiss();
    const net::LinkTable::Board &board = ownBoard();
    m_board.showRemoval(board.lastRemoval, board.state.pairsLeft());
    if (board.wasShuffled)
        m_board.showShuffle();
}

void LinkMatchPage::onHappened()
{
    if (!peer() || !peer()->table()->verdict() || std::exchange(m_hasShownResult, true))
        return;
    const bool hasWon = peer()->table()->verdict()->winner == peer()->side();
    services().sounds.play(hasWon ? Sound::Win : Sound::Loss);
    if (hasWon)
        m_board.view()->showVictory();
}

void LinkMatchPage::refresh()
{
    if (!peer())
        return;
    if (!game().mayPlay(peer()->side()))
        m_selection.reset();
    const link::LinkBoard &board = ownBoard().state.board();
    m_board.show(board.cells(), board.edge(), {.selected = m_selection, .twins = m_twins});

    m_miniature.show(game().board(opposite(peer()->side())).state.board().cells(), board.edge());
    m_miniature.view()->setAccessibleName(tr("Your opponent's board"));
    m_miniature.view()->setVisible(game().isRace());
    refreshScores();
    refreshClocks();
    setMessage(withMatchNews(message()));
}

void LinkMatchPage::refreshScores()
{
    for (const Side side : {Side::Host, Side::Guest}) {
        const bool isOwn = side == peer()->side();
        HeadingCard *card = isOwn ? m_ownScore : m_otherScore;
        const int pairs = game().board(side).state.pairsLeft();
        card->setTexts(
            isOwn ? tr("You") : NetworkText::opponent(*peer()),
            Words::joined({tr("%n point(s)", nullptr, game().score(side)),
                           game().isRace() ? tr("%n pair(s) left", nullptr, pairs) : QString()}));
        const bool hasTurn =
            !game().isRace() && game().mayPlay(side) && !peer()->table()->verdict();
        card->setTone(hasTurn ? Card::Tone::Accent : Card::Tone::Plain);
    }
}

void LinkMatchPage::refreshClocks()
{
    const net::Terms &terms = peer()->table()->round().terms;
    const auto left = game().timeLeft(peer()->clock());
    m_clock->setTexts(clockText(left),
                      Words::joined({title(), NetworkText::name(terms.preset),
                                     LinkTitles::variations(terms.shift, terms.edge)}));
    // A turn is short, so only its very end is worth a warning.
    if (game().mayPlay(peer()->side()) && (game().isRace() || left <= lowTime / 3))
        m_lowTime.check(left, services().sounds, this);
}

Message LinkMatchPage::message() const
{
    const QString opponent = NetworkText::opponent(*peer());
    const std::optional<Verdict> &verdict = peer()->table()->verdict();
    if (!verdict && game().isRace())
        return {.text = tr("Clear your board first. A dead end is shuffled for you.")};
    if (!verdict) {
        const int pairs = ownBoard().state.pairsLeft();
        return {game().mayPlay(peer()->side()) ? tr("Your turn") : tr("%1 to move").arg(opponent),
                tr("The sooner you link a pair, the more it scores.") + u'\n'
                    + tr("%n pair(s) left", nullptr, pairs)};
    }

    const bool hasWon = verdict->winner == peer()->side();
    Message result{hasWon            ? tr("You win!")
                   : verdict->winner ? tr("%1 wins").arg(opponent)
                                     : tr("Draw"),
                   {},
                   Card::Tone::Accent};
    if (verdict->cause == Verdict::Cause::Time)
        result.text = tr("Time is up");
    else if (verdict->cause == Verdict::Cause::Resignation)
        result.text = hasWon ? tr("%1 resigned.").arg(opponent) : tr("You resigned.");
    return result;
}

} // namespace lian
