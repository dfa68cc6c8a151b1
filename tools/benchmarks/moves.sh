#!/usr/bin/env bash
# Times a guess beside the bare SDK, warm, cold and primed, and works out its cost.
#
# Usage: scripts/bench moves [cost]
set -euo pipefail
source "$(dirname "$0")/lib/common.sh"

need_node
"$project/scripts/build" packages functions
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
(cd "$scratch" && jar -xf "$project/functions/guess/target/guess.zip")
(bench_java dev.wordyard.benchmarks.moves.MoveReport "$project" "$scratch" "$scratch/lib/*:$project/tools/benchmarks/target/benchmarks.jar" "$@")
