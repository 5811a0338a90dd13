#pragma once

#include "review/Idea.h"
#include "review/LineWalk.h"
#include "review/Story.h"

#include <QCoreApplication>

namespace lian {

/// A review's findings, and the ideas behind moves, in translated words.
class ReviewText
{
    Q_DECLARE_TR_FUNCTIONS(ReviewText)

public:
    static QString name(review::Verdict verdict);
    /// As in "an open three".
    static QString name(review::Threat threat);
    static QString name(review::Theme theme);
    /// The idea in a sentence. Empty for a theme that is none.
    static QString explain(review::Theme theme);

    /// A sentence, or nothing for a sound move that needs no remark.
    static QString reason(const review::MoveReview &move, int boardSize);
    /// What a move has let the other colour, `winner`, do.
    static QString allowed(const review::Attack &attack, gomoku::Stone winner, int boardSize);
    static QString headline(const review::Story &story);
    /// Two or three sentences.
    static QString story(const review::Story &story, const review::Review &review);
    /// One of those. Precondition: the story has a defence.
    static QString defence(const review::Story &story, int boardSize);
    static QString step(const review::LineWalk &walk);
    /// The first step of a hint.
    static QString hint(review::Idea idea);

private:
    static QString name(gomoku::Stone colour);
    static QString name(const review::Attack &attack, int boardSize);
    static QString lostGround(const review::MoveReview &move, int boardSize);
};

} // namespace lian
