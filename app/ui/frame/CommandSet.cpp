#include "ui/frame/CommandSet.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QWidget>

namespace lian {
namespace {

QString translated(const char *text)
{
    return QCoreApplication::translate("Command", text);
}

QList<QKeySequence> shortcutsOf(const Command &command)
{
    QList<QKeySequence> keys = QKeySequence::keyBindings(command.standardKey);
    if (command.key && !keys.contains(QKeySequence(command.key)))
        keys.append(QKeySequence(command.key));
    return keys;
}

/// Without the ellipsis and the mnemonic, which Chinese and Japanese write as "(&X)".
QString plainText(QString menuText)
{
    static const QRegularExpression decoration(R"(\(&.\)|&|…)");
    return menuText.remove(decoration);
}

} // namespace

QString Command::label() const
{
    return plainText(translated(text));
}

CommandSet::CommandSet(QWidget *window)
    : QObject(window)
    , m_window(window)
{
}

QAction *CommandSet::operator[](const Command &command)
{
    Entry &entry = m_entries[command];
    if (entry.action)
        return entry.action;
    entry.action = new QAction(this);
    entry.action->setShortcuts(shortcutsOf(command));
    entry.action->setAutoRepeat(command.repeats);
    entry.action->setIconVisibleInMenu(false);
    connect(entry.action, &QAction::triggered, this, [this, command] {
        const auto run = m_bindings.at(command).run; // Running it may replace the bindings.
        run();
        refresh();
    });
    m_window->addAction(entry.action);
    refresh(command, entry);
    return entry.action;
}

void CommandSet::setBindings(Bindings bindings)
{
    m_bindings = std::move(bindings);
    for (const auto &[command, binding] : m_bindings)
        (*this)[command]; // For its shortcuts, if no menu has it.
    refresh();
    emit rebound();
}

void CommandSet::refresh()
{
    for (auto &[command, entry] : m_entries)
        refresh(command, entry);
}

void CommandSet::refresh(const Command &command, Entry &entry)
{
    const auto found = m_bindings.find(command);
    const Binding binding = found == m_bindings.end() ? Binding() : found->second;
    const bool isOn = binding.isOn && binding.isOn();
    const std::optional<int> left = binding.usesLeft ? binding.usesLeft() : std::nullopt;

    QAction *action = entry.action;
    action->setVisible(bool(binding.run));
    action->setEnabled(binding.run && (!binding.isEnabled || binding.isEnabled()));
    action->setCheckable(bool(binding.isOn));
    action->setChecked(isOn);
    action->setData(left ? QVariant(*left) : QVariant());
    QString text = binding.text ? binding.text() : translated(command.text);
    action->setIconText(command.shortText ? translated(command.shortText) : plainText(text));
    if (binding.object && action->isEnabled())
        //: A command and what it applies to, as in "Undo Shuffle".
        text = tr("%1 %2").arg(text, binding.object());
    action->setText(left ? tr("%1 (%2 left)").arg(text).arg(*left) : text);
    const QString keys = action->shortcut().toString(QKeySequence::NativeText);
    action->setToolTip(plainText(action->text()) + (keys.isEmpty() ? keys : "   " + keys));
    if (command.glyph && std::exchange(entry.iconFor, {{isOn, left}}) != std::pair(isOn, left))
        action->setIcon(glyphIcon(isOn ? glyphWhenOn(*command.glyph) : *command.glyph, left));
}

} // namespace lian
