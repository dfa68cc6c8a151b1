# shellcheck shell=bash
# Sourced by every script: where the project is, and how to say what is missing.

project=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
export AWS_EC2_METADATA_DISABLED=true SAM_CLI_TELEMETRY=0

fail() {
  echo "$1" >&2
  exit 1
}

# Prints the comment that opens the calling script when its arguments ask for help.
help_if_asked() {
  case "${1:-}" in
    -h | --help)
      sed -n '2,/^[^#]/s/^# \{0,1\}//p' "$0"
      exit 0
      ;;
  esac
}

need() {
  command -v "$1" >/dev/null || fail "Wordyard needs $2, and $1 is not on PATH."
}

need_java() {
  need java "Java 17 or later"
  local version
  version=$(java -version 2>&1 | sed -n 's/.*version "\([0-9]*\).*/\1/p')
  [ "${version:-0}" -ge 17 ] || fail "Wordyard needs Java 17 or later, and java is version ${version:-unknown}."
}

need_node() {
  need node "Node 20.19 or later"
  node -e 'const [major, minor] = process.versions.node.split("."); process.exit(major > 20 || (major == 20 && minor >= 19) ? 0 : 1)' ||
    fail "Wordyard needs Node 20.19 or later, and node is $(node --version)."
}

# run_java CLASS ARGUMENT… replaces the script with a class of the local tools or the functions.
run_java() {
  exec java -XX:+UseSerialGC -cp "$project/tools/local/target/local.jar:$project/tools/local/target/lib/*" "$@"
}

# deploy_tool COMMAND ARGUMENT… runs tools/deploy, which talks to AWS.
deploy_tool() {
  # SAM and Java read AWS_REGION, and Python's SDK only AWS_DEFAULT_REGION.
  [ -z "${AWS_REGION:-}" ] || export AWS_DEFAULT_REGION=$AWS_REGION
  "$project/.venv/bin/python" -B "$project/tools/deploy/commands.py" "$@"
}

# Puts the project's own SAM CLI on PATH, after any that the developer has.
use_sam() {
  "$project/scripts/build" python
  PATH="$PATH:$project/.venv/bin"
}
