#pragma once

#include <QUndoStack>

#include <utility>
#include <vector>

namespace lian {

/// Undo by snapshot, on a QUndoStack. Step 0 is the start, and each command leads to one more.
template <typename Step>
class History
{
public:
    explicit History(Step start = {})
        : m_start(std::move(start))
    {
    }

    /// Precondition: there is at least one step, and `index` is among them.
    void reset(std::vector<Step> steps, int index = 0)
    {
        m_stack.clear();
        m_start = std::move(steps.front());
        m_current = &m_start;
        for (std::size_t i = 1; i < steps.size(); ++i)
            push(std::move(steps[i]));
        goTo(index);
    }

    /// Drops whatever Redo could have reached.
    void push(Step step) { m_stack.push(new Command(m_current, std::move(step))); }
    void goTo(int index) { m_stack.setIndex(index); }

    int index() const { return m_stack.index(); }
    int lastIndex() const { return m_stack.count(); }
    const Step &current() const { return *m_current; }
    /// For adding to a step without making another.
    Step &amend() { return *m_current; }

    const Step &at(int index) const
    {
        return index == 0 ? m_start
                          : static_cast<const Command *>(m_stack.command(index - 1))->step();
    }

    std::vector<Step> steps() const
    {
        std::vector<Step> all;
        all.reserve(lastIndex() + 1);
        for (int i = 0; i <= lastIndex(); ++i)
            all.push_back(at(i));
        return all;
    }

private:
    class Command : public QUndoCommand
    {
    public:
        Command(Step *&current, Step step)
            : m_current(current)
            , m_before(current)
            , m_after(std::move(step))
        {
        }

        const Step &step() const { return m_after; }
        void redo() override { m_current = &m_after; }
        void undo() override { m_current = m_before; }

    private:
        Step *&m_current;
        Step *m_before; ///< Owned by the command below this one, which outlives it.
        Step m_after;
    };

    Step m_start;
    Step *m_current = &m_start;
    QUndoStack m_stack;
};

} // namespace lian
