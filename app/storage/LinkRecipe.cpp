#include "storage/LinkRecipe.h"

#include "base/Json.h"
#include "base/Typed.h"
#include "link/Daily.h"
#include "text/Journey.h"
#include "text/LinkText.h"

namespace lian {
namespace {

QString codeText(const link::GameCode &code)
{
    return QString::fromStdString(link::encode(code));
}

} // namespace

LinkRecipe LinkRecipe::classic(const link::Setup &setup, std::uint64_t seed)
{
    return {LinkMode::Classic, link::layoutOf(setup), seed, codeText({setup, seed})};
}

LinkRecipe LinkRecipe::journey(int level, std::uint64_t seed)
{
    return {LinkMode::Journey, Journey::layout(level), seed,
            codeText({link::JourneyLevel{level}, seed}), level};
}

LinkRecipe LinkRecipe::daily(QDate date)
{
    const link::Daily game = link::dailyGame(date.year(), date.month(), date.day());
    LinkRecipe recipe = classic(game.setup, game.seed);
    recipe.mode = LinkMode::Daily;
    recipe.date = date;
    return recipe;
}

LinkRecipe LinkRecipe::marathon(const link::Marathon &run, std::uint64_t seed)
{
    return {.mode = LinkMode::Marathon, .layout = run.layout(), .seed = seed, .run = run};
}

Result<LinkRecipe, QString> LinkRecipe::fromCode(const QString &code)
{
    const auto decoded = link::decode(asTyped(code).toStdString());
    if (!decoded)
        return LinkText::describe(decoded.error());
    if (const auto *setup = std::get_if<link::Setup>(&decoded->game))
        return classic(*setup, decoded->seed);
    const int level = std::get<link::JourneyLevel>(decoded->game).number;
    if (level > Journey::levelCount())
        return LinkText::describe(link::CodeError::NewerVersion);
    return journey(level, decoded->seed);
}

LinkTrack LinkRecipe::track() const
{
    if (mode == LinkMode::Journey)
        return LinkTrack::Journey;
    if (mode == LinkMode::Marathon)
        return LinkTrack::Marathon;
    return mode == LinkMode::Daily ? LinkTrack::Daily : LinkTrack::Classic;
}

LinkRecipe LinkRecipe::withSeed(std::uint64_t newSeed) const
{
    LinkRecipe recipe = *this;
    if (mode == LinkMode::Daily)
        return recipe;
    recipe.seed = newSeed;
    if (const auto decoded = link::decode(code.toStdString()))
        recipe.code = codeText({decoded->game, newSeed});
    return recipe;
}

QString LinkRecipe::rankingKey() const
{
    const QString prefix = nameString(mode) + u':';
    switch (mode) {
    case LinkMode::Classic:
        return prefix + withSeed(0).code;
    case LinkMode::Journey:
        return prefix + QString::number(level);
    case LinkMode::Daily:
        return nameString(mode);
    case LinkMode::File:
        return prefix + QString::fromStdString(layout.name);
    case LinkMode::Marathon:
        return prefix + nameString(run->difficulty);
    case LinkMode::Trial:
    case LinkMode::Turns:
        break;
    }
    return {};
}

} // namespace lian
