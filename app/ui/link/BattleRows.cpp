#include "ui/link/BattleRows.h"

#include "text/BattleMaps.h"
#include "ui/kit/Picker.h"
#include "ui/link/BattleText.h"

#include <QCheckBox>
#include <QFormLayout>

namespace lian {

void BattleRows::add(QFormLayout *form, BattleOptions &battle,
                     const std::function<void()> &onEdited)
{
    const auto newSwitch = [&onEdited](const QString &label, bool &value) {
        auto *box = new QCheckBox(label);
        box->setChecked(value);
        QObject::connect(box, &QCheckBox::toggled, box, [onEdited, &value](bool isOn) {
            value = isOn;
            onEdited();
        });
        return box;
    };
    QSpinBox *rivals = newNumberPicker(battle.rivals, 1, LinkTerms::maxSeats - 1, onEdited);
    form->addRow(tr("Rivals"), rivals);
    form->addRow(tr("Strength"), newListPicker(battle.strength, BattleText::name, onEdited));

    auto *maps = new QComboBox;
    maps->addItem(tr("A different one each time"));
    for (int map = 0; map < BattleMaps::count; ++map)
        maps->addItem(BattleMaps::name(map));
    maps->setMaxVisibleItems(maps->count());
    maps->setCurrentIndex(battle.map);
    QObject::connect(maps, &QComboBox::currentIndexChanged, maps,
                     [&battle](int row) { battle.map = row; });
    form->addRow(tr("Map"), maps);

    form->addRow(QString(), newSwitch(tr("With items"), battle.hasItems));
    QCheckBox *teams = newSwitch(tr("In two teams (with 3 or 5 rivals)"), battle.hasTeams);
    form->addRow(QString(), teams);
    teams->setEnabled(battle.allowsTeams());
    QObject::connect(rivals, &QSpinBox::valueChanged, teams,
                     [teams, &battle] { teams->setEnabled(battle.allowsTeams()); });
}

} // namespace lian
