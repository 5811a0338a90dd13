#pragma once

#include "shell/Page.h"
#include "shell/widgets/MessageCard.h"

namespace lian {

class GridView;

/// A page with a board, and beside it a column of cards with a message among them.
class BoardPage : public Page
{
    Q_OBJECT

public:
    using Page::Page;

protected:
    /// `filler` takes up the height that the cards leave, and gives way to them.
    void layOut(GridView *view, const QList<QWidget *> &cards, QWidget *filler);
    /// A screen reader hears it if it is new.
    void setMessage(Message message);
    void confirmResignation(std::function<void()> resign);

private:
    MessageCard *m_message = nullptr;
};

} // namespace lian
