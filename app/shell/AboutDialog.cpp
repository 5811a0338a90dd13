#include "shell/AboutDialog.h"

#include "shell/widgets/Controls.h"
#include "shell/widgets/Picture.h"
#include "views/art/Logo.h"

#include <QHBoxLayout>

namespace lian {

AboutDialog::AboutDialog(QWidget *parent)
    : Dialog(parent, tr("About Lian"))
{
    auto *logo = new Picture(paintLogo);
    logo->setFixedSize(88, 88);
    auto *row = new QHBoxLayout;
    row->setSpacing(16);
    row->addWidget(logo, 0, Qt::AlignTop);
    row->addWidget(newLabel(TextStyle::Body,
                            tr("Lian %1: Link and Gomoku.\n\nFree software under the MIT licence. "
                               "It uses Qt %2 under the LGPL, version 3. The translations are "
                               "model-made.")
                                .arg(LIAN_VERSION, qVersion())),
                   1);
    body()->addLayout(row);
}

} // namespace lian
