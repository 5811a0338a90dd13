#pragma once

#include "models/LinkModel.h"
#include "views/LinkView.h"

#include <QCoreApplication>

namespace lian {

struct Services;

/// A Link model and its view, dressed as the settings say.
class LinkDisplay
{
    Q_DECLARE_TR_FUNCTIONS(LinkDisplay)

public:
    explicit LinkDisplay(Services &services);

    /// For the page to lay out, and so to own.
    LinkView *view() const { return m_view; }

    void show(const Grid<link::Cell> &cells, link::Edge edge, const LinkMarks &marks = {});
    // Each with its sound, and its word for a screen reader.
    void showSelection();
    void showRefusal(link::Move move);
    void showRemoval(const Removal &removal, int pairsLeft);
    void showShuffle();

private:
    Services &m_services;
    LinkModel m_model;
    LinkView *m_view;
};

} // namespace lian
