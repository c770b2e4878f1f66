#!/usr/bin/env bash
# Usage: run.sh BUILD [SECONDS [TARGET...]]. Runs each fuzzer in turn, and prints a line about it. Run by ./dev fuzz.
set -euo pipefail
cd "$1"
seconds=${2:-600}
targets=("${@:3}")
((${#targets[@]})) || mapfile -t targets < <(ls corpus)
mkdir -p findings logs

status=0
TIMEFORMAT='CPU: %U %S'
for target in "${targets[@]}"; do
    log=logs/$target.log
    verdict="nothing found"
    if ! { time "bin/fuzz_$target" -max_total_time="$seconds" -print_final_stats=1 \
        -artifact_prefix="findings/$target-" "corpus/$target"; } 2>"$log"; then
        verdict="FAILED, see $PWD/$log"
        status=1
    fi
    awk -v target="$target" -v verdict="$verdict" '
        /^stat::number_of_executed_units/ {runs = $2}
        /^CPU: / {cpu = $2 + $3}
        END {printf "%-9s %9d inputs in %4.0f s of CPU: %s\n", target, runs, cpu, verdict}' "$log"
done
exit $status
