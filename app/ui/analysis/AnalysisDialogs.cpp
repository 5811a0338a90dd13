#include "ui/analysis/AnalysisDialogs.h"

#include "study/AnalysisController.h"
#include "text/RecordText.h"
#include "ui/frame/Words.h"
#include "ui/kit/Dialog.h"
#include "ui/kit/FilePicker.h"
#include "ui/kit/Picker.h"

#include <QCheckBox>
#include <QFileInfo>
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
    const auto facts = std::make_shared<GameFacts>(analysis.document().facts());
    const auto rule = std::make_shared<Rule>(analysis.document().record().rule);
    auto *dialog = new Dialog(parent, tr("Game Information"), tr("Apply"));
    QFormLayout *form = dialog->addForm();
    const auto addText = [&](const QString &label, std::string &text) {
        // A field truncates a very long text, so take it only if it is edited.
        auto *field = new QLineEdit(QString::fromStdString(text));
        QObject::connect(field, &QLineEdit::textChanged, field,
                         [&text](const QString &edited) { text = edited.toStdString(); });
        form->addRow(label, field);
    };
    addText(Words::name(Stone::Black), facts->black);
    addText(Words::name(Stone::White), facts->white);
    addText(tr("Event"), facts->event);
    addText(tr("Date"), facts->date);

    std::vector<std::optional<RecordResult>> results{std::nullopt, RecordResult{}};
    for (const Stone winner : {Stone::Black, Stone::White}) {
        for (const auto by :
             {RecordResult::By::Play, RecordResult::By::Resignation, RecordResult::By::Time})
            results.emplace_back(RecordResult{winner, by});
    }
    auto *result = new QComboBox;
    for (const std::optional<RecordResult> &each : results) {
        result->addItem(each ? RecordText::result(*each) : tr("Not known"));
        if (each == facts->result)
            result->setCurrentIndex(result->count() - 1);
    }
    QObject::connect(result, &QComboBox::currentIndexChanged, result,
                     [facts, results](int index) { facts->result = results[index]; });
    form->addRow(tr("Result"), result);
    form->addRow(tr("Rule"), newButtonPicker(*rule, Words::name, [] {}));
    QObject::connect(dialog, &QDialog::accepted, parent, [&analysis, facts, rule] {
        analysis.document().setFacts(*facts);
        analysis.changeRule(*rule);
    });
    dialog->open();
}

void AnalysisDialogs::editAnalyser(QWidget *parent, Settings &settings)
{
    const auto options = std::make_shared<AnalyserOptions>(settings->analyser);
    auto *dialog = new Dialog(parent, tr("Analysis Settings"), tr("Apply"));
    auto *engines = new QComboBox;
    engines->setAccessibleName(tr("Engine"));
    const auto list = [engines, options, &settings] {
        engines->clear();
        engines->addItem("Lian", QString());
        for (const QString &program : settings->programs)
            engines->addItem(QFileInfo(program).completeBaseName(), program);
        engines->setCurrentIndex(std::max(engines->findData(options->program), 0));
    };
    list();
    auto *add = new QPushButton(tr("Add Engine…"));
    add->setAutoDefault(false);
    QObject::connect(add, &QPushButton::clicked, dialog, [dialog, options, list, &settings] {
        pickFileToOpen(dialog, tr("Choose a Gomocup Engine"), {},
                       [options, list, &settings](const QString &program) {
                           if (!settings->programs.contains(program))
                               settings.set(&Preferences::programs,
                                            settings->programs + QStringList(program));
                           options->program = program;
                           list();
                       });
    });
    auto *row = new QHBoxLayout;
    row->addWidget(engines, 1);
    row->addWidget(add);

    QSpinBox *memory = newNumberPicker(options->megabytes, AnalyserOptions::minMegabytes,
                                       AnalyserOptions::maxMegabytes, [] {});
    memory->setSuffix(" MB");
    memory->setSingleStep(AnalyserOptions::minMegabytes);
    auto *unlimited = new QCheckBox(tr("Think until the position changes"));
    unlimited->setChecked(options->isUnlimited);
    QFormLayout *form = dialog->addForm();
    form->addRow(tr("Engine"), row);
    form->addRow(tr("Best moves"),
                 newNumberPicker(options->lines, 1, AnalyserOptions::maxLines, [] {}));
    form->addRow(tr("Threads"),
                 newNumberPicker(options->threads, 1, AnalyserOptions::maxThreads, [] {}));
    form->addRow(tr("Memory"), memory);
    form->addRow(QString(), unlimited);
    dialog->setNote(tr("An outside engine gives several moves, and leaves points out, only if it "
                       "speaks Yixin’s protocol."));
    QObject::connect(dialog, &QDialog::accepted, parent, [options, engines, unlimited, &settings] {
        options->program = engines->currentData().toString();
        options->isUnlimited = unlimited->isChecked();
        settings.set(&Preferences::analyser, *options);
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
