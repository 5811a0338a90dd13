#include "programs/cli/gomoku/GameOptions.h"

#include "base/Typed.h"
#include "gomoku/Notation.h"

namespace lian::cli {

using namespace gomoku;

namespace {

QString reasonFor(Refusal refusal)
{
    if (refusal == Refusal::GameOver)
        return GomokuWords::tr("the game is over");
    return refusal == Refusal::Occupied ? GomokuWords::tr("the point is occupied")
                                        : GomokuWords::tr("only Renju allows a pass");
}

} // namespace

QCommandLineOption ruleOption()
{
    return {"rule",
            GomokuWords::tr("freestyle (the default), standard, renju, caro or caro-overline."),
            "R"};
}

QCommandLineOption sizeOption()
{
    return {"size", GomokuWords::tr("The board's size, from 9 to 22. The default is 15."), "N"};
}

Rule readRule(Invocation &call)
{
    return call.named("rule", Rule::Freestyle);
}

int readSize(Invocation &call)
{
    return call.number("size", Board::defaultSize, Board::minSize, Board::maxSize);
}

Result<GameState, QString> replay(const QString &moves, const Rules &rules)
{
    const auto parsed = parseMoves(asTyped(moves).toStdString(), rules.size);
    if (!parsed) {
        const QString text = QString::fromStdString(parsed.error().text);
        if (parsed.error().cause == NotationError::Cause::NotAPoint)
            return GomokuWords::tr("“%1” is not a point such as h8.").arg(text);
        return GomokuWords::tr("%2 is off the %1×%1 board.").arg(rules.size).arg(text);
    }

    GameState state(rules);
    for (const Move move : *parsed) {
        auto next = state.after(actionFor(move));
        if (!next) {
            return GomokuWords::tr("Move %1, %2, cannot be played: %3.")
                .arg(state.moves().size() + 1)
                .arg(QString::fromStdString(formatMove(move, rules.size)), reasonFor(next.error()));
        }
        state = *std::move(next);
    }
    return state;
}

std::optional<QString> readText(Invocation &call, const QString &path)
{
    constexpr qint64 mostCharacters = 1'000'000;

    const auto file = call.openInput(path);
    if (!file)
        return std::nullopt;
    QString text = QTextStream(file.get()).read(mostCharacters + 1);
    if (text.size() <= mostCharacters)
        return text;
    call.rejectFile(path, GomokuWords::tr("The text is longer than a million characters."));
    return std::nullopt;
}

} // namespace lian::cli
