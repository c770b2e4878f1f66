#!/usr/bin/env bash
# Builds Inkfrost for Windows with its tests, zip and installer, and an outside program against it. Run by ./dev wine.
set -euo pipefail
cd "$(dirname "$0")/../.."
folder=$PWD/build-windows

packaging/windows/libraries.sh "$folder"
cmake --preset windows
cmake --build --preset windows
cpack --config "$folder/inkfrost/CPackConfig.cmake"
cmake --install "$folder/inkfrost" --component library >/dev/null
PKG_CONFIG_LIBDIR=$folder/prefix/lib/pkgconfig cmake -S tests/windows -B "$folder/consumer" -G Ninja \
    --toolchain "$PWD/packaging/windows/mingw.cmake" -DCMAKE_INSTALL_PREFIX="$folder/prefix"
cmake --build "$folder/consumer"
