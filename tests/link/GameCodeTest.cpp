#include "link/GameCode.h"
#include "Boards.h"
#include "link/Daily.h"
#include "link/Dealer.h"

#include <QDate>
#include <QTest>

#include <set>

using namespace lian;
using namespace lian::link;

class GameCodeTest : public QObject
{
    Q_OBJECT

private slots:
    void presetsTakeEightCharacters()
    {
        for (const Preset preset : allValues<Preset>()) {
            Setup setup = setupOf(preset);
            setup.shift = Shift::Inward;
            setup.edge = Edge::Closed;
            for (const int seconds : {setup.seconds, 0}) {
                setup.seconds = seconds;
                const GameCode code{setup, shortSeedCount - 1};
                QCOMPARE(encode(code).size(), 9U);
                QCOMPARE(*decode(encode(code)), code);
            }
        }
    }

    void carriesEveryField()
    {
        const Setup largest{40,           40,   800,           maxSeconds,
                            {99, 99, 99}, true, Shift::Inward, Edge::Closed};
        for (const GameCode &code :
             {GameCode{largest, ~0ULL}, GameCode{Setup{1, 2, 0, 4, {5, 6, 7}}, 0},
              GameCode{JourneyLevel{48}, 12345}})
            QCOMPARE(*decode(encode(code)), code);
    }

    void readsCodesAsPeopleTypeThem()
    {
        const GameCode code{setupOf(Preset::Normal), 32 * 10 + 1};
        QString typed = QString::fromStdString(encode(code)).toLower();
        typed.replace(u'0', u'O').replace(u'1', u'l').replace(u'-', u' ').append(u"\r\n");
        QCOMPARE(*decode(typed.toStdString()), code);
        QCOMPARE(decode("2000-0U00").error(), CodeError::BadCharacter);
        QCOMPARE(decode("").error(), CodeError::Mistyped);
    }

    void noticesAWrongCharacterOrASwap()
    {
        std::string good = encode({setupOf(Preset::Hard), 23'456'789});
        std::erase(good, '-');
        for (std::size_t i = 0; i < good.size(); ++i) {
            for (const char c : std::string_view("0123456789ABCDEFGHJKMNPQRSTVWXYZ")) {
                std::string bad = good;
                bad[i] = c;
                QCOMPARE(bool(decode(bad)), bad == good);
            }
            std::string swapped = good;
            std::swap(swapped[i], swapped[i == 0 ? 1 : i - 1]);
            QCOMPARE(bool(decode(swapped)), swapped == good);
        }
    }

    void tellsANewerCodeFromAMistypedOne()
    {
        int newer = 0;
        for (const char check : std::string_view("0123456789ABCDEFGHJKMNPQRSTVWXYZ"))
            newer +=
                decode(std::string("8000-000") + check).error() == CodeError::NewerVersion ? 1 : 0;
        QCOMPARE(newer, 1);
    }

    void dailyGamesVaryAndCanBeDealt()
    {
        std::set<Shift> shifts;
        std::set<int> sizes;
        for (QDate date(2028, 2, 22); date < QDate(2028, 3, 6); date = date.addDays(1)) {
            const Daily daily = dailyGame(date.year(), date.month(), date.day());
            QVERIFY(daily.setup.kinds <= faceCount);
            QVERIFY(deal(layoutOf(daily.setup), daily.seed));
            shifts.insert(daily.setup.shift);
            sizes.insert(daily.setup.rows * daily.setup.columns);
        }
        QCOMPARE(shifts.size(), 13U);
        QVERIFY(sizes.size() > 2);
    }
};

QTEST_APPLESS_MAIN(GameCodeTest)
#include "GameCodeTest.moc"
