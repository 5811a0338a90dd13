#include "tune/Fit.h"

#include "search/Tactics.h"
#include "tune/Model.h"

#include <cmath>
#include <ostream>

namespace lian::tune {
namespace {

using namespace search;
using weights::Role;

struct Tally
{
    Model::Term term = 0;
    std::int16_t count = 0;
};

struct ScoreExample
{
    std::vector<Tally> tallies;
    float chance = 0;
};

struct MoveExample
{
    std::vector<std::array<Model::Term, 4>> moves; ///< The one that was played comes first.
};

struct Examples
{
    std::vector<ScoreExample> scores;
    std::vector<MoveExample> moves;
};

std::vector<Tally> talliesOf(const Position &position, const Position &emptyBoard)
{
    std::array<std::int16_t, Shape::count> counts{};
    std::vector<Tally> tallies;
    for (const Stone colour : colours) {
        const Role role = colour == position.mover() ? Role::MoverValue : Role::WaiterValue;
        for (const Cell cell : emptyBoard.freeCells()) {
            ++counts[position.shape(cell, colour).index()];
            --counts[emptyBoard.shape(cell, colour).index()];
        }
        for (const Cell cell : emptyBoard.freeCells()) {
            for (const Shape shape :
                 {position.shape(cell, colour), emptyBoard.shape(cell, colour)}) {
                if (const std::int16_t count = std::exchange(counts[shape.index()], 0); count != 0)
                    tallies.push_back({Model::termFor(role, shape), count});
            }
        }
    }
    const int threats = weights::ofThreats(position.strongestThreat(position.mover()),
                                           position.strongestThreat(position.waiter()));
    tallies.push_back({Model::termFor(threats), 1});
    tallies.shrink_to_fit();
    return tallies;
}

MoveExample moveExample(const Position &position, const CellSet &cells, Cell played)
{
    const bool forced = position.has(position.waiter(), Threat::OpenFour);
    MoveExample example;
    for (const Cell cell : cells) {
        if (position.isForbidden(cell, position.mover()))
            continue;
        const auto nearness = [&](int age) {
            const Point step = pointOf(cell) - pointOf(position.lastMove(age));
            return Model::termFor(weights::ofNearness(age, step));
        };
        example.moves.push_back({Model::termFor(forced ? Role::ForcedAttack : Role::Attack,
                                                position.shape(cell, position.mover())),
                                 Model::termFor(forced ? Role::ForcedDefence : Role::Defence,
                                                position.shape(cell, position.waiter())),
                                 nearness(0), nearness(1)});
        if (cell == played)
            std::swap(example.moves.front(), example.moves.back());
    }
    return example;
}

void addExamples(Examples &examples, const Game &game, weights::Player player,
                 const Evaluation &evaluation)
{
    // The result is the truth but is noisy. The search's score is steady but inherits our errors.
    constexpr double resultShare = 0.25;

    const Setup start(gomoku::Board(), Stone::Black, game.rule);
    const Position emptyBoard(start, evaluation);
    Position position(start, evaluation);
    for (const Game::Turn &turn : game.turns) {
        const Cell played = cellAt(turn.point);
        // The search never asks the evaluation about a five or a plain win.
        if (turn.score && weights::playerFor(game.rule, position.mover()) == player
            && !position.has(position.waiter(), Threat::Five) && !pliesToPlainWin(position)) {
            const double result =
                game.winner == Stone::None ? 0.5 : (game.winner == position.mover() ? 1 : 0);
            const float chance = std::lerp(winningChance(*turn.score), result, resultShare);
            examples.scores.push_back({talliesOf(position, emptyBoard), chance});

            const CellSet cells = forcedReplies(position).value_or(position.nearCells());
            if (!isLoss(*turn.score) && cells.contains(played))
                examples.moves.push_back(moveExample(position, cells, played));
        }
        position.play(played);
    }
}

/// Adds the gradient of the cross-entropy, and returns that.
float learn(Model &model, const ScoreExample &example)
{
    float logit = 0;
    for (const Tally tally : example.tallies)
        logit += model.value(tally.term) * tally.count;
    logit = std::clamp(logit, -30.F, 30.F);
    const float error = 1 / (1 + std::exp(-logit)) - example.chance;
    for (const Tally tally : example.tallies)
        model.addGradient(tally.term, error * tally.count);
    return std::log1p(std::exp(logit)) - example.chance * logit;
}

float learn(Model &model, const MoveExample &example)
{
    std::array<float, cellCount> odds;
    float total = 0;
    for (std::size_t i = 0; i < example.moves.size(); ++i) {
        float logit = 0;
        for (const Model::Term term : example.moves[i])
            logit += model.value(term);
        total += odds[i] = std::exp(logit);
    }
    for (std::size_t i = 0; i < example.moves.size(); ++i) {
        for (const Model::Term term : example.moves[i])
            model.addGradient(term, odds[i] / total - (i == 0 ? 1 : 0));
    }
    return std::log(total / odds[0]);
}

/// Returns the mean loss of the last pass.
template <typename Example>
double train(Model &model, std::vector<Example> &examples, int passes, float rate, Random &random)
{
    constexpr std::size_t batchSize = 512;
    double loss = 0;
    for (int pass = 0; pass < passes; ++pass) {
        random.shuffle(examples);
        loss = 0;
        for (std::size_t i = 0; i < examples.size(); ++i) {
            loss += learn(model, examples[i]) / examples.size();
            if ((i + 1) % batchSize == 0) {
                const float left = 1 - (pass + static_cast<float>(i) / examples.size()) / passes;
                model.step(rate * left * left);
            }
        }
    }
    return loss;
}

} // namespace

weights::Sets fit(std::span<const Game> games, Random &random, std::ostream &log)
{
    const auto evaluation =
        std::make_unique<Evaluation>(gomoku::Rule::Freestyle, weights::fitted());
    weights::Sets sets{};
    for (std::size_t player = 0; player < sets.size(); ++player) {
        Examples examples;
        for (const Game &game : games) {
            if ((game.rule == gomoku::Rule::Renju) == (player > 0))
                addExamples(examples, game, weights::Player(player), *evaluation);
        }
        Model scores(sets.front());
        const double scoreLoss = train(scores, examples.scores, 12, 0.003F, random);
        Model moves(scores.rounded());
        const double moveLoss = train(moves, examples.moves, 4, 0.02F, random);
        sets[player] = moves.rounded();
        log << "Set " << player << ": " << examples.scores.size() << " positions, score loss "
            << scoreLoss << ", move loss " << moveLoss << '\n';
    }
    return sets;
}

void writeSource(std::ostream &out, const weights::Sets &sets)
{
    constexpr std::size_t perLine = 14;
    out << "// Written by `lian-tune fit`, from the engine's games against itself.\n\n"
           "#include \"search/Weights.h\"\n\n"
           "namespace lian::search::weights {\n\n"
           "const Sets &fitted()\n{\n"
           "    // clang-format off\n"
           "    static constexpr Sets sets{{";
    for (const weights::Set &set : sets) {
        out << '{';
        for (std::size_t i = 0; i < set.size(); ++i)
            out << (i % perLine == 0 ? "\n        " : " ") << set[i] << ',';
        out << "\n    }" << (&set == &sets.back() ? "" : ", ");
    }
    out << "}};\n"
           "    // clang-format on\n"
           "    return sets;\n}\n\n"
           "} // namespace lian::search::weights\n";
}

} // namespace lian::tune
