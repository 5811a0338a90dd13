#include "records/Marks.h"

#include "records/SgfPoints.h"
#include "records/SgfScanner.h"

namespace lian::records {

std::map<Point, Mark> marksAt(const gomoku::Record &record, gomoku::NodeId node)
{
    using enum Mark::Shape;
    static const std::map<QStringView, Mark::Shape> shapes{
        {u"TR", Triangle}, {u"SQ", Square}, {u"CR", Circle}, {u"MA", Cross}, {u"M", Cross}};
    // Room for a long label on every point, and little enough for the window's thread.
    constexpr std::size_t reach = 1 << 16;
    constexpr qsizetype longestLabel = 40;

    const Text text{
        QString::fromUtf8(QByteArrayView(record.tree.properties(node).substr(0, reach)))};
    std::map<Point, Mark> marks;
    for (SgfScanner scanner(text); scanner.next() == SgfScanner::Token::Value;) {
        if (const auto shape = shapes.find(scanner.property()); shape != shapes.end()) {
            for (const Point point : sgfPoints(scanner.raw()))
                marks[point].shape = shape->second;
        } else if (scanner.property() == u"LB") {
            const QString value = QString::fromStdString(scanner.text()).simplified();
            if (const auto point = sgfPoint(value.section(u':', 0, 0)))
                marks[*point].label = value.section(u':', 1).trimmed().left(longestLabel);
        }
    }
    std::erase_if(marks, [&record](const auto &mark) {
        return !record.start.board.contains(mark.first) || mark.second == Mark();
    });
    return marks;
}

} // namespace lian::records
