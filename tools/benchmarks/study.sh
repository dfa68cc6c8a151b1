#!/usr/bin/env bash
# Simulates learners who play the same number of rounds for 30 days, in practice order or drawn at random.
#
# Usage: scripts/bench study
set -euo pipefail
source "$(dirname "$0")/lib/common.sh"

bench_java dev.wordyard.benchmarks.study.SimulatedLearners
