#pragma once

#include "models/GomokuModel.h"
#include "views/GomokuView.h"

#include <QCoreApplication>

namespace lian {

struct Services;

/// A Gomoku model and its view, dressed as the settings say.
class GomokuDisplay
{
    Q_DECLARE_TR_FUNCTIONS(GomokuDisplay)

public:
    explicit GomokuDisplay(Services &services);

    /// For the page to lay out, and so to own.
    GomokuView *view() const { return m_view; }

    /// `takesStones` shows the next stone under the pointer.
    void show(const gomoku::GameState &state, bool takesStones, const GomokuMarks &marks = {});
    // Each with its sound.
    void showPlacement(Point point);
    void showRefusal(Point point);

private:
    Services &m_services;
    GomokuModel m_model;
    GomokuView *m_view;
};

} // namespace lian
