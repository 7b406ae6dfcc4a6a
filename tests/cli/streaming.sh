#!/usr/bin/env bash
# Long and slow inputs, and what a terminal shows meanwhile.
source "$(dirname "$0")/harness.sh"

one=$(puzzles 1)

test_rows_do_not_depend_on_threads() {
    # Under this order many puzzles reach the nested trial, which threads share out.
    local order=hidden_single,naked_single,pointing,nested_trial
    puzzles 1500 >in.txt
    gradoku rate -q -j 1 in.txt --order $order --solution >alone.csv
    contains alone.csv monster
    gradoku rate -q -j 7 in.txt --order $order --solution | cmp - alone.csv
}

# The peak in KiB for so many copies of in.txt.
peak_memory() {
    local copy
    for ((copy = 0; copy < $1; copy++)); do cat in.gz; done >many.gz
    /usr/bin/time -f %M -o peak gradoku rate -q -j "$2" --order basics many.gz -o out.csv.gz
    cat peak
}

test_memory_does_not_grow_with_the_input() {
    ((${SANITIZED:-0} == 0)) || skip "sanitizers hold on to freed memory"
    cp "$root/datasets/starter-40k.txt.gz" in.gz
    local small large
    small=$(peak_memory 2 1)
    large=$(peak_memory 20 1)
    ((large < small + 1024 && large < 64 * 1024)) || fail "$small KiB grew to $large"
    (($(peak_memory 10 2) < 2 * 64 * 1024))
}

test_a_slow_pipe_gets_each_row_at_once() {
    local threads
    mkfifo pipe
    for threads in 1 3; do
        gradoku solve -q -j "$threads" <pipe >"rows$threads" &
        exec 3>pipe
        echo "$one" >&3
        eventually contains "rows$threads" "$one"
        puzzles 2 | tail -n 1 >&3
        eventually contains "rows$threads" "$(puzzles 2 | tail -n 1)"
        exec 3>&-
        wait $!
    done
}

test_limit_does_not_wait_for_the_end_of_a_pipe() {
    mkfifo pipe
    exec 3<>pipe
    puzzles 3 >&3
    exits 0 timeout 10 gradoku solve -j 3 --limit 2 --format line <pipe
    equal "$(cat out)" "$(puzzles 2)"
}

# Runs a shell command on a terminal, whose output goes to the file `screen`.
on_terminal() {
    TERM=xterm script --quiet --return --command "$1" /dev/null >screen
}

test_progress_and_colour_only_on_a_terminal() {
    local slowly='{ cat in.txt; sleep 0.4; cat in.txt; } | gradoku rate --limit 200 -o out.csv'
    puzzles 100 >in.txt
    NO_COLOR='' on_terminal "$slowly"
    contains screen "50%  100 puzzles" " left" "Rated 200 puzzles" $'\e[32m#'
    NO_COLOR=1 on_terminal "$slowly"
    grep -q 'easy .*%  #' screen
    lacks screen $'\e[32m'
    on_terminal "$slowly -q"
    equal "$(cat screen)" ""
    exits 0 bash -c "$slowly"
    contains err "Rated 200 puzzles" easy
    lacks err $'\e'
}

run_tests
