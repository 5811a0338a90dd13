#include "study/SavableRecord.h"

#include "core/Names.h"
#include "records/Losses.h"
#include "text/RecordText.h"

namespace lian {

using records::Format;

namespace {

Format formatOf(const QString &suffix)
{
    return *fromName<Format>(suffix.toStdString());
}

/// Text grows as it becomes UTF-8, and edits add to it, so a record can outgrow the limits.
Result<Savable::Content, QString> checked(Savable::Content content)
{
    if (const auto readBack = records::read(content.bytes); !readBack)
        return RecordText::wouldNotOpen(readBack.error());
    return content;
}

} // namespace

Savable savableRecord(const SharedRecord &record, const QString &encoding)
{
    constexpr auto suffixes = namesOf(Format{});
    const auto encode = [record,
                         encoding](const QString &suffix) -> Result<Savable::Content, QString> {
        const std::span game(record.get(), 1);
        const auto bytes = records::write(game, formatOf(suffix), encoding);
        if (!bytes)
            return bytes.error();
        return checked({*bytes, records::omissionFrom(formatOf(suffix), game)});
    };
    return {.suffixes = {suffixes.begin(), suffixes.end()},
            .encode = encode,
            .lossOnRewriting = [encoding](const QByteArray &bytes, const QString &suffix) {
                return records::lossOnRewriting(bytes, formatOf(suffix), {.encoding = encoding});
            }};
}

Savable savableWithin(Savable game, std::vector<SharedRecord> games)
{
    game.suffixes = QStringList{"sgf"};
    game.encode = [games = std::move(games)](const QString &) {
        QByteArray bytes;
        for (const SharedRecord &record : games)
            bytes += *records::write({record.get(), 1}, Format::Sgf);
        return checked({bytes});
    };
    game.lossOnRewriting = [](const QByteArray &bytes, const QString &) {
        return records::lossOnRewriting(bytes, Format::Sgf, {.keepsEveryGame = true});
    };
    return game;
}

} // namespace lian
