#include "storage/RecordBook.h"

namespace lian {
namespace {

constexpr auto fileName = "records.json";

} // namespace

RecordBook::RecordBook(DataFolder &folder, QObject *parent)
    : QObject(parent)
    , m_folder(folder)
    , m_records(folder.load<Records>(fileName).value_or(Records()))
{
}

void RecordBook::update(const std::function<void(Records &)> &change)
{
    change(m_records);
    m_folder.update(fileName, m_records, change);
    emit changed();
}

} // namespace lian
