#include "programs/pbrain/Brain.h"

#include "programs/pbrain/Stones.h"
#include "search/Opponent.h"

#include <QElapsedTimer>

namespace lian::pbrain {

using namespace gomoku;

namespace {

QString describe(const search::Analysis &analysis, search::Milliseconds time)
{
    const search::Line &best = analysis.lines.front();
    QString score = QString::number(best.score);
    if (search::isProven(best.score))
        score = (best.score > 0 ? "+M" : "-M") + QString::number(search::pliesToFive(best.score));
    QString text = QStringLiteral("MESSAGE depth %1 score %2 nodes %3 ms %4 line")
                       .arg(analysis.depth)
                       .arg(score)
                       .arg(analysis.nodes)
                       .arg(time.count());
    for (const Point point : best.moves)
        text += u' ' + gomocup::formatPoint(point);
    return text;
}

} // namespace

Brain::Brain(std::function<void(const QString &)> write, std::uint64_t seed)
    : m_write(std::move(write))
    , m_seed(seed)
{
}

bool Brain::read(const QString &line)
{
    const Instruction command = Instruction::from(line);
    if (command.keyword.isEmpty())
        return true;
    if (command.keyword == u"END") {
        const std::scoped_lock lock(m_writing);
        m_ended = true;
        m_thinker.request_stop();
        return false;
    }
    if (command.keyword.startsWith(u"YX"))
        m_settings.assumeYixin();

    if (!m_listKeyword.isEmpty()) {
        readList(line, command);
    } else if (command.keyword == u"YXSTOP") {
        m_thinker.request_stop();
    } else if (command.keyword == u"INFO") {
        setInfo(command.argument);
    } else {
        finishThinking();
        carryOut(command);
    }
    return true;
}

void Brain::finishThinking()
{
    if (m_thinker.joinable())
        m_thinker.join();
}

void Brain::carryOut(const Instruction &command)
{
    static const QStringList lists{"BOARD", "YXBOARD", "SWAP2BOARD"};
    static const QStringList onBoard{"RESTART",  "BEGIN",   "TURN",
                                     "TAKEBACK", "YXNBEST", "YXSHOWFORBID"};

    const QString &keyword = command.keyword;
    if (keyword == u"ABOUT")
        write(R"(name="Lian", version=")" LIAN_VERSION R"(")");
    else if (keyword == u"START" || keyword == u"RECTSTART")
        start(command);
    else if (keyword == u"YXSHOWINFO")
        write(QStringLiteral("MESSAGE INFO MAX_THREAD_NUM %1").arg(search::Limits::maxThreads));
    else if (keyword == u"YXHASHCLEAR")
        m_engine.reset();
    else if (lists.contains(keyword))
        m_listKeyword = keyword;
    else if (!onBoard.contains(keyword))
        write("UNKNOWN command " + keyword.left(40));
    else if (!m_setup)
        error("START must come first");
    else
        carryOutOnBoard(command);
}

void Brain::carryOutOnBoard(const Instruction &command)
{
    if (command.keyword == u"RESTART")
        start({"START", QString::number(m_setup->board.size())});
    else if (command.keyword == u"BEGIN" || command.keyword == u"YXNBEST")
        move();
    else if (command.keyword == u"TURN")
        turn(command.argument);
    else if (command.keyword == u"TAKEBACK")
        takeBack(command.argument);
    else
        showForbidden();
}

void Brain::readList(const QString &line, const Instruction &command)
{
    // Room for a full board with a pass after each stone.
    constexpr int longestList = 2 * Board::maxSize * Board::maxSize;

    if (command.keyword != u"DONE") {
        if (m_list.size() <= longestList)
            m_list.append(line);
        return;
    }
    const QString keyword = std::exchange(m_listKeyword, {});
    const QStringList lines = std::exchange(m_list, {});
    if (!m_setup)
        error("START must come first");
    else if (lines.size() > longestList)
        error("too many stones");
    else if (keyword == u"SWAP2BOARD")
        swap2(lines);
    else
        setBoard(lines, keyword == u"BOARD");
}

void Brain::setInfo(const QString &argument)
{
    const auto [key, value] = Instruction::from(argument);
    if (!m_settings.set(key, value))
        m_badSetting = key.toLower();
}

void Brain::start(const Instruction &command)
{
    auto sides = gomocup::parseNumbers(command.argument, command.keyword == u"START" ? 1 : 2);
    if (!sides && command.keyword == u"START") { // Yixin-Board gives both sides, as "15 15".
        sides = gomocup::parseNumbers(command.argument.simplified().replace(u' ', u','), 2);
        if (sides)
            m_settings.assumeYixin();
    }
    if (!sides || sides->first() != sides->last() || sides->first() < Board::minSize
        || sides->first() > Board::maxSize) {
        error(QStringLiteral("the board must be square, with a size from %1 to %2")
                  .arg(Board::minSize)
                  .arg(Board::maxSize));
        return;
    }
    m_setup.emplace(Board(sides->first()), Stone::Black, Rule::Freestyle);
    if (m_engine)
        m_engine->forget();
    write("OK");
}

void Brain::turn(const QString &argument)
{
    if (gomocup::parsePoint(argument) == gomocup::passPoint) {
        m_setup->mover = opposite(m_setup->mover);
    } else if (const auto point = parseFreePoint(argument, m_setup->board)) {
        m_setup = m_setup->after(*point);
    } else {
        error(point.error());
        return;
    }
    move();
}

void Brain::takeBack(const QString &argument)
{
    Board &board = m_setup->board;
    const auto point = gomocup::parsePoint(argument);
    if (!point || !board.contains(*point) || board.isFree(*point)) {
        error("expected the point of a stone");
        return;
    }
    m_setup->mover = board.at(*point);
    board.set(*point, Stone::None);
    write("OK");
}

void Brain::setBoard(const QStringList &lines, bool thenMove)
{
    const auto setup = parseBoard(lines, m_setup->board.size(), m_setup->rule);
    if (!setup) {
        error(setup.error());
        return;
    }
    m_setup = *setup;
    if (thenMove)
        move();
}

void Brain::showForbidden()
{
    QString line = "FORBID ";
    if (m_settings.rule() == Rule::Renju) {
        for (const Point point : forbiddenPoints(m_setup->board))
            line += QString::asprintf("%02d%02d", point.x, point.y);
    }
    write(line + u'.');
}

void Brain::move()
{
    if (m_setup->board.count(Stone::None) == 0) {
        error("the board is full");
        return;
    }
    think([this](search::Limits limits, const search::Stopwatch &elapsed) {
        limits.hurriesForcedMoves = true;
        limits.seeksLongFours = true;
        const search::Analysis analysis = m_engine->search(*m_setup, limits);
        if (analysis.lines.empty()) {
            m_setup->mover = opposite(m_setup->mover);
            return gomocup::formatPoint(gomocup::passPoint);
        }
        write(describe(analysis, elapsed()));
        m_setup = m_setup->after(analysis.lines.front().moves.front());
        return gomocup::formatPoint(analysis.lines.front().moves.front());
    });
}

void Brain::swap2(const QStringList &lines)
{
    const auto opening =
        parseSwap2(lines, m_setup->board.size(), m_settings.rule().value_or(Rule::Freestyle));
    if (!opening) {
        error(opening.error());
        return;
    }
    think([this, opening = *opening](const search::Limits &limits, const search::Stopwatch &) {
        // Stones may have to be placed after the choice, so it gets only half of the limits.
        const search::Limits half = limits.part(1, 2);
        GameState state = opening;
        QList<Action> actions;
        while (state.seatToAct() == opening.seatToAct()) {
            actions.append(
                search::bestAction(*m_engine, state, state.isChoiceDue() ? half : limits));
            state = *state.after(actions.last());
        }
        m_setup = state;
        return gomocup::formatAnswer(actions);
    });
}

void Brain::think(Thought thought)
{
    QElapsedTimer timer;
    timer.start();
    const auto rule = m_settings.rule();
    if (!m_badSetting.isEmpty()) {
        error(QStringLiteral("INFO %1 needs a whole number").arg(std::exchange(m_badSetting, {})));
        return;
    }
    if (!rule) {
        error("the rule must be 0 (freestyle), 1 (standard), 4 (renju), 8 or 9 (caro)");
        return;
    }
    m_setup->rule = *rule;
    if (!m_engine || m_tableBytes != m_settings.tableBytes()) {
        m_tableBytes = m_settings.tableBytes();
        m_engine.emplace(m_tableBytes);
    }

    const search::Stopwatch elapsed = [timer] { return search::Milliseconds(timer.elapsed()); };
    search::Limits limits = m_settings.limits(elapsed);
    limits.handicap = search::Handicap::forVariety(m_seed++);
    m_thinker = std::jthread(
        [this, thought = std::move(thought), limits, elapsed](std::stop_token stop) mutable {
            limits.stop = std::move(stop);
            write(thought(limits, elapsed));
        });
}

void Brain::write(const QString &line)
{
    const std::scoped_lock lock(m_writing);
    if (!m_ended)
        m_write(line);
}

} // namespace lian::pbrain
