#pragma once

#include "net/client/NetworkSession.h"
#include "storage/Settings.h"

#include <QStatusBar>

class QLabel;
class QLineEdit;
class QMenu;
class QPushButton;

namespace lian {

/// The foot of the window while the player is in a room: the running score, the latest remark, and
/// the means to make one.
class RoomBar : public QStatusBar
{
    Q_OBJECT

public:
    RoomBar(net::NetworkSession &network, Settings &settings);

signals:
    void roomWanted();
    /// The keys should go back to the board.
    void finishedTalking();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void noteComingsAndGoings();
    void refresh();
    void fillMenu();
    void say(const std::variant<net::Phrase, QString> &words);

    net::NetworkSession &m_network;
    Settings &m_settings;
    QPushButton *m_room;
    QLabel *m_score;
    QLabel *m_latest;
    QPushButton *m_say;
    QMenu *m_phrases;
    QLineEdit *m_typed;
    std::optional<net::Lobby> m_lobby; ///< As it was last seen.
    QString m_news; ///< Of who came or went, until somebody speaks.
};

} // namespace lian
