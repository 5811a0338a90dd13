#!/usr/bin/env bash
# Makes an archive of the programs with all that they need but the C library, from Debian's packages.
#
# Usage: archive.sh BUILD
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
build=$(realpath "${1:?Name the build folder.}")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
folder=$work/Lian
qt=$(qtpaths6 --query QT_INSTALL_PLUGINS)
carried=()

# carry FOLDER FILE...
carry() {
    install -D -m 644 -t "$folder/$1" "${@:2}"
    carried+=("${@:2}")
}

install -D --strip -t "$folder" "$build"/bin/{lian,lian-cli,pbrain-lian,lian-server}
install -m 644 "$here"/../../{LICENSE,README*.md,CHANGELOG.md} "$folder"
cp -r "$here/../../docs" "$folder"
printf '[Paths]\nPlugins = plugins\nTranslations = translations\n' >"$folder/qt.conf"

# Not Wayland's: without the system's graphics drivers it draws no title bar. XWayland serves.
for plugin in platforms/libqxcb tls/libqopensslbackend \
    platforminputcontexts/lib{compose,ibus}platforminputcontextplugin; do
    carry "plugins/$(dirname "$plugin")" "$qt/$plugin.so"
done
carry translations "$(qtpaths6 --query QT_INSTALL_TRANSLATIONS)"/qtbase_{en,ja,zh_CN,zh_TW}.qm
carry fonts /usr/share/fonts/truetype/{dejavu/DejaVuSans{,-Bold}.ttf,noto/NotoColorEmoji.ttf,wqy/wqy-microhei.ttc}
install -m 644 "$here/fonts.conf" "$folder/fonts"

# Qt loads libssl by name, so ldd does not list it.
mapfile -t libraries < <(
    {
        ldd "$folder"/{lian,lian-cli,lian-server} "$folder"/plugins/*/*.so | awk '$2 == "=>" { print $3 }'
        echo "$(pkgconf --variable libdir libssl)/libssl.so.3"
    } | grep -Ev '/(libc|libm|libdl|libpthread|librt|libresolv)\.so' | xargs -n1 realpath --no-symlinks | sort -u
)
for library in "${libraries[@]}"; do
    carry lib "$library"
done
# shellcheck disable=SC2016 # The loader expands these.
{
    patchelf --set-rpath '$ORIGIN/lib' "$folder"/{lian,lian-cli,pbrain-lian,lian-server}
    patchelf --set-rpath '$ORIGIN' "$folder"/lib/*
    patchelf --set-rpath '$ORIGIN/../../lib' "$folder"/plugins/*/*.so
}

# Debian's database has some files under /lib and others under /usr/lib.
mapfile -t packages < <(realpath "${carried[@]}" | sed 's|^/usr|*|' | xargs -d '\n' dpkg-query --search | cut -d: -f1 | sort -u)
for package in "${packages[@]}"; do
    install -D -m 644 "/usr/share/doc/$package/copyright" "$folder/licenses/$package.txt"
done
cp -L /usr/share/common-licenses/{Apache-2.0,GPL-2,GPL-3,LGPL-2,LGPL-2.1,LGPL-3} "$folder/licenses"
{
    echo "The libraries, plug-ins and fonts are Debian's, and you may replace them. Their licences are"
    echo "in licenses/. Debian's archive has their source code, in these packages:"
    echo
    dpkg-query --show --showformat '${source:Package} ${source:Version}\n' "${packages[@]}" | sort -u
} >"$folder/NOTICES.txt"

version=$("$folder/lian-cli" --version | awk '{ print $NF }')
archive=$build/dist/lian-$version-linux-$(uname -m).tar.gz
mkdir -p "$build/dist"
tar --create --gzip --owner 0 --group 0 --mode u=rwX,go=rX --file "$archive" --directory "$work" Lian
echo "Made $archive. It needs $(objdump -p "$folder"/lian "$folder"/lib/* |
    grep -o 'GLIBC_[0-9.]\+' | sort --version-sort | tail -n 1)."
