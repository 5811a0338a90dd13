#pragma once

#include "ui/kit/Card.h"
#include "ui/kit/Choice.h"
#include "ui/kit/Finale.h"

#include <array>

class QLabel;
class QPushButton;

namespace lian {

/// What a game has to say just now: whose turn it is, what went wrong, or how it ended.
struct Message
{
    static constexpr int maxChoices = 4;
    static constexpr int maxKeys = 12;

    QString title;
    QString text;
    Card::Tone tone = Card::Tone::Plain;
    std::vector<Choice> choices; ///< The first is the one that most players want.
    bool areChoicesEqual = false; ///< Then the first is not made to stand out.
    std::optional<Finale> finale;
    std::vector<Choice> keypad; ///< Many short choices, such as numbers. At most maxKeys.
};

/// Shows a Message.
class MessageCard : public Card
{
    Q_OBJECT

public:
    enum class Shape {
        Column, ///< For a side panel.
        Strip, ///< One line high, for the foot of a board.
        Poster, ///< Large and centred, for a finale.
    };

    explicit MessageCard(Shape shape = Shape::Column, QWidget *parent = nullptr);

    /// A new finale gives its first choice the focus, so that Enter takes it.
    void setMessage(Message message, bool isAnimated = false);
    const Message &message() const { return m_message; }
    /// What it needs, to be no wider than that.
    QSize sizeWithin(int width) const;

signals:
    /// Just before the choice is carried out.
    void chosen();
    void starLanded(int number);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void layOut();
    void showKeypad();

    Shape m_shape;
    Message m_message;
    QLabel *m_title;
    FinalePanel *m_finale;
    QLabel *m_text;
    std::array<QPushButton *, Message::maxChoices> m_buttons{};
    QWidget *m_keypad = nullptr; ///< Made when it is first needed.
};

} // namespace lian
