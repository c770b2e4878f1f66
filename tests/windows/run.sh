#!/usr/bin/env bash
# Under Wine: installs the editor, holds its commands to Linux's, and runs the tests. All of it happens in a folder with
# a space and CJK in its name. Run by ./dev wine, under Xvfb.
# Usage: run.sh LINUX_PROGRAM WINDOWS_FOLDER [CTEST ARGUMENT...]
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
linux=$1
folder=$2
shift 2
export LC_ALL=C.UTF-8 WINEPREFIX=$folder/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=d'
models=/usr/share/assimp/models
work="$WINEPREFIX/drive_c/雪 材质"
installed=$work/Inkfrost/bin
trap 'wineserver -k || true' EXIT

fail() {
    echo "Under Wine: $*" >&2
    exit 1
}

# All but a thousandth of the pixels are within 3/255.
alike() {
    local differing
    differing=$(compare -metric AE -fuzz 1.2% "$1" "$2" null: 2>&1) || true
    echo "$3: $differing of 65536 pixels differ"
    ((differing <= 65)) || fail "$3 is not drawn as on Linux"
}

renders_alike() {
    "$linux" render "$@" --size 256x256 -o linux.png 2>/dev/null
    wine "$installed/inkfrost.com" render "$@" --size 256x256 -o 图.png 2>/dev/null || fail "render $* failed"
    alike linux.png 图.png "$*"
}

associated() { wine reg query 'HKLM\Software\Classes\.vrm\OpenWithProgids' /v Inkfrost.File >/dev/null 2>&1; }

subsystem_of() { x86_64-w64-mingw32-objdump -p "$1" | sed -n 's/^Subsystem.*(\(.*\))/\1/p'; }

install_and_compare() {
    # The installer takes its folder without quotes, so that is given as two words.
    wine "$folder"/inkfrost/packages/*.exe /S '/D=C:\雪' '材质\Inkfrost'
    associated || fail "the installer made no file association"
    [[ $(subsystem_of "$installed/inkfrost.exe") == 'Windows GUI' ]] || fail "the editor would open a console"
    [[ $(wine "$installed/inkfrost.com" check 无.json 2>&1 || true) == *无.json* ]] || fail "a command printed no error"

    for preset in "$here"/../../materials/*/*.json; do
        renders_alike "$(basename "$(dirname "$preset")")/$(basename "$preset" .json)"
    done
    cp -r $models/{OBJ,FBX,Collada,glTF2} .
    for model in OBJ/spider.obj FBX/spider.fbx Collada/duck.dae glTF2/BoxTextured-glTF/BoxTextured.gltf glTF2/draco/2CylinderEngine.gltf; do
        renders_alike toon/cel --mesh "$model"
    done

    timeout 120 wine "$installed/inkfrost.exe" snow/ice 2>/dev/null &
    timeout 100 xdotool search --sync --onlyvisible --name '^Ice .*Inkfrost' windowfocus --sync sleep 5 key ctrl+q
    wait $! || fail "the editor did not open and quit"

    local share=$WINEPREFIX/dosdevices/unc/studio/art
    mkdir -p "$share"
    cp -r "$here/../../materials/snow/fresh-snow.json" glTF2/BoxTextured-glTF/* "$share"
    for target in godot4 threejs unity-urp gltf; do
        "$linux" export "$share/fresh-snow.json" --mesh "$share/BoxTextured.gltf" --to $target -o "linux/$target" >/dev/null 2>&1
        for output in "导 出\\$target" "\\\\studio\\art\\$target"; do
            wine "$installed/inkfrost.com" export '\\studio\art\fresh-snow.json' --mesh '\\studio\art\BoxTextured.gltf' \
                --to $target -o "$output" >/dev/null || fail "export to $output failed"
        done
        diff -r -x .inkfrost-export.json "导 出/$target" "$share/$target" || fail "an export to a network share differs"
        diff <(cd "linux/$target" && find . | sort) <(cd "导 出/$target" && find . | sort) || fail "$target has other files"
    done

    wine "$work/Inkfrost/Uninstall.exe" /S
    wineserver -w
    [[ ! -e $installed ]] || fail "the uninstaller left the programs"
    ! associated || fail "the uninstaller left a file association"

    cmake -E tar xf "$folder"/inkfrost/packages/*.zip
    installed=$(echo "$work"/inkfrost-*/bin)
    renders_alike snow/deep-winter --mesh OBJ/spider.obj
}

draw_with_the_library() {
    cp "$here/../../materials/toon/cel.json" .
    "$linux" render cel.json --mesh glTF2/draco/2CylinderEngine.gltf --size 256x256 -o linux.png
    wine "$folder/consumer/DrawModel.exe" cel.json glTF2/draco/2CylinderEngine.gltf library.png
    alike linux.png library.png "A program that links the library"
}

rm -rf "$WINEPREFIX"
wineboot --init 2>/dev/null
wine winecfg /v win10
mkdir -p "$work/temp"
for name in TEMP TMP; do wine reg add 'HKCU\Environment' /v $name /d 'C:\雪 材质\temp' /f >/dev/null; done
cd "$work"
install_and_compare
WINEPATH=$(winepath -w "$folder/prefix/bin")
export WINEPATH
draw_with_the_library
ctest --test-dir "$folder/inkfrost" --output-on-failure -j "$(nproc)" "$@"
