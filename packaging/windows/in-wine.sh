#!/usr/bin/env bash
# Runs a command with a screen and a Wine prefix of its own, which go when it ends. The user's own
# prefix is never touched.
set -euo pipefail

if [[ ${1:-} != --on-screen ]]; then
    exec xvfb-run --auto-servernum --server-args '-screen 0 1280x800x24' "$0" --on-screen "$@"
fi

WINEPREFIX=$(mktemp -d)
export WINEPREFIX WINEDEBUG=-all LC_ALL=C.UTF-8
# No offer to download .NET or a browser, and no entries in the Linux desktop's menus.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
trap 'wineserver --kill || true; wineserver --wait; rm -rf "$WINEPREFIX"' EXIT

# Without a window manager, Wine waits two seconds for each window to close. It ends with the screen.
XDG_CACHE_HOME=$WINEPREFIX openbox --sm-disable >/dev/null 2>&1 &

wineserver --persistent
wine wineboot --init >/dev/null 2>&1
# Wine's own default font has no Chinese, and Qt cannot find it by this name.
wine reg delete 'HKLM\Software\Microsoft\Windows NT\CurrentVersion\FontSubstitutes' \
    /v 'MS Shell Dlg' /f >/dev/null 2>&1
wine reg add 'HKCU\Software\Wine\Fonts\Replacements' \
    /v 'MS Shell Dlg' /d 'WenQuanYi Micro Hei' /f >/dev/null 2>&1
wineserver --kill
wineserver --wait
wineserver --persistent
# Wine's services would otherwise start with the command's first program, and hold its output open.
wine wineboot >/dev/null 2>&1
"${@:2}"
