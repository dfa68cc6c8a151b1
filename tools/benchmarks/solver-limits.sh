#!/usr/bin/env bash
# The slowest solver requests on every shipped bank, in a 1 GB heap, and the memory that stays in use after them.
#
# Usage: scripts/bench solver-limits
set -euo pipefail
source "$(dirname "$0")/lib/common.sh"

bench_java -Xmx1g dev.wordyard.benchmarks.solver.WorstRequests
