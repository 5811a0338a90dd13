#include "ui/link/LinkTitles.h"

#include "core/Names.h"
#include "text/Journey.h"
#include "text/LinkText.h"
#include "ui/frame/Words.h"
#include "ui/kit/Controls.h"

namespace lian {
namespace {

std::optional<link::Setup> setupOfCode(const QString &code)
{
    const auto decoded = link::decode(code.toStdString());
    const auto *setup = decoded ? std::get_if<link::Setup>(&decoded->game) : nullptr;
    return setup ? std::optional(*setup) : std::nullopt;
}

} // namespace

QString LinkTitles::title(const LinkRecipe &recipe)
{
    QString name = QString::fromStdString(recipe.layout.name).left(longestName);
    switch (recipe.mode) {
    case LinkMode::Classic:
        return classic(setupOfCode(recipe.code).value_or(link::Setup()), recipe.isGentle);
    case LinkMode::Journey:
        return journeyLevel(recipe.level);
    case LinkMode::Daily:
        return Words::joined({tr("Daily board"), recipe.date.toString(Qt::ISODate)});
    case LinkMode::Trial:
        return Words::joined({tr("Trial"), name});
    case LinkMode::Turns:
        return tr("Two by turns");
    case LinkMode::Marathon:
        return Words::joined(
            {Words::name(LinkStyle::Marathon), tr("Board %1").arg(recipe.run->cleared + 1)});
    case LinkMode::File:
        break;
    }
    return name;
}

QString LinkTitles::variations(link::Shift shift, link::Edge edge)
{
    return Words::joined(
        {shift == link::Shift::None ? QString() : tr("Shift: %1").arg(LinkText::name(shift)),
         edge == link::Edge::Open ? QString() : Words::name(edge)});
}

QString LinkTitles::ranking(const QString &key)
{
    const auto mode = fromName<LinkMode>(key.section(u':', 0, 0).toStdString());
    const QString detail = key.section(u':', 1);
    if (mode == LinkMode::Daily)
        return tr("Daily board");
    if (const auto preset = fromName<link::Preset>(detail.toStdString());
        preset && mode == LinkMode::Marathon)
        return Words::joined({Words::name(LinkStyle::Marathon), Words::name(*preset)});
    if (mode == LinkMode::Journey && detail.toInt() >= 1 && detail.toInt() <= Journey::levelCount())
        return journeyLevel(detail.toInt());
    const std::optional<link::Setup> setup = setupOfCode(detail);
    if (mode != LinkMode::Classic || !setup)
        return detail.left(longestName);
    const bool isCustom = difficultyOf(*setup) == Difficulty::Custom;
    return Words::joined(
        {classic(*setup, false), isCustom ? tr("%n kind(s)", nullptr, setup->kinds) : QString(),
         isCustom && setup->seconds > 0 ? clockText(std::chrono::seconds(setup->seconds))
                                        : QString(),
         variations(setup->shift, setup->edge)});
}

QString LinkTitles::journeyLevel(int level)
{
    return Words::joined({tr("Level %1").arg(level), Journey::name(level)});
}

QString LinkTitles::streak(int days)
{
    return tr("%n day(s) in a row", nullptr, days);
}

QString LinkTitles::dailyResult(const LinkResult &result, bool isGentle)
{
    return Words::joined({tr("%n point(s)", nullptr, result.score),
                          isGentle ? QString() : clockText(result.time),
                          result.isAssisted ? tr("assisted") : QString()});
}

QString LinkTitles::dailyReport(const HighScores &scores, QDate board, QDate today, bool isGentle)
{
    const LinkRecipe recipe = LinkRecipe::daily(board);
    QStringList lines{Words::joined({"Lian 连", title(recipe)}),
                      "🏆 " + dailyResult(scores.dailyResults[board], isGentle)};
    if (const int days = scores.dailyStreak(today); days > 1)
        lines << "🔥 " + streak(days);
    lines << tr("Game code %1").arg(recipe.code);
    return lines.join(u'\n');
}

QString LinkTitles::classic(const link::Setup &setup, bool isGentle)
{
    const Difficulty difficulty = difficultyOf(setup);
    return Words::joined(
        {difficulty == Difficulty::Custom
             ? QStringLiteral("%1×%2").arg(setup.rows).arg(setup.columns)
             : Words::name(difficulty),
         Words::name(setup.seconds > 0 && !isGentle ? Pace::Timed : Pace::Relaxed)});
}

} // namespace lian
