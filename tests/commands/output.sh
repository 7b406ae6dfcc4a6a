#!/usr/bin/env bash
# Where -o can write, and what is left when the program is stopped.
source "$(dirname "$0")/../support/harness.sh"

one=$(puzzles 1)

only_files() {
    equal "$(find . -mindepth 1 ! -name out ! -name err -printf '%P\n' | sort | xargs)" "$*"
}

test_devices_and_named_pipes() {
    exits 0 gradoku solve "$one" -o /dev/null
    test -c /dev/null
    mkfifo pipe
    exec 3<>pipe
    exits 0 gradoku solve "$one" -o pipe
    read -r -t 0 <&3 # Whether anything came.
    head -n 2 <&3 >got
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

# refused TEXT ARGUMENT...
refused() {
    exits 2 gradoku "${@:2}"
    contains err "$1"
}

test_two_names_for_one_output_are_refused() {
    local name twice="two different outputs"
    mkdir sub
    ln -s new.csv dangling
    ln -s ../dangling sub/further
    ln -s . here
    for name in ./new.csv "$PWD/new.csv" sub/../new.csv here/new.csv dangling sub/further; do
        refused "$twice" rate "$one" -o new.csv --summary "$name"
        refused "$twice" rate "$one" --summary "$name" --report new.csv
        refused "$twice" stats -o "$name" --report new.csv
        refused "$twice" orders "$one" -o new.csv --per-pass "$name"
    done
    echo old >kept.csv
    ln kept.csv hard
    refused "$twice" rate "$one" -o kept.csv --report hard
    refused "$twice" rate "$one" --summary out
    refused "also standard error" rate "$one" -o err
    equal "$(cat kept.csv)" old
    only_files dangling hard here kept.csv sub sub/further
}

test_what_spoils_nothing_is_allowed() {
    exits 0 gradoku rate "$one" -o /dev/null --summary /dev/null
    exits 0 gradoku rate "$one" -o new.csv -o new.csv --summary -
    gradoku rate -q "$one" --summary /dev/stdout >both 2>&1
    cat new.csv out | cmp - both
    echo before >log
    gradoku solve -q "$one" -o /dev/fd/3 3>>log
    contains log before "$one"
}

test_a_file_that_an_option_reads_is_never_overwritten() {
    local command
    echo hidden_single >order
    ln order hard
    echo "$one" >seen
    for command in rate solve verify explain orders generate passes; do
        refused "read by --order" "$command" --order @order -o hard
        [[ $command == passes || $command == verify ]] ||
            refused "read by --not-in" "$command" --not-in seen -o ./seen
    done
    refused "read by --permute" orders "$one" --permute @order --report order
    equal "$(cat order seen)" hidden_single$'\n'"$one"
}

test_a_stream_is_read_only_once() {
    echo "$one" >in.txt
    refused "cannot be read twice" rate --not-in - <in.txt
    echo hidden_single | refused "cannot be read twice" rate --order @/dev/stdin
    exits 0 gradoku rate in.txt --not-in - <<<"$one"
}

test_split_does_not_read_its_own_shards() {
    puzzles 3 >in.txt
    ln -s shards/1.csv.gz link
    refused "link is in ./shards/" split in.txt link --size 1 -o ./shards/
    only_files in.txt link
}

test_a_name_like_that_of_the_draft_is_left_alone() {
    # shellcheck disable=SC2016
    exits 0 bash -c 'ln -s nowhere .gradoku-$$-0.tmp && echo mine >.gradoku-$$-1.tmp &&
        exec gradoku solve "$0" -o new.csv' "$one"
    equal "$(readlink .gradoku-*-0.tmp) $(cat .gradoku-*-1.tmp)" "nowhere mine"
    contains new.csv "$one"
}

test_closed_streams_do_not_lend_their_numbers_to_files() {
    local command
    printf '%s\n' "$one" "${one:1}" >in.txt
    for command in "rate in.txt" "explain in.txt" "generate --seed 1"; do
        # shellcheck disable=SC2086
        gradoku $command -o closed <&- >&- 2>&-
        # shellcheck disable=SC2086
        gradoku $command -o open 2>err
        cmp closed open
    done
    gradoku rate -q in.txt -o /dev/null >&- 2>err
    rm closed open
    exits 1 bash -c 'gradoku rate in.txt --summary new.csv >&-'
    contains err "cannot write standard output"
    exits 1 bash -c 'gradoku --version >&-'
    exits 1 bash -c 'gradoku rate -o new.csv <&-'
    contains err "cannot read standard input"
    exits 1 bash -c 'gradoku rate in.txt --summary new.csv -o /dev/fd/3 3>&-'
    exits 1 bash -c 'gradoku rate in.txt -o /dev/stderr 2>&-'
    only_files in.txt
}

test_a_file_is_synced_before_it_is_named() {
    strace -o trace true 2>/dev/null || skip "strace cannot run"
    ASAN_OPTIONS=detect_leaks=0 strace -o trace -e trace=fsync,/^rename \
        gradoku rate -q "$one" -o new.csv --summary stats.csv
    equal "$(grep -oE '^(fsync|rename)' trace | xargs)" "fsync fsync rename rename"
}

test_threads_that_cannot_start_leave_no_file() {
    ((${SANITIZED:-0} == 0)) || skip "sanitizers need unlimited address space"
    [[ $(ldd "$GRADOKU") == *libgomp* ]] || skip "other OpenMP libraries abort"
    local command
    puzzles 100 >in.txt
    for command in "rate in.txt --summary stats.csv" "orders in.txt" "generate -n 1000"; do
        # shellcheck disable=SC2086
        (ulimit -v 1000000 && OMP_STACKSIZE=1G exits 1 gradoku $command -j 2 -o new.csv)
        contains err "cannot start 2 threads"
        only_files in.txt
    done
}

test_a_small_stack_is_no_harm() {
    local job=(rate -q -j 2 in.txt --add "se,braid,effort")
    puzzles 200 >in.txt
    gradoku "${job[@]}" >usual
    equal "$(wc -l <usual)" 201
    OMP_STACKSIZE=32K gradoku "${job[@]}" | cmp - usual
    (ulimit -s 64 && gradoku "${job[@]}") | cmp - usual
}

# threads_of COMMAND...: how many it has once it has answered a record.
threads_of() {
    rm -f pipe rows
    mkfifo pipe
    "$@" <pipe >rows &
    exec 3>pipe
    echo "$one" >&3
    eventually contains rows "$one"
    find "/proc/$!/task" -mindepth 1 -maxdepth 1 | wc -l
    exec 3>&-
    wait $!
}

test_the_number_of_threads() {
    local usual
    usual=$(threads_of env -u OMP_NUM_THREADS gradoku solve -q)
    equal "$(threads_of env OMP_NUM_THREADS=1 gradoku solve -q)" 1
    equal "$(threads_of env OMP_NUM_THREADS=$((usual + 1)),1 gradoku solve -q)" $((usual + 1))
    equal "$(threads_of env OMP_NUM_THREADS=1 gradoku solve -q -j 2)" 2
    equal "$(threads_of gradoku solve -q -j 1000)" $((usual + 1))
}

test_a_bad_path_fails_before_reading() {
    exits 1 gradoku rate -o missing/out.csv
    contains err "cannot write missing/out.csv: No such file"
    exits 1 gradoku rate -o .
    contains err "Is a directory"
}

test_a_full_disk_ends_an_endless_run() {
    cut_short yes "$one" | exits 1 gradoku solve -o /dev/full
    contains err "No space left"
    echo old >kept.csv
    cut_short yes "$one" | (ulimit -f 64 && exits 1 gradoku solve -o kept.csv)
    contains err "cannot write kept.csv"
    equal "$(cat kept.csv)" old
    only_files kept.csv
}

test_a_closed_pipe_ends_it_by_sigpipe() {
    local status=0
    cut_short yes "$one" | gradoku rate --summary stats.csv 2>err | head -n 1 >out || status=${PIPESTATUS[1]}
    equal "$status" $((128 + $(kill -l PIPE)))
    equal "$(cat err)" ""
    only_files
}

has_begun_writing() {
    test -n "$(find . -name '.?*' -size +0)"
}

stopped_by() {
    local status=0
    echo old >kept.csv
    cut_short yes "$one" | env --default-signal gradoku rate -o kept.csv --summary stats.csv &
    eventually has_begun_writing
    kill -"$1" $!
    wait $! 2>/dev/null || status=$?
    equal "$status" $((128 + $(kill -l "$1")))
    equal "$(cat kept.csv)" old
    only_files kept.csv
}

test_sigint() { stopped_by INT; }
test_sigterm() { stopped_by TERM; }
test_sigusr1() { stopped_by USR1; }

run_tests
