#pragma once

#include "models/GomokuModel.h"
#include "storage/Settings.h"
#include "ui/sound/Sounds.h"
#include "views/GomokuView.h"

#include <QCoreApplication>

namespace lian {

/// A Gomoku model and its view, dressed as the settings say.
class GomokuDisplay
{
    Q_DECLARE_TR_FUNCTIONS(GomokuDisplay)

public:
    /// The controller and the marks are the model's.
    template <typename Controller>
    GomokuDisplay(const Controller &controller, GomokuModel::Marker marks, const Settings &settings,
                  Sounds &sounds)
        : m_settings(settings)
        , m_sounds(sounds)
        , m_model(controller, std::move(marks))
    {
    }

    /// For the page to lay out, and so to own.
    GomokuView *view() const { return m_view; }

    /// `takesStones` shows the next stone under the pointer.
    void refresh(bool takesStones);
    // Each with its sound.
    void showPlacement(Point point);
    void showRefusal(Point point);

private:
    const Settings &m_settings;
    Sounds &m_sounds;
    GomokuModel m_model;
    GomokuView *m_view = new GomokuView(m_model);
};

} // namespace lian
