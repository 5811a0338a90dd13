#include "Files.h"
#include "gomoku/Notation.h"
#include "link/Notation.h"
#include "storage/AssistedDeals.h"
#include "storage/DataFolder.h"
#include "storage/HighScores.h"
#include "storage/LevelDraft.h"
#include "storage/Roster.h"
#include "storage/SavedGomoku.h"
#include "storage/SavedLink.h"
#include "storage/Settings.h"

#include "storage/SavedBattle.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

using namespace lian;
using namespace std::chrono_literals;

// The samples in tests/data/saves stand for what users have on their disks. Never change one: a
// new version of a format gets a new sample.

namespace {

QByteArray sampleBytes(const QString &name)
{
    return test::readFile(LIAN_TEST_DATA "/saves/" + name);
}

QJsonObject sample(const QString &name)
{
    return QJsonDocument::fromJson(sampleBytes(name)).object();
}

QJsonObject with(QJsonObject json, const QString &key, const QJsonValue &value)
{
    json[key] = value;
    return json;
}

template <Stored Value>
void checkRoundTripAndEveryField(const QString &name)
{
    QJsonObject json = sample(name);
    json.remove("version");
    QCOMPARE(Value::fromJson(json).value().toJson(), json);
    for (const QString &key : json.keys())
        QVERIFY2(!Value::fromJson(with(json, key, QJsonValue::Null)), qPrintable(name + ' ' + key));
}

Preferences preferencesFrom(const QByteArray &ini)
{
    const QTemporaryDir dir;
    test::writeFile(dir.filePath("lian.ini"), ini);
    return *Settings(dir.filePath("lian.ini"));
}

} // namespace

class FormatsTest : public QObject
{
    Q_OBJECT

private slots:
    void everyFieldIsKeptAndChecked()
    {
        checkRoundTripAndEveryField<SavedGomoku>("gomoku-v2.json");
        checkRoundTripAndEveryField<SavedLink>("link-v3.json");
        checkRoundTripAndEveryField<SavedBattle>("battle-v1.json");
        checkRoundTripAndEveryField<HighScores>("records-v3.json");
        checkRoundTripAndEveryField<ProfileCard>("profile-v1.json");
        checkRoundTripAndEveryField<LevelDraft>("editor-v2.json");
        checkRoundTripAndEveryField<AssistedDeals>("assisted-v1.json");
    }

    void gomokuVersion1()
    {
        const SavedGomoku saved = SavedGomoku::fromJson(sample("gomoku-v1.json")).value();
        const GomokuMatch match = saved.replay();
        const gomoku::GameState &state = match.steps()[saved.current].state;
        QCOMPARE(gomoku::formatMoves(state.moves(), 13), "g7h8f9c3k11--");
        QCOMPARE(state.colourOf(Seat::First), gomoku::Stone::White);
        QCOMPARE(match.state().outcome()->ending, gomoku::Ending::Resignation);
        QCOMPARE(saved.game.options.players.second.program, "C:/棋/pbrain x.exe");
        QCOMPARE(saved.game.seed, 18446744073709551615U);
    }

    void editorVersion1()
    {
        const LevelDraft draft = LevelDraft::fromJson(sample("editor-v1.json")).value();
        QCOMPARE(draft.layout.name, "小屋");
        QCOMPARE(draft.layout.tileCount(), 3);
        QVERIFY(draft.origin == Origin{"/levels/小屋.link"} && draft.isModified);
    }

    void linkVersion1()
    {
        const SavedLink saved = SavedLink::fromJson(sample("link-v1.json")).value();
        const LinkMatch match = saved.replay();
        QCOMPARE(match.stateAt(saved.current).pairsLeft(), 3);
        QVERIFY(match.state().items() == (link::Items{2, 1, 0}));
        QCOMPARE(match.state().pairsLeft(), 2);
        QCOMPARE(saved.playTime, 4200ms);
    }

    void linkVersion2()
    {
        QJsonObject json = sample("link-v2.json");
        json.remove("version");
        QCOMPARE(SavedLink::fromJson(sample("link-v2.json")).value().toJson(), json);
    }

    void theBombsOfVersion1LeaveTheVerySameBoardsAndScores()
    {
        const SavedLink migrated = SavedLink::fromJson(sample("link-v1-bombs.json")).value();
        for (const SavedLink &saved : {migrated, SavedLink::fromJson(migrated.toJson()).value()}) {
            const LinkMatch match = saved.replay();
            const auto boardOf = [](const std::string &rows) {
                return *link::parseBoard("shift: down\n" + rows);
            };
            QVERIFY(match.stateAt(1).board() == boardOf("1 2 . . 3 3\n4 4 2 1 6 6"));
            QVERIFY(match.stateAt(3).board() == boardOf(". 2 . . . .\n4 4 2 . 6 6"));
            QCOMPARE(saved.current, 2);
            QCOMPARE(match.stateAt(2).score(), 20);
            QCOMPARE(match.stateAt(3).score(), 30);
        }
    }

    void scoresVersion1()
    {
        const QJsonObject json = sample("records-v1.json");
        const HighScores scores = HighScores::fromJson(json).value();
        for (const char *key : {"link", "journey", "gomoku"})
            QCOMPARE(scores.toJson()[key], json[key]);
        QCOMPARE(scores.dailyResults.keys(), QList{QDate(2026, 12, 24)});
        QCOMPARE(scores.dailyStreak({2026, 12, 25}), 1);
        QCOMPARE(scores.dailyStreak({2026, 12, 26}), 0);
    }

    void scoresVersion2()
    {
        const QJsonObject json = sample("records-v2.json");
        const QJsonObject migrated = HighScores::fromJson(json).value().toJson();
        for (const char *key : {"link", "days", "journey", "failures", "gomoku"})
            QCOMPARE(migrated[key], json[key]);
    }

    void loadingReplaysTheRules()
    {
        const QJsonObject gomoku = sample("gomoku-v1.json");
        QJsonArray nodes = gomoku["nodes"].toArray();
        nodes[1] = QJsonArray{1, "g7"};
        QVERIFY(!SavedGomoku::fromJson(with(gomoku, "nodes", nodes)));
        QVERIFY(!SavedGomoku::fromJson(with(gomoku, "current", 99)));

        const QJsonObject link = sample("link-v1.json");
        QJsonArray actions = link["actions"].toArray();
        actions[1] = QJsonObject{{"match", QJsonArray{0, 0, 39, 39}}, {"atMs", 0}};
        QVERIFY(!SavedLink::fromJson(with(link, "actions", actions)));
        QVERIFY(!SavedLink::fromJson(
            with(link, "deal", with(link["deal"].toObject(), "solution", QJsonArray()))));
    }

    void settingsVersion1()
    {
        const QByteArray ini = sampleBytes("settings-v1.ini");
        const Preferences preferences = preferencesFrom(ini);
        QCOMPARE(preferences.language, Language::TraditionalChinese);
        QCOMPARE(preferences.boardSkin, BoardSkin::HighContrast);
        QCOMPARE(preferences.volume, 25);
        QCOMPARE(preferences.link.setup().columns, 12);
        QCOMPARE(preferences.link.setup().shift, link::Shift::SplitVertical);
        QCOMPARE(preferences.gomoku.rules.rule, gomoku::Rule::Renju);
        QCOMPARE(preferences.gomoku.players.first.level, 7);
        QCOMPARE(preferences.gomoku.clock, 10min);
        QCOMPARE(preferences.programs, (QStringList{"/opt/a, b/pbrain-x", "/opt/pbrain-y"}));
        QVERIFY(preferencesFrom("\xef\xbb\xbf" + QByteArray(ini).replace("\n", " \r\n\r\n"))
                == preferences);
    }

    void nonsenseInTheSettingsGivesTheDefaults()
    {
        QVERIFY(preferencesFrom("[view]\nlanguage=klingon\nanimations=perhaps\n[sound]\nvolume=-3\n"
                                "[link]\nrows=3\ncolumns=3\n[gomoku]\nsize=1000\nsecondLevel=0\n"
                                "secondPlayer=program\nclockMinutes=99999999999\n")
                == Preferences());
        QVERIFY(preferencesFrom("\x01\xff[[[\n===") == Preferences());
    }

    void settingsPersistWithoutUndoingAnotherCopys()
    {
        const QTemporaryDir dir;
        test::writeFile(dir.filePath("lian.ini"), "[future]\nkey=kept\n");
        Settings one(dir.filePath("lian.ini"));
        Settings other(one.path());
        one.set(&Preferences::tileSet, TileSet::Mahjong);
        other.set(&Preferences::gomoku, {.rules = {gomoku::Rule::Caro, 19}});
        one.writes().flush();
        other.writes().flush();
        QVERIFY(test::readFile(one.path()).contains("key=kept"));

        const Preferences stored = preferencesFrom(test::readFile(one.path()));
        QCOMPARE(stored.tileSet, TileSet::Mahjong);
        QVERIFY(stored.gomoku == other->gomoku);
    }
};

QTEST_GUILESS_MAIN(FormatsTest)
#include "FormatsTest.moc"
