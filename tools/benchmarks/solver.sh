#!/usr/bin/env bash
# The time that the Wordle solver takes to prove a position, on one warm core: with the full JIT, then with C1 only.
#
# Usage: scripts/bench solver [BANK POSITIONS]
#   BANK       a folder with answers.txt and guesses.txt
#   POSITIONS  a JSON object to a line: {"rows": [{"guess": "…", "result": "…"}], "hardMode": false}. An "optimalTotal"
#              is checked, and a "referenceSeconds" is reported beside ours.
# By default, 40 seeded positions on the shipped five-letter English bank.
set -euo pipefail
source "$(dirname "$0")/lib/common.sh"

[ $# -eq 0 ] || [ $# -eq 2 ] || fail "Give both a bank and a positions file, or neither. See --help."
for level in 4 1; do
  printf '\n-XX:TieredStopAtLevel=%s\n' "$level"
  bench_java -Xms1g -Xmx1g "-XX:TieredStopAtLevel=$level" dev.wordyard.benchmarks.solver.ProofTimes "$@"
done
