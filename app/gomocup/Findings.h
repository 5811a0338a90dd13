#pragma once

#include "gomoku/GameState.h"

#include <QString>

namespace lian::gomocup {

/// A move that an analyser thinks well of. Its values are the mover's.
struct Candidate
{
    std::vector<Point> line; ///< Legal, and never empty.
    std::optional<double> chance; ///< From 0 to 1.
    std::optional<int> pliesToFive; ///< Of a proved result; negative for a loss.
    std::optional<int> score; ///< On the engine's own scale, where it gives nothing better.
};

/// What an analyser has found so far.
struct Findings
{
    std::vector<Candidate> candidates; ///< Best first.
    int depth = 0;
    QString remark; ///< An outside engine's last message, in its own words.
};

/// Makes findings of what an engine writes while it thinks: Rapfi's INFO blocks, and MESSAGE lines
/// with a depth, a score or points as x,y. Points such as H8 are passed over, as engines differ in
/// which way up they count them.
class FindingsReader
{
public:
    explicit FindingsReader(gomoku::GameState position, int lines = 1);

    /// Whether the line is the engine's move, which ends the analysis.
    bool read(const QString &line);
    const Findings &findings() const { return m_findings; }

private:
    void readInfo(const QString &info);
    void readMessage(const QString &message);
    std::vector<Point> legalLine(const QString &text) const;
    void lead(Candidate best);

    gomoku::GameState m_position;
    int m_lines;
    Findings m_findings;
    Candidate m_latest; ///< Its line may be empty.
    std::optional<int>
        m_block; ///< The rank that INFO lines are about. Empty until there is a block.
};

} // namespace lian::gomocup
