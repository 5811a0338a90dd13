#include "ui/history/History.h"

#include "models/ListModel.h"
#include "text/RecordText.h"
#include "ui/frame/Words.h"
#include "ui/gomoku/Commands.h"
#include "ui/kit/ListDialog.h"
#include "ui/kit/ListView.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>

using lian::gomoku::Stone;

namespace lian {

class HistoryModel final : public ListModel<GameArchive::Entry>
{
    Q_DECLARE_TR_FUNCTIONS(HistoryModel)

public:
    explicit HistoryModel(const GameArchive &archive)
        : m_archive(archive)
    {
        follow(archive, &GameArchive::changed);
    }

private:
    std::vector<GameArchive::Entry> read() const override { return m_archive.entries(); }

    QStringList headings() const override
    {
        return {tr("Date"), Words::name(Stone::Black), Words::name(Stone::White), tr("Rule"),
                tr("Result")};
    }

    QStringList texts(const GameArchive::Entry &entry, int) const override
    {
        // A name that was given stays as it is. A level is named in the current language.
        const auto name = [](const PlayerSpec &player, const std::string &recorded) {
            return player.kind == PlayerKind::Remote ? QString::fromStdString(recorded)
                                                     : player.title();
        };
        const auto &[finished, black, white, record, isAssisted] = *entry.game;
        return {finished.toString("yyyy-MM-dd HH:mm"), name(black, record.black),
                name(white, record.white), Words::name(record.rule),
                Words::joined({record.result ? RecordText::result(*record.result) : QString(),
                               isAssisted ? tr("assisted") : QString()})};
    }

    const GameArchive &m_archive;
};

namespace {

void showHistory(Router &router, GameArchive &archive)
{
    auto *model = new HistoryModel(archive);
    auto *dialog = new ListDialog(&router, HistoryModel::tr("Game History"),
                                  HistoryModel::tr("Review"), model);
    dialog->list()->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    QPushButton *remove =
        dialog->buttons()->addButton(HistoryModel::tr("Delete"), QDialogButtonBox::ResetRole);
    remove->setAutoDefault(false);
    remove->setEnabled(model->rowCount() > 0);
    QObject::connect(remove, &QPushButton::clicked, dialog, [=, &archive] {
        Dialog::confirm(dialog, HistoryModel::tr("Delete this game?"),
                        HistoryModel::tr("It will be gone from the history for good."),
                        HistoryModel::tr("Delete"),
                        [&archive, id = model->at(dialog->row()).id] { archive.remove(id); });
    });
    QObject::connect(&archive, &GameArchive::changed, dialog, [=, &archive] {
        remove->setEnabled(model->rowCount() > 0);
        dialog->list()->setEmptyText(
            archive.isLoading()
                ? HistoryModel::tr("Loading…")
                : HistoryModel::tr("Every game of Gomoku that you finish will be here."));
    });
    QObject::connect(dialog, &QDialog::accepted, &router,
                     [=, &router] { router.open(ReviewGame{*model->at(dialog->row()).game}); });
    archive.refresh();
    dialog->open();
}

} // namespace

void addHistory(Router &router, GameArchive &archive)
{
    router.bindEntry(command::history, [&] { showHistory(router, archive); });
}

} // namespace lian
