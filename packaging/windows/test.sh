#!/usr/bin/env bash
# Runs the tests of a Windows build under Wine.
# Usage: test.sh BUILD [CTEST OPTION...], with $LIAN_WINDOWS_QT as for the build.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)

# Wine hides variables that begin with QT_, and passes on those with WINEQT_ in their place. So the
# tests use the real Windows plug-in, and as real windows compete for the focus, they run in turn.
export WINEQT_ASSUME_STDERR_HAS_CONSOLE=1
# Real windows are slow, and Qt Test would give all the monkey's seeds together five minutes.
export QTEST_FUNCTION_TIMEOUT=900000
export WINEPATH=$LIAN_WINDOWS_QT/bin
for library in libstdc++-6.dll libwinpthread-1.dll; do
    WINEPATH+=";$(dirname "$(x86_64-w64-mingw32-g++-posix -print-file-name=$library)")"
done
"$here/in-wine.sh" ctest --test-dir "$1" --output-on-failure --no-tests=error --timeout 900 "${@:2}"
