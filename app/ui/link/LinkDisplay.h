#pragma once

#include "models/LinkModel.h"
#include "storage/Settings.h"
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
        , m_model(source..., std::bind_front(&LinkDisplay::kindName, this))
    {
    }

    /// For the page to lay out, and so to own.
    LinkView *view() const { return m_view; }
    void refresh(link::Edge edge);

private:
    QString kindName(int kind) const;

    const Settings &m_settings;
    LinkModel m_model;
    LinkView *m_view = new LinkView(m_model);
};

} // namespace lian
