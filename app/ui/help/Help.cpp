#include "ui/help/Help.h"

#include "ui/help/HelpDialog.h"
#include "ui/kit/Controls.h"
#include "views/art/Logo.h"

#include <QHBoxLayout>

namespace lian {
namespace {

void showAbout(QWidget *window)
{
    auto *dialog = new Dialog(window, HelpDialog::tr("About Lian"));
    auto *logo = new Picture(paintLogo);
    logo->setFixedSize(88, 88);
    const QString text =
        HelpDialog::tr("Lian %1: Link and Gomoku.\n\nFree software under the MIT licence. "
                       "It uses Qt %2 under the LGPL, version 3. The translations are model-made.");
    auto *row = new QHBoxLayout;
    row->setSpacing(16);
    row->addWidget(logo, 0, Qt::AlignTop);
    row->addWidget(newLabel(TextStyle::Body, text.arg(LIAN_VERSION, qVersion())), 1);
    dialog->body()->addLayout(row);
    dialog->open();
}

} // namespace

void addHelp(Router &router, const Settings &settings)
{
    router.bind(command::help, {[&] {
                    (new HelpDialog(*settings, settings->lastGame, router.window()))->open();
                }});
    router.bind(command::about, {[&] { showAbout(router.window()); }});
}

} // namespace lian
