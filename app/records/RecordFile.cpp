#include "records/RecordFile.h"

#include "records/Decoder.h"
#include "records/MoveString.h"
#include "records/Readers.h"
#include "records/RenLib.h"
#include "records/SgfReader.h"
#include "records/SgfWriter.h"
#include "text/ReadUpTo.h"

namespace lian::records {
namespace {

constexpr qsizetype mebibyte = 1 << 20;

RecordFault tooLarge(int mebibytes)
{
    return {RecordFault::Cause::TooLarge, QString::number(mebibytes)};
}

struct TextFormat
{
    bool (*matches)(QStringView text);
    Fault (*read)(const Text &text, const ReadOptions &options, Collector &games);
    bool holdsManyGames; ///< Else it holds one line of play, which takes a few kilobytes at most.
};

template <auto Read>
Fault readWith(const Text &text, const ReadOptions &options, Collector &games)
{
    if constexpr (std::is_invocable_v<decltype(Read), Text, Collector &>)
        return Read(text, games);
    else if constexpr (std::is_invocable_v<decltype(Read), QString, Collector &>)
        return Read(text.characters, games);
    else
        return Read(text.characters, options.boardSize, games);
}

/// Those with a sure signature come first: SGF is known by a parenthesis anywhere near the start.
constexpr std::array textFormats{
    TextFormat{isPsq, readWith<readPsq>, false},
    TextFormat{isXml, readWith<readXmlGames>, true},
    TextFormat{isChampionship, readWith<readChampionship>, true},
    TextFormat{isTaggedGames, readWith<readTaggedGames>, true},
    TextFormat{isSgf, readWith<readSgf>, true},
    TextFormat{isSav, readWith<readSav>, false},
    TextFormat{isRec, readWith<readRec>, false},
    TextFormat{isAddress, readWith<readAddresses>, false},
    TextFormat{isMoveString, readWith<readMoveString>, false},
};

/// Content decides the format where it can, so that standard input and misnamed files work.
Fault parse(const QByteArray &bytes, const ReadOptions &options, Collector &games)
{
    if (options.hasLimits && bytes.size() > maxFileMebibytes * mebibyte)
        return tooLarge(maxFileMebibytes);
    const QString suffix = options.suffix.toLower();
    if (isRenLib(bytes, suffix == u"lib")) {
        Decoder decoder(options.encoding);
        const Fault fault = readRenLib(bytes, decoder, games);
        games.notify(decoder.notice());
        return fault;
    }

    Decoder decoder(options.encoding.isEmpty() ? declaredEncoding(bytes) : options.encoding);
    const Text text = decoder.decode(bytes);
    const auto *format = std::ranges::find_if(
        textFormats, [&text](const TextFormat &each) { return each.matches(text.characters); });
    const bool isText = format != textFormats.end();
    const bool mayBePos = suffix == u"pos" || (suffix.isEmpty() && hasPosLength(bytes));
    if (mayBePos && (!isText || isSurelyPos(bytes)))
        return readPos(bytes, games);
    games.notify(decoder.notice());
    // Text in another encoding is hardly ever valid UTF-8 too, so such a file was probably
    // converted without changing its declaration.
    if (options.encoding.isEmpty() && !decoder.notice() && bytes.isValidUtf8() && !decoder.isUtf8()
        && !isAscii(bytes))
        games.notify(Notice{Notice::Kind::Encoding, RecordText::alsoUtf8(decoder.name())});
    if (!isText)
        return faultOfForeign(text.characters);
    if (!format->holdsManyGames && text.characters.size() > mebibyte)
        return tooLarge(1);
    return format->read(text, options, games);
}

} // namespace

Result<RecordSet, QString> read(const QByteArray &bytes, const ReadOptions &options)
{
    Collector games(options.rule, options.hasLimits);
    if (const Fault fault = parse(bytes, options, games))
        return RecordText::describe(*fault);
    auto set = games.take();
    if (!set)
        return RecordText::describe(set.error());
    return *std::move(set);
}

Result<RecordSet, QString> read(QIODevice &device, const ReadOptions &options)
{
    const auto bytes = readBytes(device);
    return bytes ? read(*bytes, options) : bytes.error();
}

Result<QByteArray, QString> readBytes(QIODevice &device)
{
    if (!device.isOpen() && !device.open(QIODevice::ReadOnly))
        return RecordText::cannotRead(device.errorString());
    constexpr qsizetype limit = maxFileMebibytes * mebibyte;
    if (device.size() > limit)
        return RecordText::describe(tooLarge(maxFileMebibytes));
    return readUpTo(device, limit + 1);
}

QStringList readableSuffixes()
{
    return {"sgf", "psq", "lib", "pos", "sav", "rif", "rec", "xml", "pgn", "txt"};
}

QStringList encodings()
{
    QStringList names{"UTF-8",  "GB18030",      "Big5",         "Shift_JIS",    "EUC-JP",
                      "EUC-KR", "windows-1250", "windows-1251", "windows-1252", "ISO-8859-1"};
    names.removeIf([](const QString &name) { return !isKnownEncoding(name); });
    return names;
}

bool isKnownEncoding(const QString &name)
{
    return !Decoder(name).notice();
}

Result<QByteArray, QString> write(std::span<const gomoku::Record> games, Format format,
                                  const QString &encoding)
{
    if (format == Format::Sgf)
        return writeSgf(games);
    if (format == Format::Lib)
        return renlib::write(games.front(), encoding);
    if (auto bytes = writePsq(games.front()))
        return *std::move(bytes);
    return RecordText::beyondPsq();
}

} // namespace lian::records
