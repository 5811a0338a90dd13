#pragma once

#include "base/Translator.h"
#include "base/WriteQueue.h"
#include "storage/AnalyserOptions.h"
#include "storage/Appearance.h"
#include "storage/GomokuOptions.h"
#include "storage/LinkOptions.h"

#include <QObject>

namespace lian {

enum class GameKind { Link, Gomoku };

constexpr auto namesOf(GameKind)
{
    return std::array{"link", "gomoku"};
}

/// Every choice of the user's, with its default.
struct Preferences
{
    Language language = Language::System;
    ColourScheme colourScheme = ColourScheme::System;
    BoardSkin boardSkin = BoardSkin::Kaya;
    TileSet tileSet = TileSet::Animals;
    Scenery scenery = Scenery::Meadow; ///< Outside the journey.
    bool gentle = false;
    bool animations = true;
    bool music = true;
    bool muted = false;
    int volume = 75; ///< Per cent.
    bool moveNumbers = false;
    bool confirmMoves = false;
    Coaching coaching = Coaching::LowLevels;
    bool threatRows = true; ///< The coach draws threes and fours.
    bool winnableSign = false;

    GameKind lastGame = GameKind::Link;
    LinkOptions link;
    GomokuOptions gomoku;
    int handicap = 0; ///< Black's extra stones, between two people.
    QStringList programs; ///< The Gomocup engines that have been added.
    QStringList recentFiles; ///< The latest first.
    std::optional<gomoku::Rule> assumedRule; ///< For files that name none, once one was chosen.
    QString bookEncoding; ///< Of RenLib books, once one was chosen.
    AnalyserOptions analyser;
    QByteArray analysisColumns; ///< The sizes of the analysis board's panels.
    QByteArray analysisRows;
    QString networkName;
    QString server; ///< The address of the one that was last hosted on.
    bool typedChat = true; ///< It is shown. Quick phrases always are.
    QStringList demosSeen; ///< Of what the journey brings.
    bool knowsLink = false; ///< The first game's introduction is no longer needed.
    bool knowsGomoku = false;
    QByteArray windowGeometry;

    friend bool operator==(const Preferences &, const Preferences &) = default;
};

/// Keeps the Preferences in QSettings. A stored value that makes no sense gives way to its default.
class Settings : public QObject
{
    Q_OBJECT

public:
    static constexpr int version = 1;

    explicit Settings(const QString &iniPath, QObject *parent = nullptr);

    const QString &path() const { return m_path; }
    WriteQueue &writes() { return m_writes; }

    const Preferences &operator*() const { return m_preferences; }
    const Preferences *operator->() const { return &m_preferences; }

    template <typename Value>
    void set(Value Preferences::*field, std::type_identity_t<Value> value)
    {
        Preferences changed = m_preferences;
        changed.*field = std::move(value);
        replace(changed);
    }

signals:
    void changed();

private:
    void replace(const Preferences &preferences);

    const QString m_path;
    Preferences m_preferences;
    WriteQueue m_writes;
};

} // namespace lian
