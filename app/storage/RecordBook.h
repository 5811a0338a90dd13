#pragma once

#include "storage/DataFolder.h"
#include "storage/Records.h"

namespace lian {

/// The player's records, in memory and on disk.
class RecordBook : public QObject
{
    Q_OBJECT

public:
    explicit RecordBook(DataFolder &folder, QObject *parent = nullptr);

    const Records &records() const { return m_records; }

    /// `change` runs now, and again on another thread for the file, so it must capture by value.
    void update(const std::function<void(Records &)> &change);

signals:
    void changed();

private:
    DataFolder &m_folder;
    Records m_records;
};

} // namespace lian
