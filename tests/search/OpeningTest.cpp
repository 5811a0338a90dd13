#include "Table.h"
#include "core/Names.h"
#include "gomoku/NamedOpenings.h"
#include "gomoku/Positions.h"
#include "gomoku/Symmetry.h"
#include "match/GomokuMatch.h"
#include "records/RecordFile.h"
#include "search/Opponent.h"

#include <QTest>

#include <set>

using namespace lian;
using namespace lian::gomoku;
using namespace std::chrono_literals;
using test::pointNamed;

namespace {

constexpr auto soosyrvGame = "h8 h9 j10 black g7 n=3 white offer:g9,i7,j9 pick:i7";

Rules rulesOf(Opening opening)
{
    return {.rule = Rule::Renju, .opening = opening};
}

GameState after(Opening opening, const char *words)
{
    return playWords(rulesOf(opening), words)->state;
}

/// In the form of `lian-cli gomoku opening`, without the task.
QString actorIn(const GameState &state)
{
    return QString::fromStdString(std::string(nameOf(state.seatToAct())) + ' '
                                  + std::string(nameOf(state.colourOf(state.seatToAct()))));
}

} // namespace

class OpeningTest : public QObject
{
    Q_OBJECT

private slots:
    void agreesWithEveryRuling()
    {
        const QList<QStringList> cases = test::readTable("opening-cases.tsv");
        QCOMPARE(cases.size(), 240);
        for (const QStringList &row : cases) {
            const Rules rules = rulesOf(fromName<Opening>(row[0].toStdString()).value());
            const auto played = playWords(rules, row[1].toStdString());
            const QString answer =
                played ? actorIn(played->state) : QString("illegal %1").arg(played.error().number);
            QVERIFY2(answer == row[2].section(u' ', 0, 1), qPrintable(row.join(u'|')));
            if (played)
                QCOMPARE(wordsOf(rules, played->actions), row[1].toStdString());
        }
    }

    void namesTheOpeningsInEveryOrientation()
    {
        for (int index = 0; const QStringList &row : test::readTable("opening-names.tsv")) {
            for (const Symmetry symmetry : symmetries) {
                std::vector<Move> moves = *parseMoves(row[1].toStdString(), 15);
                for (Move &move : moves) {
                    QCOMPARE(symmetry.inverse()(symmetry(*move, 15), 15), *move);
                    move = symmetry(*move, 15);
                }
                QCOMPARE(namedOpening(moves, 15), index);
            }
            ++index;
        }
        QVERIFY(!namedOpening(test::played("h8h9k11").moves(), 15));
        QVERIFY(!namedOpening(test::played("h7h8h9").moves(), 15));
    }

    void aRowOfOffersEarnsOneIncrement()
    {
        GomokuMatch match(GameState(rulesOf(Opening::Soosyrv8)), {1min, 5s});
        const auto played = playWords(rulesOf(Opening::Soosyrv8), soosyrvGame);
        std::vector<std::chrono::milliseconds> clocks;
        for (const Action &action : played->actions) {
            const Seat seat = match.state().seatToAct();
            const auto before = *match.timeLeft(seat, 0ms);
            QVERIFY(match.apply(action, 0ms));
            if (std::holds_alternative<Offer>(action))
                clocks.push_back(*match.timeLeft(seat, 0ms) - before);
        }
        QVERIFY(clocks == (std::vector{0ms, 0ms, 5000ms}));
    }

    void aRecordKeepsTheOpeningAndTheOtherFifthMoves()
    {
        const Rules rules = rulesOf(Opening::Soosyrv8);
        const auto played = playWords(rules, std::string(soosyrvGame) + " k11");
        GameTree tree;
        NodeId last = NodeId::Root;
        for (const Action &action : played->actions)
            last = tree.follow(last, action);
        const Record record = recordOf(tree, last, played->state);
        QCOMPARE(formatMoves(record.mainLine(), 15), "h8h9j10g7i7k11");
        QCOMPARE(record.openingMoves, 5);
        QCOMPARE(record.tree.children(record.tree.pathTo(record.lineEnd())[3]).size(), 3U);

        const QByteArray sgf = *records::write({&record, 1}, records::Format::Sgf);
        QVERIFY2(sgf.contains("OA[soosyrv-8 " + QByteArray(soosyrvGame) + ']'), sgf);
        QVERIFY(records::read(sgf)->games.front() == record);

        const Record broken = records::read("(;RU[renju]OA[rif h8 a1];B[hh])")->games.front();
        QCOMPARE(broken.opening.opening, Opening::Free);
        QCOMPARE(broken.tree.properties(NodeId::Root), "OA[rif h8 a1]");
    }

    void theComputerPlaysEveryOpeningLegallyAndWithVariety()
    {
        search::Engine engine(1 << 20);
        for (const Opening opening : allValues<Opening>()) {
            if (!procedureOf(opening).needsCentre)
                continue;
            std::set<std::string> seen;
            for (int seed = 0; seed < 3; ++seed) {
                GameState state(rulesOf(opening));
                while (state.isInOpening()) {
                    // The last game is stopped at once, and must be legal all the same.
                    std::stop_source stop;
                    if (seed == 2)
                        stop.request_stop();
                    const auto next = state.after(
                        search::act(engine, state, search::Level::One, seed, {}, stop.get_token()));
                    QVERIFY(next);
                    state = *next;
                }
                seen.insert(formatMoves(state.moves(), 15));
            }
            QVERIFY(seen.size() > 1);
        }
    }

    void theComputerDecidesWithSense()
    {
        search::Engine engine(1 << 20);
        const auto decision = [&](Opening opening, const char *words) {
            return search::act(engine, after(opening, words), search::Level::Five, 1);
        };
        QVERIFY(decision(Opening::Soosyrv8, "h8 h9 i9 white a1 n=1")
                == Action(ChooseColour{Stone::Black}));
        QVERIFY(decision(Opening::Rif, "h8 h9 i9 white i8 offer:g7,a1")
                == Action(Place{pointNamed("a1")}));
        QVERIFY(decision(Opening::Taraguchi10, "h8 white h9 black i9 white e5")
                == Action(DeferChoice{}));
        QVERIFY(std::get<Declare>(decision(Opening::Soosyrv8, "h8 h9 i9 white a1")).count > 4);
    }
};

QTEST_GUILESS_MAIN(OpeningTest)
#include "OpeningTest.moc"
