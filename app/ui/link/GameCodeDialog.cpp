#include "ui/link/GameCodeDialog.h"

#include "ui/link/LinkTitles.h"

#include <QLineEdit>
#include <QVBoxLayout>

namespace lian {

GameCodeDialog::GameCodeDialog(QWidget *parent)
    : Dialog(parent, tr("Enter a Game Code"), tr("Play"))
{
    auto *input = new QLineEdit;
    input->setAccessibleName(tr("Game code"));
    input->setMaxLength(100);
    connect(input, &QLineEdit::textChanged, this, &GameCodeDialog::read);
    body()->addWidget(input);
    read({});
}

void GameCodeDialog::read(const QString &code)
{
    if (const auto recipe = LinkRecipe::fromCode(code)) {
        m_recipe = *recipe;
        setNote(LinkTitles::ranking(recipe->rankingKey()));
    } else if (code.trimmed().isEmpty()) {
        setNote(tr("A code deals the same board on every computer."));
        setAcceptable(false);
    } else {
        setObjection(recipe.error());
    }
}

} // namespace lian
