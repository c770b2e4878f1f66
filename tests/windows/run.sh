#!/usr/bin/env bash
# Has Linux and Wine each draw every preset, from a folder with a space and CJK in its name. Run by ./dev wine.
# Usage: run.sh PROGRAM WINDOWS_BUILD
set -euo pipefail
export LC_ALL=C.UTF-8 WINEPREFIX=$2/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
presets=$(cd "$(dirname "$0")/../../materials" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/雪 材质"
cd "$work"
for file in "$presets"/*/*.json; do
    copy="雪 材质/$(basename "$file" .json)"
    cp "$file" "$copy.json"
    "$1" render "$file" --size 256x256 -o "$copy.png"
done
xvfb-run -a -s '-screen 0 640x480x24' wine "$2/test/DrawPresets.exe"
