#!/bin/sh
# Runs the end-to-end tests, passing its arguments to go test. A skipped test
# is a failure, unless it was skipped because kpt is not installed.
set -eu
cd "$(dirname "$0")"

log=$(mktemp)
trap 'rm -f "$log"' EXIT

{ go test -count=1 -timeout 30m -v "$@" ./... 2>&1 || echo "go test failed"; } | tee "$log"
if grep -qx 'go test failed' "$log"; then
	exit 1
fi

skipped=$(grep -c '^ *--- SKIP: ' "$log" || true)
excused=$(grep -c ': kpt is not on PATH$' "$log" || true)
if [ "$skipped" -ne "$excused" ]; then
	echo "only the absence of kpt may skip a test; these were skipped:" >&2
	grep '^ *--- SKIP: ' "$log" >&2
	exit 1
fi
