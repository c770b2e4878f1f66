#!/usr/bin/env bash
# Prints Inkfrost's figures for the benchmark scene of docs/performance.md: a unit sphere under one light, at 1280x720.
# Usage: bench.sh PROGRAM [CHARACTER CLIP [LEVEL]]
set -euo pipefail
export LC_ALL=C.UTF-8
here=$(dirname "$0")
program=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export XDG_CACHE_HOME=$work/cache

# An OBJ with UVs and exact normals, of about 4 x RINGS x RINGS triangles.
sphere() {
    awk -v rings="$1" '
        function corner(index_) { return " " index_ "/" index_ "/" index_ }
        BEGIN {
            half_turn = atan2(0, -1)
            stride = 2 * rings + 1
            for (row = 0; row <= rings; row++) for (column = 0; column < stride; column++) {
                girth = sin(half_turn * row / rings)
                turn = half_turn * column / rings
                point = sprintf("%.6f %.6f %.6f", girth * sin(turn), cos(half_turn * row / rings), girth * cos(turn))
                printf "v %s\nvn %s\nvt %.6f %.6f\n", point, point, column / (stride - 1), 1 - row / rings
            }
            for (row = 0; row < rings; row++) for (column = 1; column < stride; column++) {
                top = row * stride + column
                if (row < rings - 1) print "f" corner(top) corner(top + stride) corner(top + stride + 1)
                if (row > 0) print "f" corner(top) corner(top + stride + 1) corner(top + 1)
            }
        }'
}

cat >"$work/stage.json" <<'END'
{
  "samples": 1, "ground": false, "ambient": "#000000", "background": "#000000", "model": {"fit": false},
  "camera": {"position": [0, 0, 4], "fov": 35}, "lights": [{"toward_light": [1, 1, 1]}]
}
END
sphere 158 >"$work/100k.obj"
sphere 500 >"$work/1M.obj"

for mesh in 100k 1M; do
    scene=(classic/ramp --stage "$work/stage.json" --mesh "$work/$mesh.obj" --size 1280x720)
    echo "$mesh triangles"
    "$program" bench "${scene[@]}" --frames "$([[ $mesh == 1M ]] && echo 5 || echo 41)"
    # Neither the model nor its shaders are cached. The memory is that of the larger of the two processes.
    rm -rf "$XDG_CACHE_HOME"
    /usr/bin/time -f 'From nothing to a PNG: %e s, %M kB' "$program" render "${scene[@]}" -o "$work/frame.png" 2>&1 | tail -1
done

# The first argument is awk that prints from `figure`, which holds what `inkfrost bench` gives for the others.
ratios() { "$program" bench "${@:2}" | tr -d '", ' | awk -F : "{figure[\$1] = \$2} END {$1}"; }

echo "A character, as ratios to a peer in the same run"
ratios '
    printf "Walking, to still under a moving light: %.2f\n", figure["animated_ms"] / figure["moving_light_ms"]
    printf "A stroke on a 4K mask, to a frame: %.2f, with %d compiles\n",
        figure["mask_stroke_ms"] / figure["mask_frame_ms"], figure["mask_compiles"]
    ' toon/cel --mesh "${2:-figure}" --animation "${3:-Walk}" --mask --frames 41
ratios 'printf "Fresh Snow, to Cel: %.2f\n", figure["beside_ms"] / figure["against_ms"]' \
    snow/fresh-snow --against toon/cel --mesh figure --frames 41

echo "A level, likewise"
level=${4:-$here/../../renderer/examples/winter.stage.json}
ratios '
    frame = figure["frame_ms"]
    printf "A frame: %.1f ms\n2,000 more models out of sight: %.2f\n", frame, figure["unseen_models_ms"] / frame
    printf "A change of weather: %.2f\nA snow stroke: %.2f, with %d compiles\n",
        figure["weather_edit_ms"] / frame, figure["snow_stroke_ms"] / frame, figure["weather_compiles"]
    ' snow/deep-winter --stage "$level" --frames 7
[[ -z ${4:-} ]] || "$here/blender.sh" "$program" "$level"

for count in 1000 10000; do
    seq "$count" | awk '
        {row = sprintf("{\"mesh\": \"cabin\", \"position\": [%d, 0, %d]}", $1 % 100 * 9 - 450, int($1 / 100) * 9 - 20)
         printf "%s%s", (NR == 1 ? "{\"version\": 2, \"ground\": false, \"models\": [" : ", "), row}
        END {print "], \"camera\": {\"position\": [0, 3, 0], \"target\": [0, 0, -20]}, \"lights\": [{}]}"}' >"$work/many.json"
    rm -rf "$XDG_CACHE_HOME"
    /usr/bin/time -f "$count models, from nothing to a PNG: %e s, %M kB" \
        "$program" render toon/cel --stage "$work/many.json" --size 1280x720 -o "$work/frame.png" 2>&1 | tail -1
done

echo "A frame of each preset on the figure, in the default studio, ms"
presets=$here/../../materials
for file in "$presets"/*/*.json; do
    "$program" bench "$file" --mesh figure --frames 9 |
        awk -F '[:,]' -v name="${file#"$presets"/}" '/"frame_ms"/ {printf "%-32s %6.0f\n", name, $2}'
done
