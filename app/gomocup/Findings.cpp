#include "gomocup/Findings.h"

#include "gomocup/Protocol.h"

#include <QRegularExpression>

#include <cmath>

namespace lian::gomocup {
namespace {

/// "+M13", "-M12" or a number.
void readValue(const QString &text, Candidate &candidate)
{
    bool isNumber = false;
    const int number = QString(text).remove(QChar(u'M'), Qt::CaseInsensitive).toInt(&isNumber);
    const bool isProof = text.contains(u'M', Qt::CaseInsensitive);
    constexpr int longestGame = 1'000;
    candidate.pliesToFive = isNumber && isProof
                                ? std::optional(std::clamp(number, -longestGame, longestGame))
                                : std::nullopt;
    candidate.score = isNumber && !isProof ? std::optional(number) : std::nullopt;
}

} // namespace

FindingsReader::FindingsReader(gomoku::GameState position, int lines)
    : m_position(std::move(position))
    , m_lines(lines)
{
}

bool FindingsReader::read(const QString &line)
{
    constexpr qsizetype longestLine = 2'000;
    const auto [keyword, argument] = Instruction::from(line.left(longestLine));
    if (keyword == u"INFO") {
        readInfo(argument);
    } else if (keyword == u"MESSAGE") {
        readMessage(argument);
    } else if (const QString move = keyword == u"SUGGEST" ? argument : keyword + argument;
               parsePoint(move)) {
        if (std::vector<Point> best = legalLine(move);
            !best.empty()
            && (m_findings.candidates.empty()
                || m_findings.candidates.front().line.front() != best.front())) {
            m_latest.line = std::move(best);
            lead(m_block ? Candidate{m_latest.line} : m_latest);
        }
        return true;
    }
    return false;
}

void FindingsReader::readInfo(const QString &info)
{
    const auto [key, value] = Instruction::from(info);
    if (key == u"PV" && value.compare(u"DONE", Qt::CaseInsensitive) != 0) {
        m_block = value.toInt();
        m_latest = {};
    } else if (key == u"DEPTH") {
        m_findings.depth = value.toInt();
    } else if (key == u"EVAL") {
        readValue(value, m_latest);
    } else if (key == u"WINRATE" && std::isfinite(value.toDouble())) {
        m_latest.chance = std::clamp(value.toDouble(), 0.0, 1.0);
    } else if (key == u"BESTLINE") {
        m_latest.line = legalLine(value);
    } else if (key == u"PV" && m_block >= 0 && m_block < m_lines && !m_latest.line.empty()) {
        // Those below it are still from the depth before.
        std::vector<Candidate> &all = m_findings.candidates;
        std::erase_if(all, [this](const Candidate &each) {
            return each.line.front() == m_latest.line.front();
        });
        all.insert(all.begin() + std::min<qsizetype>(*m_block, std::ssize(all)), m_latest);
        all.resize(std::min<std::size_t>(all.size(), m_lines));
    }
}

void FindingsReader::readMessage(const QString &message)
{
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression depth(R"(\bdepth[ :=]*(\d{1,3}))", anyCase);
    static const QRegularExpression value(R"(\b(?:evaluation|eval|ev|score|val)[ :=]*([+-]?M?\d+))",
                                          anyCase);
    static const QRegularExpression moves(R"(\b(?:realtime best|bestline|line|pv)\b(.*))", anyCase);
    constexpr qsizetype longestRemark = 200;

    if (!message.startsWith(u"REALTIME", Qt::CaseInsensitive) && !message.startsWith(u"INFO"))
        m_findings.remark = message.left(longestRemark);
    if (m_block)
        return;
    if (const auto found = depth.match(message); found.hasMatch())
        m_findings.depth = found.captured(1).toInt();
    if (const auto found = value.match(message); found.hasMatch())
        readValue(found.captured(1), m_latest);
    if (std::vector<Point> line = legalLine(moves.match(message).captured(1)); !line.empty())
        m_latest.line = std::move(line);
    if (!m_latest.line.empty())
        lead(m_latest);
}

std::vector<Point> FindingsReader::legalLine(const QString &text) const
{
    static const QRegularExpression pair(R"((-?\d{1,2}),(-?\d{1,2}))");
    std::vector<Point> line;
    gomoku::GameState state = m_position;
    for (const QRegularExpressionMatch &match : pair.globalMatch(text)) {
        const Point point = *parsePoint(match.capturedView());
        auto next = state.after(gomoku::Place{point});
        if (!next)
            break;
        state = *std::move(next);
        line.push_back(point);
    }
    return line;
}

void FindingsReader::lead(Candidate best)
{
    std::vector<Candidate> &all = m_findings.candidates;
    const auto known = std::ranges::find(all, best.line.front(),
                                         [](const Candidate &each) { return each.line.front(); });
    if (m_block && known != all.end())
        std::rotate(all.begin(), known, known + 1);
    else
        all = {std::move(best)};
}

} // namespace lian::gomocup
