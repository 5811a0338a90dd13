#include "ui/gomoku/RuleRows.h"

#include "ui/frame/Words.h"
#include "ui/kit/Picker.h"

#include <QFormLayout>

using lian::gomoku::Board;

namespace lian {

void RuleRows::add(QFormLayout *form, GomokuOptions &options, const std::function<void()> &onEdited)
{
    form->addRow(tr("Rule"), newButtonPicker(options.rules.rule, Words::name, onEdited));
    form->addRow(tr("Opening"), newButtonPicker(options.rules.opening, Words::name, onEdited));
    form->addRow(tr("Take-backs"), newButtonPicker(options.takeBacks, Words::name, onEdited));
    form->addRow(tr("Board size"),
                 newNumberPicker(options.rules.size, Board::minSize, Board::maxSize, onEdited));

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

    auto *row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(minutes);
    row->addWidget(increment);
    form->addRow(tr("Clock"), row);
}

} // namespace lian
