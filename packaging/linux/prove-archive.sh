#!/usr/bin/env bash
# Proves the archive in a fresh Debian root that has no Qt, no X11 and no fonts: plays both games in
# Chinese as an ordinary user, in portable mode, and starts the server. Only the display is outside.
#
# Usage, as root: prove-archive.sh ARCHIVE.tar.gz
# Screenshots are left beside the archive.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
if [[ ${1:-} != --apart ]]; then
    # Namespaces of its own take its mounts and processes with them, however the script ends.
    # xvfb-run must not be their first process, to which Xvfb never says that it is ready.
    exec unshare --mount --pid --fork --mount-proc timeout 900 xvfb-run --auto-servernum \
        --server-args '-screen 0 1366x768x24' "$0" --apart "$@"
fi
archive=$(realpath "${2:?Name the archive to prove.}")
work=$(mktemp -d)
root=$work/root
trap 'umount "$root/proc"; rm -rf --one-file-system "$work"' EXIT

home=/home/player
folder="$home/我的 游戏/Lian"

# shellcheck source=packaging/checks.sh
source "$here/../checks.sh" 100
# shellcheck source=packaging/linux/play.sh
source "$here/play.sh" "$root$folder/lian-data" "$(dirname "$archive")/archive-"

as_player() {
    chroot --userspec 1000:1000 "$root" env -i HOME=$home XAUTHORITY=$home/.Xauthority \
        DISPLAY="$DISPLAY" LANG=C.UTF-8 LANGUAGE=zh_CN "$folder/$1" "${@:2}"
}

echo "== Making a fresh root"
"$here/fresh-root.sh" "$root"
mount -t proc proc "$root/proc"
if find "$root/usr" -name 'libQt*' -o -name 'libxcb*' -o -name '*.tt[fc]' | grep .; then
    fail "the root is not bare"
fi
mkdir -p "$root$folder/lian-data"
tar --extract --file "$archive" --directory "$root$folder/.."
cp "$XAUTHORITY" "$root$home/.Xauthority"
chown -R 1000:1000 "$root$home"

echo "== Playing"
export LC_ALL=C.UTF-8
try_everything
[[ ! -e $root$home/.local/share/lian && ! -e $root$home/.config/lian ]] || fail "it is not portable"

echo "== Serving"
as_player lian-server --bind 127.0.0.1 --port 0 >"$work/address" &
eventually grep lian:// "$work/address"
openssl s_client -brief -connect "$(grep -o '127.0.0.1:[0-9]*' "$work/address")" </dev/null 2>&1 |
    grep TLSv1.3 || fail "the server has no TLS"
echo "The archive is sound."
