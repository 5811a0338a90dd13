#include "ui/analysis/CandidatesCard.h"

#include "models/ListModel.h"
#include "study/AnalysisController.h"
#include "ui/frame/Words.h"
#include "ui/gomoku/GomokuText.h"
#include "ui/kit/ListView.h"

#include <QHeaderView>
#include <QVBoxLayout>

using namespace lian::gomoku;

namespace lian {
namespace {

/// 0 and 100 are kept for what is proved.
int percentOf(double chance)
{
    return std::clamp(qRound(100 * chance), 1, 99);
}

int movesToFive(const gomocup::Candidate &candidate)
{
    return review::winnersMoves(std::abs(*candidate.pliesToFive));
}

} // namespace

struct NextMove
{
    Point point;
    std::optional<gomocup::Candidate> candidate;
    QString inRecord; ///< Its label and the start of its comment, or that it is there. Else empty.
};

class CandidatesModel final : public ListModel<NextMove>
{
public:
    explicit CandidatesModel(const AnalysisController &analysis)
        : m_analysis(analysis)
    {
        follow(analysis, &AnalysisController::changed);
    }

private:
    std::vector<NextMove> read() const override
    {
        constexpr std::size_t longestNote = 120;
        std::vector<NextMove> rows;
        for (const gomocup::Candidate &candidate : m_analysis.live().findings().candidates)
            rows.push_back({candidate.line.front(), candidate});
        const auto note = [&rows](Point point, const QString &text) {
            const auto row = std::ranges::find(rows, point, &NextMove::point);
            NextMove &move = row == rows.end() ? rows.emplace_back(NextMove{point}) : *row;
            if (move.inRecord.isEmpty())
                move.inRecord = text;
        };
        const RecordDocument &document = m_analysis.document();
        records::Marks marks = records::marksAt(document.record(), document.node());
        for (const ListedMove &next : document.nextMoves()) {
            const std::string_view comment =
                document.record().tree.comment(next.node).substr(0, longestNote);
            if (next.move)
                note(
                    *next.move,
                    "◆ "
                        + Words::joined({marks[*next.move].label,
                                         QString::fromUtf8(QByteArrayView(comment)).simplified()}));
        }
        records::Marks twinsMarks = m_analysis.transpositions().known().marks;
        for (const Point point : m_analysis.transpositions().known().moves)
            note(point, "◇ " + twinsMarks[point].label);
        return rows;
    }

    QStringList headings() const override
    {
        return {CandidatesCard::tr("Move"), CandidatesCard::tr("Engine"),
                CandidatesCard::tr("Record")};
    }

    QStringList texts(const NextMove &move, int) const override
    {
        return {GomokuText::move(move.point, m_analysis.state().rules().size),
                move.candidate ? CandidatesCard::value(*move.candidate) : QString(), move.inRecord};
    }

    const AnalysisController &m_analysis;
};

CandidatesCard::CandidatesCard(AnalysisController &analysis)
    : m_model(new CandidatesModel(analysis))
    , m_list(new ListView(m_model))
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 6, 10, 8);
    layout->addWidget(m_list);
    for (const int column : {0, 1})
        m_list->header()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
    m_list->header()->setResizeContentsPrecision(0); // By the rows in view: a book may have 200.
    m_list->header()->setMinimumSectionSize(fontInfo().pixelSize() * 4);
    m_list->setMouseTracking(true);
    connect(m_list, &ListView::entered, this,
            [this](const QModelIndex &index) { emit hovered(m_model->at(index.row()).point); });
    connect(m_list, &ListView::viewportEntered, this, [this] { emit hovered({}); });
    connect(m_list, &ListView::rowChosen, this, [this, &analysis](int row) {
        if (row >= 0 && row < m_model->rowCount())
            analysis.document().play(m_model->at(row).point);
    });
}

void CandidatesCard::refresh()
{
    m_list->setAccessibleName(tr("Next moves"));
    m_list->setEmptyText(tr("The record’s next moves, and the engine’s, will be listed here."));
}

void CandidatesCard::leaveEvent(QEvent *)
{
    emit hovered({});
}

QString CandidatesCard::value(const gomocup::Candidate &candidate)
{
    if (candidate.pliesToFive)
        return (*candidate.pliesToFive > 0 ? tr("wins in %1") : tr("loses in %1"))
            .arg(movesToFive(candidate));
    return candidate.chance ? QString(sign(candidate) + u'%') : sign(candidate);
}

QString CandidatesCard::sign(const gomocup::Candidate &candidate)
{
    if (candidate.pliesToFive) {
        //: On a point of the board: wins, or loses, in that many moves. Keep it to one character.
        return (*candidate.pliesToFive > 0 ? tr("W%1") : tr("L%1")).arg(movesToFive(candidate));
    }
    if (candidate.chance)
        return QString::number(percentOf(*candidate.chance));
    return candidate.score ? QString::asprintf("%+d", *candidate.score) : QString(u'✓');
}

} // namespace lian
