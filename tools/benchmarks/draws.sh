#!/usr/bin/env bash
# Checks that a default word search has its 8 words, each exactly once, for every built-in category and board size.
#
# Usage: scripts/bench draws [SEEDS]
#   SEEDS   for each category and size; 10000 by default
set -euo pipefail
source "$(dirname "$0")/lib/common.sh"

bench_java dev.wordyard.benchmarks.puzzles.DrawCheck "$@"
