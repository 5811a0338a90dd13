#include "search/MoveQueue.h"

#include "gomoku/Positions.h"

#include <QTest>

using namespace lian;
using namespace lian::search;

namespace {

/// One thread at a node whose moves are numbered from 0 to 3, each reduced by its number.
class Visitor
{
public:
    explicit Visitor(Claims *claims, const char *moves = "h8")
        : m_position(test::played(moves))
        , m_queue(m_position, claims)
    {
    }

    std::vector<int> take(int most = 9)
    {
        const auto source = [](int number) {
            return number < 4 ? std::optional(QueuedMove{cellAt({number, 0}), number})
                              : std::nullopt;
        };
        std::vector<int> numbers;
        while (std::ssize(numbers) < most) {
            const auto move = m_queue.next(source);
            if (!move)
                break;
            numbers.push_back(move->reduction);
        }
        return numbers;
    }

private:
    Position m_position;
    MoveQueue m_queue;
};

const std::vector inOrder{0, 1, 2, 3};

} // namespace

class MoveQueueTest : public QObject
{
    Q_OBJECT

private slots:
    void keepsTheOrderWhenAlone()
    {
        Claims claims;
        QCOMPARE(Visitor(nullptr).take(), inOrder);
        QCOMPARE(Visitor(&claims).take(), inOrder);
    }

    void everyThreadSearchesTheFirstMove()
    {
        Claims claims;
        Visitor other(&claims);
        other.take(1);
        QCOMPARE(Visitor(&claims).take(), inOrder);
    }

    void putsOffTheMovesThatOthersAreIn()
    {
        Claims claims;
        Visitor first(&claims);
        Visitor second(&claims);
        QCOMPARE(first.take(2), std::vector({0, 1}));
        QCOMPARE(second.take(2), std::vector({0, 2}));
        QCOMPARE(Visitor(&claims, "h9").take(), inOrder);
        QCOMPARE(Visitor(&claims).take(), std::vector({0, 3, 1, 2}));
    }

    void aClaimEndsWithTheMoveOrTheNode()
    {
        Claims claims;
        Visitor movedOn(&claims);
        movedOn.take(4);
        QCOMPARE(Visitor(&claims).take(), inOrder);
        Visitor(&claims).take(2);
        QCOMPARE(Visitor(&claims).take(), inOrder);
    }
};

QTEST_APPLESS_MAIN(MoveQueueTest)
#include "MoveQueueTest.moc"
