#!/usr/bin/env bash
# The vary command. variations.c judges the puzzles themselves by the plain implementation.
source "$(dirname "$0")/../support/harness.sh"

# field N FILE: that column, without its header.
field() {
    tail -n +2 "$2" | cut -d, -f"$1"
}

# has_true_solutions FILE [OPTION]
has_true_solutions() {
    field 1 "$1" | gradoku solve -q --no-header --columns puzzle,variant,solution "${@:2}" |
        cmp - <(field 1-3 "$1")
}

test_disguises_keep_their_canonical_form() {
    local variant
    for variant in --quiet --diagonal; do
        gradoku generate -q -n 20 --seed 1 --format line "$variant" >in
        gradoku vary -q --disguise 5 --seed 1 "$variant" in -o out.csv
        equal "$(head -1 out.csv)" puzzle,variant,solution,origin
        equal "$(field 4 out.csv | xargs)" "$(seq 20 | sed 'p;p;p;p' | xargs)"
        equal "$(field 1 out.csv | sort -u - in | wc -l)" 120
        gradoku rate -q --no-header --columns canonical "$variant" in | sed 'p;p;p;p' |
            cmp - <(field 1 out.csv | gradoku rate -q --no-header --columns canonical "$variant")
        has_true_solutions out.csv "$variant"
    done
}

test_minimised_puzzles_are_minimal_and_keep_their_solutions() {
    gradoku generate -q -n 50 --grade easy --seed 2 --columns puzzle,solution -o in.csv
    gradoku vary -q --minimise --seed 1 in.csv -o out.csv
    equal "$(gradoku rate -q --no-header --columns minimal out.csv | uniq -c | xargs)" "50 1"
    equal "$(field 3 out.csv)" "$(field 2 in.csv)"
    has_true_solutions out.csv
    gradoku vary -q --minimize --seed 1 in.csv | cmp - out.csv
}

test_neighbours_are_those_of_a_brute_force_list() {
    puzzles 2 >in
    awk '{ for (emptied = 1; emptied <= 81; emptied++) {
        if (substr($0, emptied, 1) == ".") continue
        stem = substr($0, 1, emptied - 1) "." substr($0, emptied + 1)
        for (cell = 1; cell <= 81; cell++) for (digit = 1; digit <= 9; digit++) {
            other = substr(stem, 1, cell - 1) digit substr(stem, cell + 1)
            if (substr(stem, cell, 1) == "." && other != $0) print other "," NR
        }
    } }' in | sed '1i puzzle,parent' |
        gradoku solve -q --keep --where status=ok --columns puzzle,variant,solution,parent >all.csv 2>clashes
    (($(wc -l <all.csv) > 20))
    gradoku vary -q --neighbours --no-header in | cmp - <(tail -n +2 all.csv)
    gradoku vary -q --neighbors --format line in | cmp - <(field 1 all.csv)
}

# same_everywhere PUZZLES OPTION...
same_everywhere() {
    puzzles "$1" >in
    gradoku vary -q "${@:2}" --seed 3 -j 1 in >one
    gradoku vary -q "${@:2}" --seed 3 -j 3 --isa portable <in -o three.gz
    zcat three.gz | cmp - one
}

test_a_seed_gives_the_same_bytes_on_any_threads_and_isa() {
    same_everywhere 40 --neighbours --unique
    same_everywhere 3000 --disguise 3
    # One record has more rows than a block may hold.
    same_everywhere 2 --disguise 30000
    equal "$(field 1 one | sort -u | wc -l)" 60000
    gradoku vary -q --disguise 30000 --seed 4 in >other
    equal "$(cut -d, -f1 one other | sort -u | wc -l)" 120001

    gradoku generate -q -n 2500 --grade easy --seed 1 --format line >in
    gradoku vary -q --minimise --seed 3 -j 1 in >one
    gradoku vary -q --minimise --seed 3 -j 3 --isa portable <in | cmp - one
}

test_a_run_without_a_seed_can_be_repeated() {
    puzzles 3 >in
    exits 0 gradoku vary -q --disguise 2 in
    gradoku vary -q --disguise 2 --seed "$(grep -o '[0-9]*$' err)" in | cmp - out
}

test_kept_fields_follow_their_puzzle() {
    puzzles 2 | awk 'BEGIN { print "puzzle,origin,note" } { print $0 ",book,\"a, " NR "\"" }' >in.csv
    gradoku vary -q --disguise 2 --seed 1 --keep in.csv -o out.csv
    equal "$(cut -d, -f4- out.csv)" 'origin,in_origin,note
1,book,"a, 1"
1,book,"a, 1"
2,book,"a, 2"
2,book,"a, 2"'
}

test_a_kept_rating_is_not_taken_for_that_of_a_changed_puzzle() {
    gradoku generate -q -n 3 --grade easy --seed 1 --columns puzzle,clues -o in.csv
    gradoku vary -q --minimise --seed 1 --keep --where 'clues<30 and in_clues>30' in.csv -o out.csv
    equal "$(head -n 1 out.csv) $(wc -l <out.csv)" 'puzzle,variant,solution,origin,in_clues 4'
    equal "$(gradoku vary -q --disguise 1 --seed 1 --keep in.csv | sed -n 1p)" puzzle,variant,solution,origin,clues
}

test_a_bad_record_gives_no_row_but_is_counted() {
    { puzzles 1 && printf '%080d\n' 1 && printf '%081d\n' 0 11 && puzzles 1 && echo end; } >in
    local kind
    for kind in --disguise=1 --minimise --neighbours; do
        exits 0 gradoku vary "$kind" --seed 1 in
        equal "$(field 4 out | uniq | xargs)" "1 5"
        contains err in:2: in:3: in:4: "2 ok" "Skipped 1 line"
        lacks err warning
        exits 1 gradoku vary "$kind" --seed 1 --strict in
    done
}

test_filters_apply_to_the_new_puzzles() {
    puzzles 5 >in
    gradoku vary -q --neighbours --format line in >all
    gradoku vary -q --neighbours --format line --where 'grade>=hard' --unique in >some
    gradoku rate -q --format line --where 'grade>=hard' --unique all | cmp - some
    (($(wc -l <some) > 0 && $(wc -l <some) < $(wc -l <all)))
    equal "$(gradoku vary -q --disguise 4 --seed 1 --not-in <(head -4 in) --columns origin in | xargs)" \
        "origin 5 5 5 5"
}

test_a_wrong_command_line_is_explained() {
    exits 2 gradoku vary
    contains err "needs one of --disguise N, --minimise and --neighbours"
    exits 2 gradoku vary --minimise --neighbours
    contains err "one thing at a time"
    exits 2 gradoku vary --disguise 0
    contains err --disguise
}

run_tests
