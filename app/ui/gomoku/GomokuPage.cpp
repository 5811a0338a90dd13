#include "ui/gomoku/GomokuPage.h"

#include "core/Names.h"
#include "study/Coach.h"
#include "study/SavableRecord.h"
#include "ui/frame/Router.h"
#include "ui/gomoku/Commands.h"
#include "ui/gomoku/Exports.h"
#include "ui/gomoku/MovesModel.h"
#include "ui/gomoku/OpeningText.h"
#include "ui/gomoku/PlayerCard.h"
#include "ui/gomoku/Teaching.h"
#include "ui/kit/HeadingCard.h"
#include "ui/kit/ListView.h"

using namespace lian::gomoku;

namespace lian {
namespace {

Move hintedPoint(const GomokuController &game)
{
    const std::optional<Action> hint = game.hint();
    if (const auto *offer = hint ? std::get_if<Offer>(&*hint) : nullptr)
        return offer->point;
    const auto *place = hint ? std::get_if<Place>(&*hint) : nullptr;
    return place ? Move(place->point) : Move();
}

bool takesPoint(const GameState &state)
{
    return state.task() != Task::Choose && state.task() != Task::Declare;
}

/// The most stones of that colour in a row anywhere on the board.
int longestRow(const Board &board, Stone colour)
{
    int longest = 0;
    for (const Point start : PointRange(board.size(), board.size())) {
        for (const Point step : {Point{1, 0}, Point{0, 1}, Point{1, 1}, Point{1, -1}}) {
            int length = 0;
            for (Point p = start; board.contains(p) && board.at(p) == colour; p = p + step)
                ++length;
            longest = std::max(longest, length);
        }
    }
    return longest;
}

} // namespace

GomokuPage::GomokuPage(Router &router, GomokuController &game, const Settings &settings,
                       Sounds &sounds, const std::function<QDateTime()> &dateTime, Coach *coach)
    : BoardPage(router, GameKind::Gomoku)
    , m_game(game)
    , m_coach(coach)
    , m_settings(settings)
    , m_sounds(sounds)
    , m_display(
          game, [this] { return marks(); }, settings, sounds)
    , m_view(m_display.view())
    , m_heading(new HeadingCard)
    , m_playerCards{new PlayerCard, new PlayerCard}
    , m_moves(new ListView(new MovesModel(game)))
    , m_saving(this)
{
    layOut(m_view, {m_heading, m_playerCards.first, m_playerCards.second}, m_moves->onCard());
    bindCommands(dateTime);

    if (coach)
        connect(coach, &Coach::changed, this, &GomokuPage::refreshIfShown);
    connect(m_view, &GridView::cellActivated, this, &GomokuPage::onPointActivated);
    connect(&game, &GomokuController::clocksChanged, this, &GomokuPage::refreshClocks);
    connect(&game, &GomokuController::happened, this, [this](const Effects &effects) {
        for (const Effect &effect : effects)
            present(effect);
    });
    connect(&game, &GomokuController::changed, this, [this] {
        m_declinedFoul.reset();
        m_refusedPoint.reset();
        m_view->setPendingPoint({});
        refreshIfShown();
    });
    connect(&game, &GomokuController::foulDeclined, this, [this](Point point, Foul foul) {
        m_declinedFoul = foul;
        m_display.showRefusal(point);
        refreshIfShown();
    });
}

void GomokuPage::bindCommands(const std::function<QDateTime()> &dateTime)
{
    const auto call = [this](auto member) { return std::bind_front(member, &m_game); };
    const auto archived = [this, dateTime] { return m_game.archived(dateTime()); };
    const auto record = [archived] {
        return savableRecord(std::make_shared<const Record>(archived().record));
    };
    const auto diagram = [this] {
        exportDiagram(this, {m_game.state()}, std::bind_front(&SaveFlow::saveAs, &m_saving));
    };
    const auto hasMoves = [this] { return !m_game.state().moves().empty(); };
    bind(command::undo, {.run = call(&GomokuController::takeBack),
                         .isEnabled = call(&GomokuController::canTakeBack),
                         .usesLeft = call(&GomokuController::takeBacksLeft),
                         //: Gomoku has a word of its own for taking a move back.
                         .text = [] { return tr("&Undo"); },
                         .object = call(&GomokuController::undoText)});
    bind(command::pass, {[this] { m_game.submit(Pass{}); },
                         [this] { return m_game.awaitsInput() && m_game.state().canPass(); }});
    bindResign(call(&GomokuController::resign), call(&GomokuController::canResign));
    bind(command::review, {[this, archived] { router().open(ReviewGame{archived()}); },
                           [this] { return m_game.state().isOver(); }});
    for (const Command &save : {command::save, command::saveAs})
        bind(save, {[this, record] { m_saving.saveAs(record); }, hasMoves});
    bind(command::copyMoves, {[this] { copyMoves(m_game.state()); }, hasMoves});
    bind(command::exportDiagram, {diagram, hasMoves});
}

QString GomokuPage::title() const
{
    return Words::joined(
        {Words::name(GameKind::Gomoku),
         m_game.status() == Status::Paused ? tr("Paused") : GomokuText::standing(m_game.state())});
}

CommandGroups GomokuPage::tools() const
{
    using namespace command;
    CommandGroups groups{{newGame, restart, command::pause},
                         {undo, redo, hint, pass, offerDraw, resign}};
    for (std::vector<Command> &group : groups) {
        std::erase_if(group, [this](const Command &tool) {
            return !bindings().contains(tool)
                   || (tool == pass && m_game.state().rules().rule != Rule::Renju);
        });
    }
    return groups;
}

void GomokuPage::onPointActivated(Point point)
{
    const GameState &state = m_game.state();
    if (!m_game.awaitsInput() || !takesPoint(state) || !state.board().isFree(point))
        return;
    const bool isDeclined = state.foulAt(point) && !m_game.punishesFouls();
    if (!state.after(state.actionAt(point))) {
        m_refusedPoint = point;
        m_display.showRefusal(point);
        refreshIfShown();
    } else if (m_settings->confirmMoves && point != m_view->pendingPoint() && !isDeclined) {
        m_view->setPendingPoint(point);
        m_declinedFoul.reset();
        m_refusedPoint.reset();
        m_sounds.play(Sound::Select);
        refreshIfShown();
    } else if (m_coach) {
        m_coach->submit(point);
    } else {
        m_game.submit(state.actionAt(point));
    }
}

/// Shows an effect as an animation, a sound and an announcement for a screen reader.
void GomokuPage::present(const Effect &effect)
{
    const GameState &state = m_game.state();
    if (const auto *action = std::get_if<Action>(&effect.what)) {
        Announcer::say(m_view, GomokuText::report(state, effect.seat, *action));
        if (const auto *place = std::get_if<Place>(action))
            m_display.showPlacement(place->point);
        else if (!state.isOver())
            m_sounds.play(Sound::Select);
    } else if (effect.is(Effect::Kind::Ended)) {
        const std::optional<Seat> winner = state.outcome()->winner;
        const bool isHappy = winner && winner == solePerson(m_game.players()).value_or(*winner);
        m_sounds.play(isHappy ? Sound::Win : Sound::Loss);
        if (isHappy)
            m_view->showVictory();
    }
}

void GomokuPage::refresh()
{
    const GameState &state = m_game.state();
    m_display.refresh(m_game.awaitsInput() && takesPoint(state));
    m_view->setVeiled(m_game.status() == Status::Paused);
    const QString opening = Words::joined(
        {OpeningText::nameOf(state), OpeningText::summary(state.rules(), m_game.opening())});
    const bool isPlain = state.rules().opening == Opening::Free;
    m_heading->setTexts(
        GomokuText::rules(state.rules()),
        ((isPlain || opening.isEmpty() ? Words::explain(state.rules().rule) : QString()) + u'\n'
         + opening)
            .trimmed());
    m_moves->setAccessibleName(tr("Moves"));
    m_moves->setEmptyText(tr("The moves will be listed here."));
    m_moves->scrollToBottom();
    refreshPlayers();
    refreshClocks();
    if (m_coach && m_coach->warning())
        setMessage(Teaching::warning(*m_coach));
    else
        setMessage(state.isOver() ? result() : turn());
}

GomokuMarks GomokuPage::marks() const
{
    GomokuMarks marks;
    if (m_coach && m_coach->warning()) {
        marks = Teaching::warningMarks(*m_coach);
    } else if (m_coach) {
        if (const Move hint = hintedPoint(m_game))
            marks = Teaching::hintMarks(m_game.state(), *hint, m_coach->hintStep());
        marks.rows = m_coach->rows();
    }
    if (m_game.punishesFouls())
        marks.forbidden.emplace();
    if (m_game.state().isInOpening())
        addOpeningMarks(marks);
    return marks;
}

void GomokuPage::addOpeningMarks(GomokuMarks &marks) const
{
    const GameState &state = m_game.state();
    if (state.task() == Task::LayOut && state.openingStep().zone != Zone())
        marks.zone = state.openingStep().zone;

    for (std::size_t index = 0; const Point offer : state.offers()) {
        const QString letter = OpeningText::letter(index++);
        marks.labels[offer] = {letter, tr("offer %1").arg(letter), PointLabel::Tone::Good};
    }
    if (!m_refusedPoint || state.task() != Task::Offer)
        return;
    if (const std::optional<Point> twin = state.offerLike(*m_refusedPoint)) {
        marks.labels[*twin].tone = PointLabel::Tone::Bad;
        marks.labels[*m_refusedPoint] = marks.labels[*twin];
    }
}

void GomokuPage::refreshPlayers()
{
    const GameState &state = m_game.state();
    const PerSeat<PlayerSpec> players = m_game.players();
    for (const Seat seat : allValues<Seat>()) {
        m_playerCards[seat]->setPlayer(
            state.colourOf(seat), GomokuText::role(state, seat),
            Words::joined({seat == solePerson(players) ? tr("You") : players[seat].title(),
                           state.areColoursOpen()
                               ? tr("%1 for now").arg(Words::name(state.colourOf(seat)))
                               : QString()}),
            m_game.match().mayPlay(seat));
    }
}

void GomokuPage::refreshClocks()
{
    for (const Seat seat : allValues<Seat>())
        m_playerCards[seat]->setTimeLeft(m_game.timeLeft(seat));
    if (const auto left = m_game.timeLeft(m_game.state().seatToAct()); left && m_game.awaitsInput())
        m_lowTime.check(*left, m_sounds, m_view);
}

Message GomokuPage::result() const
{
    const GameState &state = m_game.state();
    const std::optional<Seat> person = solePerson(m_game.players());
    const std::optional<Seat> winner = state.outcome()->winner;
    Message message{.title =
                        person && winner == person ? tr("You win!") : GomokuText::standing(state),
                    .text = GomokuText::ending(state),
                    .tone = Card::Tone::Accent,
                    .choices = {{tr("Review"), router().runnerOf(command::review)}},
                    .finale = {{winner ? Finale::Mood::Won : Finale::Mood::Drawn}}};
    if (winner && person && winner != person) {
        constexpr int five = 5;
        message.finale->mood = Finale::Mood::Lost;
        const int row = longestRow(state.board(), state.colourOf(*person));
        if (row > 1 && row < five) {
            message.finale->reached = row;
            message.finale->whole = five;
            message.text += u'\n' + tr("Your longest row had %1 stones.").arg(row);
        }
        message.text += u'\n' + tr("The review shows where the game turned.");
    } else if (winner && person && m_game.isAssisted()) {
        message.text += u'\n' + tr("You had help, so the game is marked as assisted.");
    }
    return message;
}

Message GomokuPage::turn() const
{
    const GameState &state = m_game.state();
    QStringList lines{GomokuText::voidLine(state)};
    if (!state.moves().empty() && !state.moves().back())
        lines << tr("%1 passed. Another pass is a draw.")
                     .arg(Words::name(opposite(state.colourToMove())));
    const bool isOwnOpeningTurn = m_game.awaitsInput() && solePerson(m_game.players())
                                  && procedureOf(state.rules().opening).needsRenju;
    if (isOwnOpeningTurn)
        lines << OpeningText::lastChoice(m_game.match());
    lines << prompt();
    lines.removeAll(QString());
    Message message{isOwnOpeningTurn && state.isInOpening() ? tr("Your turn")
                                                            : GomokuText::standing(state),
                    lines.join(u'\n'),
                    m_declinedFoul || m_refusedPoint ? Card::Tone::Warning : Card::Tone::Plain};

    if (m_game.awaitsInput() && !takesPoint(state))
        addOpeningChoices(message);
    return message;
}

void GomokuPage::addOpeningChoices(Message &message) const
{
    const GameState &state = m_game.state();
    const auto choice = [this](const QString &label, const Action &action) {
        return Choice{label, std::bind_front(&GomokuController::submit, &m_game, action)};
    };
    message.tone = Card::Tone::Accent;
    message.areChoicesEqual = true;
    if (state.task() == Task::Declare) {
        for (int count = 1; count <= state.openingStep().count; ++count)
            message.keypad.push_back(choice(QString::number(count), Declare{count}));
        return;
    }
    for (const Stone colour : {Stone::Black, Stone::White}) {
        QString label = colour == Stone::Black ? tr("Take Black") : tr("Take White");
        if (procedureOf(state.rules().opening).needsRenju)
            label =
                (colour == state.colourOf(state.seatToAct()) ? tr("%1 (No Swap)") : tr("%1 (Swap)"))
                    .arg(label);
        message.choices.push_back(choice(label, ChooseColour{colour}));
    }
    if (const std::optional<Task> other = state.alternativeTask())
        message.choices.push_back(choice(
            other == Task::Offer ? tr("Offer Fifth Moves") : tr("Add Two Stones"), DeferChoice{}));
}

QString GomokuPage::prompt() const
{
    const GameState &state = m_game.state();
    if (m_game.players()[state.seatToAct()].kind == PlayerKind::Remote)
        return solePerson(m_game.players()) ? tr("Waiting for your opponent…")
                                            : tr("You are watching.");
    if (!m_game.awaitsInput())
        return tr("Thinking…");
    if (m_declinedFoul)
        return GomokuText::forbidden(*m_declinedFoul);
    if (m_refusedPoint)
        return OpeningText::refusal(state, *m_refusedPoint);
    if (m_view->pendingPoint())
        return tr("Click the point again to play it.");
    if (m_game.isSeekingHint())
        return tr("Looking for a good move…");
    if (const Move hint = hintedPoint(m_game); hint && m_coach && m_coach->isOn())
        return Teaching::hintText(state, *hint, m_coach->hintStep());
    if (m_game.hint())
        return GomokuText::advice(state, *m_game.hint());
    if (m_coach && m_coach->winIn())
        return tr("Coach: you can win in %n move(s). Can you find it?", nullptr, *m_coach->winIn());
    if (state.isInOpening())
        return OpeningText::instruction(state);
    if (m_coach && !m_coach->rows().empty())
        return tr("It is your turn. A dashed band marks an open three, and a red one a four. If it "
                  "is your opponent's, block it.");
    if (!m_settings->knowsGomoku && state.moves().size() < 8) {
        return tr("Click an intersection to place a stone. Get five in a row, across, down or "
                  "diagonally, before your opponent does.");
    }
    return solePerson(m_game.players()) ? tr("It is your turn.") : QString();
}

} // namespace lian
