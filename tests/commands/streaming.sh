#!/usr/bin/env bash
# Long and slow inputs, and what a terminal shows meanwhile.
source "$(dirname "$0")/../support/harness.sh"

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
    equal "$(gzip -dc out.csv.gz | wc -l)" 800001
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

# answers HEADER RECORD STATUS...: each record gets its row before the next is sent.
answers() {
    local row
    coproc gradoku solve -q --no-header 2>err
    local to=${COPROC[1]} from=${COPROC[0]} process=$!
    printf '%s' "$1" >&"$to"
    shift
    while (($#)); do
        echo "$1" >&"$to"
        read -r -t 10 row <&"$from"
        equal "$(cut -d, -f3 <<<"$row")" "$2"
        shift 2
    done
    exec {to}>&-
    wait $process
}

test_a_bad_first_record_is_answered_at_once() {
    answers "" "${one:1}" malformed "${one}5" malformed "$one" ok
    answers $'id,puzzle\n' 1,lost malformed 2, malformed "3,$one" ok
    answers $'id,board\n' 1,lost malformed "2,$one" ok
    answers "" "${one:1},7" malformed "8,$one" ok "9,$one" ok
    answers "" '{"puzzle": "12' malformed '{"puzzle": "12"' malformed "{\"puzzle\": \"$one\"}" ok
    answers "" "$(fold -w 9 <<<"$one")" ok
}

test_a_slow_pipe_stops_if_its_first_row_misled() {
    local solution
    solution=$(gradoku solve -q --no-header "$one" | cut -d, -f4)
    # shellcheck disable=SC2094
    { printf 'a,b\nlost,%s\n' "$solution" && eventually contains out "$solution" &&
        echo "$one,$solution"; } | exits 1 gradoku solve
    contains err "input:3: the rows above suggested other columns" --column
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
