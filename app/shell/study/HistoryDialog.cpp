#include "shell/study/HistoryDialog.h"

#include "shell/Words.h"
#include "shell/widgets/Table.h"
#include "text/RecordText.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>

using lian::gomoku::Stone;

namespace lian {
namespace {

/// A name that was given stays as it is. A level is named in today's language.
QString nameOf(const PlayerSpec &player, const std::string &recorded)
{
    return player.kind == PlayerKind::Remote ? QString::fromStdString(recorded)
                                             : Words::name(player);
}

} // namespace

HistoryDialog::HistoryDialog(GameArchive &archive, QWidget *parent)
    : ListDialog(parent, tr("Game History"), tr("Review"),
                 {tr("Date"), Words::name(Stone::Black), Words::name(Stone::White), tr("Rule"),
                  tr("Result")})
    , m_archive(archive)
{
    table()->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    QPushButton *remove = buttons()->addButton(tr("Delete"), QDialogButtonBox::ResetRole);
    remove->setAutoDefault(false);
    connect(remove, &QPushButton::clicked, this, [this] {
        if (row() < 0)
            return;
        confirm(this, tr("Delete this game?"), tr("It will be gone from the history for good."),
                tr("Delete"), [this, id = m_archive.entries()[row()].id] { m_archive.remove(id); });
    });
    connect(&archive, &GameArchive::changed, this, &HistoryDialog::refresh);
    archive.refresh();
    refresh();
}

void HistoryDialog::refresh()
{
    QList<QStringList> rows;
    for (const auto &[id, game, finishedMs] : m_archive.entries()) {
        const gomoku::Record &record = game->record;
        rows.append({game->finished.toString("yyyy-MM-dd HH:mm"), nameOf(game->black, record.black),
                     nameOf(game->white, record.white), Words::name(record.rule),
                     record.result ? RecordText::result(*record.result) : QString()});
    }
    table()->setEmptyText(m_archive.isLoading()
                              ? tr("Loading…")
                              : tr("Every game of Gomoku that you finish will be here."));
    setRows(rows);
}

} // namespace lian
