#!/usr/bin/env bash
# Times the largest requests that the puzzle routes permit, through the real handler in a 512 MB heap.
#
# Usage: scripts/bench printing
set -euo pipefail
source "$(dirname "$0")/lib/common.sh"

bench_java -Xmx512m dev.wordyard.benchmarks.puzzles.LargestRequests
