#!/usr/bin/env bash
# Proves the installer under Wine: installs into a folder with spaces and Chinese in its name, plays,
# upgrades, compares the programs with the Linux build, and uninstalls. The user's saves must
# survive. Then it plays from the zip that lies beside the installer, in portable mode.
#
# Usage: prove.sh SETUP.exe FOLDER_OF_LINUX_PROGRAMS [EARLIER-SETUP.exe]
# Without an earlier release, the same installer stands in for one.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
if [[ ${1:-} != --in-wine ]]; then
    exec "$here/in-wine.sh" "$0" --in-wine "$@"
fi
setup=$(realpath "${2:?Name the installer to prove.}")
linux=$(realpath "${3:?Name the folder of the Linux programs.}")
earlier=$(realpath "${4:-$setup}")

folder="$WINEPREFIX/drive_c/我的 游戏/Lian"
profile=$WINEPREFIX/drive_c/users/$(id -un)
saves=$profile/AppData/Roaming/lian
shortcut="$profile/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Lian.lnk"
export XDG_CONFIG_HOME=$WINEPREFIX/linux XDG_DATA_HOME=$WINEPREFIX/linux

# shellcheck source=packaging/checks.sh
source "$here/../checks.sh" 200

# press TITLE KEY...: in the window whose title has that in it.
press() {
    eventually xdotool search --onlyvisible --name "$1" windowfocus --sync
    for key in "${@:2}"; do
        sleep 1
        xdotool key "$key"
    done
}

cli() {
    wine "$folder/lian-cli.exe" "$@"
}

install() {
    # NSIS wants the folder last and unquoted, spaces and all.
    wine "$1" /S '/D=C:\我的' '游戏\Lian'
}

# play FOLDER SAVES KEY...: presses the keys in Gomoku, takes a hint in Link, and quits.
play() {
    wine "$1/lian.exe" --language zh_CN --game gomoku &
    press 五子棋 "${@:3}"
    eventually compgen -G "$2/gomoku-*.json"
    sleep 2 # For the computer's answer.
    press 五子棋 ctrl+1
    press 连连看 h ctrl+q
    wait $! || fail "lian.exe ended with status $?"
    eventually compgen -G "$2/link-*.json"
}

stored() {
    sha256sum "$saves"/*.*
}

echo "== Installing and playing"
install "$earlier"
play "$folder" "$saves" Right Return

echo "== Upgrading"
before=$(stored)
install "$setup"
[[ $(stored) == "$before" ]] || fail "upgrading changed the saves"
game=$(moves_in "$saves"/gomoku-*.json)
play "$folder" "$saves"
[[ $(moves_in "$saves"/gomoku-*.json) == "$game" ]] || fail "the game of Gomoku did not go on"
if compgen -G "$saves/*.kept-*"; then
    fail "a save was set aside"
fi
ls "$folder"/{lian,lian-cli,pbrain-lian,uninstall}.exe "$folder"/{NOTICES,LICENSE}.txt \
    "$folder/licenses/qtbase/LGPL-3.0-only.txt" "$folder/translations/qtbase_zh_CN.qm" \
    "$shortcut" >/dev/null
x86_64-w64-mingw32-objdump -p "$folder/lian.exe" | grep 'Windows GUI' || fail "lian.exe opens a console"
wine reg query 'HKCU\Software\Classes\.link' /ve | grep Lian.Level || fail ".link is not associated"
wine reg query 'HKCU\Software\Classes\lian' | grep 'URL Protocol' || fail "lian:// is not registered"

echo "== The console and the engine"
for shift in none down inward; do
    "$linux/lian-cli" link deal --shift "$shift" 2>"$WINEPREFIX/code" >"$WINEPREFIX/deal"
    code=$(grep -oE '[0-9A-Z-]{7,}' "$WINEPREFIX/code")
    cli link deal --code "$code" | cmp - "$WINEPREFIX/deal" || fail "$code gives another deal"
done
printf '(;GM[4]SZ[15]CA[GB18030]PB[连珠高手];B[hh])' | iconv -f UTF-8 -t GB18030 >"$folder/../棋谱 1.sgf"
cli record convert 'C:\我的 游戏\棋谱 1.sgf' --to sgf | grep 连珠高手 || fail "GB18030 is misread"
# Integers alone decide a search, so the two builds must agree on every move.
game=h8i9g7j10i8g8f6e5h7f7h9h6
[[ $(cli gomoku review - <<<$game | tr -d '\r') == "$("$linux/lian-cli" gomoku review - <<<$game)" ]] ||
    fail "the engine judges otherwise than on Linux"
printf 'START 15\nBEGIN\n' | wine "$folder/pbrain-lian.exe" | grep '^7,7' || fail "pbrain-lian does not move"

echo "== Hosting, and a link"
port=47816
wine "$folder/lian.exe" --language en --host --bind 127.0.0.1 --port $port &
speaks_tls() {
    openssl s_client -brief -connect 127.0.0.1:$port </dev/null 2>&1 | grep TLSv1.3
}
eventually speaks_tls
press 'Network Game' ctrl+q
wait $! || fail "the host ended with status $?"
# Windows shows the user's classes among all the others, and Wine does not.
wine reg copy 'HKCU\Software\Classes\lian' 'HKCR\lian' /s /f >/dev/null
wine start "lian://127.0.0.1:$port"
press 'Host a Game' Escape
press '^Lian$' ctrl+q
has_quit() {
    ! xdotool search --onlyvisible --name '^Lian$' && ! compgen -G "$saves/*.lock"
}
eventually has_quit

echo "== Uninstalling"
before=$(stored)
touch "$folder/mine.sgf"
wine "$folder/uninstall.exe" /S
has_no_keys() {
    ! wine reg query 'HKCU\Software' /s | grep -E 'Lian\.(Level|Record)|Uninstall\\Lian'
}
eventually has_no_keys
[[ $(ls -A "$folder") == mine.sgf ]] || fail "the folder holds $(ls -A "$folder")"
[[ ! -e $shortcut ]] || fail "the shortcut is left"
[[ $(stored) == "$before" ]] || fail "uninstalling changed the saves"

echo "== The zip"
stick=$WINEPREFIX/drive_c/优盘
mkdir -p "$stick/Lian/lian-data"
(cd "$stick" && cmake -E tar xf "${setup%-setup.exe}.zip")
play "$stick/Lian" "$stick/Lian/lian-data" Right Return
[[ -e $stick/Lian/lian-data/lian.ini && $(stored) == "$before" ]] || fail "it is not portable"
echo "The installer and the zip are sound."
