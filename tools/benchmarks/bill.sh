#!/usr/bin/env bash
# Works out the most that an hour can cost at each scale, from the template's throttles.
#
# Usage: scripts/bench bill
set -euo pipefail
source "$(dirname "$0")/lib/common.sh"

bench_java dev.wordyard.benchmarks.moves.WorstBill "$project"
