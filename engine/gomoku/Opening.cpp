#include "gomoku/Opening.h"

namespace lian::gomoku {
namespace {

constexpr OpeningStep stoneWithin(Stone actor, int reach)
{
    return {.actor = actor, .task = Task::LayOut, .zone = {.farthest = reach}};
}

constexpr OpeningStep stoneBeyond(Stone actor, int reach)
{
    return {.actor = actor, .task = Task::LayOut, .zone = {.nearest = reach + 1}};
}

} // namespace

const Procedure &procedureOf(Opening opening)
{
    using enum Task;
    using Step = OpeningStep;
    constexpr Stone black = Stone::Black;
    constexpr Stone white = Stone::White;
    constexpr Step first = stoneWithin(black, 0);
    constexpr Step second = stoneWithin(black, 1);
    constexpr Step third = stoneWithin(black, 2);
    constexpr Step whiteAnywhere{white, LayOut};
    constexpr Step pick{.actor = white, .task = Pick, .isLast = true};
    constexpr int asDeclared = 0;

    static constexpr std::array swap{Step{black, LayOut}, Step{white, Choose}};
    static constexpr std::array swap2{Step{black, LayOut, 3},
                                      Step{.actor = white, .task = Choose, .alternative = 2},
                                      Step{white, LayOut, 2}, Step{black, Choose}};
    static constexpr std::array pro{first, whiteAnywhere, stoneBeyond(black, 2)};
    static constexpr std::array longPro{first, whiteAnywhere, stoneBeyond(black, 3)};
    static constexpr std::array rif{
        first, second, third, Step{white, Choose}, whiteAnywhere, Step{black, Offer, 2}, pick};
    static constexpr std::array yamaguchi{first,
                                          second,
                                          third,
                                          Step{black, Declare, 12},
                                          Step{white, Choose},
                                          whiteAnywhere,
                                          Step{black, Offer, asDeclared},
                                          pick};
    static constexpr std::array soosyrv8{first,
                                         second,
                                         third,
                                         Step{white, Choose},
                                         whiteAnywhere,
                                         Step{white, Declare, 8},
                                         Step{black, Choose},
                                         Step{black, Offer, asDeclared},
                                         pick};
    static constexpr std::array taraguchi10{first,
                                            Step{white, Choose},
                                            stoneWithin(white, 1),
                                            Step{black, Choose},
                                            stoneWithin(black, 2),
                                            Step{white, Choose},
                                            stoneWithin(white, 3),
                                            Step{.actor = black, .task = Choose, .alternative = 2},
                                            Step{black, Offer, 10},
                                            pick,
                                            stoneWithin(black, 4),
                                            Step{white, Choose}};

    constexpr auto centred = [](std::span<const Step> steps, bool needsRenju) {
        return Procedure{
            .steps = steps, .needsCentre = true, .needsRenju = needsRenju, .stonesBeforePass = 6};
    };
    static constexpr std::array<Procedure, namesOf(Opening{}).size()> procedures{
        Procedure{},
        Procedure{swap},
        Procedure{swap2},
        centred(pro, false),
        centred(longPro, false),
        centred(rif, true),
        centred(yamaguchi, true),
        centred(soosyrv8, true),
        centred(taraguchi10, true)};
    return procedures[static_cast<std::size_t>(opening)];
}

} // namespace lian::gomoku
