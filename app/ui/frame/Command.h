#pragma once

#include "ui/kit/look/Icons.h"

#include <QKeySequence>

#include <map>
#include <string_view>

namespace lian {

/// Something that a menu, the toolbar or a shortcut can ask for. Each feature defines its own, in
/// the namespace `command`. The texts are marked for translation in the context "Command".
struct Command
{
    std::string_view name; ///< Unique.
    const char *text = nullptr;
    const char *shortText = nullptr; ///< For the toolbar.
    std::optional<Glyph> glyph;
    QKeySequence::StandardKey standardKey = QKeySequence::UnknownKey;
    const char *key =
        nullptr; ///< As well as the platform's standard keys, of which there may be none.
    bool repeats = false; ///< While its key is held.

    /// Translated, for a button elsewhere.
    QString label() const;

    friend bool operator==(const Command &a, const Command &b) { return a.name == b.name; }
    friend bool operator<(const Command &a, const Command &b) { return a.name < b.name; }
};

using CommandGroups = std::vector<std::vector<Command>>;

/// What a command does on some page, and when.
struct Binding
{
    std::function<void()> run;
    std::function<bool()> isEnabled; ///< Left empty for "always".
    std::function<bool()> isOn; ///< Only for a command that switches something.
    std::function<std::optional<int>()> usesLeft; ///< Only for one that can run out.
    std::function<QString()> text; ///< Only where the page has its own word for the command.
    std::function<QString()> object; ///< What it applies to, as for Undo. Asked only while enabled.
};

using Bindings = std::map<Command, Binding>;

} // namespace lian
