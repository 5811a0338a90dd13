#include "storage/ScoreBook.h"

namespace lian {
namespace {

constexpr auto fileName = "records.json";

} // namespace

ScoreBook::ScoreBook(DataFolder &folder, QObject *parent)
    : QObject(parent)
    , m_folder(folder)
    , m_highScores(folder.load<HighScores>(fileName).value_or(HighScores()))
{
}

void ScoreBook::skipLevel(int level)
{
    update([level](HighScores &scores) { scores.addStars(level, 0); });
}

void ScoreBook::update(const std::function<void(HighScores &)> &change)
{
    change(m_highScores);
    m_folder.update(fileName, m_highScores, change);
    emit changed();
}

} // namespace lian
