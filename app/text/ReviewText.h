#pragma once

#include "review/MoveReview.h"

#include <QCoreApplication>

namespace lian {

/// A review's findings in translated words.
class ReviewText
{
    Q_DECLARE_TR_FUNCTIONS(ReviewText)

public:
    static QString name(review::Verdict verdict);
    /// A sentence, or nothing for a sound move that needs no remark.
    static QString reason(const review::MoveReview &move, int boardSize);
};

} // namespace lian
