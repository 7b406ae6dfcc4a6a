#!/usr/bin/env bash
# The shell examples of release f4e7b49 give what they gave there.
source "$(dirname "$0")/common.sh"

test_the_shell_examples() {
    needs parallel
    run_examples "$root" >now
    diff -U 4 "$here/manual/shell.txt" now
}

run_tests
