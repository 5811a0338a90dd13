#include "gomoku/OpeningWords.h"

#include "core/Names.h"
#include "gomoku/Notation.h"

#include <charconv>
#include <sstream>

namespace lian::gomoku {
namespace {

/// What the word stands for in that state. Empty if it is no action.
std::vector<Action> actionsOf(std::string_view word, const GameState &state)
{
    if (const auto colour = fromName<Stone>(word))
        return {ChooseColour{*colour}};
    if (word == "defer")
        return {DeferChoice{}};
    if (word.starts_with("n=")) {
        int count = 0;
        const char *end = word.data() + word.size();
        const bool isNumber =
            word.size() > 2 && std::from_chars(word.data() + 2, end, count).ptr == end;
        return isNumber ? std::vector<Action>{Declare{count}} : std::vector<Action>();
    }

    const bool isOffer = word.starts_with("offer:");
    const bool hasVerb = isOffer || word.starts_with("pick:");
    const auto moves =
        parseMoves(hasVerb ? word.substr(word.find(':') + 1) : word, state.rules().size);
    if (!moves || moves->empty() || (!isOffer && moves->size() > 1))
        return {};
    if (!isOffer)
        return {actionFor(moves->front())};
    std::vector<Action> actions;
    if (state.alternativeTask() == Task::Offer)
        actions.emplace_back(DeferChoice{});
    for (const Move move : *moves) {
        if (!move)
            return {};
        actions.emplace_back(Offer{*move});
    }
    return actions;
}

/// The state's refusal of a word, which unlike an action says what it is meant to be.
std::optional<Refusal> play(std::string_view word, std::span<const Action> actions,
                            GameState &state)
{
    const bool isPlace = std::holds_alternative<Place>(actions.front());
    if ((isPlace && word.starts_with("pick:") != (state.task() == Task::Pick))
        || (word == "defer" && state.alternativeTask() == Task::Offer))
        return Refusal::OtherTask;
    for (const Action &action : actions) {
        auto next = state.after(action);
        if (!next) {
            const bool isOneTooMany = word.starts_with("offer:") && &action != actions.data()
                                      && state.task() == Task::Pick;
            return isOneTooMany ? Refusal::WrongNumber : next.error();
        }
        state = *std::move(next);
    }
    return word.starts_with("offer:") && state.task() == Task::Offer
               ? std::optional(Refusal::WrongNumber)
               : std::nullopt;
}

} // namespace

Result<PlayedWords, BadWord> playWords(const Rules &rules, std::string_view text)
{
    PlayedWords played{GameState(rules)};
    std::istringstream words{std::string(text)};
    int number = 0;
    for (std::string word; words >> word;) {
        ++number;
        std::ranges::transform(word, word.begin(), asciiLower);
        const std::vector<Action> actions = actionsOf(word, played.state);
        if (actions.empty())
            return BadWord{number, word};
        if (const auto refusal = play(word, actions, played.state))
            return BadWord{number, word, refusal};
        played.actions.insert(played.actions.end(), actions.begin(), actions.end());
    }
    return played;
}

std::string wordsOf(const Rules &rules, std::span<const Action> actions)
{
    std::string text;
    GameState state(rules);
    for (const Action &action : actions) {
        if (const auto *place = std::get_if<Place>(&action))
            text += (state.task() == Task::Pick ? " pick:" : " ")
                    + formatMove(place->point, rules.size);
        else if (const auto *offer = std::get_if<Offer>(&action))
            text +=
                (state.offers().empty() ? " offer:" : ",") + formatMove(offer->point, rules.size);
        else if (const auto *choice = std::get_if<ChooseColour>(&action))
            text += ' ' + std::string(nameOf(choice->colour));
        else if (const auto *declared = std::get_if<Declare>(&action))
            text += " n=" + std::to_string(declared->count);
        else if (state.alternativeTask() != Task::Offer)
            text += " defer";
        state = *state.after(action);
    }
    return text.empty() ? text : text.substr(1);
}

} // namespace lian::gomoku
