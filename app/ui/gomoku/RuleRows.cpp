#include "ui/gomoku/RuleRows.h"

#include "ui/frame/Words.h"
#include "ui/gomoku/OpeningText.h"
#include "ui/kit/Controls.h"
#include "ui/kit/Picker.h"

#include <QFormLayout>

using namespace lian::gomoku;

namespace lian {

QWidget *RuleRows::add(QFormLayout *form, GomokuOptions &options,
                       const std::function<void()> &onEdited)
{
    Rules &rules = options.rules;
    QComboBox *rule = newListPicker(rules.rule, Words::name, [] {});
    QComboBox *opening = newListPicker(rules.opening, OpeningText::name, [] {});
    QSpinBox *size = newNumberPicker(rules.size, Board::minSize, Board::maxSize, [] {});
    QWidget *ruleRow = explained(rule, {});
    QWidget *openingRow = explained(opening, {});
    QWidget *sizeRow = explained(size, {});

    // The opening decides, as it is the rarer choice.
    const auto fit = [=, &rules] {
        const Procedure &procedure = procedureOf(rules.opening);
        if (procedure.needsRenju) {
            rule->setCurrentIndex(static_cast<int>(Rule::Renju));
            size->setValue(Board::defaultSize);
        } else if (procedure.needsCentre && rules.size % 2 == 0) {
            size->setValue(rules.size - 1);
        }
        size->setSingleStep(procedure.needsCentre ? 2 : 1);
        rule->setEnabled(!procedure.needsRenju);
        size->setEnabled(!procedure.needsRenju);
        setExplanation(ruleRow, Words::explain(rules.rule));
        setExplanation(openingRow, OpeningText::explain(rules.opening));
        setExplanation(sizeRow, procedure.needsCentre && !procedure.needsRenju
                                    ? tr("This opening needs an odd number of lines.")
                                    : tr("Tournaments use 15 lines each way."));
    };
    const auto edited = [fit, onEdited] {
        fit();
        onEdited();
    };
    size->setKeyboardTracking(false);
    QObject::connect(rule, &QComboBox::currentIndexChanged, rule, edited);
    QObject::connect(opening, &QComboBox::currentIndexChanged, opening, edited);
    QObject::connect(size, &QSpinBox::valueChanged, size, edited);
    fit();

    form->addRow(tr("Rule"), ruleRow);
    form->addRow(tr("Opening"), openingRow);
    form->addRow(tr("Board size"), sizeRow);
    form->addRow(tr("Take-backs"),
                 explained(newButtonPicker(options.takeBacks, Words::name, onEdited),
                           tr("How many times a move may be taken back.")));
    QWidget *clock =
        explained(newClockField(options, onEdited), tr("Whoever runs out of time loses."));
    form->addRow(tr("Clock"), clock);
    return clock;
}

QWidget *RuleRows::explained(QWidget *field, const QString &line)
{
    auto *row = new QWidget;
    auto *layout = new QVBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(1);
    layout->addWidget(field);
    layout->addWidget(newLabel(TextStyle::Quiet));
    row->setFocusProxy(field);
    setExplanation(row, line);
    return row;
}

void RuleRows::setExplanation(QWidget *explainedField, const QString &line)
{
    static_cast<QLabel *>(explainedField->layout()->itemAt(1)->widget())->setText(line);
    explainedField->focusProxy()->setAccessibleDescription(line);
}

QWidget *RuleRows::newClockField(GomokuOptions &options, const std::function<void()> &onEdited)
{
    QSpinBox *minutes = newNumberPicker(options.clock, 0, GomokuTerms::maxClock, onEdited);
    minutes->setSpecialValueText(tr("No clock"));
    minutes->setSuffix(tr(" min each"));
    minutes->setAccessibleName(tr("Clock"));
    QSpinBox *increment =
        newNumberPicker(options.increment, 0, GomokuTerms::maxIncrement, onEdited);
    increment->setPrefix("+ ");
    increment->setSuffix(tr(" s a move"));
    increment->setAccessibleName(tr("Increment"));
    increment->setEnabled(options.hasClocks());
    QObject::connect(minutes, &QSpinBox::valueChanged, increment, &QWidget::setEnabled);

    auto *field = new QWidget;
    auto *row = new QHBoxLayout(field);
    row->setContentsMargins({});
    row->setSpacing(6);
    row->addWidget(minutes);
    row->addWidget(increment);
    field->setFocusProxy(minutes);
    return field;
}

} // namespace lian
