#pragma once

#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>

#include <deque>

namespace lian::test {

/// Passes connections on to a port on loopback, late by `delay` each way, and keeps all that goes
/// by.
struct Relay : QTcpServer
{
    explicit Relay(quint16 port, std::chrono::milliseconds delay = {})
    {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this, port, delay] {
            QTcpSocket *caller = nextPendingConnection();
            auto *callee = new QTcpSocket(this);
            pass(caller, callee, delay);
            pass(callee, caller, delay);
            callee->connectToHost(QHostAddress::LocalHost, port);
        });
    }

    void pass(QTcpSocket *from, QTcpSocket *to, std::chrono::milliseconds delay)
    {
        // Timers may fire out of order, so each takes the oldest bytes. Empty ones stand for the
        // end.
        const auto later = [to, delay, queue = std::make_shared<std::deque<QByteArray>>()](
                               const QByteArray &bytes) {
            queue->push_back(bytes);
            QTimer::singleShot(delay, Qt::PreciseTimer, to, [to, queue] {
                if (queue->front().isEmpty())
                    to->disconnectFromHost();
                else if (to->state() != QAbstractSocket::UnconnectedState)
                    to->write(queue->front());
                queue->pop_front();
            });
        };
        connect(from, &QTcpSocket::readyRead, this, [this, from, later] {
            const QByteArray bytes = from->readAll();
            capture += bytes;
            later(bytes);
        });
        connect(from, &QTcpSocket::errorOccurred, this, [later] { later({}); });
    }

    QByteArray capture;
};

} // namespace lian::test
