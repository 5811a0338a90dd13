#pragma once

#include "ui/frame/Page.h"
#include "ui/kit/MessageCard.h"

namespace lian {

class GridView;

/// A page with a board and a message.
class BoardPage : public Page
{
    Q_OBJECT

public:
    using Page::Page;

    GridView *board() const { return m_board; }
    /// For a feature that has more to say than the page knows, as in a pause or a room.
    void amendMessages(std::function<Message(Message)> amend) { m_amend = std::move(amend); }
    /// Binds Resign, which asks for confirmation before it calls `resign`.
    void bindResign(const std::function<void()> &resign, std::function<bool()> isEnabled);

protected:
    /// The board, and beside it a column of cards with the message among them.
    /// `filler` takes up the height that the cards leave, and gives way to them.
    void layOut(GridView *view, const QList<QWidget *> &cards, QWidget *filler);
    /// A screen reader hears it if it is new.
    void setMessage(Message message);
    /// For a page with a layout of its own, in place of layOut(). It must also show the messages.
    void setBoard(GridView *view, std::initializer_list<MessageCard *> cards);
    /// In place of layOut(), for a page that arranges the message card itself.
    MessageCard *newMessageCard(GridView *view);
    virtual void showMessage(Message message);

private:
    GridView *m_board = nullptr;
    MessageCard *m_message = nullptr;
    QString m_announced;
    bool m_showsFinale = false;
    std::function<Message(Message)> m_amend = std::identity();
};

} // namespace lian
