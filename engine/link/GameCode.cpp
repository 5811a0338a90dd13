#include "link/GameCode.h"

#include "core/Names.h"

#include <span>
#include <vector>

namespace lian::link {
namespace {

// A code is digits in Crockford's base 32: a form, the form's fields, the seed and a check digit.
constexpr std::string_view alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr int digitBits = 5;
constexpr int base = 1 << digitBits;
constexpr std::size_t shortestSeed = 5;
constexpr std::size_t longestSeed = 13;

// Forms 0 to 5 are the presets, each timed and then relaxed. A later version of the codes, or of
// the dealer, takes the next eight forms.
constexpr int customForm = 6;
constexpr int levelForm = 7;

using Digits = std::vector<int>;

/// A polynomial over GF(32), which notices any one wrong digit and any two neighbours swapped.
int checkDigit(std::span<const int> digits)
{
    int check = 1;
    for (const int digit : digits) {
        check = (check ^ digit) << 1;
        if (check >= base)
            check ^= 0b100101;
    }
    return check;
}

void append(Digits &digits, std::uint64_t value, std::size_t length)
{
    while (length-- > 0)
        digits.push_back(static_cast<int>((value >> (digitBits * length)) % base));
}

std::uint64_t take(std::span<const int> &digits, std::size_t length)
{
    std::uint64_t value = 0;
    for (; length > 0 && !digits.empty(); --length, digits = digits.subspan(1))
        value = value * base + digits.front();
    return value;
}

/// The fields of a custom game, each with the number of values that it can take. They are packed
/// into one number, of customLength digits.
constexpr std::size_t customLength = 11;
auto customFields(Setup &setup)
{
    return std::array<std::pair<int *, int>, 7>{{{&setup.rows, maxSide + 1},
                                                 {&setup.columns, maxSide + 1},
                                                 {&setup.kinds, maxSide * maxSide / 2 + 1},
                                                 {&setup.seconds, maxSeconds + 1},
                                                 {&setup.items.hints, maxItems + 1},
                                                 {&setup.items.shuffles, maxItems + 1},
                                                 {&setup.items.bombs, maxItems + 1}}};
}

Setup presetOfForm(int form, Shift shift, Edge edge)
{
    Setup setup = setupOf(static_cast<Preset>(form / 2));
    if (form % 2 != 0)
        setup.seconds = 0;
    setup.shift = shift;
    setup.edge = edge;
    return setup;
}

Digits digitsOf(Setup setup)
{
    int form = 0;
    while (form < customForm && presetOfForm(form, setup.shift, setup.edge) != setup)
        ++form;
    Digits digits{form, static_cast<int>(setup.shift) * 2 + static_cast<int>(setup.edge)};
    if (form == customForm) {
        std::uint64_t packed = setup.kinder ? 1 : 0;
        std::uint64_t scale = 2;
        for (const auto &[field, range] : customFields(setup)) {
            packed += scale * *field;
            scale *= range;
        }
        append(digits, packed, customLength);
    }
    return digits;
}

Digits digitsOf(JourneyLevel level)
{
    Digits digits{levelForm};
    append(digits, level.number, 2);
    return digits;
}

std::optional<Setup> takeSetup(int form, std::span<const int> &digits)
{
    const std::uint64_t rules = take(digits, 1);
    if (rules / 2 >= allValues<Shift>().size())
        return std::nullopt;
    Setup setup{.shift = static_cast<Shift>(rules / 2), .edge = static_cast<Edge>(rules % 2)};
    if (form != customForm)
        return presetOfForm(form, setup.shift, setup.edge);

    std::uint64_t packed = take(digits, customLength);
    setup.kinder = packed % 2 != 0;
    packed /= 2;
    for (const auto &[field, range] : customFields(setup)) {
        *field = static_cast<int>(packed % range);
        packed /= range;
    }
    if (packed != 0 || setup.rows == 0 || setup.columns == 0)
        return std::nullopt;
    return setup;
}

std::optional<Digits> readDigits(std::string_view text)
{
    Digits digits;
    for (const char typed : text) {
        char c = asciiLower(typed);
        if (std::string_view("- \t\r\n").find(c) != std::string_view::npos)
            continue;
        if (c == 'o')
            c = '0';
        else if (c == 'i' || c == 'l')
            c = '1';
        const auto digit = std::ranges::find(alphabet, c, asciiLower) - alphabet.begin();
        if (digit == base)
            return std::nullopt;
        digits.push_back(static_cast<int>(digit));
    }
    return digits;
}

} // namespace

std::string encode(const GameCode &code)
{
    Digits digits = std::visit([](const auto &game) { return digitsOf(game); }, code.game);
    std::size_t seedLength = shortestSeed;
    while (seedLength < longestSeed && code.seed >> (digitBits * seedLength) != 0)
        ++seedLength;
    append(digits, code.seed, seedLength);
    digits.push_back(checkDigit(digits));

    const std::size_t groupLength = digits.size() % 3 == 0 && digits.size() % 4 != 0 ? 3 : 4;
    std::string text;
    for (std::size_t i = 0; i < digits.size(); ++i) {
        if (i > 0 && i % groupLength == 0)
            text += '-';
        text += alphabet[digits[i]];
    }
    return text;
}

Result<GameCode, CodeError> decode(std::string_view text)
{
    const std::optional<Digits> all = readDigits(text);
    if (!all)
        return CodeError::BadCharacter;
    if (all->size() <= shortestSeed)
        return CodeError::Mistyped;
    std::span<const int> digits = std::span(*all).first(all->size() - 1);
    if (checkDigit(digits) != all->back())
        return CodeError::Mistyped;

    GameCode code;
    const auto form = static_cast<int>(take(digits, 1));
    if (form > levelForm)
        return CodeError::NewerVersion;
    if (form == levelForm) {
        const JourneyLevel level{static_cast<int>(take(digits, 2))};
        if (level.number == 0)
            return CodeError::Mistyped;
        code.game = level;
    } else if (const std::optional<Setup> setup = takeSetup(form, digits)) {
        code.game = *setup;
    } else {
        return CodeError::Mistyped;
    }
    if (digits.size() < shortestSeed || digits.size() > longestSeed)
        return CodeError::Mistyped;
    code.seed = take(digits, digits.size());
    return code;
}

} // namespace lian::link
