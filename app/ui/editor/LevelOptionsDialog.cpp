#include "ui/editor/LevelOptionsDialog.h"

#include "text/LinkText.h"
#include "ui/frame/Words.h"
#include "ui/kit/Picker.h"
#include "ui/link/LinkTitles.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace lian {

LevelOptionsDialog::LevelOptionsDialog(const link::Layout &layout, QWidget *parent)
    : Dialog(parent, tr("Level Options"), tr("Apply"))
    , m_level(layout)
    , m_rows(layout.cells.height())
    , m_columns(layout.cells.width())
{
    QFormLayout *form = addForm();
    auto *name = new QLineEdit(QString::fromStdString(m_level.name));
    name->setMaxLength(LinkTitles::longestName);
    connect(name, &QLineEdit::textEdited, this,
            [this](const QString &text) { m_level.name = text.simplified().toStdString(); });
    form->addRow(tr("Name"), name);
    form->addRow(tr("Edge"), newButtonPicker(m_level.edge, Words::name, [] {}));
    form->addRow(tr("Shift"), newListPicker(m_level.shift, LinkText::name, [] {}));

    const auto add = [form](const QString &label, int &value, int min, int max) {
        QSpinBox *box = newNumberPicker(value, min, max, [] {});
        form->addRow(label, box);
        return box;
    };
    auto *count = newNumberPicker(m_level.goal.count, 1, link::maxKind, [] {});
    const auto fitGoal = [this, form, count] {
        form->setRowVisible(count, m_level.goal.takesCount());
        static_cast<QLabel *>(form->labelForField(count))
            ->setText(m_level.goal.kind == link::Goal::Kind::Combo ? tr("Pairs in it")
                                                                   : tr("Starred kinds"));
        m_level.goal.count = m_level.goal.takesCount() ? count->value() : 0;
    };
    form->addRow(tr("Goal"), newListPicker(m_level.goal.kind, LinkText::name, fitGoal));
    form->addRow(tr("Starred kinds"), count);
    fitGoal();
    add(tr("Rows"), m_rows, 1, link::maxSide);
    add(tr("Columns"), m_columns, 1, link::maxSide);
    add(tr("Kinds"), m_level.kinds, 0, link::faceCount)->setSpecialValueText(tr("Automatic"));
    add(tr("Seconds"), m_level.seconds, 0, link::maxSeconds)
        ->setSpecialValueText(Words::name(Pace::Relaxed));
    add(tr("Hints"), m_level.items.hints, 0, link::maxItems);
    add(tr("Shuffles"), m_level.items.shuffles, 0, link::maxItems);
    add(tr("Bombs"), m_level.items.bombs, 0, link::maxItems);
}

link::Layout LevelOptionsDialog::level() const
{
    link::Layout level = m_level;
    level.cells = Grid<link::Cell>(m_columns, m_rows);
    for (const Point point : level.cells.points()) {
        if (m_level.cells.contains(point))
            level.cells[point] = m_level.cells[point];
    }
    return level;
}

} // namespace lian
