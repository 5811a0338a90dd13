#include "shell/study/Exporter.h"

#include "gomoku/Notation.h"
#include "models/GomokuModel.h"
#include "records/RecordFile.h"
#include "shell/Words.h"
#include "shell/widgets/FilePicker.h"
#include "views/GomokuView.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QSaveFile>

namespace lian {

Exporter::Exporter(QWidget *page)
    : m_page(page)
{
    m_writer.setMaxThreadCount(1);
}

void Exporter::saveRecord(const gomoku::Record &record)
{
    pickFileToSave(
        m_page, tr("Save Game"), {}, recordFilter(), [this, record](const QString &path) {
            m_writer.start([this, record, path] {
                if (const std::optional<QString> error = records::writeFile(path, record))
                    emit failed(Words::cannotSave(path, *error));
            });
        });
}

void Exporter::saveDiagram(const gomoku::GameState &state, BoardSkin skin)
{
    pickFileToSave(m_page, tr("Export Diagram"), {}, tr("PNG pictures (*.png)"),
                   [this, picture = diagram(state, skin)](const QString &path) {
                       m_writer.start([this, picture, path] {
                           QSaveFile file(path);
                           if (!file.open(QIODevice::WriteOnly) || !picture.save(&file, "PNG")
                               || !file.commit())
                               emit failed(Words::cannotSave(path, file.errorString()));
                       });
                   });
}

QString Exporter::recordFilter()
{
    return tr("SGF records (*.sgf)") + ";;" + tr("Piskvork records (*.psq)");
}

QImage Exporter::diagram(const gomoku::GameState &state, BoardSkin skin)
{
    GomokuModel model;
    model.setPosition(state);
    GomokuView view(model);
    view.setPalette(QPalette(Qt::white, Qt::white));
    view.setSkin(skin);
    view.setAnimated(false);
    view.setShowsNumbers(true);
    view.setWinningLine(state.isOver() ? state.outcome()->line : std::vector<Point>());
    view.resize(1010, 1010);
    return view.grab().toImage();
}

void Exporter::copyMoves(const gomoku::GameState &state)
{
    QGuiApplication::clipboard()->setText(
        QString::fromStdString(gomoku::formatMoves(state.moves(), state.rules().size)));
}

} // namespace lian
