#pragma once

#include "storage/Settings.h"

#include <QCoreApplication>

namespace lian {

/// What the player's language calls each choice.
class Words
{
    Q_DECLARE_TR_FUNCTIONS(Words)

public:
    static QString name(GameKind game);
    static QString name(Language language);
    static QString name(ColourScheme scheme);
    static QString name(BoardSkin skin);
    static QString name(TileSet set);

    static QString name(Scenery scenery);
    static QString name(LinkStyle style);
    static QString name(link::Preset preset);
    static QString name(Company company);
    static QString name(Difficulty difficulty);
    static QString name(Pace pace);
    static QString name(link::Edge edge);

    static QString name(gomoku::Stone colour);
    static QString name(gomoku::Rule rule);
    static QString name(TakeBackLimit limit);
    static QString name(Coaching coaching);
    /// What wins, in a sentence.
    static QString explain(gomoku::Rule rule);

    static QString cannotOpen(const QString &path, const QString &reason);

    /// "a · b · c", without the empty ones.
    static QString joined(QStringList parts);
};

} // namespace lian
