#!/usr/bin/env bash
# Makes the smallest root of this system's own release, from its own mirror.
#
# Usage, as root: fresh-root.sh FOLDER
set -euo pipefail

release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
# shellcheck disable=SC2016 # This is APT's field, not the shell's.
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Created-By: Packages' "Release: $release" |
    sed -n 1p)
log=$(debootstrap --variant=minbase "$release" "${1:?Name the folder.}" "$mirror") || {
    echo "$log" >&2
    exit 1
}
