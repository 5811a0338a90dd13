#include "text/Journey.h"

#include "text/LinkFile.h"

#include <QCoreApplication>
#include <QDir>

namespace lian {
namespace {

const std::vector<link::Layout> &levels()
{
    static const std::vector<link::Layout> layouts = [] {
        std::vector<link::Layout> result;
        const QDir folder(QStringLiteral(":/levels"));
        for (const QString &name : folder.entryList(QDir::Files, QDir::Name)) {
            QFile file(folder.filePath(name));
            result.push_back(*LinkFile::readLayout(file));
        }
        return result;
    }();
    return layouts;
}

// lupdate cannot read .link files, so their names are repeated for it.
[[maybe_unused]] constexpr std::array levelNames{
    QT_TRANSLATE_NOOP("Journey", "First Steps"),
};

} // namespace

int Journey::levelCount()
{
    return static_cast<int>(levels().size());
}

const link::Layout &Journey::layout(int level)
{
    return levels()[level - 1];
}

QString Journey::name(int level)
{
    return QCoreApplication::translate("Journey", layout(level).name.c_str());
}

std::optional<link::Layout> Journey::layoutOf(const link::GameCode &code)
{
    if (const auto *setup = std::get_if<link::Setup>(&code.game))
        return link::layoutOf(*setup);
    const int level = std::get<link::JourneyLevel>(code.game).number;
    return level <= levelCount() ? std::optional(layout(level)) : std::nullopt;
}

} // namespace lian
