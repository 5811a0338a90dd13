#pragma once

#include "play/LevelEditor.h"
#include "shell/BoardPage.h"
#include "shell/SaveFlow.h"
#include "shell/link/LinkDisplay.h"

namespace lian {

class HeadingCard;
class Table;

/// Where the player draws levels of their own.
class EditorPage : public BoardPage
{
    Q_OBJECT

public:
    explicit EditorPage(Services &services);

    LevelEditor &editor() { return m_editor; }

    QString title() const override;
    std::vector<std::vector<Command>> tools() const override;
    void suspend() override;

    /// Asks first if there are unsaved changes.
    void open(const link::Layout &layout, const Origin &origin);

signals:
    void trialRequested(const lian::link::Layout &layout);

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

    LevelEditor m_editor;
    SaveFlow m_saving;
    LinkDisplay m_display;
    LinkView *m_view;
    HeadingCard *m_heading;
    Table *m_options;
    link::Cell m_brush = link::Cell::blank();
    link::Cell m_stroke; ///< What the drag in progress paints.
};

} // namespace lian
