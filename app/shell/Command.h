#pragma once

#include <QString>

#include <functional>
#include <map>
#include <optional>

namespace lian {

/// Everything that a menu, the toolbar or a shortcut can ask for.
enum class Command {
    Home,
    New,
    Restart,
    Pause,
    Open,
    Save,
    SaveAs,
    Scores,
    Quit,

    Undo,
    Redo,
    Hint,
    Shuffle,
    Bomb,
    ShowSolution,
    Pass,
    Resign,

    PlayLink,
    NewLink,
    Journey,
    Daily,
    EnterCode,
    CopyCode,
    Editor,

    PlayGomoku,
    NewGomoku,
    TwoPlayers,
    Puzzles,
    History,

    Analysis,
    First,
    Back,
    Forward,
    Last,
    PreviousVariation,
    NextVariation,
    Promote,
    DeleteMove,
    SetUp,
    GameInfo,
    LiveAnalysis,
    FindWin,
    Review,
    PlayOn,
    CopyMoves,
    PasteMoves,
    ExportDiagram,
    PreviousExercise,
    NextExercise,

    HostGame,
    JoinGame,
    ResumeGame,
    DiscardGame,
    OfferDraw,

    Mute,
    FullScreen,
    Help,
    About,
};

/// What a command does on some page, and when.
struct Binding
{
    std::function<void()> run;
    std::function<bool()> isEnabled; ///< Left empty for "always".
    std::function<bool()> isOn; ///< Only for a command that switches something.
    std::function<std::optional<int>()> usesLeft; ///< Only for one that can run out.
    std::function<QString()> text; ///< Only where the page has its own word for the command.
};

using Bindings = std::map<Command, Binding>;

} // namespace lian
