#!/usr/bin/env bash
# Where -o can write, and what is left when the program is stopped.
source "$(dirname "$0")/harness.sh"

one=$(puzzles 1)

only_files() {
    equal "$(find . -mindepth 1 ! -name out ! -name err -printf '%P\n' | sort | xargs)" "$*"
}

test_devices_and_named_pipes() {
    exits 0 gradoku solve "$one" -o /dev/null
    test -c /dev/null
    mkfifo pipe
    cat pipe >got &
    exits 0 gradoku solve "$one" -o pipe
    wait
    test -p pipe
    contains got "$one"
    echo before >log
    gradoku solve -q "$one" -o /dev/stdout >>log
    contains log before "$one"
}

test_links_and_modes_survive() {
    mkdir real
    echo old >real/file
    chmod 640 real/file
    ln -s real/file link
    exits 0 gradoku solve "$one" -o link
    test -L link
    contains real/file "$one"
    equal "$(stat -c %a real/file)" 640
    only_files link real real/file
}

# shellcheck disable=SC2094
test_an_input_is_never_overwritten() {
    echo "$one" >in.txt
    ln -s in.txt link
    exits 2 gradoku rate in.txt -o ./in.txt
    contains err "is an input"
    exits 2 gradoku rate link -o in.txt
    exits 2 gradoku rate -o in.txt <in.txt
    exits 2 gradoku rate in.txt --summary link
    exits 2 gradoku rate in.txt -o same.csv --summary ./same.csv
    if gradoku rate in.txt >>in.txt 2>err; then fail "it appended to its input"; fi
    equal "$(cat in.txt)" "$one"
    only_files in.txt link
}

test_a_bad_path_fails_before_reading() {
    exits 1 gradoku rate -o missing/out.csv
    contains err "cannot write missing/out.csv: No such file"
    exits 1 gradoku rate -o .
    contains err "Is a directory"
}

test_a_full_disk_ends_an_endless_run() {
    yes "$one" | exits 1 gradoku solve -o /dev/full
    contains err "No space left"
    echo old >kept.csv
    yes "$one" | (ulimit -f 64 && exits 1 gradoku solve -o kept.csv)
    contains err "cannot write kept.csv"
    equal "$(cat kept.csv)" old
    only_files kept.csv
}

test_a_closed_pipe_ends_it_by_sigpipe() {
    yes "$one" | gradoku rate --summary stats.csv 2>err | head -n 1 >out
    equal "${PIPESTATUS[1]}" $((128 + $(kill -l PIPE)))
    equal "$(cat err)" ""
    only_files
}

has_begun_writing() {
    test -n "$(find . -name '.?*' -size +0)"
}

stopped_by() {
    local status=0
    echo old >kept.csv
    yes "$one" | env --default-signal gradoku rate -o kept.csv --summary stats.csv &
    eventually has_begun_writing
    kill -"$1" $!
    wait $! 2>/dev/null || status=$?
    equal "$status" $((128 + $(kill -l "$1")))
    equal "$(cat kept.csv)" old
    only_files kept.csv
}

test_sigint() { stopped_by INT; }
test_sigterm() { stopped_by TERM; }

run_tests
