#!/usr/bin/env bash
# The x86 program on emulated CPUs that lack the newer instruction sets.
source "$(dirname "$0")/common.sh"

[[ $(uname -m) == x86_64 ]] || skip "this is not an x86 build"
needs qemu-x86_64

# picks CPU ISA MISSING_ISA
picks() {
    local emulated=(qemu-x86_64 -cpu "$1" "$GRADOKU")
    exits 0 "${emulated[@]}" --version
    contains out "($2, "
    exits 2 "${emulated[@]}" rate --isa "$3"
    awk 'NR % 8 == 1' "$expected/standard.csv" >wanted.csv
    gzip <wanted.csv >in.csv.gz
    exits 0 "${emulated[@]}" rate in.csv.gz -o rated.csv.gz
    gzip -dc rated.csv.gz | cmp - wanted.csv
    exits 0 "${emulated[@]}" rate --se --canonical --limit 20 in.csv.gz
    equal "$(<out)" "$(gradoku rate -q --se --canonical --limit 20 in.csv.gz)"
}

test_with_only_sse2() { picks qemu64,-sse3 portable avx2; }
test_with_avx_but_not_avx2() { picks SandyBridge portable avx2; }
test_without_avx512() { picks Haswell avx2 avx512; }
test_without_gfni() { picks Haswell avx2 gfni; }

run_tests
