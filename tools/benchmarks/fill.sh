#!/usr/bin/env bash
# How fast the grid filler is, beside ingrid_core if that is on PATH (cargo install ingrid_core).
#
# Usage: scripts/bench fill [FOLDER]
#   FOLDER   words.txt, with a word on each line, and grids.jsonl, with lines such as {"grid": ["#..", "...", "..#"]}.
#            By default, the English clue bank and the patterns of 40 midis.
set -euo pipefail
source "$(dirname "$0")/lib/common.sh"

bench_java dev.wordyard.benchmarks.puzzles.FillReport "$(command -v ingrid_core || true)" "$@"
