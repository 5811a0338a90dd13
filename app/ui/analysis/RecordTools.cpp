#include "ui/analysis/RecordTools.h"

#include "ui/analysis/Analysis.h"
#include "ui/frame/Words.h"
#include "ui/gomoku/GomokuText.h"
#include "ui/kit/FilePicker.h"
#include "ui/kit/ListDialog.h"
#include "ui/kit/ListView.h"
#include "views/GridView.h"

#include <QLineEdit>
#include <QMenu>
#include <QStringListModel>
#include <QVBoxLayout>

using namespace lian::gomoku;

namespace lian {

using Shape = records::Mark::Shape;

RecordTools::RecordTools(BoardPage &page, Router &router, Workbench &bench,
                         AnalysisController &analysis, const Settings &settings)
    : m_page(page)
    , m_analysis(analysis)
    , m_document(analysis.document())
{
    bindMotions();
    page.bind(command::markPoint, {[this] { showMenuAt(m_page.board()->currentCell()); }});
    page.bind(command::searchComments, {[this] { searchComments(); }});
    page.bind(command::copyBranch, {[this, &bench] {
                                        bench.cutting = {m_document.snapshot(), m_document.node()};
                                        emit m_page.changed();
                                    },
                                    [this] { return m_document.hasMoves(); }});
    page.bind(command::pasteBranch,
              {[this, &bench] { m_analysis.paste(bench.cutting->record, bench.cutting->branch); },
               [this, &bench] {
                   return bench.cutting
                          && bench.cutting->record->boardSize() == m_document.record().boardSize();
               }});
    page.bind(command::mergeBook, {[this, &settings] {
                  pickFileToOpen(&m_page, tr("Merge a Book"),
                                 {{tr("Gomoku records"), records::readableSuffixes()}},
                                 [this, &settings](const QString &path) {
                                     m_bookLoader.load(path,
                                                       {.encoding = usualEncoding(path, *settings),
                                                        .rule = m_document.record().rule});
                                 });
              }});

    connect(&m_bookLoader, &RecordLoader::failed, this,
            [&router](const QString &path, const QString &reason) {
                emit router.trouble(Words::cannotOpen(path, reason));
            });
    connect(&m_bookLoader, &RecordLoader::loaded, this, [this, &router](const LoadedGames &book) {
        // Misread comments would be there for good.
        const auto misread = std::ranges::find(book.notices, records::Notice::Kind::Encoding,
                                               &records::Notice::kind);
        if (misread != book.notices.end()) {
            emit router.trouble(misread->text + u' '
                                + tr("Open that file first, and choose its encoding."));
            return;
        }
        if (!book.notices.isEmpty())
            emit router.trouble(book.notices.front().text);
        m_analysis.merge(book.games);
    });
}

void RecordTools::bindMotions()
{
    const auto bind = [this](const Command &command, Motion motion) {
        m_page.bind(command, {[this, motion] { m_analysis.moveStones(motion); }});
    };
    bind(command::rotate, {{.mirrorsRows = true, .transposes = true}});
    bind(command::mirror, {{.mirrorsColumns = true}});
    bind(command::flip, {{.mirrorsRows = true}});
    bind(command::shiftLeft, {.shift = {-1, 0}});
    bind(command::shiftRight, {.shift = {1, 0}});
    bind(command::shiftUp, {.shift = {0, -1}});
    bind(command::shiftDown, {.shift = {0, 1}});
}

records::Mark RecordTools::markAt(Point point) const
{
    return records::marksIn(m_document.record().tree.properties(m_document.node()))[point];
}

void RecordTools::showMenuAt(Point point)
{
    auto *menu = new QMenu(&m_page);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    // The entries are about this position.
    connect(&m_document, &RecordDocument::changed, menu, &QMenu::close);
    const records::Mark mark = markAt(point);
    const auto offer = [&](const QString &text, const records::Mark &wanted) {
        return menu->addAction(text, this,
                               [this, point, wanted] { m_document.setMark(point, wanted); });
    };

    const records::Marks marks = records::marksAt(m_document.record(), m_document.node());
    QChar letter = u'A';
    while (letter < u'Z'
           && std::ranges::any_of(
               marks, [letter](const auto &each) { return each.second.label == letter; }))
        letter = QChar(letter.unicode() + 1);
    offer(tr("Label %1").arg(letter), {letter, mark.shape});
    menu->addAction(tr("Other Label…"), this, [this, point] { askForLabel(point); });
    for (int shape = 1;
         const QString &name : {tr("Triangle"), tr("Square"), tr("Circle"), tr("Cross")})
        offer(name, {mark.label, static_cast<Shape>(shape++)});
    offer(tr("Remove the Mark"), {})->setEnabled(mark != records::Mark());
    menu->addSeparator();

    const std::span<const Move> moves = m_document.state().moves();
    if (const auto played = std::ranges::find(moves, Move(point)); played != moves.end()) {
        const int number = static_cast<int>(played - moves.begin()) + 1;
        menu->addAction(tr("Number the Moves from Here"), this,
                        [this, number] { m_analysis.setFirstNumber(number); });
    }
    if (m_analysis.firstNumber() > 1)
        menu->addAction(tr("Number Them from the Start"), this,
                        [this] { m_analysis.setFirstNumber(1); });

    LiveAnalysis &live = m_analysis.live();
    for (const gomocup::Candidate &candidate : live.findings().candidates) {
        if (candidate.line.front() == point)
            menu->addAction(tr("Add This Line"), this,
                            [this, line = candidate.line] { m_document.playLine(line); });
    }
    if (live.isOn() && m_document.state().board().isFree(point)) {
        std::vector<Point> excluded = live.excluded();
        const bool wasExcluded = std::erase(excluded, point) > 0;
        if (!wasExcluded)
            excluded.push_back(point);
        menu->addAction(wasExcluded ? tr("Analyse This Point Again")
                                    : tr("Leave Out of the Analysis"),
                        this, [&live, excluded] { live.setExcluded(excluded); });
    }
    menu->popup(m_page.board()->mapToGlobal(m_page.board()->grid().centre(point).toPoint()));
}

void RecordTools::askForLabel(Point point)
{
    auto *dialog = new Dialog(
        &m_page, tr("Label for %1").arg(GomokuText::move(point, m_document.record().boardSize())),
        tr("Apply"));
    auto *label = new QLineEdit(markAt(point).label);
    label->setMaxLength(records::Mark::longestShown);
    label->setAccessibleName(dialog->windowTitle());
    label->selectAll();
    dialog->body()->addWidget(label);
    connect(dialog, &QDialog::accepted, this, [this, point, label] {
        if (label->isModified())
            m_document.setMark(point, {label->text().simplified(), markAt(point).shape});
    });
    dialog->open();
    label->setFocus();
}

void RecordTools::searchComments()
{
    constexpr std::size_t mostShown = 500;
    auto *model = new QStringListModel;
    auto *dialog = new ListDialog(&m_page, tr("Search the Comments"), tr("Go There"), model);
    auto *words = new QLineEdit;
    words->setPlaceholderText(tr("Words to find"));
    words->setAccessibleName(words->placeholderText());
    dialog->body()->insertWidget(0, words);

    const SharedRecord record = m_document.snapshot();
    const auto found = std::make_shared<std::vector<NodeId>>();
    const auto list = [=](const std::vector<NodeId> &nodes) {
        *found = nodes;
        QStringList rows;
        for (const NodeId node : nodes) {
            const std::vector<Move> moves = record->movesTo(node);
            constexpr std::size_t movesShown = 5;
            QString place = moves.empty() ? tr("Start of the record")
                                          : QString::number(moves.size())
                                                + (moves.size() > movesShown ? ". …" : ".");
            for (const Move move : std::span(moves).last(std::min(moves.size(), movesShown)))
                place += u' ' + GomokuText::move(move, record->boardSize());
            rows << Words::joined(
                {place, QString::fromUtf8(QByteArrayView(record->tree.comment(node).substr(0, 300)))
                            .simplified()});
        }
        model->setStringList(rows);
        dialog->list()->setCurrentIndex(model->index(0));
        dialog->setNote(nodes.size() == mostShown
                            ? tr("These are the first %1.").arg(mostShown)
                            : tr("%n comment(s)", nullptr, static_cast<int>(nodes.size())));
        dialog->setAcceptable(!nodes.empty());
    };
    const auto search = [this, record, list, finder = new Worker(dialog)](const QString &text) {
        m_lastSearch = text;
        finder->run(
            [record, text](const std::stop_token &stop) {
                return commentsWith(*record, text, mostShown, stop);
            },
            list);
    };
    words->setText(m_lastSearch);
    words->selectAll();
    search(m_lastSearch);
    connect(words, &QLineEdit::textChanged, dialog, search);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog, found, version = m_document.version()] {
                if (dialog->row() >= 0 && version == m_document.version())
                    m_document.goTo((*found)[dialog->row()]);
            });
    dialog->open();
    words->setFocus();
}

} // namespace lian
