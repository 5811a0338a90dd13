#pragma once

#include "models/ListModel.h"
#include "play/LevelEditor.h"
#include "text/LinkText.h"
#include "ui/frame/Words.h"
#include "ui/kit/Controls.h"

namespace lian {

enum class LevelOption { Goal, Size, Shift, Edge, Kinds, Clock, Hints, Shuffles, Bombs };

/// Everything about the editor's level but its drawing, an option to a row.
class LevelOptionsModel final : public ListModel<LevelOption>
{
    Q_DECLARE_TR_FUNCTIONS(LevelOptionsModel)

public:
    explicit LevelOptionsModel(const LevelEditor &editor)
        : m_level(editor.layout())
    {
        follow(editor, &LevelEditor::changed);
    }

private:
    using enum LevelOption;

    std::vector<LevelOption> read() const override
    {
        return {Goal, Size, Shift, Edge, Kinds, Clock, Hints, Shuffles, Bombs};
    }
    QStringList headings() const override { return QStringList(2); }

    QStringList texts(const LevelOption &option, int) const override
    {
        const link::Layout &level = m_level;
        const std::array<QStringList, 9> all{{
            {tr("Goal"), LinkText::name(level.goal.kind)},
            {tr("Size"),
             QStringLiteral("%1×%2").arg(level.cells.height()).arg(level.cells.width())},
            {tr("Shift"), LinkText::name(level.shift)},
            {tr("Edge"), Words::name(level.edge)},
            {tr("Kinds"), level.kinds > 0 ? QString::number(level.kinds) : tr("Automatic")},
            {tr("Clock"), level.seconds > 0 ? clockText(std::chrono::seconds(level.seconds))
                                            : Words::name(Pace::Relaxed)},
            {tr("Hints"), QString::number(level.items.hints)},
            {tr("Shuffles"), QString::number(level.items.shuffles)},
            {tr("Bombs"), QString::number(level.items.bombs)},
        }};
        return all[static_cast<std::size_t>(option)];
    }

    const link::Layout &m_level;
};

} // namespace lian
