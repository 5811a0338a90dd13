// The inner loops of Kernels.h, written once for vectors of any width. Kernels.cpp includes this in
// one namespace for each set of instructions, after the vector types and their operations, and with
// LIAN_TARGET as the attribute that lets a function use them.

inline constexpr int lanes = sizeof(Vector) / sizeof(std::int16_t);
inline constexpr int cellParts = cellWidth / lanes;
inline constexpr int hiddenParts = hiddenWidth / lanes;

LIAN_TARGET inline Vector partOf(const std::int16_t *numbers, int part)
{
    return load(numbers + part * lanes);
}

LIAN_TARGET inline Vector clamped(Vector numbers, std::int16_t lowest, std::int16_t highest)
{
    return lesser(greater(numbers, repeated(lowest)), repeated(highest));
}

LIAN_TARGET inline Vector clipped(Vector features)
{
    return clamped(features, 0, highestFeature);
}

/// Sets rowsAtOnce outputs to the products of the inputs and their rows, scaled down.
template <int Shift, int Inputs>
LIAN_TARGET inline void multiply(const std::int16_t *weights, const Numbers<Inputs> &inputs,
                                 Vector *outputs)
{
    constexpr int parts = 2 * rowsAtOnce / lanes;
    Sums sums[parts]{};
    // Unrolled any further, it pushes the rest of the search out of the cache of decoded
    // instructions.
#pragma GCC unroll 2
    for (int input = 0; input < Inputs; input += 2) {
        const Vector pair = repeatedPair(&inputs[input]);
        for (int part = 0; part < parts; ++part)
            sums[part] = withProducts(sums[part], pair, partOf(weights + input * rowsAtOnce, part));
    }
    for (int part = 0; part < parts / 2; ++part)
        outputs[part] = narrowed<Shift>(sums[2 * part], sums[2 * part + 1]);
}

LIAN_TARGET inline void update(const Network &network, Cells &cells, const Ply &last, Ply &next)
{
    // Local copies cannot be changed by the stores, and so stay in registers.
    Features *const stack = cells.stack;
    Change *const changes = cells.changes;
    const Features *const sights = network.sights.data();
    const SightTable &table = network.sightTable;
    const Cell move = next.move;
    const SightKey *const added = keysOfStone(next.colour);

    // The rows are looked up first, so that the processor fetches many at once.
    std::array<Sight, mostChanges> newSights;
    const unsigned first = last.slotsEnd;
    unsigned count = 0;
    for (Star rest = freeInSight(&cells.views[move * directionCount]); !rest.isEmpty(); ++count) {
        const Star::Ray &ray = rest.takeOne();
        const unsigned cell = move + ray.step;
        const unsigned place = cell * directionCount + ray.direction;
        View &view = cells.views[place];
        Change &change = changes[first + count];
        change.place = place;
        change.slot = std::exchange(cells.slotOf[cell], first + count);
        change.view = view;
        view.key |= added[ray.offset];
        newSights[count] = view.sight = table.atKey(view.key);
    }
    next.slotsEnd = static_cast<int>(first + count);

    Vector sums[cellParts];
    for (int part = 0; part < cellParts; ++part) {
        sums[part] = minus(partOf(last.pooled.data(), part),
                           clipped(partOf(stack[cells.slotOf[move]].data(), part)));
    }
    for (unsigned i = 0; i < count; ++i) {
        const Change change = changes[first + i];
        const std::int16_t *const to = sights[newSights[i]].data();
        for (int part = 0; part < cellParts; ++part) {
            const Vector before = partOf(stack[change.slot].data(), part);
            const Vector after = plus(minus(before, partOf(sights[change.view.sight].data(), part)),
                                      partOf(to, part));
            store(&stack[first + i][part * lanes], after);
            sums[part] = plus(sums[part], minus(clipped(after), clipped(before)));
        }
    }
    for (int part = 0; part < cellParts; ++part)
        store(&next.pooled[part * lanes], sums[part]);
}

LIAN_TARGET inline void judge(const Network &network, const Position &position, Ply &ply)
{
    const std::int16_t *weights = network.weights;
    Features inputs;
    for (int part = 0; part < cellParts; ++part) {
        store(&inputs[(part * lanes + viewStart(position.mover())) % cellWidth],
              lesserUnsigned(partOf(ply.pooled.data(), part), repeated(highestPooled)));
    }

    Vector layer[hiddenParts];
    Sums doubt{};
    multiply<shiftFor<pooledUnit * factorUnit / hiddenUnit>>(network.first.data(), inputs, layer);
    for (int part = 0; part < hiddenParts; ++part) {
        const Vector bias = plus(partOf(weights + blocks::players.row(playerOf(position)), part),
                                 partOf(weights + blocks::sizes.row(sizeOf(position)), part));
        const Vector hidden = clamped(saturatedPlus(layer[part], bias), 0, highestHidden);
        store(&ply.hidden[part * lanes], hidden);
        doubt = withProducts(doubt, hidden, partOf(weights + blocks::doubt.row(0), part));
    }

    Sums score{};
    multiply<shiftFor<factorUnit>>(network.second.data(), ply.hidden, layer);
    for (int part = 0; part < hiddenParts; ++part) {
        const Vector bias = partOf(weights + blocks::secondBias.start, part);
        const Vector second = clamped(saturatedPlus(layer[part], bias), 0, highestHidden);
        score = withProducts(score, second, partOf(weights + blocks::value.start, part));
        doubt = withProducts(doubt, second, partOf(weights + blocks::doubt.row(1), part));
    }
    const int doubtBias = weights[blocks::doubtBias.start] * hiddenUnit;
    ply.estimate = {std::clamp(scoreOf<factorUnit>(total(score)), -maxEstimate, maxEstimate),
                    std::clamp(scoreOf<factorUnit>(total(doubt) + doubtBias), 0, highestDoubt)};
}

LIAN_TARGET inline void rank(const Network &network, const Position &position, const Cells &cells,
                             const Ply &ply, std::span<RankedMove> moves)
{
    // The layer gives the mover's view first, and the features have Black's.
    static_assert(viewWidth == rowsAtOnce);
    const std::int16_t *const biases =
        network.weights + blocks::policyBias.row(threatsOf(position));
    Vector factors[cellParts];
    for (int view = 0; view < 2; ++view) {
        const int row = (view * viewWidth + viewStart(position.mover())) % cellWidth;
        Vector *const own = factors + view * cellParts / 2;
        multiply<shiftFor<factorUnit>>(&network.policy[row * hiddenWidth], ply.hidden, own);
        for (int part = 0; part < cellParts / 2; ++part) {
            const Vector bias = partOf(biases + row, part);
            own[part] = clamped(saturatedPlus(own[part], bias), -highestFactor, highestFactor);
        }
    }

    const Features *const stack = cells.stack;
    const std::int16_t *const fromLast = network.stepsFrom(position.lastMove(0), 0);
    const std::int16_t *const fromEarlier = network.stepsFrom(position.lastMove(1), 1);
    const std::int16_t *const threats =
        network.weights + blocks::moveThreats.row(playerOf(position));
    for (RankedMove &move : moves) {
        const Cell cell = move.cell();
        Sums sums{};
        for (int part = 0; part < cellParts; ++part)
            sums = withProducts(sums, clipped(partOf(stack[cells.slotOf[cell]].data(), part)),
                                factors[part]);
        move.raise(scoreOf<featureUnit>(total(sums)) + threats[threatsOfMove(position, cell)]
                   + fromLast[cell] + fromEarlier[cell]);
    }
}

LIAN_TARGET inline RankedMove bestBelow(std::span<const RankedMove> moves, RankedMove limit)
{
    // In unsigned numbers the moves above the limit are the furthest below it, and a plain minimum
    // lets the compiler use vector instructions.
    const unsigned highest = limit.key() - 1;
    unsigned least = std::numeric_limits<unsigned>::max();
    for (const RankedMove &move : moves)
        least = std::min(least, highest - move.key());
    return RankedMove::ofKey(static_cast<int>(highest - least));
}

inline constexpr Kernels kernels{update, judge, rank, bestBelow};
