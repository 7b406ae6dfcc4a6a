#!/usr/bin/env bash
# --canonical, --unique and --not-in.
source "$(dirname "$0")/../support/harness.sh"

# A half turn with other digits, which is a disguise in both variants.
turned() {
    rev | tr 1-9 2-91
}

# With its first two rows swapped, which is one only under classic rules.
rows_swapped() {
    sed -E 's/^(.{9})(.{9})/\2\1/'
}

test_unique_keeps_the_first_of_each_puzzle() {
    puzzles 3000 >in
    local threads
    for threads in 1 3; do
        cat in <(turned <in) <(rows_swapped <in) |
            gradoku rate -q --unique --order singles --format line -j "$threads" | cmp - in
    done
}

test_diagonal_puzzles_have_fewer_disguises() {
    gradoku generate -q -n 10 --grade easy --diagonal --seed 1 --format line >in
    equal "$(wc -l <in)" 10
    cat in <(turned <in) <(rows_swapped <in) | gradoku solve -q --diagonal --unique --format line 2>err |
        cmp - <(cat in <(rows_swapped <in))
}

test_the_canonical_column_is_the_same_for_a_disguise() {
    puzzles 20 | gradoku rate -q --canonical | cut -d, -f31 >forms
    equal "$(head -1 forms) $(sort -u forms | wc -l)" "canonical 21"
    puzzles 20 | turned | rows_swapped | gradoku rate -q --canonical | cut -d, -f31 | cmp - forms
}

test_malformed_records_have_no_form_and_are_all_kept() {
    local short
    short=$(puzzles 1 | cut -c1-80)
    printf '%s\n' "$(puzzles 1)" "$short" "$short" >in
    exits 0 gradoku rate -q --unique --canonical --not-in <(puzzles 1) in
    equal "$(cut -d, -f3,31 out | xargs)" "status,canonical malformed, malformed,"
}

test_not_in_reads_several_files_of_any_form() {
    puzzles 30 >in
    head -10 in | turned | gzip >first.gz
    tail -10 in | rows_swapped >second
    cat in in | gradoku rate -q --not-in first.gz --not-in second --format line >out
    cmp out <(sed -n 11,20p in && sed -n 11,20p in)
}

test_generate_leaves_out_what_has_shipped() {
    gradoku generate -q -n 10 --seed 2 --format line >all
    equal "$(wc -l <all)" 10
    head -4 all | turned >shipped
    gradoku generate -q -n 6 --seed 2 --format line --unique --not-in shipped | cmp - <(tail -6 all)
}

test_a_bad_file_for_not_in_stops_the_run() {
    puzzles 3 >in
    exits 1 gradoku rate in --not-in missing -o rated.csv
    contains err missing
    [[ ! -e rated.csv ]]
    exits 2 gradoku generate --not-in in -o in
    exits 2 gradoku rate --not-in -
    puzzles 3 | cmp - in
    echo "not a puzzle" >notes
    exits 1 gradoku rate in --not-in notes
    contains err "notes" "no puzzle"
}

peak_memory() {
    /usr/bin/time -f %M -o peak gradoku solve -q -j 1 -o /dev/null "$@"
    cat peak
}

# So many have just made the table double, which is its worst moment.
test_a_remembered_puzzle_takes_under_64_bytes() {
    ((${SANITIZED:-0} == 0)) || skip "sanitizers hold on to freed memory"
    local count=210000
    gradoku generate -q -n "$count" --clues 40 --seed 3 --format line >in
    equal "$(wc -l <in)" "$count"
    local extra=$(($(peak_memory in --unique) - $(peak_memory in)))
    ((extra * 1024 < 64 * count)) || fail "$extra KiB for $count puzzles"
}

test_puzzles_can_be_the_same_by_their_expansion_or_solution() {
    kept() { gradoku rate -q --no-header --columns line "$@" | xargs; }
    gradoku generate -q -n 3 --grade expert --seed 1 --format line >train
    {
        sed -n 1p train
        gradoku rate -q --skip 1 --limit 1 --order singles --no-header --columns stalled train
        gradoku vary -q --skip 2 --ease-to easy --seed 1 --format line train
        puzzles 1
    } | gradoku vary -q --disguise 1 --seed 1 --format line >tested
    printf '.%.0s' {1..81} | sed 's/$/\n/' | tee -a train >>tested
    equal "$(kept tested --in train)" "1 5"
    equal "$(kept tested --in train --same-by expanded)" "1 2 5"
    equal "$(kept tested --not-in train --same-by solution)" 4
    equal "$(cat train tested | kept --unique --same-by expanded)" "1 2 3 4 7 8"
    equal "$(cat train tested | kept --unique --same-by solution --not-in /dev/null)" "1 2 3 4 8"
    exits 2 gradoku rate tested --same-by solution
    contains err "needs --unique, --in or --not-in"
}

# Users store these, so the values are for all time.
test_fingerprints_are_those_of_equivalent_puzzles() {
    puzzles 2000 >in
    gradoku rate -q --no-header --columns fingerprint in -o prints
    equal "$(grep -E '^[b-df-hj-np-tv-xz]{19}$' prints | sort -u | wc -l)" 2000
    gradoku vary -q --disguise 1 --seed 1 --no-header --columns fingerprint in | cmp - prints
    equal "$(head -n 2 prints | xargs)" "wkpjmrghsrswdcwggcs qmhnmplmqlpfmqkjgvs"
    equal "$(gradoku rate -q --limit 1 --diagonal --no-header --columns fingerprint in)" "fdszqpzddrskwssdddk"
}

run_tests
