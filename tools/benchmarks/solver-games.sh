#!/usr/bin/env bash
# Plays games by the solver's weighted advice on a shipped bank: mean guesses, losses, and the time of advice.
#
# Usage: scripts/bench solver-games [ANSWERS [OPENER]]
#   ANSWERS  a file with one word to a line; by default the familiar five-letter English words
#   OPENER   by default the stored one
set -euo pipefail
source "$(dirname "$0")/lib/common.sh"

bench_java -Xmx1g dev.wordyard.benchmarks.solver.RealGames "$@"
