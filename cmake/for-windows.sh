#!/usr/bin/env bash
# Compiles the library for Windows with MinGW, a folder at a time, so that it stays portable. It links nothing, since
# Debian has the libraries that it needs only for Linux; their headers serve for both.
set -euo pipefail
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

mkdir "$work/include"
ln -s /usr/include/{glm,nlohmann,epoxy,KHR,webp,spng.h,meshoptimizer.h,zlib.h,zconf.h,minizip,draco,tiny_gltf.h,utf8proc.h} \
    /usr/include/"$(g++ -dumpmachine)"/tiff*.h "$work/include"
find renderer -name '*.cpp' -not -path '*/examples/*' -not -path '*/program/*' | sort | while read -r source; do
    echo "#include \"$PWD/$source\"" >>"$work/$(dirname "$source" | tr / -).cpp"
done
find "$work" -name '*.cpp' -print0 |
    xargs -0 -n1 -P "$(nproc)" x86_64-w64-mingw32-g++-posix -std=c++20 -fsyntax-only -Wall -Wextra -Werror \
        -Wno-missing-field-initializers -DNOMINMAX -DWIN32_LEAN_AND_MEAN -I. -Irenderer/include -isystem "$work/include" \
        -isystem /usr/include/stb -isystem /usr/include/minizip -isystem /usr/include/OpenEXR -isystem /usr/include/Imath
echo "for Windows: the library compiles"
