# shellcheck shell=bash
# What the scripts that prove a package share.
# Usage: source checks.sh TRIES, which is how often eventually() tries its command.

tries=$1

fail() {
    echo "Failed: $*" >&2
    exit 1
}

# eventually COMMAND...
eventually() {
    for _ in $(seq "$tries"); do
        "$@" >/dev/null 2>&1 && return
        sleep 0.3
    done
    fail "$*"
}

# moves_in SAVE: the part of a saved game of Gomoku that every version of the format shares.
moves_in() {
    tr -d ' \n' <"$1" | grep -oP '"nodes":\[.*?\]\]' || fail "$1 holds no moves"
}
