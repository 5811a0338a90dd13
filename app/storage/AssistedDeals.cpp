#include "storage/AssistedDeals.h"

#include "base/Json.h"
#include "link/Notation.h"

#include <QCryptographicHash>

namespace lian {

namespace {

QString digestOfDeal(const link::LinkBoard &deal)
{
    const auto text = QByteArray::fromStdString(link::formatBoard(deal));
    return QCryptographicHash::hash(text, QCryptographicHash::Sha256).first(8).toHex();
}

} // namespace

bool AssistedDeals::contains(const link::LinkBoard &deal) const
{
    return digests.contains(digestOfDeal(deal));
}

void AssistedDeals::add(const link::LinkBoard &deal)
{
    if (!contains(deal))
        digests.append(digestOfDeal(deal));
    if (digests.size() > mostKept)
        digests = digests.last(mostKept);
}

QJsonObject AssistedDeals::toJson() const
{
    return {{"deals", QJsonArray::fromStringList(digests)}};
}

std::optional<AssistedDeals> AssistedDeals::fromJson(const QJsonObject &json)
{
    JsonReader read;
    AssistedDeals deals;
    for (const QJsonValue digest : read.array(json["deals"]))
        deals.digests.append(read.string(digest));
    return read.result(std::move(deals));
}

} // namespace lian
