#include "link/Boards.h"
#include "link/Setup.h"
#include "link/Solver.h"
#include "match/Rivals.h"

#include <QTest>
#include <set>

using namespace lian;
using namespace lian::link;
using namespace std::chrono_literals;
using Time = BattleMatch::Time;

namespace {

Deal dealOf(std::uint64_t seed, int rows = 6, int columns = 8)
{
    return *deal(layoutOf({.rows = rows, .columns = columns}), seed);
}

struct Fought
{
    BattleMatch match;
    std::vector<SeatAction> log;
    Effects effects;
};

Fought fight(const Deal &deal, BattleTerms terms, const std::vector<double> &paces,
             std::uint64_t seed)
{
    terms.seats = static_cast<int>(paces.size());
    Fought fought{BattleMatch(deal, terms, seed)};
    Rivals rivals;
    for (int index = 0; index < terms.seats; ++index)
        rivals.seat(seatAt(index), paces[index], 7 * seed + index);
    rivals.playUntil(fought.match, 0ms, fought.log);
    fought.effects = rivals.playUntil(fought.match, 1h, fought.log);
    return fought;
}

/// A battle in which the first seat has just earned that attack.
BattleMatch armedWith(Power power, BattleTerms terms = {})
{
    for (std::uint64_t seed = 0;; ++seed) {
        const Deal deal = dealOf(seed);
        BattleMatch match(deal, terms, seed);
        for (const Move move : std::span(deal.solution).first(5)) {
            for (const Seat seat : match.seats())
                std::ignore = match.apply(seat, Pair{move}, 0ms);
        }
        if (match.canUse(Seat::First, power))
            return match;
    }
}

} // namespace

class BattleTest : public QObject
{
    Q_OBJECT

private slots:
    void aThousandBattlesEndAndTheStrongerWinsMost()
    {
        std::array<int, 4> strongersWins{};
        for (std::uint64_t seed = 0; seed < 1000; ++seed) {
            const int weaker = static_cast<int>(seed % 4);
            Random random(seed);
            std::vector paces(2 + random.below(5), paceOf(static_cast<RivalStrength>(weaker)));
            const Seat stronger = seatAt(random.below(static_cast<int>(paces.size())));
            paces[indexOf(stronger)] = paceOf(static_cast<RivalStrength>(weaker + 1));
            const BattleTerms terms{.hasTeams = paces.size() % 2 == 0 && random.chance(30),
                                    .hasItems = random.chance(80),
                                    .hasTimeBars = random.chance(80)};
            const Fought fought = fight(dealOf(seed, 5, 8), terms, paces, seed);
            QVERIFY(fought.match.outcome() && fought.effects.back().is(Effect::Kind::Ended));
            strongersWins[weaker] += fought.match.outcome()->winner == stronger ? 1 : 0;
        }
        qInfo("Of 250 each: %d, %d, %d, %d", strongersWins[0], strongersWins[1], strongersWins[2],
              strongersWins[3]);
        QVERIFY(std::ranges::min(strongersWins) > 250 * 2 / 3);
    }

    void aChildBeatsTheLowestAndTheHighestBeatsAnExpert()
    {
        int childsWins = 0;
        int championsWins = 0;
        const double lowest = paceOf(RivalStrength::Beginner);
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            const Deal deal = dealOf(seed, 8, 12);
            const auto firstWins = [&](BattleTerms terms, const std::vector<double> &paces) {
                return fight(deal, terms, paces, seed).match.outcome()->winner == Seat::First ? 1
                                                                                              : 0;
            };
            childsWins +=
                firstWins({.hasAttacks = false}, {Seeker::childsPace, lowest, lowest, lowest});
            championsWins += firstWins({}, {paceOf(RivalStrength::Champion), Seeker::expertsPace});
        }
        qInfo("Of 40 each: %d and %d", childsWins, championsWins);
        QVERIFY(childsWins >= 26 && championsWins >= 26);
    }

    void itsActionsAloneDecideABattle()
    {
        const Deal deal = dealOf(3, 8, 12);
        const Fought fought = fight(deal, {}, std::vector(6, 0.4), 3);
        BattleMatch copy(deal, fought.match.terms(), 3);
        int attacks = 0;
        for (const SeatAction &deed : fought.log) {
            copy.advance(deed.at);
            QVERIFY(copy.apply(deed.seat, deed.action, deed.at));
            const auto *use = std::get_if<UsePower>(&deed.action);
            attacks += use && isAttack(use->power) ? 1 : 0;
        }
        QVERIFY(attacks > 3 && copy.outcome() == fought.match.outcome());
        for (const Seat seat : copy.seats())
            QVERIFY(copy.race().state(seat).board() == fought.match.race().state(seat).board());
    }

    void anAttackIsAnnouncedCannotBeChainedAndLeavesTheBoardWinnable()
    {
        for (const Power power :
             {Power::Mirror, Power::Obstacles, Power::Blindfold, Power::Freeze}) {
            BattleMatch match = armedWith(power);
            const GameState &target = match.race().state(Seat::Second);
            const LinkBoard before = target.board();
            QVERIFY(!match.apply(Seat::First, UsePower{power, Seat::First}, 0ms));
            QVERIFY(!match.apply(Seat::First, UsePower{power, seatAt(5)}, 0ms));
            QVERIFY(match.apply(Seat::First, UsePower{power, Seat::Second}, 0ms));
            QVERIFY(match.apply(Seat::Second, UsePower{Power::Hint}, 0ms));
            QVERIFY(match.advance(1999ms).empty());
            QCOMPARE(std::get<BattleNews>(match.advance(2s).at(0).what),
                     (BattleNews{BattleNews::Kind::Hit, power, Seat::First}));
            QCOMPARE(target.board() != before, power == Power::Mirror || power == Power::Obstacles);
            QCOMPARE(match.fighter(Seat::Second).hint.has_value(), target.board() == before);
            QCOMPARE(match.mayPlay(Seat::Second), power != Power::Freeze);
            QCOMPARE(solve(target.board(), {0}, target.plan()).solvability, Solvability::Solvable);

            match.advance(11s);
            QVERIFY(match.mayPlay(Seat::Second));
            QVERIFY(!match.apply(seatAt(2), UsePower{power, Seat::Second}, 11s));
            QVERIFY(match.apply(seatAt(2), UsePower{power, Seat::Second}, 12s));
        }
    }

    void withoutAttacksNoneIsEarned()
    {
        const Fought fought = fight(dealOf(1, 8, 12), {.hasAttacks = false}, {0.3, 0.3}, 1);
        int prizes = 0;
        for (const Effect &effect : fought.effects) {
            if (const auto *news = std::get_if<BattleNews>(&effect.what)) {
                QVERIFY(news->kind == BattleNews::Kind::Earned && news->power < Power::Shield);
                ++prizes;
            }
        }
        QVERIFY(prizes > 0);
    }

    void aShieldStopsOneAttack()
    {
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            const Effects effects = fight(dealOf(seed, 8, 12), {}, {0.4, 0.4, 0.4}, seed).effects;
            std::set<Seat> shielded;
            for (const Effect &effect : effects) {
                const auto *news = std::get_if<BattleNews>(&effect.what);
                if (news && news->kind == BattleNews::Kind::Shielded)
                    shielded.insert(effect.seat);
                if (news
                    && (news->kind == BattleNews::Kind::Hit
                        || news->kind == BattleNews::Kind::Blocked))
                    QCOMPARE(shielded.erase(effect.seat) == 1,
                             news->kind == BattleNews::Kind::Blocked);
            }
        }
    }

    void anEmptyBarPutsASeatOutAndTheLastTeamWins()
    {
        const Deal deal = dealOf(1);
        BattleMatch match(deal, {.seats = 4, .hasTeams = true}, 1);
        QVERIFY(!match.canAttack(Seat::First, seatAt(2), 0ms));
        QVERIFY(match.apply(Seat::First, Pair{deal.solution[0]}, 1s));
        QVERIFY(match.apply(seatAt(3), Pair{deal.solution[0]}, 5s));
        QCOMPARE(match.advance(30s).size(), 2U);
        QVERIFY(!match.outcome() && !match.mayPlay(Seat::Second));
        QCOMPARE(match.barLeft(Seat::First, 30s), 1s);
        match.advance(1min);
        QCOMPARE(match.outcome()->winner, seatAt(3));
        QCOMPARE(match.standings()[1], Seat::First);
    }
};

QTEST_APPLESS_MAIN(BattleTest)
#include "BattleTest.moc"
