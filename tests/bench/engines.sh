#!/usr/bin/env bash
# Times toon/cel and a snow in Godot 4 and three.js, beside each engine's own toon material with an outline pass.
# Usage: engines.sh PROGRAM SNOW [SCENE OPTION...]
set -euo pipefail
export LC_ALL=C.UTF-8
here=$(cd "$(dirname "$0")" && pwd)
godot=$here/../../build-godot4/godot4
program=$1
snow=$2
shift 2
(($#)) || set -- --mesh figure --stage "$here/engines/stage.json"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export XDG_DATA_HOME=$work XDG_CONFIG_HOME=$work

export_both() {
    "$program" export toon/cel --to "$1" -o "$work/$1/cel" --size 1280x720 "${@:2}" >/dev/null
    "$program" export "$snow" --to "$1" -o "$work/$1/snow" --size 1280x720 "${@:2}" >/dev/null
}

export_both threejs "$@"
echo '{"cel": "cel", "snow": "snow"}' >"$work/argument.json"
echo "three.js $(node "$here/../editor/export/web/browser.js" three-bench.js "$work/threejs" "$work/argument.json" "$work/profile")"

if [[ ! -x $godot ]]; then
    echo "Godot 4 is not installed. ./dev godot installs it."
    exit
fi
export_both godot4 "$@"
project=$work/godot4/snow
cp -r "$work"/godot4/cel/{cel.*,textures} "$project"
"$godot" --headless --path "$project" --import >/dev/null 2>&1
for renderer in ${GODOT_RENDERERS:-gl_compatibility mobile forward_plus}; do
    xvfb-run -a -s '-screen 0 1280x720x24' "$godot" --path "$project" --rendering-method "$renderer" --audio-driver Dummy \
        --disable-vsync --script "$here/engines/godot4.gd" 2>/dev/null | awk -v renderer="$renderer" '/^frame_ms/ {
        printf "Godot 4, %s: its own toon %.0f ms; cel %.2f of that; snow %.2f of cel\n", renderer, $2, $3 / $2, $4 / $3}'
done
