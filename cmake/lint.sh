#!/usr/bin/env bash
# Runs clang-tidy on the given source folders, or all of them. It reads each folder as one unit, because parsing
# Qt's headers takes far longer than checking our code. File-local names must so be unique within a folder.
set -euo pipefail
cd "$(dirname "$0")/.."
(($#)) || set -- renderer editor tests
units=$(mktemp -d)
trap 'rm -rf "$units"' EXIT

sources() { find "$@" -name '*.cpp' | sort; }

while read -r source; do
    # Each program's entry point gets a name that no other has.
    unit=$units/$(dirname "$source" | tr / -).cpp
    name=$(basename "$source" .cpp)
    # libepoxy's header cannot follow the OpenGL header that Qt's bring.
    [[ $name != UnityPlayer ]] || unit=$units/$name.cpp
    printf '#define main main%s\n#define LLVMFuzzerTestOneInput fuzz%s\n' "$name" "$name" >>"$unit"
    printf '#include "%s"\n#undef main\n#undef LLVMFuzzerTestOneInput\n' "$PWD/$source" >>"$unit"
    : >"$units/$name.moc"
done < <(sources "$@")

qt=$(qmake6 -query QT_INSTALL_HEADERS)
version=$(qmake6 -query QT_VERSION)
flags=(-std=c++20 -fPIC -Wall -Wextra -Wno-missing-field-initializers -I. -Irenderer/include -I"$units"
    -isystem /usr/include/stb -isystem "$qt" -DQT_NO_KEYWORDS -DQT_GUI_LIB -DQT_WIDGETS_LIB
    '-DINKFROST_VERSION=""' '-DINKFROST_SOURCE_DIR=""')
read -ra codecs < <(pkg-config --cflags-only-I OpenEXR minizip)
flags+=("${codecs[@]/#-I/-isystem}")
for module in Core Gui Widgets Concurrent OpenGL OpenGLWidgets Svg ShaderTools Test; do
    flags+=(-isystem "$qt/Qt$module" -isystem "$qt/Qt$module/$version" -isystem "$qt/Qt$module/$version/Qt$module")
done
find "$units" -name '*.cpp' -print0 |
    xargs -0 -P "$(nproc)" -I{} clang-tidy --quiet --config-file=.clang-tidy {} -- "${flags[@]}" 2>&1 |
    { grep -v 'warnings\? generated\.$' || true; }
echo "lint: clean"
