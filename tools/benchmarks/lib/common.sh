# shellcheck shell=bash
# Sourced by every benchmark. To add one, write tools/benchmarks/NAME.sh with a comment at its top for --help.

source "$(dirname "${BASH_SOURCE[0]}")/../../../scripts/lib/common.sh"
help_if_asked "$@"

build_benchmarks() {
  need_java
  need mvn "Maven 3.8 or later"
  local output
  output=$(cd "$project" && mvn --batch-mode --quiet package -Dmaven.test.skip -Dassembly.skipAssembly \
    --projects tools/benchmarks --also-make 2>&1) || fail "$output"
}

# bench_java [JVM OPTION…] CLASS ARGUMENT… builds this module, then runs a class with JMH and every function in reach.
bench_java() {
  local target=$project/tools/benchmarks/target
  build_benchmarks
  java -XX:+UseSerialGC -Dfile.encoding=UTF-8 -Dwordyard.project="$project" \
    -cp "$target/benchmarks.jar:$target/lib/*" "$@"
}
