#include "study/SavableRecord.h"

#include "core/Names.h"
#include "records/Losses.h"
#include "text/RecordText.h"

namespace lian {

namespace {

records::Format formatOf(const QString &suffix)
{
    return *fromName<records::Format>(suffix.toStdString());
}

Result<Savable::Content, QString> encodeRecord(const gomoku::Record &record, records::Format format)
{
    const auto bytes = records::write({&record, 1}, format);
    if (!bytes)
        return bytes.error();
    // Text grows as it becomes UTF-8, and edits add to it, so a record can outgrow the limits.
    if (const auto readBack = records::read(*bytes); !readBack)
        return RecordText::wouldNotOpen(readBack.error());
    return Savable::Content{*bytes, records::omissionFrom(format, {&record, 1})};
}

} // namespace

Savable savableRecord(gomoku::Record record)
{
    constexpr auto suffixes = namesOf(records::Format{});
    return {
        .suffixes = {suffixes.begin(), suffixes.end()},
        .encode = [shared = std::make_shared<const gomoku::Record>(std::move(record))](
                      const QString &suffix) { return encodeRecord(*shared, formatOf(suffix)); },
        .lossOnRewriting =
            [](const QByteArray &bytes, const QString &suffix) {
                return records::lossOnRewriting(bytes, formatOf(suffix));
            },
    };
}

} // namespace lian
