#include "ui/files/Files.h"

#include "records/RecordFile.h"
#include "ui/analysis/Analysis.h"
#include "ui/editor/Editor.h"
#include "ui/frame/Words.h"
#include "ui/kit/FilePicker.h"

namespace lian {

void addFiles(Router &router)
{
    router.bindEntry(command::open, [&router] {
        pickFileToOpen(
            &router, Router::tr("Open"),
            {{Router::tr("Gomoku records and Link levels"), records::readableSuffixes() << "link"},
             {Router::tr("All files")}},
            [&router](const QString &path) { router.open(OpenFile{path}); });
    });
    router.handle<OpenFile>([&router](const OpenFile &file) {
        if (router.isHeld())
            emit router.trouble(
                Words::cannotOpen(file.path, Router::tr("Finish the network game first.")));
        else if (file.path.endsWith(".link", Qt::CaseInsensitive))
            router.open(OpenLevel{file.path});
        else
            router.open(OpenRecord{file.path});
    });
}

} // namespace lian
