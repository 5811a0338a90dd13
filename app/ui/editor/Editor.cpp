#include "ui/editor/Editor.h"

#include "text/LinkFile.h"
#include "ui/editor/EditorPage.h"
#include "ui/frame/Words.h"

#include <QFileInfo>

namespace lian {
namespace {

using Level = std::pair<link::Layout, Origin>;

Result<Level, QString> readLevel(const QString &path, const std::stop_token &)
{
    QFile file(path);
    const auto bytes = LinkFile::readBytes(file);
    const auto layout = bytes ? LinkFile::readLayout(*bytes) : bytes.error();
    if (!layout)
        return layout.error();
    return Level{*layout, Origin::of(path, *bytes)};
}

void showLevel(Router &router, const QString &path, Result<Level, QString> level)
{
    if (!level) {
        emit router.trouble(Words::cannotOpen(path, level.error()));
        return;
    }
    router.noteFileUsed(path);
    auto &[layout, origin] = *level;
    if (auto *editor = qobject_cast<EditorPage *>(router.currentPage())) {
        editor->open(layout, origin);
        return;
    }
    if (layout.name.empty())
        layout.name = QFileInfo(path).completeBaseName().simplified().toStdString();
    router.open(PlayLayout{layout, LinkMode::File});
}

} // namespace

void addEditor(Router &router, const std::function<LevelEditor &()> &editor,
               const Settings &settings)
{
    const auto page =
        router.addPage([&, editor] { return new EditorPage(router, editor(), settings); });
    router.bindEntry(command::editor, [&router, page] { router.showPage(page()); });
    router.handle<ShowEditor>([&router, page](ShowEditor) { router.showPage(page()); });
    router.handle<OpenLevel>([&router, reader = new Worker(&router)](const OpenLevel &level) {
        reader->run(std::bind_front(readLevel, level.path),
                    std::bind_front(showLevel, std::ref(router), level.path));
    });
}

} // namespace lian
