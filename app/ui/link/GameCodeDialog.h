#pragma once

#include "storage/LinkRecipe.h"
#include "ui/kit/Dialog.h"

namespace lian {

/// Takes a game code, and says while it is typed what it deals or what is wrong with it.
class GameCodeDialog : public Dialog
{
    Q_OBJECT

public:
    explicit GameCodeDialog(QWidget *parent);

    /// Precondition: the dialog was accepted.
    const LinkRecipe &recipe() const { return m_recipe; }

private:
    void read(const QString &code);

    LinkRecipe m_recipe;
};

} // namespace lian
