#!/usr/bin/env bash
# What scripts/rate-cluster does to the user's files.
source "$(dirname "$0")/common.sh"

needs parallel

test_rows_and_statistics_cannot_share_a_file() {
    local other
    puzzles 3 >in.txt
    ln -s new.csv dangling
    ln -s . here
    for other in new.csv ./new.csv "$PWD/new.csv" here/new.csv dangling; do
        exits 2 rate-cluster -o new.csv --summary "$other" in.txt
        contains err "is named for two different outputs"
    done
    exits 2 rate-cluster -o dangling --summary new.csv in.txt
    echo mine >old.csv
    ln old.csv hard
    exits 2 rate-cluster -o old.csv --summary hard in.txt
    exits 2 rate-cluster --work state --summary out in.txt
    equal "$(<old.csv)" mine
    [[ ! -e new.csv ]] || fail "new.csv was written"
    exits 0 rate-cluster --work state --summary - in.txt
    gradoku rate -q --summary - in.txt | cmp - out
    exits 0 rate-cluster --work state -o /dev/null --summary /dev/null in.txt
}

test_no_file_that_is_read_can_be_written() {
    local file option before
    puzzles 3 | tee in.txt >old.txt
    echo hidden_single >order.txt
    echo : >hosts
    echo '# empty' >config
    before=$(cat in.txt old.txt order.txt hosts config)
    for file in in.txt old.txt order.txt hosts config; do
        ln -f "$file" hard
        for option in "--output=./$file" --summary=hard; do
            exits 2 rate-cluster -o x --not-in old.txt --order @order.txt --hosts hosts \
                --ssh-config config "$option" in.txt
            contains err "so it cannot be written to"
        done
    done
    exits 2 bash -c 'rate-cluster --work state in.txt >>in.txt'
    equal "$(cat in.txt old.txt order.txt hosts config)" "$before"
}

test_no_file_can_be_one_that_the_job_clears_away() {
    puzzles 3 >in.txt
    mkdir state
    exits 2 rate-cluster --work state -o state/rows in.txt
    contains err "the work folder needs that name"
    exits 2 rate-cluster --work state -o x --summary ./state/job in.txt
    exits 2 rate-cluster -o x --summary x.work in.txt
    exits 0 rate-cluster --work state -o state/rated.csv in.txt
    gradoku rate -q in.txt | cmp - state/rated.csv
}

test_files_beside_the_output_are_left_alone() {
    puzzles 3 >in.txt
    echo mine >many.csv.part
    umask 027
    exits 0 rate-cluster -o many.csv in.txt
    equal "$(<many.csv.part)" mine
    equal "$(ls -A)" $'err\nin.txt\nmany.csv\nmany.csv.part\nout'
    equal "$(stat -c %a many.csv)" 640
    chmod 604 many.csv
    exits 0 rate-cluster -o many.csv in.txt
    equal "$(stat -c %a many.csv)" 604
}

test_a_failed_merge_leaves_the_old_output_and_no_draft() {
    puzzles 3 >in.txt
    echo mine >many.csv
    exits 0 rate-cluster --prepare -o many.csv in.txt
    echo damaged >many.csv.work/rows/1.gz
    ! rate-cluster -o many.csv in.txt 2>err || fail "damaged rows were merged"
    equal "$(<many.csv)" mine
    equal "$(ls -A)" $'err\nin.txt\nmany.csv\nmany.csv.work\nout'
}

test_a_folder_that_only_looks_like_a_job_is_left_alone() {
    local command
    puzzles 3 >in.txt
    mkdir mine
    echo anna >mine/hosts
    for command in 'make all' ''; do
        printf %s "$command" >mine/command
        exits 1 rate-cluster --work mine -o x in.txt
        contains err "in use for something else"
        equal "$(cat mine/hosts mine/command)" "$(printf 'anna\n%s' "$command")"
    done
}

test_standard_output_by_name_is_appended_to() {
    puzzles 3 >in.txt
    echo mine >log
    rate-cluster -q --work state -o /dev/stdout in.txt >>log
    equal "$(<log)" "$(echo mine && gradoku rate -q in.txt)"
    equal "$(wc -l <log)" 5
}

# Stand-ins note what is synced, and mv refuses a file that was not. The program syncs the output.
# shellcheck disable=SC2016
test_files_are_synced_before_they_take_their_names() {
    puzzles 3 >in.txt
    mkdir bin
    printf '%s\n' '#!/bin/sh' 'cksum "$@" >>synced 2>/dev/null; exit 0' >bin/sync
    printf '%s\n' '#!/bin/sh' 'grep -qxF "$(cksum "$1")" synced || exit' 'echo "${2##*/}" >>named' \
        "exec $(type -P mv) \"\$@\"" >bin/mv
    chmod +x bin/*
    PATH=$PWD/bin:$PATH exits 0 rate-cluster --shard-size 2 -o many.csv in.txt
    equal "$(<named)" $'job\n1.gz\n2.gz'
    contains synced shards/1.csv.gz shards/2.csv.gz /command
}

test_rows_that_cannot_be_synced_take_no_name() {
    puzzles 3 >in.txt
    exits 0 rate-cluster --prepare -o many.csv in.txt
    mkdir bin
    ln -s "$(type -P false)" bin/sync
    PATH=$PWD/bin:$PATH exits 1 rate-cluster -o many.csv in.txt
    [[ ! -e many.csv && ! -e many.csv.work/rows/1.gz ]] || fail "the shard was taken for done"
}

# Each block of BGZF says how long it is, in its bytes 16 and 17.
test_an_output_that_is_cut_after_any_block_is_noticed() {
    local end=0 cuts=0
    puzzles 1200 >in.txt
    exits 0 rate-cluster --shard-size 400 -o many.csv.gz in.txt
    gradoku rate -q in.txt | cmp - <(gzip -dc many.csv.gz)
    while end=$((end + 1 + $(od -An -tu2 -j $((end + 16)) -N 2 many.csv.gz))) &&
        ((end < $(stat -c %s many.csv.gz))); do
        head -c $end many.csv.gz >cut.gz
        exits 1 gradoku stats cut.gz
        contains err "cut short"
        ((++cuts))
    done
    ((cuts > 3))
}

test_rows_of_a_shard_that_are_cut_after_a_block_are_not_merged() {
    puzzles 3 >in.txt
    exits 0 rate-cluster --prepare --work state in.txt
    exits 0 rate-cluster --work state --shard 1
    truncate -s -28 state/rows/1.gz
    for output in many.csv many.csv.gz; do
        exits 1 rate-cluster --work state -o $output in.txt
        contains err "rows/1.gz: the gzip data is cut short"
        [[ ! -e $output ]] || fail "there is an output"
    done
}

test_a_terminal_gets_no_control_character() {
    needs script
    printf 'puzzle,note\n%s,a\033[2Jb\n' "$(puzzles 1)" >in.csv
    exits 0 script -qec 'rate-cluster -q --work state --keep --columns status,note in.csv' /dev/null
    equal "$(tr -d '\r' <out)" $'status,note\nok,a?[2Jb'
}

test_a_piped_zip_file_waits_in_tmpdir() {
    needs zip
    puzzles 3 >in.txt
    zip -q in.zip in.txt
    TMPDIR=$PWD/scratch exits 1 gradoku rate < <(cat in.zip)
    contains err "cannot be copied to a temporary file"
    mkdir scratch
    TMPDIR=$PWD/scratch exits 0 gradoku rate < <(cat in.zip)
    gradoku rate -q in.txt | cmp - out
    equal "$(ls -A scratch)" ""
}

test_the_rows_of_a_shard_wait_in_tmpdir() {
    puzzles 3 >in.txt
    exits 0 rate-cluster --prepare -o many.csv in.txt
    TMPDIR=$PWD/scratch exits 1 rate-cluster --work many.csv.work --shard 1
    mkdir scratch
    TMPDIR=$PWD/scratch as_one_machine -- in.txt
    equal "$(ls -A scratch)" ""
}

run_tests
