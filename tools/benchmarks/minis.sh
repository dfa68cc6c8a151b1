#!/usr/bin/env bash
# How fast minis and midis are made, how dense they are and how much they vary, in each language with a clue bank.
#
# Usage: scripts/bench minis
set -euo pipefail
source "$(dirname "$0")/lib/common.sh"

bench_java dev.wordyard.benchmarks.puzzles.DenseReport
