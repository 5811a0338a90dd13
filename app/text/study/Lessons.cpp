#include "text/study/Lessons.h"

#include "base/Json.h"
#include "gomoku/Notation.h"

#include <QDir>
#include <QJsonDocument>

namespace lian {
namespace {

LessonStep readStep(JsonReader &read, const QJsonValue &json)
{
    const auto puzzle = review::parsePuzzle(read.string(json["puzzle"]).toStdString(),
                                            read.named<review::Goal>(json["goal"]));
    LessonStep step{read.require(puzzle.has_value()) ? *puzzle : review::Puzzle(),
                    {read.object(json["task"])},
                    {read.object(json["conclusion"])},
                    {json["rebuttal"].toObject()}};
    const auto points = [&](const char *key) {
        const auto moves = gomoku::parseMoves(json[key].toString().toStdString(),
                                              step.puzzle.position.rules().size);
        std::vector<Point> found;
        for (const gomoku::Move move : moves ? *moves : std::vector<gomoku::Move>())
            found.push_back(*move);
        return found;
    };
    step.puzzle.choices = points("choices");
    step.marked = points("marked");
    return step;
}

std::optional<Chapter> readChapter(const QJsonObject &json)
{
    JsonReader read;
    Chapter chapter{{read.object(json["title"])}};
    for (const QJsonValue entry : read.array(json["lessons"])) {
        Lesson lesson{read.string(entry["id"]), {read.object(entry["title"])}};
        for (const QJsonValue theme : read.array(entry["themes"]))
            lesson.themes.push_back(read.named<review::Theme>(theme));
        for (const QJsonValue step : read.array(entry["steps"]))
            lesson.steps.push_back(readStep(read, step));
        chapter.lessons.push_back(std::move(lesson));
    }
    return read.result(std::move(chapter));
}

} // namespace

QString Phrase::text() const
{
    //: Not a word: the key of this language's texts in the lessons' files.
    return byLanguage[tr("en")].toString();
}

const std::vector<Chapter> &Lessons::chapters()
{
    static const std::vector<Chapter> builtIn = [] {
        std::vector<Chapter> found;
        for (const QFileInfo &entry : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name)) {
            QFile file(entry.filePath());
            if (!file.open(QIODevice::ReadOnly))
                continue;
            if (auto chapter = readChapter(QJsonDocument::fromJson(file.readAll()).object()))
                found.push_back(*std::move(chapter));
        }
        return found;
    }();
    return builtIn;
}

std::vector<const Lesson *> Lessons::all()
{
    std::vector<const Lesson *> lessons;
    for (const Chapter &chapter : chapters()) {
        for (const Lesson &lesson : chapter.lessons)
            lessons.push_back(&lesson);
    }
    return lessons;
}

const Lesson &Lessons::on(review::Theme theme)
{
    const std::vector<const Lesson *> lessons = all();
    return **std::ranges::find_if(lessons, [theme](const Lesson *lesson) {
        return std::ranges::count(lesson->themes, theme) > 0;
    });
}

} // namespace lian
