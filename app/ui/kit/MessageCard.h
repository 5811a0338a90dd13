#pragma once

#include "ui/kit/Card.h"
#include "ui/kit/Choice.h"

#include <array>
#include <functional>
#include <optional>
#include <vector>

class QLabel;
class QPushButton;

namespace lian {

/// What a game has to say just now: whose turn it is, what went wrong, or how it ended.
struct Message
{
    static constexpr int maxChoices = 3;

    QString title;
    QString text;
    Card::Tone tone = Card::Tone::Plain;
    std::vector<Choice> choices; ///< The first is the one that most players want.
    bool areChoicesEqual = false; ///< Then the first is not made to stand out.
    std::optional<int> stars;
};

/// Shows a Message beside the board, so that nothing ever covers the position.
class MessageCard : public Card
{
    Q_OBJECT

public:
    explicit MessageCard(QWidget *parent = nullptr);

    void setMessage(Message message);
    const Message &message() const { return m_message; }

signals:
    /// Just before the choice is carried out.
    void chosen();

private:
    Message m_message;
    QLabel *m_title;
    QWidget *m_stars;
    QLabel *m_text;
    std::array<QPushButton *, Message::maxChoices> m_buttons{};
};

} // namespace lian
