#!/usr/bin/env bash
# How well and how fast the word search and crossword generators fit a list, beside generators from npm.
#
# Usage: scripts/bench puzzles [FOLDER]
#   FOLDER     lists as JSON files: {"words": [{"word": "…"}, …]}. By default, cuts of the built-in categories.
#   WORDFIND   set this variable to wordfind.js in a checkout of github.com/bunkat/wordfind to measure that too
set -euo pipefail
source "$(dirname "$0")/lib/common.sh"

need_node
"$project/scripts/build" packages
bench_java dev.wordyard.benchmarks.puzzles.PuzzleReport "$@"
