#!/usr/bin/env bash
# The part of prove.sh that runs in the fresh root.
set -euo pipefail
export DEBIAN_FRONTEND=noninteractive LC_ALL=C.UTF-8
unset DISPLAY

# shellcheck source=packaging/checks.sh
source /tmp/checks.sh 100
# shellcheck source=packaging/linux/play.sh
source /tmp/play.sh /home/player/.local/share/lian /home/player/

install() {
    apt-get install --yes --no-install-recommends "$@" >/tmp/apt.log 2>&1 || fail "$(cat /tmp/apt.log)"
}

as_player() {
    runuser -u player -- env -i HOME=/home/player PATH=/usr/bin:/usr/games DISPLAY=:1 \
        LANG=C.UTF-8 LANGUAGE=zh_CN "$@"
}

stored() {
    find /home/player/.config/lian "$saves" -type f -exec sha256sum {} + | sort
}

echo "== Installing"
apt-get update >/dev/null
install /tmp/earlier.deb
# Before the test's own tools can bring anything that the package forgot.
QT_QPA_PLATFORM=offscreen timeout 3 /usr/games/lian --game link && status=0 || status=$?
((status == 124)) || fail "lian does not keep running: status $status"
if ldd /usr/lib/*/qt6/plugins/platforms/libqxcb.so | grep 'not found'; then
    fail "the X11 plug-in lacks libraries"
fi
ls /usr/share/qt6/translations/qtbase_zh_CN.qm /usr/share/fonts/truetype/{noto,wqy}/* >/dev/null
grep -qF application/x-lian-link /usr/share/mime/types || fail "levels are not registered"

install xvfb xdotool x11-apps netpbm
useradd --create-home player
Xvfb :1 -screen 0 1280x800x24 -nolisten tcp -nolisten local 2>/dev/null &
export DISPLAY=:1
eventually xdotool getmouselocation

echo "== Playing"
try_everything

echo "== Upgrading"
before=$(stored)
install /tmp/current.deb
[[ $(dpkg-query -W -f '${Version}' lian) == "$(dpkg-deb -f /tmp/current.deb Version)" ]] ||
    fail "the upgrade did not happen"
[[ $(stored) == "$before" ]] || fail "upgrading changed the saves"
game=$(moves_in "$saves"/gomoku-*.json)
play gomoku 五子棋
[[ $(moves_in "$saves"/gomoku-*.json) == "$game" ]] || fail "the game of Gomoku did not go on"
play link 连连看
if compgen -G "$saves/*.kept-*"; then
    fail "a save was set aside"
fi

echo "== Removing"
before=$(stored)
apt-get purge --yes lian >/dev/null
[[ $(stored) == "$before" ]] || fail "removing changed the saves"
if find /usr -iname 'lian*' -o -iname '*.lian.*' -o -name 'pbrain-lian*' | grep .; then
    fail "files were left behind"
fi
