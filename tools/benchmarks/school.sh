#!/usr/bin/env bash
# A school of 1,000 behind one address, under the template's limits and with the site's own schedules. About eight minutes.
#
# Usage: scripts/bench school [--scale NAME] [PART…]
#   --scale is class, school or public; school by default.
#   PART is arrivals, lesson, playing, history or moves; all of them by default. It fails if a target is missed.
set -euo pipefail
source "$(dirname "$0")/lib/common.sh"

need_node
"$project/scripts/build" packages
build_benchmarks
exec node "$project/tools/benchmarks/school/main.js" "$@"
