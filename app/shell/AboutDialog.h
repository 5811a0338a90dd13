#pragma once

#include "shell/widgets/Dialog.h"

namespace lian {

class AboutDialog : public Dialog
{
    Q_OBJECT

public:
    explicit AboutDialog(QWidget *parent);
};

} // namespace lian
