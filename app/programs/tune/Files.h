#pragma once

#include "programs/tune/Duel.h"
#include "programs/tune/Game.h"

#include <QStringList>

#include <iosfwd>
#include <span>

namespace lian::tune {

// Those with a log write the cause of a failure there.

std::optional<search::network::Weights> readWeights(const QString &path, std::ostream &log);

/// The files have a game a line.
std::optional<std::vector<Game>> readGames(const QStringList &paths, std::ostream &log);

/// Adds games of self-play until the file has that many. The seed decides them all, so a run that
/// was interrupted ends as a whole one does.
bool fillWithGames(const QString &path, const Contender &player, const DuelTerms &terms, int games,
                   std::ostream &log);

/// Writes the side lines of each game.
void writeSideLines(std::span<const Game> games, const Contender &player, const DuelTerms &terms,
                    std::ostream &out);

} // namespace lian::tune
