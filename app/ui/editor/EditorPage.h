#pragma once

#include "play/LevelEditor.h"
#include "ui/frame/BoardPage.h"
#include "ui/frame/SaveFlow.h"
#include "ui/link/LinkDisplay.h"

namespace lian {

class HeadingCard;
class ListView;

/// Where the player draws levels of their own.
class EditorPage : public BoardPage
{
    Q_OBJECT

public:
    EditorPage(Router &router, LevelEditor &editor, const Settings &settings);

    QString title() const override;
    CommandGroups tools() const override;

    /// Asks first if there are unsaved changes.
    void open(const link::Layout &layout, const Origin &origin);

protected:
    void refresh() override;
    void showEvent(QShowEvent *event) override;

private:
    QWidget *newToolCard();
    SaveFlow::Source source() { return std::bind_front(&LevelEditor::savable, &m_editor); }
    void afterAsking(const std::function<void()> &replace);
    void editOptions();
    QString levelName() const;
    Message message();

    LevelEditor &m_editor;
    SaveFlow m_saving;
    LinkDisplay m_display;
    LinkView *m_view;
    HeadingCard *m_heading;
    ListView *m_options;
    link::Cell m_brush = link::Cell::blank();
    link::Cell m_stroke; ///< What the drag in progress paints.
};

} // namespace lian
