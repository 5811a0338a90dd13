# shellcheck shell=bash
# What the scripts that prove a package for Linux share.
# Usage: source play.sh SAVES PICTURES, after checks.sh. The pictures' paths begin with the second.
# The script defines as_player PROGRAM ARGUMENT..., which runs one of the package's programs.

saves=$1
pictures=$2

# play GAME TITLE KEY...: starts the game, presses the keys, takes a picture and quits.
play() {
    as_player lian --game "$1" &
    local game=$!
    eventually xdotool search --onlyvisible --class lian windowfocus --sync
    xdotool getwindowfocus getwindowname | grep "$2" || fail "the title lacks $2"
    for key in "${@:3}"; do
        sleep 1
        xdotool key "$key"
    done
    eventually compgen -G "$saves/$1-*.json"
    sleep 1
    xwd -root | xwdtopnm --quiet | pnmtopng >"$pictures$1.png"
    xdotool key ctrl+q
    wait "$game" || fail "lian --game $1 ended with status $?"
}

# Both games in Chinese, and the two programs without a window.
try_everything() {
    play gomoku 五子棋 Right Return
    play link 连连看 h
    as_player lian-cli link deal --seed 7 | as_player lian-cli link solve - | grep -x solvable
    printf 'START 15\nEND\n' | as_player pbrain-lian | grep -x OK
}
