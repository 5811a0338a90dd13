#pragma once

#include "review/Puzzle.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace lian {

/// A text that a data file gives in every language.
struct Phrase
{
    QJsonObject byLanguage;

    /// In the player's language.
    QString text() const;

    Q_DECLARE_TR_FUNCTIONS(Phrase)
};

struct LessonStep
{
    review::Puzzle puzzle;
    Phrase task;
    Phrase conclusion;
    Phrase rebuttal; ///< Of a wrong choice.
    std::vector<Point> marked; ///< The stones that the conclusion speaks of.
};

struct Lesson
{
    QString id; ///< Progress is kept under it, so it never changes.
    Phrase title;
    std::vector<review::Theme> themes; ///< That it teaches.
    std::vector<LessonStep> steps;
};

struct Chapter
{
    Phrase title;
    std::vector<Lesson> lessons;
};

/// The lessons that are built into the program; docs/dev/learning.md describes their files.
class Lessons
{
public:
    static const std::vector<Chapter> &chapters();
    /// In the order of the chapters.
    static std::vector<const Lesson *> all();
    /// The first that teaches it. Every theme has one.
    static const Lesson &on(review::Theme theme);
};

} // namespace lian
