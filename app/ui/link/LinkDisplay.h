#pragma once

#include "models/LinkModel.h"
#include "storage/Settings.h"
#include "ui/link/Staging.h"
#include "views/LinkView.h"

#include <QCoreApplication>

namespace lian {

/// A Link model and its view, dressed as the settings say.
class LinkDisplay
{
    Q_DECLARE_TR_FUNCTIONS(LinkDisplay)

public:
    /// `source` is whatever a LinkModel can follow.
    template <typename... Source>
    explicit LinkDisplay(const Settings &settings, const Source &...source)
        : m_settings(settings)
        , m_model(source..., [this](int kind) { return m_view->dress().deck.nameOf(kind); })
    {
    }

    /// For the page to lay out, and so to own.
    LinkView *view() const { return m_view; }
    void refresh(link::Edge edge, const Staging &staging = {});
    /// Has the view show what happens on the game's own board from now on.
    void animate(const LinkController &game) const;

private:
    const Settings &m_settings;
    LinkModel m_model;
    LinkView *m_view = new LinkView(m_model);
    std::optional<std::pair<TileSet, std::optional<std::uint64_t>>> m_deckFor;
};

} // namespace lian
