#pragma once

#include "core/Names.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QHBoxLayout>
#include <QPushButton>
#include <QSpinBox>

// Controls for a form. Each edits a variable that outlives it, and calls `onEdited` afterwards.

namespace lian {

/// Makes the button one of the group's options, of which one at a time is chosen.
inline void addOption(QButtonGroup &group, QAbstractButton *button, bool isChosen, int id = -1)
{
    button->setCheckable(true);
    button->setAutoExclusive(true); // A screen reader then calls it a radio button.
    button->setChecked(isChosen);
    group.addButton(button, id);
}

/// A row of buttons, one for each value of the enum.
template <NamedEnum Enum>
QWidget *newButtonPicker(Enum &value, QString (*label)(Enum), const std::function<void()> &onEdited)
{
    auto *picker = new QWidget;
    auto *group = new QButtonGroup(picker);
    auto *layout = new QHBoxLayout(picker);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    for (const Enum each : allValues<Enum>()) {
        auto *button = new QPushButton(label(each));
        button->setAutoDefault(false);
        addOption(*group, button, each == value);
        layout->addWidget(button);
        if (each == value)
            picker->setFocusProxy(button);
        QObject::connect(button, &QPushButton::toggled, picker, [&value, each, onEdited](bool on) {
            if (!on)
                return;
            value = each;
            onEdited();
        });
    }
    return picker;
}

template <NamedEnum Enum>
QComboBox *newListPicker(Enum &value, QString (*label)(Enum), const std::function<void()> &onEdited)
{
    auto *list = new QComboBox;
    for (const Enum each : allValues<Enum>())
        list->addItem(label(each));
    list->setMaxVisibleItems(list->count());
    list->setCurrentIndex(static_cast<int>(value));
    QObject::connect(list, &QComboBox::currentIndexChanged, list, [&value, onEdited](int index) {
        value = static_cast<Enum>(index);
        onEdited();
    });
    return list;
}

/// For an int, or for a duration in its own unit.
template <typename Number>
QSpinBox *newNumberPicker(Number &value, int min, Number max, const std::function<void()> &onEdited)
{
    auto *box = new QSpinBox;
    box->setRange(min, static_cast<int>(max / Number(1)));
    box->setValue(static_cast<int>(value / Number(1)));
    QObject::connect(box, &QSpinBox::valueChanged, box, [&value, onEdited](int number) {
        value = Number(number);
        onEdited();
    });
    return box;
}

} // namespace lian
