#include "shell/Actions.h"

#include "shell/look/Icons.h"

#include <QRegularExpression>
#include <QWidget>

namespace lian {
namespace {

struct Description
{
    Command command;
    QString text;
    QString shortText; ///< For the toolbar.
    std::optional<Glyph> glyph;
    QKeySequence::StandardKey standardKey = QKeySequence::UnknownKey;
    const char *key =
        nullptr; ///< As well as the platform's standard keys, of which there may be none.
};

std::vector<Description> descriptions()
{
    using enum Command;
    using Key = QKeySequence;
    constexpr auto none = Key::UnknownKey;
    return {
        {Home, Actions::tr("Start P&age"), Actions::tr("Home"), Glyph::Home, none, "Alt+Home"},
        {New, Actions::tr("&New Game…"), Actions::tr("New"), Glyph::New, Key::New},
        {Restart, Actions::tr("&Restart"), {}, Glyph::Restart, Key::Refresh},
        {Pause, Actions::tr("&Pause"), {}, Glyph::Pause, none, "P"},
        {Open, Actions::tr("&Open…"), {}, Glyph::Open, Key::Open},
        {Save, Actions::tr("&Save"), {}, Glyph::Save, Key::Save},
        {SaveAs, Actions::tr("Sa&ve As…"), {}, {}, Key::SaveAs, "Ctrl+Shift+S"},
        {Scores, Actions::tr("S&cores"), {}, Glyph::Trophy},
        {Quit, Actions::tr("&Quit"), {}, Glyph::Quit, Key::Quit, "Ctrl+Q"},

        {Undo, Actions::tr("&Undo"), {}, Glyph::Undo, Key::Undo},
        {Redo, Actions::tr("&Redo"), {}, Glyph::Redo, Key::Redo, "Ctrl+Y"},
        {Hint, Actions::tr("&Hint"), {}, Glyph::Hint, none, "H"},
        {Shuffle, Actions::tr("&Shuffle"), {}, Glyph::Shuffle, none, "S"},
        {Bomb, Actions::tr("&Bomb"), {}, Glyph::Bomb, none, "B"},
        {ShowSolution, Actions::tr("Show S&olution"), Actions::tr("Solution"), Glyph::Solution},
        {Pass, Actions::tr("&Pass"), {}, Glyph::Pass},
        {Resign, Actions::tr("Resi&gn"), {}, Glyph::Flag},

        {PlayLink, Actions::tr("&Play Link"), {}, {}, none, "Ctrl+1"},
        {NewLink, Actions::tr("&New Classic Game…")},
        {Journey, Actions::tr("&Journey"), {}, {}, none, "Ctrl+J"},
        {Daily, Actions::tr("&Daily Board"), {}, {}, none, "Ctrl+D"},
        {EnterCode, Actions::tr("&Enter Game Code…")},
        {CopyCode, Actions::tr("&Copy Game Code"), {}, {}, Key::Copy},
        {Editor, Actions::tr("&Level Editor")},

        {PlayGomoku, Actions::tr("&Play Gomoku"), {}, {}, none, "Ctrl+2"},
        {NewGomoku, Actions::tr("&New Game…")},
        {TwoPlayers, Actions::tr("&Two Players")},
        {Puzzles, Actions::tr("Pu&zzles")},
        {History, Actions::tr("Game &History…")},

        {Analysis, Actions::tr("Analysis &Board"), {}, {}, none, "Ctrl+3"},
        {First, Actions::tr("&First Move"), {}, Glyph::First, none, "Home"},
        {Back, Actions::tr("Pre&vious Move"), {}, Glyph::Back, none, "Left"},
        {Forward, Actions::tr("&Next Move"), {}, Glyph::Forward, none, "Right"},
        {Last, Actions::tr("&Last Move"), {}, Glyph::Last, none, "End"},
        {PreviousVariation, Actions::tr("Previous Variation"), {}, {}, none, "Up"},
        {NextVariation, Actions::tr("Next Variation"), {}, {}, none, "Down"},
        {Promote, Actions::tr("Make &Main Line")},
        {DeleteMove, Actions::tr("&Delete from Here"), {}, {}, none, "Del"},
        {SetUp, Actions::tr("&Set Up Position"), Actions::tr("Set Up"), Glyph::Pencil},
        {GameInfo, Actions::tr("Game &Information…")},
        {LiveAnalysis, Actions::tr("Live &Analysis"), Actions::tr("Analyse"), Glyph::Gauge, none,
         "A"},
        {FindWin, Actions::tr("Find Forced &Win"), Actions::tr("Find Win"), Glyph::Bolt, none, "W"},
        {Review, Actions::tr("&Review Game"), Actions::tr("Review"), Glyph::Chart, none, "R"},
        {PlayOn, Actions::tr("&Play On from Here…"), Actions::tr("Play On"), Glyph::Play},
        {CopyMoves, Actions::tr("&Copy Moves"), {}, {}, Key::Copy},
        {PasteMoves, Actions::tr("Pas&te Moves"), {}, {}, Key::Paste},
        {ExportDiagram, Actions::tr("&Export Diagram…")},
        {PreviousExercise, Actions::tr("Previous"), {}, Glyph::Back, Key::Back},
        {NextExercise, Actions::tr("Next"), {}, Glyph::Forward, Key::Forward},

        {HostGame, Actions::tr("&Host Game…")},
        {JoinGame, Actions::tr("&Join Game…")},
        {ResumeGame, Actions::tr("Resume")},
        {DiscardGame, Actions::tr("Discard")},
        {OfferDraw, Actions::tr("Offer a &Draw"), Actions::tr("Draw"), Glyph::Equal},

        {Mute, Actions::tr("&Mute"), {}, Glyph::Sound, none, "M"},
        {FullScreen, Actions::tr("&Full Screen"), {}, {}, Key::FullScreen, "F11"},
        {Help, Actions::tr("&How to Play"), {}, {}, Key::HelpContents},
        {About, Actions::tr("&About Lian")},
    };
}

QList<QKeySequence> shortcutsOf(const Description &description)
{
    QList<QKeySequence> keys = QKeySequence::keyBindings(description.standardKey);
    if (description.key && !keys.contains(QKeySequence(description.key)))
        keys.append(QKeySequence(description.key));
    return keys;
}

/// Without the ellipsis and the mnemonic, which Chinese and Japanese write as "(&X)".
QString plainText(QString menuText)
{
    static const QRegularExpression decoration(R"(\(&.\)|&|…)");
    return menuText.remove(decoration);
}

Glyph glyphWhenOn(Glyph glyph)
{
    if (glyph == Glyph::Pause)
        return Glyph::Play;
    return glyph == Glyph::Sound ? Glyph::Muted : glyph;
}

} // namespace

Actions::Actions(QWidget *window)
    : QObject(window)
{
    for (const Description &description : descriptions()) {
        const Command command = description.command;
        auto *action = new QAction(this);
        action->setShortcuts(shortcutsOf(description));
        action->setAutoRepeat(command == Command::Undo || command == Command::Redo
                              || command == Command::Back || command == Command::Forward);
        action->setIconVisibleInMenu(false);
        connect(action, &QAction::triggered, this, [this, command] {
            const auto run = m_bindings.at(command).run; // Running it may replace the bindings.
            run();
            refresh();
        });
        window->addAction(action);
        m_actions[command].action = action;
    }
}

void Actions::setBindings(Bindings bindings)
{
    m_bindings = std::move(bindings);
    refresh();
}

QString Actions::label(Command command)
{
    const std::vector<Description> all = descriptions();
    return plainText(std::ranges::find(all, command, &Description::command)->text);
}

void Actions::refresh()
{
    for (const Description &description : descriptions()) {
        auto &[action, iconFor] = m_actions.at(description.command);
        const auto found = m_bindings.find(description.command);
        const Binding binding = found == m_bindings.end() ? Binding() : found->second;
        const bool isOn = binding.isOn && binding.isOn();
        const std::optional<int> left = binding.usesLeft ? binding.usesLeft() : std::nullopt;

        action->setEnabled(binding.run && (!binding.isEnabled || binding.isEnabled()));
        action->setCheckable(bool(binding.isOn));
        action->setChecked(isOn);
        const QString text = binding.text ? binding.text() : description.text;
        action->setIconText(description.shortText.isEmpty() ? plainText(text)
                                                            : description.shortText);
        action->setText(left ? tr("%1 (%2 left)").arg(text).arg(*left) : text);
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        action->setToolTip(plainText(action->text()) + (keys.isEmpty() ? keys : "   " + keys));
        if (description.glyph && std::exchange(iconFor, {{isOn, left}}) != std::pair(isOn, left))
            action->setIcon(
                glyphIcon(isOn ? glyphWhenOn(*description.glyph) : *description.glyph, left));
    }
}

} // namespace lian
