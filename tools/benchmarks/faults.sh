#!/usr/bin/env bash
# Plays many moves while a tenth of the database's calls go wrong, and checks that none is lost or doubled.
#
# Usage: scripts/bench faults [PLAYERS MOVES]
#   200 players and 50000 moves by default
set -euo pipefail
source "$(dirname "$0")/lib/common.sh"

need_node
"$project/scripts/build" packages
cd "$project"
mvn --batch-mode --quiet test --projects tests --also-make -Dtest=FaultStormTest -Dsurefire.failIfNoSpecifiedTests=false \
  -Dstorm.players="${1:-200}" -Dstorm.moves="${2:-50000}"
