#include "programs/cli/link/TerminalGame.h"

#include "base/Typed.h"
#include "link/Notation.h"
#include "link/Scoring.h"
#include "link/Solver.h"
#include "text/LinkText.h"

#include <QDeadlineTimer>
#include <QRegularExpression>

#include <thread>

namespace lian::cli {

using namespace link;

TerminalGame::TerminalGame(const GameState &start, int seconds, QTextStream &out)
    : m_match(start, {.timeLimit = std::chrono::seconds(seconds)})
    , m_out(out)
{
}

void TerminalGame::play(QTextStream &in)
{
    constexpr int longestLine = 1000;

    // Keep reading the clock, or awakeTime() would leave out the time spent waiting for input.
    const std::jthread ticker([this](const std::stop_token &stop) {
        for (; !stop.stop_requested(); std::this_thread::sleep_for(tickInterval))
            m_clock();
    });
    sayHelp();
    show();
    while (!m_match.outcome()) {
        m_out << "> " << Qt::flush;
        QString line;
        if (!in.readLineInto(&line, longestLine)) {
            m_out << '\n';
            return;
        }
        if (m_match.isOverdue(Seat::First, m_clock())) {
            say(tr("Time is up. Score: %1").arg(state().score()));
            return;
        }
        if (!obey(line))
            return;
    }
    if (!state().isWon()) {
        say(tr("The board is clear, but the goal was missed. Score: %1").arg(state().score()));
        return;
    }
    const int bonus = m_match.timeBonus();
    if (bonus > 0)
        say(tr("Time bonus: %1").arg(bonus));
    say((state().pairsLeft() == 0 ? tr("You win! The board is cleared. Score: %1")
                                  : tr("You win! The goal is reached. Score: %1"))
            .arg(state().score() + bonus));
}

bool TerminalGame::obey(const QString &line)
{
    static const QRegularExpression separators(QStringLiteral("[\\s,]+"));
    QStringList words = asTyped(line).toLower().split(separators, Qt::SkipEmptyParts);
    if (words.isEmpty())
        return true;
    const QString verb = words.first().front().isDigit() ? QString() : words.takeFirst();
    const auto is = [&](QStringView name, int numbers) {
        return (verb == name || verb == name.left(1)) && words.size() == numbers;
    };
    const auto pointAt = [&](int index) {
        return Point{words[index + 1].toUShort() - 1, words[index].toUShort() - 1};
    };

    if (is(u"quit", 0))
        return false;
    if (is(u"", 4))
        take(Pair{{pointAt(0), pointAt(2)}, m_match.playTime(m_clock())});
    else if (is(u"bomb", 2) && state().board().hasTileAt(pointAt(0))
             && state().board()[pointAt(0)].isKey())
        say(tr("The bomb spares keys. Drop it on another tile."));
    else if (is(u"bomb", 2))
        take(bombOn(state().board(), pointAt(0)));
    else if (is(u"look", 2) && state().board().hasTileAt(pointAt(0)))
        show({.tiles = {pointAt(0)}});
    else if (is(u"hint", 0))
        hint();
    else if (is(u"shuffle", 0))
        shuffle();
    else if (is(u"undo", 0))
        undo();
    else
        sayHelp();
    return true;
}

void TerminalGame::take(const Action &action)
{
    const auto effects = m_match.apply(Seat::First, action, m_clock());
    if (!effects) {
        refuse(effects.error());
        return;
    }
    const auto *removal = std::get_if<Removal>(&effects->front().what);
    // Once tiles have slid, the path would seem to join the wrong cells.
    show({.path = removal && removal->slides.empty() ? removal->path : Path()});
    if (removal && removal->combo > 1)
        say(tr("Combo ×%1: %2 points.")
                .arg(std::min(removal->combo, maxCombo))
                .arg(removal->points));
    if (removal && !removal->clocks.empty())
        say(tr("The clocks add %1 s.").arg(std::ssize(removal->clocks) * clockTileMs / 1000));
    if (removal && removal->prize)
        say(LinkText::prize(*removal->prize));
    if (m_match.isDeadEnd()) {
        say(state().items().shuffles > 0 ? tr("No pair can be linked. Type “shuffle” or “undo”.")
                                         : tr("No pair can be linked. Type “undo”."));
    }
}

void TerminalGame::hint()
{
    constexpr int thinkingMs = 2000;

    if (const auto spent = state().afterHint(); !spent) {
        refuse(spent.error());
        return;
    }
    const QDeadlineTimer deadline(thinkingMs);
    const Analysis analysis = solve(
        state().board(), {.shouldStop = [&] { return deadline.hasExpired(); }}, state().plan());
    if (!analysis.hint) {
        say(tr("This board can no longer be cleared. Type “undo” or “shuffle”."));
        return;
    }
    const QString move = QString::fromStdString(formatMove(*analysis.hint));
    if (analysis.solvability == Solvability::Unknown) {
        say(tr("%1 can be linked, but there was no time to prove it safe.").arg(move));
        return;
    }
    std::ignore = m_match.apply(Seat::First, Hint{}, m_clock());
    m_match.adoptSolution(analysis.solution);
    show({.tiles = {analysis.hint->first, analysis.hint->second}});
    say(tr("Hint: %1").arg(move));
}

void TerminalGame::shuffle()
{
    if (const std::optional<Deal> deal = state().nextShuffle())
        take(Shuffle{*deal});
    else
        say(tr("No shuffle of these tiles could be cleared."));
}

void TerminalGame::undo()
{
    if (const std::optional<int> step = m_match.stepBeforeLastMove()) {
        m_match.rewind(*step, m_clock());
        show();
    } else {
        say(tr("There is nothing to undo."));
    }
}

void TerminalGame::show(const Marks &marks)
{
    const Items items = state().items();
    QStringList status{tr("Score %1").arg(state().score()), tr("Pairs %1").arg(state().pairsLeft()),
                       tr("Hints %1").arg(items.hints), tr("Shuffles %1").arg(items.shuffles),
                       tr("Bombs %1").arg(items.bombs)};
    if (const Goal goal = state().goal(); goal.kind == Goal::Kind::Collect)
        status.append(tr("Goal: every tile up to %1").arg(faceOf(state().board(), goal.count)));
    else if (goal.kind != Goal::Kind::Clear)
        status.append(LinkText::task(goal, state().goalLeft()));
    if (const auto left = m_match.timeLeft(m_clock()))
        status.append(tr("Time %1 s").arg(std::chrono::ceil<std::chrono::seconds>(*left).count()));
    if (state().board().shift() != Shift::None)
        status.append(tr("Shift: %1").arg(LinkText::name(state().board().shift())));
    if (state().board().edge() == Edge::Closed)
        status.append(tr("Closed edge"));
    m_out << '\n' << drawBoard(state().board(), marks, terminalHasColour());
    say(status.join(u"   "));
}

void TerminalGame::say(const QString &message)
{
    m_out << message << '\n';
}

void TerminalGame::sayHelp()
{
    say(tr(
        "Link two equal tiles by a path with at most two turns. Type each as row,column: 1,2 3,4"));
    say(tr("Or type hint, shuffle, bomb ROW,COLUMN, undo or quit. The first letter is enough."));
    if (std::ranges::any_of(state().board().cells().cells(), &Cell::isSpecial)) {
        say(tr("* is ice, which breaks when a tile beside it goes. + is a clock. Link the keys § "
               "to open the locks ▒. ? is face down: type look ROW,COLUMN."));
    }
}

void TerminalGame::refuse(Refusal refusal)
{
    switch (refusal) {
    case Refusal::NotATile:
        say(tr("There is no tile there."));
        break;
    case Refusal::Frozen:
        say(tr("A tile in ice cannot be picked. Remove one beside it first."));
        break;
    case Refusal::SameTile:
        say(tr("That is the same tile twice."));
        break;
    case Refusal::DifferentKinds:
        say(tr("Those tiles are different."));
        break;
    case Refusal::NoPath:
        say(tr("No path with at most two turns joins those tiles."));
        break;
    case Refusal::NoneLeft:
        say(tr("You have none of those left."));
        break;
    case Refusal::AlreadyWon:
    case Refusal::OutOfTurn:
    case Refusal::NotAShuffle:
        Q_UNREACHABLE(); // Play stops at a win, and shuffles come from the game itself.
    }
}

} // namespace lian::cli
