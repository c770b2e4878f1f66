#!/usr/bin/env bash
# Runs a test under Wine. Its output goes through a file, since Wine's own processes outlive it and would hold a pipe open.
output=$(mktemp)
trap 'cat "$output"; rm "$output"' EXIT
# Wine hides variables that start with QT_.
WINEQT_FORCE_STDERR_LOGGING=1 wine "$@" >"$output" 2>&1 </dev/null
