#pragma once

#include "gomocup/Findings.h"
#include "ui/kit/Card.h"

namespace lian {

class AnalysisController;
class CandidatesModel;
class ListView;

/// The next moves: the analyser's best beside those that the record has.
class CandidatesCard : public Card
{
    Q_OBJECT

public:
    explicit CandidatesCard(AnalysisController &analysis);

    void refresh();

    /// "63%", "wins in 5" or the engine's own number.
    static QString value(const gomocup::Candidate &candidate);
    /// The same in three characters or so, for the board.
    static QString sign(const gomocup::Candidate &candidate);

signals:
    /// Nothing once the pointer has left the rows.
    void hovered(std::optional<lian::Point> move);

protected:
    void leaveEvent(QEvent *event) override;

private:
    CandidatesModel *m_model;
    ListView *m_list;
};

} // namespace lian
