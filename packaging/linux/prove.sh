#!/usr/bin/env bash
# Proves a .deb in a fresh Debian root: installs it without recommended packages, plays both games
# in Chinese as an ordinary user, upgrades it and removes it. The user's saves must survive.
#
# Usage, as root: prove.sh PACKAGE.deb [EARLIER.deb]
# Without an earlier release, the same package under a lower version stands in for one.
# Screenshots are left beside the package.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
package=$(realpath "${1:?Name the package to prove.}")
work=$(mktemp -d)
root=$work/root
trap 'rm -rf --one-file-system "$work"' EXIT

if (($# > 1)); then
    cp "$2" "$work/earlier.deb"
else
    dpkg-deb --raw-extract "$package" "$work/earlier"
    sed -i 's/^Version: .*/&~earlier/' "$work/earlier/DEBIAN/control"
    dpkg-deb -Zgzip --build "$work/earlier" "$work/earlier.deb"
fi

echo "== Checking the package"
lintian --fail-on error,warning "$package"
dpkg-deb --extract "$package" "$work/files"
desktop-file-validate "$work"/files/usr/share/applications/*.desktop
appstreamcli validate --no-net "$work"/files/usr/share/metainfo/*.xml

echo "== Making a fresh root"
"$here/fresh-root.sh" "$root"
cp "$package" "$root/tmp/current.deb"
cp "$work/earlier.deb" "$here"/{prove-inside,play,../checks}.sh "$root/tmp"

# Namespaces of its own take its mounts and processes with them, however the script ends.
unshare --mount --pid --fork --mount-proc="$root/proc" chroot "$root" bash /tmp/prove-inside.sh
cp "$root"/home/player/*.png "$(dirname "$package")"
echo "The package is sound."
