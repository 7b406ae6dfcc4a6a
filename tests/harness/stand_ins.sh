#!/usr/bin/env bash
# No test that runs the program passes when a stand-in that only exits takes its place.
# The file $PROGRAM_TESTS has a row for each script that ctest runs: its path and its variables.
source "$(dirname "$0")/../support/harness.sh"

# try_script STATUS SCRIPT VARIABLE=VALUE...: prints the verdict of each test that ran the stand-in.
try_script() {
    local build status=0
    build=$(mktemp -d "$PWD/build.XXXXXX")
    ln -s "${GRADOKU%/*}"/* "$build"
    rm "$build/gradoku"
    printf '#!/bin/sh\necho ran >>"%s"\nexit %d\n' "$build/log" "$1" >"$build/gradoku"
    chmod +x "$build/gradoku"
    env "${@:3}" GRADOKU="$build/gradoku" PATIENCE=10 timeout 60 bash "$2" \
        >>"$build/log" 2>/dev/null || status=$?
    ((status != 124)) || fail "$2 hangs after: $(grep -vx ran "$build/log" | tail -n 1)"
    awk -v script="${2#"$root"/}" '$0 == "ran" { ran = 1 }
        /^(ok|SKIPPED|FAILED) / { if (ran) print $1, script, $2; ran = 0 }' "$build/log"
}

# none_passes STATUS
none_passes() {
    local row
    while IFS=$'\t' read -ra row; do
        # Much of their time is spent waiting, so a few run at once.
        (($(jobs -pr | wc -l) < 4)) || wait -n
        try_script "$1" "${row[@]}" >>verdicts &
    done <"$PROGRAM_TESTS"
    wait
    contains verdicts FAILED
    equal "$(sed -n '/^ok /p' verdicts)" ""
}

test_a_program_that_only_fails() { none_passes 1; }
test_a_program_that_only_succeeds() { none_passes 0; }

test_a_weak_test_is_found() {
    cat >weak.sh <<END
source "$root/tests/support/harness.sh"
test_a_strong() { equal "\$(gradoku passes)" x_wing; }
test_b_about_something_else() { true; }
test_c_weak() { gradoku passes; }
run_tests
END
    equal "$(try_script 0 weak.sh)" $'FAILED weak.sh a_strong\nok weak.sh c_weak'
}

run_tests
