#!/usr/bin/env bash
# Times a level of glTF models from nothing to a PNG, in Inkfrost and in Blender, in turn.
# Usage: blender.sh PROGRAM STAGE
set -euo pipefail
export LC_ALL=C.UTF-8
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export XDG_CACHE_HOME=$work/cache

timed=(/usr/bin/time -f '%e %M' -a -o)
median() { sort -n "$work/$1" | sed -n 2p; }

for _ in 1 2 3; do
    rm -rf "$XDG_CACHE_HOME"
    for caches in empty warm; do
        "${timed[@]}" "$work/ours-$caches" "$1" render toon/cel --stage "$2" --size 1280x720 -o "$work/ours.png"
        # The X server's own start is not counted.
        xvfb-run -a "${timed[@]}" "$work/blender-$caches" blender -b --factory-startup --python-exit-code 1 \
            -P "$(dirname "$0")/blender_level.py" -- "$2" "$work/blender.png" >/dev/null
    done
done
for caches in empty warm; do
    echo "$(median "ours-$caches") $(median "blender-$caches")" | awk -v caches=$caches '{
        printf "To a PNG, with %s caches: %.2f s, %d MB; Blender %.1f s, %d MB; %.1f times faster\n", caches, $1, $2 / 1024, $3, $4 / 1024, $3 / $1}'
done
