#pragma once

#include "gomoku/Record.h"
#include "storage/Appearance.h"

#include <QImage>
#include <QObject>
#include <QThreadPool>

namespace lian {

/// Asks where to save a game or a picture of it, and writes the file off the window's thread.
class Exporter : public QObject
{
    Q_OBJECT

public:
    /// The file dialogs belong to `page`.
    explicit Exporter(QWidget *page);

    void saveRecord(const gomoku::Record &record);
    void saveDiagram(const gomoku::GameState &state, BoardSkin skin);

    /// For a file dialog that saves a record.
    static QString recordFilter();
    /// The position, with its moves numbered.
    static QImage diagram(const gomoku::GameState &state, BoardSkin skin);
    static void copyMoves(const gomoku::GameState &state);

signals:
    /// A translated sentence.
    void failed(const QString &notice);

private:
    QWidget *m_page;
    QThreadPool m_writer;
};

} // namespace lian
