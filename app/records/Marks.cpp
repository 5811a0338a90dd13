#include "records/Marks.h"

#include "records/SgfPoints.h"
#include "records/SgfScanner.h"
#include "records/SgfWriter.h"

namespace lian::records {
namespace {

const std::map<QStringView, Mark::Shape> &shapesByProperty()
{
    using enum Mark::Shape;
    static const std::map<QStringView, Mark::Shape> shapes{
        {u"TR", Triangle}, {u"SQ", Square}, {u"CR", Circle}, {u"MA", Cross}, {u"M", Cross}};
    return shapes;
}

} // namespace

Marks marksIn(std::string_view properties)
{
    const Text text{QString::fromUtf8(QByteArrayView(properties))};
    Marks marks;
    for (SgfScanner scanner(text); scanner.next() == SgfScanner::Token::Value;) {
        if (const auto shape = shapesByProperty().find(scanner.property());
            shape != shapesByProperty().end()) {
            for (const Point point : sgfPoints(scanner.raw()))
                marks[point].shape = shape->second;
        } else if (scanner.property() == u"LB") {
            const QString value = QString::fromStdString(scanner.text()).simplified();
            if (const auto point = sgfPoint(value.section(u':', 0, 0)))
                marks[*point].label = value.section(u':', 1).trimmed();
        }
    }
    std::erase_if(marks, [](const auto &mark) { return mark.second == Mark(); });
    return marks;
}

std::string withMarks(std::string_view properties, const Marks &marks)
{
    std::string kept;
    const Text text{QString::fromUtf8(QByteArrayView(properties))};
    for (SgfScanner scanner(text); scanner.next() == SgfScanner::Token::Value;) {
        if (scanner.property() != u"LB" && !shapesByProperty().contains(scanner.property()))
            kept += scanner.verbatim();
    }

    constexpr std::array names{"LB", "TR", "SQ", "CR", "MA"}; // The shapes are in their own order.
    std::array<QByteArray, names.size()> values;
    for (const auto &[point, mark] : marks) {
        if (!mark.label.isEmpty())
            values.front() += sgfProperty("", sgfName(point) + ':' + mark.label.toStdString());
        if (mark.shape != Mark::Shape::None)
            values[static_cast<std::size_t>(mark.shape)] += sgfProperty("", sgfName(point));
    }
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (!values[index].isEmpty())
            kept += names[index] + values[index].toStdString();
    }
    return kept;
}

Marks marksAt(const gomoku::Record &record, gomoku::NodeId node)
{
    // Room for a long label on every point, and little enough for the window's thread.
    constexpr std::size_t reach = 1 << 16;
    Marks marks = marksIn(record.tree.properties(node).substr(0, reach));
    std::erase_if(marks,
                  [&record](const auto &mark) { return !record.start.board.contains(mark.first); });
    for (auto &[point, mark] : marks)
        mark.label.truncate(Mark::longestShown);
    return marks;
}

} // namespace lian::records
