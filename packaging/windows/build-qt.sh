#!/usr/bin/env bash
# Cross-builds OpenSSL and Qt for Windows from the system's source packages, and prints where it is.
# The result is kept in the user's cache folder, and an interrupted build goes on where it stopped.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)

# The build runs the installed Qt's moc and rcc, so the sources must be of the same version.
source_of() {
    dpkg-query -W -f '${source:Package}=${source:Version}' "$1"
}
base=$(source_of qt6-base-dev)
multimedia=$(source_of qt6-multimedia-dev)
# The newest is built, and again whenever the system's own is updated.
openssl=$(source_of libssl-dev)

base_options=(
    -DINPUT_opengl=no -DINPUT_openssl=linked -DFEATURE_pkg_config=OFF -DFEATURE_optimize_size=ON
    # Debian strips the sources that these two need.
    -DFEATURE_sql=OFF -DFEATURE_tabletevent=OFF
)
# Direct2D itself must stay, for Qt draws colour emoji with it.
for unused in androiddeployqt concurrent dbus direct2d1_1 dtls gif graphicsview http jpeg mdiarea ocsp \
    printsupport schannel sspi textmarkdownreader textodfwriter tuiotouch vulkan windeployqt \
    wizard xml; do
    base_options+=("-DFEATURE_$unused=OFF")
done

key=$({
    echo "$base" "$multimedia" "$openssl" "${base_options[@]}"
    x86_64-w64-mingw32-g++-posix --version
} | sha256sum | cut -c1-12)
prefix=${XDG_CACHE_HOME:-$HOME/.cache}/lian/qt-mingw-$key
work=$prefix.work

# With a list of sources of its own, so that the system's set-up of APT stays as it is.
download() {
    local apt=(apt-get --quiet -o Dir::Etc::SourceList="$work/sources.list"
        -o Dir::Etc::SourceParts=- -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work")
    rm -rf "$work"
    mkdir -p "$work/lists/partial"
    # shellcheck disable=SC2016 # These are APT's fields, not the shell's.
    apt-get indextargets --format '$(ORIGIN) deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Created-By: Packages' | sed -En 's/^(Debian|Ubuntu) //p' | sort -u >"$work/sources.list"
    "${apt[@]}" update
    (cd "$work" && "${apt[@]}" source "$base" "$multimedia")
    # Some mirrors lack the sources of security updates. sources.txt says which version was built.
    (cd "$work" && { "${apt[@]}" source openssl ||
        "${apt[@]}" source "openssl/$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)"; })
    mv "$work"/qt6-base-*/ "$work/qtbase"
    mv "$work"/qt6-multimedia-*/ "$work/qtmultimedia"
    mv "$work"/openssl-*/ "$work/openssl"

    # MinGW spells its headers and libraries in lower case, and here that matters.
    sed -Ei 's/<(Mferror|Wmcodecdsp)\.h>/\L&/' "$work"/qtmultimedia/src/multimedia/windows/*.cpp
    sed -Ei 's/(_LIBRARY )(\w+)( HINTS)/\1\L\2\E\3/' "$work/qtmultimedia/cmake/FindWMF.cmake"
    # Qt 6.4.2 asks for "Mfplat.dll.dll", finds no resampler, and plays no sound.
    sed -i 's/"Mfplat\.dll"/"Mfplat"/' "$work"/qtmultimedia/src/multimedia/windows/*.h
    # Sound effects need no video shaders, no players' plug-ins and no spatial audio.
    sed -i '/ShaderTools/d; /^qt_internal_add_shaders/,$d' \
        "$work/qtmultimedia/src/multimedia/CMakeLists.txt"
    sed -i '/Q_INIT_RESOURCE(shaders)/d' "$work"/qtmultimedia/src/multimedia/video/*.cpp
    echo 'add_subdirectory(multimedia)' >"$work/qtmultimedia/src/CMakeLists.txt"
    touch "$work/downloaded"
}

# Lian uses TLS 1.3 alone, and loads no part of OpenSSL and no settings for it from elsewhere.
build_openssl() (
    cd "$work/openssl"
    ./Configure mingw64 --cross-compile-prefix=x86_64-w64-mingw32- CC=gcc-posix --prefix="$prefix" \
        --libdir=lib no-autoload-config no-dso no-engine no-legacy no-module no-tests
    make --jobs "$(nproc)" build_libs
    make install_dev
    install -D debian/copyright "$prefix/licenses/openssl/copyright.txt"
    install LICENSE.txt "$prefix/licenses/openssl"
)

# build MODULE OPTION...
build() {
    cmake -S "$work/$1" -B "$work/$1-build" -G Ninja -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF "${@:2}"
    cmake --build "$work/$1-build"
    cmake --install "$work/$1-build" --strip

    local notices=$prefix/licenses/$1
    mkdir -p "$notices"
    cp "$work/$1"/LICENSES/{L,}GPL-3.0-only.txt "$notices"
    cp "$work/$1/debian/copyright" "$notices/copyright.txt"
}

if [[ ! -e $prefix/sources.txt ]]; then
    {
        echo "Building Qt for Windows, once, in $prefix"
        [[ -e $work/downloaded ]] || download
        [[ -e $prefix/licenses/openssl ]] || build_openssl
        build qtbase --toolchain "$here/mingw.cmake" -DQT_HOST_PATH=/usr \
            -DOPENSSL_ROOT_DIR="$prefix" -DCMAKE_FIND_ROOT_PATH="$prefix" \
            -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(dpkg-architecture -q DEB_HOST_MULTIARCH)/cmake" \
            "${base_options[@]}"
        build qtmultimedia --toolchain "$prefix/lib/cmake/Qt6/qt.toolchain.cmake" \
            -DFEATURE_wmf=ON -DFEATURE_spatialaudio=OFF
        install -D -t "$prefix/translations" /usr/share/qt6/translations/qtbase_*.qm
        printf '%s\n' "$base" "$multimedia" \
            "openssl=$(dpkg-parsechangelog -l "$work/openssl/debian/changelog" -S Version)" \
            >"$prefix/sources.txt"
        rm -rf "$work"
    } >&2
fi
echo "$prefix"
