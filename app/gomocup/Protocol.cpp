#include "gomocup/Protocol.h"

#include <QRegularExpression>

namespace lian::gomocup {

using namespace gomoku;

namespace {

QString aboutField(const QString &line, const QString &key)
{
    constexpr int longestField = 40;
    const QRegularExpression field(QStringLiteral(R"re((?:^|,)\s*%1\s*=\s*"([^"]*)")re").arg(key),
                                   QRegularExpression::CaseInsensitiveOption);
    return field.match(line).captured(1).simplified().left(longestField);
}

} // namespace

Instruction Instruction::from(const QString &line)
{
    const QString words = line.simplified();
    return {words.section(u' ', 0, 0).toUpper(), words.section(u' ', 1)};
}

int ruleCode(Rule rule)
{
    return std::array{0, 1, 4, 9, 8}[static_cast<int>(rule)];
}

QString formatPoint(Point point)
{
    return QStringLiteral("%1,%2").arg(point.x).arg(point.y);
}

std::optional<QList<int>> parseNumbers(QStringView text, int count)
{
    if (text.count(u',') != count - 1)
        return std::nullopt;
    QList<int> numbers;
    for (const QStringView part : text.split(u',')) {
        bool isNumber = false;
        numbers.append(part.trimmed().toInt(&isNumber));
        if (!isNumber)
            return std::nullopt;
    }
    return numbers;
}

std::optional<Point> parsePoint(QStringView text)
{
    const auto numbers = parseNumbers(text, 2);
    return numbers ? std::optional(Point{numbers->at(0), numbers->at(1)}) : std::nullopt;
}

bool isSwap2Question(const GameState &state)
{
    return state.isInOpening() && (state.isChoiceDue() || state.moves().empty());
}

QStringList questionFor(const GameState &state)
{
    const bool swap2 = isSwap2Question(state);
    if (state.moves().empty() && !swap2)
        return {"BEGIN"};

    QStringList lines{swap2 ? "SWAP2BOARD" : "BOARD"};
    bool own = state.colourToMove() == Stone::Black;
    for (const Move move : state.moves()) {
        lines.append(formatPoint(move.value_or(passPoint)));
        if (!swap2)
            lines.last() += own ? u",1" : u",2";
        own = !own;
    }
    return lines << "DONE";
}

QList<Action> parseAnswer(const QString &line, const GameState &state)
{
    if (Instruction::from(line).keyword == u"SWAP")
        return {ChooseColour{Stone::Black}};

    static const QRegularExpression paddedComma(QStringLiteral(" ?, ?"));
    QList<Action> actions;
    for (const QString &word : line.simplified().replace(paddedComma, ",").split(u' ')) {
        const auto point = parsePoint(word);
        if (!point)
            return {};
        actions.append(actionFor(point == passPoint ? Move() : point));
    }
    if (state.isChoiceDue())
        actions.prepend(actions.size() == 1 ? Action(ChooseColour{Stone::White}) : DeferChoice{});
    return actions;
}

QString formatAnswer(const QList<Action> &actions)
{
    QStringList words;
    for (const Action &action : actions) {
        if (const auto *place = std::get_if<Place>(&action))
            words.append(formatPoint(place->point));
        else if (action == Action(Pass{}))
            words.append(formatPoint(passPoint));
        else if (action == Action(ChooseColour{Stone::Black}))
            words.append("SWAP");
    }
    return words.join(u' ');
}

QString parseName(const QString &line)
{
    const QString name = aboutField(line, "name");
    // Some versions go on to list the compiler and its options.
    const QString version = aboutField(line, "version").section(u' ', 0, 0);
    return name.isEmpty() ? name : QString(name + u' ' + version).trimmed();
}

} // namespace lian::gomocup
