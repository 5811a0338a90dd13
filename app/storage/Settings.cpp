#include "storage/Settings.h"

#include "base/FileLock.h"
#include "base/Json.h"
#include "gomoku/Handicap.h"

#include "text/BattleMaps.h"
#include <QSettings>
#include <QTemporaryDir>

namespace lian {
namespace {

/// The one list of keys, for reading and for writing. Numbers come with their range.
template <typename Visitor>
void visitFields(Preferences &p, Visitor &field)
{
    field("view/language", p.language);
    field("view/colourScheme", p.colourScheme);
    field("view/boardSkin", p.boardSkin);
    field("view/tileSet", p.tileSet);
    field("view/scenery", p.scenery);
    field("view/gentle", p.gentle);
    field("view/animations", p.animations);
    field("view/geometry", p.windowGeometry);
    field("view/lastGame", p.lastGame);
    field("files/recent", p.recentFiles);
    field("files/assumedRule", p.assumedRule);
    field("files/bookEncoding", p.bookEncoding);
    field("analysis/lines", p.analyser.lines, 1, AnalyserOptions::maxLines);
    field("analysis/threads", p.analyser.threads, 1, AnalyserOptions::maxThreads);
    field("analysis/megabytes", p.analyser.megabytes, AnalyserOptions::minMegabytes,
          AnalyserOptions::maxMegabytes);
    field("analysis/unlimited", p.analyser.isUnlimited);
    field("analysis/program", p.analyser.program);
    field("analysis/columns", p.analysisColumns);
    field("analysis/rows", p.analysisRows);
    field("network/name", p.networkName);
    field("network/server", p.server);
    field("network/typedChat", p.typedChat);
    field("sound/muted", p.muted);
    field("sound/music", p.music);
    field("sound/volume", p.volume, 1, 100);

    field("link/introduced", p.knowsLink);
    field("link/demosSeen", p.demosSeen);
    field("link/style", p.link.style);
    field("link/marathon", p.link.marathon);
    field("battle/rivals", p.link.battle.rivals, 1, LinkTerms::maxSeats - 1);
    field("battle/strength", p.link.battle.strength);
    field("battle/teams", p.link.battle.hasTeams);
    field("battle/items", p.link.battle.hasItems);
    field("battle/map", p.link.battle.map, 0, BattleMaps::count);
    field("link/company", p.link.company);
    field("link/winnableSign", p.winnableSign);
    field("link/difficulty", p.link.difficulty);
    field("link/pace", p.link.pace);
    field("link/shift", p.link.shift);
    field("link/edge", p.link.edge);
    field("link/rows", p.link.custom.rows, LinkOptions::minSide, link::maxSide);
    field("link/columns", p.link.custom.columns, LinkOptions::minSide, link::maxSide);
    field("link/kinds", p.link.custom.kinds, 1, link::faceCount);
    field("link/seconds", p.link.custom.seconds, LinkOptions::minSeconds, link::maxSeconds);
    field("link/hints", p.link.custom.items.hints, 0, link::maxItems);
    field("link/shuffles", p.link.custom.items.shuffles, 0, link::maxItems);
    field("link/bombs", p.link.custom.items.bombs, 0, link::maxItems);

    field("gomoku/introduced", p.knowsGomoku);
    field("gomoku/moveNumbers", p.moveNumbers);
    field("gomoku/confirmMoves", p.confirmMoves);
    field("gomoku/coaching", p.coaching);
    field("gomoku/threatRows", p.threatRows);
    field("gomoku/handicap", p.handicap, 0, gomoku::maxHandicap);
    field("gomoku/programs", p.programs);
    field("gomoku/rule", p.gomoku.rules.rule);
    field("gomoku/size", p.gomoku.rules.size, gomoku::Board::minSize, gomoku::Board::maxSize);
    field("gomoku/opening", p.gomoku.rules.opening);
    field("gomoku/clockMinutes", p.gomoku.clock, 0, GomokuTerms::maxClock);
    field("gomoku/incrementSeconds", p.gomoku.increment, 0, GomokuTerms::maxIncrement);
    field("gomoku/programMoveSeconds", p.gomoku.programMoveTime, 1,
          GomokuOptions::maxProgramMoveTime);
    field("gomoku/strict", p.gomoku.isStrict);
    field("gomoku/takeBacks", p.gomoku.takeBacks);
    for (const Seat seat : allValues<Seat>()) {
        const QString group = "gomoku/" + nameString(seat);
        PlayerSpec &player = p.gomoku.players[seat];
        field(group + "Player", player.kind);
        field(group + "Level", player.level, PlayerSpec::minLevel, PlayerSpec::maxLevel);
        field(group + "Program", player.program);
        field(group + "Adapts", player.adapts);
    }
}

/// Leaves a field as it is unless the store has a sensible value for it.
struct Reader
{
    const QSettings &store;

    QString text(const QString &key) const { return store.value(key).toString().trimmed(); }

    template <NamedEnum Enum>
    void operator()(const QString &key, Enum &value) const
    {
        value = fromName<Enum>(text(key).toStdString()).value_or(value);
    }

    template <NamedEnum Enum>
    void operator()(const QString &key, std::optional<Enum> &value) const
    {
        value = fromName<Enum>(text(key).toStdString());
    }

    template <typename Number>
    void operator()(const QString &key, Number &value, int min, Number max) const
    {
        bool isNumber = false;
        const int number = text(key).toInt(&isNumber);
        if (isNumber && number >= min && Number(number) <= max)
            value = Number(number);
    }

    void operator()(const QString &key, bool &value) const
    {
        const QString word = text(key).toLower();
        if (word == "true" || word == "false")
            value = word == "true";
    }

    void operator()(const QString &key, QString &value) const
    {
        value = store.value(key).toString();
    }
    void operator()(const QString &key, QStringList &value) const
    {
        value = store.value(key).toStringList();
        value.removeAll(QString());
    }
    void operator()(const QString &key, QByteArray &value) const
    {
        value = QByteArray::fromBase64(text(key).toLatin1());
    }
};

struct Writer
{
    QVariantMap values;

    template <typename Number>
    void operator()(const QString &key, Number value, int, Number)
    {
        values[key] = static_cast<int>(value / Number(1));
    }

    template <NamedEnum Enum>
    void operator()(const QString &key, const std::optional<Enum> &value)
    {
        values[key] = value ? nameString(*value) : QString();
    }

    template <typename Value>
    void operator()(const QString &key, const Value &value)
    {
        if constexpr (NamedEnum<Value>)
            values[key] = nameString(value);
        else if constexpr (std::is_same_v<Value, QByteArray>)
            values[key] = QString::fromLatin1(value.toBase64());
        else
            values[key] = value;
    }
};

QVariantMap valuesOf(Preferences preferences)
{
    Writer writer;
    visitFields(preferences, writer);
    return writer.values;
}

QVariantMap differences(const Preferences &before, const Preferences &after)
{
    const QVariantMap old = valuesOf(before);
    QVariantMap changed = valuesOf(after);
    changed.removeIf([&old](QVariantMap::iterator entry) { return *entry == old[entry.key()]; });
    return changed;
}

/// QSettings cuts its file short on a full disk, so it writes a scratch file, which is checked.
WriteError mergeInto(const QString &path, const QVariantMap &changes)
{
    const QTemporaryDir scratch(path + ".XXXXXX");
    if (!scratch.isValid())
        return scratch.errorString();

    const QSettings old(path, QSettings::IniFormat);
    QSettings merged(scratch.filePath("merged"), QSettings::IniFormat);
    for (const QString &key : old.allKeys())
        merged.setValue(key, old.value(key));
    for (const auto [key, value] : changes.asKeyValueRange())
        merged.setValue(key, value);
    merged.setValue("version", std::max(old.value("version").toInt(), Settings::version));
    merged.sync();

    // Under another name, or QSettings would answer from its memory.
    QFile written(merged.fileName());
    const bool isThere =
        written.rename(scratch.filePath("written")) && written.open(QIODevice::ReadOnly);
    const QByteArray bytes = isThere ? written.readAll() : QByteArray();
    if (old.status() == QSettings::AccessError || !bytes.endsWith('\n')
        || QSettings(written.fileName(), QSettings::IniFormat).allKeys() != merged.allKeys())
        return Settings::tr("the settings could not be written whole");
    return writeSafely(path, bytes);
}

/// Values that are each in range can still make no sense together.
void reconcile(Preferences &preferences)
{
    if (!isPlayable(preferences.link.custom))
        preferences.link.custom = LinkOptions().custom;
    if (!preferences.gomoku.rules.isPlayable())
        preferences.gomoku.rules.opening = gomoku::Opening::Free;
    for (const Seat seat : allValues<Seat>()) {
        PlayerSpec &player = preferences.gomoku.players[seat];
        if (player.kind == PlayerKind::Remote
            || (player.kind == PlayerKind::Program && player.program.isEmpty()))
            player.kind = PlayerKind::Computer;
    }
}

} // namespace

Settings::Settings(const QString &iniPath, QObject *parent)
    : QObject(parent)
    , m_path(iniPath)
{
    const QSettings store(iniPath, QSettings::IniFormat);
    const Reader reader{store};
    visitFields(m_preferences, reader);
    reconcile(m_preferences);
}

void Settings::replace(const Preferences &preferences)
{
    if (preferences == m_preferences)
        return;
    // Only what differs is written, which leaves alone what another running copy has changed.
    const Preferences before = std::exchange(m_preferences, preferences);
    m_writes.append(m_path, [path = m_path, before, preferences] {
        QDir().mkpath(QFileInfo(path).path());
        return whileLocked(path, [&] {
            return mergeInto(
                path, differences(QFile::exists(path) ? before : Preferences(), preferences));
        });
    });
    emit changed();
}

} // namespace lian
