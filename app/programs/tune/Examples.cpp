#include "programs/tune/Examples.h"

#include "core/Names.h"
#include "search/FourSolver.h"
#include "search/Tactics.h"
#include "search/network/Layout.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <ostream>
#include <ranges>

namespace lian::tune {
namespace {

using namespace search;
using namespace search::network;

using Numbers = std::vector<std::int16_t>;

constexpr std::size_t batchSize = 256;
constexpr int chanceUnit = 10'000;
constexpr int none = -1;

/// The mover's chance before each turn: the search's opinion, mixed with what the following
/// searches found and, in the end, with the result, if there is one. A stone with no score breaks
/// that chain.
std::vector<std::optional<float>> chancesIn(const Game &game)
{
    constexpr float hindsight = 0.8F;

    const int count = static_cast<int>(game.turns.size());
    std::vector<std::optional<float>> chances(count);
    std::optional<float> later;
    if (game.winner != Stone::None)
        later = game.winner == Game::colourAt(count) ? 1 : 0;
    else if (count >= Game::longest(game.size))
        later = 0.5F;
    for (int ply = count - 1; ply >= 0; --ply) {
        if (const auto score = game.turns[ply].score) {
            const auto own = static_cast<float>(winningChance(*score));
            chances[ply] = later && !isProven(*score) ? std::lerp(own, 1 - *later, hindsight) : own;
        }
        later = chances[ply];
    }
    return chances;
}

void append(Numbers &numbers, std::initializer_list<int> more)
{
    numbers.insert(numbers.end(), more.begin(), more.end());
}

void write(const Numbers &numbers, std::ostream &out)
{
    const auto count = static_cast<std::int32_t>(numbers.size());
    out.write(reinterpret_cast<const char *>(&count), sizeof count);
    out.write(reinterpret_cast<const char *>(numbers.data()), count * sizeof numbers[0]);
}

void writeLayout(std::ostream &out)
{
    QJsonArray all;
    for (const Block &block : blocks::all) {
        all.append(QJsonObject{{"name", block.name},
                               {"rows", block.rows},
                               {"width", block.width},
                               {"unit", block.unit}});
    }
    const QJsonObject layout{{"blocks", all},
                             {"weight_limit", weightLimit},
                             {"highest_feature", double{highestFeature} / featureUnit},
                             {"pooled_share", double{featureUnit} / pooledUnit},
                             {"highest_pooled", double{highestPooled} / pooledUnit},
                             {"highest_hidden", double{highestHidden} / hiddenUnit},
                             {"highest_factor", double{highestFactor} / hiddenUnit},
                             {"highest_doubt", double{highestDoubt} / scorePerLogit},
                             {"score_per_logit", scorePerLogit},
                             {"chance_unit", chanceUnit}};
    out << QJsonDocument(layout).toJson(QJsonDocument::Compact).toStdString() << '\n';
}

/// For each sight, what stands on its eight cells.
Numbers cellsOfSights()
{
    Numbers cells;
    for (int sight = 0; sight < sightCount; ++sight) {
        const SightKey key = sightKeyOf(SightTable::instance().example(sight));
        for (int cell = 0; cell < 2 * sightReach; ++cell)
            append(cells, {key >> (2 * cell) & 3});
    }
    return cells;
}

bool winsByFours(Position &position)
{
    const Limits limits{.nodes = 1000};
    Budget budget(limits);
    return FourSolver(position, budget, 0).search(0) == FourSolver::Outcome::Win;
}

/// An example as the trainer reads it.
struct Record
{
    static constexpr int numbersOfCell = 6;

    Numbers position;
    Numbers cells; ///< Those that see a stone or could have been played.
};

Record recordOf(const Game &game, const Example &example)
{
    gomoku::Board board(game.size);
    for (int ply = 0; ply < example.ply; ++ply)
        board.set(game.turns[ply].point, Game::colourAt(ply));
    Position position({board, Game::colourAt(example.ply), game.rule});
    const Lines lines(board);
    const Game::Turn &turn = game.turns[example.ply];
    const CellSet choices = forcedReplies(position).value_or(position.nearCells());
    const SightTable &table = SightTable::instance();

    Record record;
    int chosen = none;
    for (const Cell cell : position.freeCells()) {
        const bool isChoice =
            choices.contains(cell) && !position.isForbidden(cell, position.mover());
        std::array<Sight, directionCount> sights{};
        for (int direction = 0; direction < directionCount; ++direction)
            sights[direction] = table.at(lines.window(cell, direction));
        if (!isChoice && std::ranges::none_of(sights, [&](Sight s) { return table.hasStone(s); }))
            continue;
        // When every move loses, the one played teaches nothing.
        if (isChoice && cell == cellAt(turn.point) && !isLoss(*turn.score))
            chosen = static_cast<int>(record.cells.size()) / Record::numbersOfCell;
        const auto step = [&](int age) {
            return indexOfStep(pointOf(cell) - game.turns[example.ply - 1 - age].point);
        };
        const int move = (step(0) * blocks::stepCount + step(1)) * blocks::threatPairs
                         + threatsOfMove(position, cell);
        append(record.cells,
               {sights[0], sights[1], sights[2], sights[3], cell, isChoice ? move : none});
    }
    // The search finds a run of fours itself, and asks for the score only where there is none.
    const int chance = winsByFours(position) ? none : static_cast<int>(example.chance * chanceUnit);
    append(record.position,
           {chosen, chance, threatsOf(position), sizeOf(position), example.game, example.ply});
    return record;
}

/// The cells of each are padded to the same number, with some that see nothing.
void writeBatch(std::span<const Record> records, std::ostream &out)
{
    const Sight empty = SightTable::instance().at(0);
    Numbers positions;
    Numbers cells;
    for (const Record &record : records) {
        positions.insert(positions.end(), record.position.begin(), record.position.end());
        const std::size_t end = cells.size() + records.back().cells.size();
        cells.insert(cells.end(), record.cells.begin(), record.cells.end());
        while (cells.size() < end)
            append(cells, {empty, empty, empty, empty, noCell, none});
    }
    write(positions, out);
    write(cells, out);
}

/// Positions with about as many cells go together, so that little of a batch is padding.
void writeBatches(std::span<const Game> games, std::span<const Example> examples, std::ostream &out)
{
    constexpr std::size_t sortedAtOnce = 32 * batchSize;
    for (std::size_t first = 0; first < examples.size(); first += sortedAtOnce) {
        std::vector<Record> records;
        for (const Example &example : examples.subspan(first) | std::views::take(sortedAtOnce))
            records.push_back(recordOf(games[example.game], example));
        std::ranges::stable_sort(records, {}, [](const Record &r) { return r.cells.size(); });
        for (std::size_t i = 0; i < records.size(); i += batchSize)
            writeBatch(std::span(records).subspan(i, std::min(batchSize, records.size() - i)), out);
    }
}

/// For each sight and view, the rows that add up to it, counted from the first of all weights.
Numbers rowsOfSights(gomoku::Rule rule, Stone mover)
{
    Numbers rows;
    for (int sight = 0; sight < sightCount; ++sight) {
        for (const Stone viewer : {mover, opposite(mover)}) {
            const std::size_t end = rows.size() + mostRowsOfSight;
            forEachRowOfSight(sight, rule, viewer,
                              [&](int row) { append(rows, {row / viewWidth}); });
            rows.resize(end, none);
        }
    }
    return rows;
}

} // namespace

std::vector<Example> examplesOf(std::span<const Game> games)
{
    std::vector<Example> examples;
    for (int index = 0; const Game &game : games) {
        const std::vector<std::optional<float>> chances = chancesIn(game);
        Position position({gomoku::Board(game.size), Stone::Black, game.rule});
        for (int ply = 0; const Game::Turn &turn : game.turns) {
            if (chances[ply] && !pliesToPlainWin(position)
                && !position.has(position.waiter(), Threat::Five))
                examples.push_back({index, ply, *chances[ply]});
            position.play(cellAt(turn.point));
            ++ply;
        }
        ++index;
    }
    return examples;
}

void writeExamples(std::span<const Game> games, Random &random, std::ostream &out)
{
    writeLayout(out);
    write(cellsOfSights(), out);
    std::vector<Example> examples = examplesOf(games);
    random.shuffle(examples);
    for (const gomoku::Rule rule : allValues<gomoku::Rule>()) {
        for (const Stone mover : colours) {
            std::vector<Example> group;
            std::ranges::copy_if(examples, std::back_inserter(group), [&](const Example &example) {
                return games[example.game].rule == rule && Game::colourAt(example.ply) == mover;
            });
            write({static_cast<std::int16_t>(playerFor(rule, mover))}, out);
            write(rowsOfSights(rule, mover), out);
            writeBatches(games, group, out);
            write({}, out);
        }
    }
}

} // namespace lian::tune
