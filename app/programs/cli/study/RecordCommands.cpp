#include "programs/cli/study/RecordCommands.h"

#include "gomoku/Notation.h"
#include "records/Losses.h"
#include "records/RecordFile.h"

#include <QFileInfo>

#include <limits>

namespace lian::cli {
namespace {

using namespace gomoku;

enum class Target { Pos, Sgf, Psq, Lib };

constexpr auto namesOf(Target)
{
    return std::array{"pos", "sgf", "psq", "lib"};
}

} // namespace

Group RecordCommands::group()
{
    QList<QCommandLineOption> options = readingOptions();
    options.prepend({"to", tr("pos for the main line as points, sgf, psq or lib."), "FORMAT"});
    return {
        "record",
        tr("Convert Gomoku records."),
        {{"convert", tr("Print a record in another format."), {fileArgument()}, options, convert}}};
}

Argument RecordCommands::fileArgument()
{
    return {"FILE", tr("A Gomoku record, such as an SGF, .psq, .lib or .rif file, or moves as "
                       "text. - reads standard input.")};
}

QList<QCommandLineOption> RecordCommands::readingOptions()
{
    return {
        {"encoding", tr("The file’s encoding, such as GB18030, Big5 or Shift_JIS."), "NAME"},
        {"game", tr("Which of the file’s games, counted from 1."), "N"},
        {"rule", tr("The rule, if the file names none: %1.").arg(nameList<Rule>()), "R"},
        {"size", tr("The board’s size, for moves as text. The default is 15."), "N"},
    };
}

std::vector<Record> RecordCommands::readGames(Invocation &call, bool isEncodingForOutput)
{
    const QString path = call.argument(0);
    records::ReadOptions options{
        .suffix = QFileInfo(path).suffix(),
        .encoding = call.text("encoding"),
        .boardSize = call.number("size", Board::defaultSize, Board::minSize, Board::maxSize)};
    if (call.has("rule"))
        options.rule = call.named("rule", Rule::Freestyle);
    const int game = call.number("game", 0, 1, std::numeric_limits<int>::max());
    if (!records::isKnownEncoding(options.encoding)) {
        call.rejectUsage(tr("The encoding “%1” is unknown. Try one of %2.")
                             .arg(options.encoding, records::encodings().join(u", ")));
    }
    const auto file = call.failed() ? nullptr : call.openInput(path);
    if (!file)
        return {};

    const auto bytes = records::readBytes(*file);
    if (bytes && isEncodingForOutput && bytes->isValidUtf8())
        options.encoding.clear();
    auto set = bytes ? records::read(*bytes, options) : bytes.error();
    if (!set) {
        call.rejectFile(path, set.error());
        return {};
    }
    const auto count = static_cast<int>(set->games.size());
    if (game > count) {
        call.rejectFile(path, tr("The file has only %n game(s).", nullptr, count));
        return {};
    }
    for (const records::Notice &notice : std::as_const(set->notices)) {
        const bool isEncoding = notice.kind == records::Notice::Kind::Encoding;
        call.say(notice.text + (isEncoding ? " (--encoding NAME)" : ""));
    }
    return game == 0 ? std::move(set->games) : std::vector{set->games[game - 1]};
}

void RecordCommands::convert(Invocation &call)
{
    if (!call.has("to"))
        call.rejectUsage(tr("--to is required. It takes one of %1.").arg(nameList<Target>()));
    const Target target = call.named("to", Target::Pos);
    const std::vector<Record> games = readGames(call, target == Target::Lib);
    if (games.empty())
        return;

    const Record &first = games.front();
    if (target == Target::Pos) {
        if (first.start != Start{Board(first.boardSize())})
            call.say(tr("The moves follow a set-up position, which only SGF keeps."));
        call.out() << formatMoves(first.mainLine(), first.boardSize()).c_str() << '\n';
        return;
    }
    const auto format = *fromName<records::Format>(nameOf(target));
    const auto bytes = records::write(games, format, call.text("encoding"));
    if (!bytes) {
        call.rejectFile(call.argument(0), bytes.error());
        return;
    }
    if (const QString omission = records::omissionFrom(format, games); !omission.isEmpty())
        call.say(omission);
    if (target == Target::Lib)
        call.printBytes(*bytes);
    else
        call.printExactly(QString::fromUtf8(*bytes));
}

} // namespace lian::cli
