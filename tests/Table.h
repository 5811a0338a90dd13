#pragma once

#include <QFile>
#include <QList>
#include <QStringList>

namespace lian::test {

/// The rows of a tab-separated file in tests/data, without its heading.
inline QList<QStringList> readTable(const QString &name)
{
    QFile file(QStringLiteral(LIAN_TEST_DATA "/") + name);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        qFatal("Cannot read %s", qPrintable(file.fileName()));
    QList<QStringList> rows;
    for (const QString &line : QString::fromUtf8(file.readAll()).split(u'\n', Qt::SkipEmptyParts))
        rows.append(line.split(u'\t'));
    return rows.mid(1);
}

} // namespace lian::test
