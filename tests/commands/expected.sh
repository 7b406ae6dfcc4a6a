#!/usr/bin/env bash
# Every case of tests/expected, byte for byte, on the instruction set $ISA.
source "$(dirname "$0")/../support/harness.sh"

check_cases() {
    local file options cases=0
    ((${SANITIZED:-0} == 0 || $1 == 5)) || skip "one count of threads is enough for sanitizers"
    gradoku solve --isa "$ISA" --limit 0 2>err >out || {
        contains err "not available on this CPU"
        skip "this CPU lacks $ISA"
    }
    while IFS=$'\t' read -r file options; do
        tail -n +2 "$expected/$file" | cut -d, -f1 >puzzles.txt
        # shellcheck disable=SC2086
        exits 0 gradoku rate -q --isa "$ISA" -j "$1" $options puzzles.txt
        cmp out "$expected/$file"
        ((++cases))
    done < <(tail -n +2 "$expected/cases.tsv")
    equal "$cases" "$(find "$expected" -name '*.csv' | wc -l)"
}

test_one_thread() { check_cases 1; }
test_two_threads() { check_cases 2; }
test_five_threads() { check_cases 5; }

run_tests
