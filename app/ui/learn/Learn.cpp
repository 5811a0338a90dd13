#include "ui/learn/Learn.h"

#include "records/RecordFile.h"
#include "study/ProblemFile.h"
#include "ui/frame/Words.h"
#include "ui/kit/FilePicker.h"
#include "ui/learn/DrillPage.h"
#include "ui/learn/LearnPage.h"

namespace lian {

void addLearning(Router &router, Profile &profile, Sounds &sounds)
{
    PuzzleBook &book = profile.puzzles;
    const auto learnPage = router.addPage([&] { return new LearnPage(router, book); });
    const auto drillPage = router.addPage(
        [&] { return new DrillPage(router, profile.drill, book, profile.settings, sounds); });

    router.bindEntry(command::learn, [&, learnPage] {
        book.whenReady([&router, learnPage] { router.showPage(learnPage()); });
    });
    router.bindEntry(command::puzzles, [&] { book.whenReady([&] { router.open(book.rated()); }); });
    router.handle<Drill>([&, drillPage](const Drill &drill) {
        book.whenReady([&, drillPage, drill] {
            profile.drill.start(drill);
            router.showPage(drillPage());
        });
    });

    router.bindEntry(command::openProblems, [&router] {
        pickFileToOpen(&router, LearnPage::tr("Open Problems"),
                       {{LearnPage::tr("Gomoku records"), records::readableSuffixes()}},
                       [&router](const QString &path) { router.open(OpenProblems{path}); });
    });
    router.handle<OpenProblems>([&, reader = new Worker(&router)](const OpenProblems &file) {
        reader->run([file, rule = profile.settings->assumedRule](
                        const std::stop_token &) { return ProblemFile::read(file.path, rule); },
                    [&, file](const Result<Drill, QString> &drill) {
                        if (drill)
                            router.open(book.withProgress(*drill));
                        else
                            emit router.trouble(Words::cannotOpen(file.path, drill.error()));
                    });
    });
}

} // namespace lian
