#pragma once

#include "gomoku/GameState.h"
#include "records/Marks.h"

#include <QFont>
#include <QImage>

class QPainter;

namespace lian {

/// A diagram of a position, to be printed. It is all lines and flat colour, so a PDF stays sharp.
/// Any thread may draw it.
struct Handout
{
    gomoku::GameState position;
    records::Marks marks;
    int firstNumber = 1; ///< The move that is numbered 1.
    QFont font;

    bool isPlain = false; ///< In black and white alone.
    bool hasNumbers = true;
    bool hasMarks = true;
    bool isCropped = false; ///< To the stones and marks, with two lines to spare.
    QString caption;

    QImage image() const;
    /// One A4 page.
    QByteArray pdf() const;
};

} // namespace lian
