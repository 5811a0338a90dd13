#include "ui/analysis/AnalysisDialogs.h"

#include "study/AnalysisController.h"
#include "ui/frame/Words.h"
#include "ui/kit/Dialog.h"
#include "ui/kit/Picker.h"

#include <QFormLayout>
#include <QLineEdit>

using namespace lian::gomoku;

namespace lian {

void AnalysisDialogs::askForBoard(QWidget *parent, Rules rules,
                                  const std::function<void(Rules)> &onAccepted)
{
    const auto chosen = std::make_shared<Rules>(rules); // The connection keeps it for the dialog.
    auto *dialog = new Dialog(parent, tr("New Analysis Board"), tr("Start"));
    QFormLayout *form = dialog->addForm();
    form->addRow(tr("Rule"), newButtonPicker(chosen->rule, Words::name, [] {}));
    form->addRow(tr("Board size"),
                 newNumberPicker(chosen->size, Board::minSize, Board::maxSize, [] {}));
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [chosen, onAccepted] { onAccepted(*chosen); });
    dialog->open();
}

void AnalysisDialogs::editGameInfo(QWidget *parent, AnalysisController &analysis)
{
    const Record &record = analysis.document().record();
    const auto rule = std::make_shared<Rule>(record.rule);
    auto *dialog = new Dialog(parent, tr("Game Information"), tr("Apply"));
    auto *black = new QLineEdit(QString::fromStdString(record.black));
    auto *white = new QLineEdit(QString::fromStdString(record.white));
    QFormLayout *form = dialog->addForm();
    form->addRow(Words::name(Stone::Black), black);
    form->addRow(Words::name(Stone::White), white);
    form->addRow(tr("Rule"), newButtonPicker(*rule, Words::name, [] {}));
    QObject::connect(dialog, &QDialog::accepted, parent, [&analysis, &record, black, white, rule] {
        // A field truncates a very long name, so take its text only if it was edited.
        const auto nameIn = [](const QLineEdit *field, const std::string &old) {
            return field->isModified() ? field->text() : QString::fromStdString(old);
        };
        analysis.document().setPlayers(nameIn(black, record.black), nameIn(white, record.white));
        analysis.changeRule(*rule);
    });
    dialog->open();
}

void AnalysisDialogs::askForOpponent(QWidget *parent, const GameState &position, int level,
                                     const std::function<void(const GomokuOptions &)> &onAccepted)
{
    auto *colours = new QComboBox;
    colours->addItems({Words::name(Stone::Black), Words::name(Stone::White)});
    colours->setCurrentIndex(position.colourToMove() == Stone::Black ? 0 : 1);
    auto *levels = new QComboBox;
    for (int each = PlayerSpec::minLevel; each <= PlayerSpec::maxLevel; ++each)
        levels->addItem(PlayerSpec::levelTitle(each));
    levels->setCurrentIndex(level - PlayerSpec::minLevel);

    auto *dialog = new Dialog(parent, tr("Play On from Here"), tr("Start"));
    QFormLayout *form = dialog->addForm();
    form->addRow(tr("You"), colours);
    form->addRow(tr("Opponent"), levels);
    QObject::connect(dialog, &QDialog::accepted, parent, [=] {
        GomokuOptions options{.players = {}};
        options.players[position.seatOf(colours->currentIndex() == 0 ? Stone::White
                                                                     : Stone::Black)] = {
            PlayerKind::Computer, levels->currentIndex() + PlayerSpec::minLevel};
        onAccepted(options);
    });
    dialog->open();
}

} // namespace lian
