#!/usr/bin/env bash
# The harness sees a command fail, wherever in a test it stands.
# shellcheck disable=SC2016
source "$(dirname "$0")/../support/harness.sh"

# judged STATUS CODE: the status of a script whose only test begins with that code.
judged() {
    printf 'source %q\ntest_it() { %s; true; }\nrun_tests\n' "$root/tests/support/harness.sh" "$2" >it.sh
    exits "$1" bash it.sh
}

test_no_status_is_lost() {
    local code
    for code in 'X' 'X | cat' 'equal "$(X)" ""' 'local a=$(X)' 'a=$(X; true)' 'cat <(X)' \
        'cat <<<"$(X)"' 'for a in $(X); do :; done' 'cut_short X | cat'; do
        judged 0 "${code/X/true}"
        judged 1 "${code/X/false}"
    done
}

test_a_writer_may_be_cut_short() {
    judged 1 'yes | head -n 1'
    judged 0 'cut_short yes | head -n 1'
}

test_a_skip_is_no_failure() {
    judged 77 'a=$(skip no tool)'
}

run_tests
