#!/usr/bin/env bash
# Times term extraction, from a chapter to a 300-page PDF, in a 1 GB heap.
#
# Usage: scripts/bench terms [FOLDER…]
#   FOLDER   holds chapters as NAME.txt, each with its glossary as NAME.gold.json: [{"term": "…"}, …]
#            Their precision at ten is reported, and they are timed in place of the made-up book.
set -euo pipefail
source "$(dirname "$0")/lib/common.sh"

bench_java -Xmx1g dev.wordyard.benchmarks.terms.TermsReport "$@"
