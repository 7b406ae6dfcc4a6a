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

# Small files share a block.
test_kept_grids_of_several_files_are_disguised() {
    gradoku generate -q -n 12 --seed 1 --columns puzzle,solution -o all.csv
    local part
    for part in 1 2 3 4; do
        sed -n "1p; $((3 * part - 1)),$((3 * part + 1))p" all.csv >"part$part.csv"
    done
    gradoku vary -q --disguise 2 --seed 1 --keep --source part?.csv -o out.csv
    equal "$(field 7 out.csv)" "$(field 3 out.csv)"
    equal "$(field 5 out.csv | uniq -c | xargs)" '6 part1.csv 6 part2.csv 6 part3.csv 6 part4.csv'
}

# Reads "puzzle,solution" lines, and writes JSON Lines with those grids in many notations.
in_notations() {
    jq -Rc 'def rows: [_nwise(9)];
        split(",") | (.[0] | split("")) as $p | (.[1] | split("")) as $s |
        [range(81) | if $p[.] == "." then "123456789" else $p[.] end] as $candidates |
        {puzzle: .[0], answer: .[1], both: (.[0] + " " + .[1]),
         prompt: "Solve no. 12, \(.[0]). It has a 9x9 answer: \(.[1]).",
         zeros: (.[0] | gsub("[.]"; "0")), crosses: (.[0] | gsub("[.]"; "x")),
         rest: ([range(81) | if $p[.] == "." then $s[.] else "_" end] | add),
         mask: ($p | map(if . == "." then "0" else "1" end) | add),
         nested: ($p | map(tonumber? // null) | rows | tojson),
         strings: ($p | map(if . == "." then null else . end) | tojson),
         floats: ($p | map(if . == "." then "-1.0" else . + ".0" end) | join(", ")),
         table: ($p | map(sub("[.]"; "")) | rows | map(join(",")) | join("\n") | "Grid:\n\(.)\nEnd"),
         ruled: ($p | [_nwise(3) | join(" ")] | [_nwise(3) | join(" | ")] | [_nwise(3) | join("\n")] |
             "|\(join("\n------+-------+------\n"))|"),
         labelled: ($s | rows | to_entries | map("Row \(.key + 1): \(.value | add)") | join("\n")),
         candidates: ($candidates | join(" ")),
         marks: ([$s[] as $digit | range(1; 10) | if "\(.)" == $digit then $digit else "." end] | add),
         bits: ([$s[] as $digit | range(1; 10) | if "\(.)" == $digit then "1" else "0" end] | add),
         note: "Seen 12 times on 2024-01-15 12:34:56, 3fa85f6457174562b3fc2c963f66afa6 - and so on..."}'
}

test_kept_grids_are_disguised_in_their_own_notation() {
    local variant
    for variant in --quiet --diagonal; do
        gradoku generate -q -n 3 --seed 1 --no-header --columns puzzle,solution "$variant" | in_notations >in.jsonl
        exits 0 gradoku vary -q --disguise 3 --seed 1 --column puzzle --keep-raw --strict --format jsonl "$variant" in.jsonl
        equal "$(wc -l <out) $(<err)" '9 '
        diff <(jq 'del(.variant, .solution, .origin)' out) <(jq -r '.puzzle + "," + .solution' out | in_notations | jq .)
    done
}

test_a_wrong_answer_stays_as_wrong_and_a_canonical_form_stays_true() {
    puzzles 5 | gradoku rate -q --columns puzzle,canonical,solution | sed '1s/solution/guess/' |
        awk -F, -v OFS=, 'NR > 1 { gsub(/[12]/, "3", $3) } 1' >in.csv
    gradoku vary -q --disguise 40 --seed 1 --keep --column puzzle in.csv -o out.csv
    gradoku rate -q --no-header --columns canonical --column puzzle out.csv | cmp - <(field 5 out.csv)
    equal "$(field 3,6 out.csv | awk '{ wrong = 0
        for (i = 1; i <= 81; i++) wrong += substr($0, i, 1) != substr($0, i + 82, 1); print wrong }' | uniq)" 18
}

test_cells_that_cannot_be_disguised_are_told() {
    local puzzle text
    puzzle=$(puzzles 1)
    for text in 'Try r4c2=7' "${puzzle:1}" "$(repeated 27 0.25 | xargs)" "$(fold -w 1 <<<"$puzzle" | xargs printf '<td>%s</td>')"; do
        printf '%s\n' puzzle,hint "$puzzle,none" "$puzzle,$text" "$puzzle,$text" >in.csv
        exits 1 gradoku vary -q --disguise 2 --seed 1 --keep --column puzzle --strict in.csv
        equal "$(grep -c "in.csv:3: 'hint' has cells" err) $(tail -n 1 out | cut -d, -f5)" "1 $text"
        exits 0 gradoku vary -q --disguise 2 --seed 1 --keep --column puzzle --strict --columns puzzle in.csv
    done
}

test_long_fields_take_bounded_memory() {
    local note
    note=$(repeated 10000 word | xargs -s 60000)
    # peak NOTE OPTION...
    peak() {
        printf '%s\n' puzzle,note "$(gradoku generate -q -n 1 --grade easy --seed 1 --format line),$1" >in.csv
        ASAN_OPTIONS=quarantine_size_mb=0 env time -f %M -o peak gradoku vary -q -j 2 --seed 1 --keep "${@:2}" in.csv |
            cut -d, -f1-4 | cksum >>sums
        cat peak
    }
    (($(peak "$note" --disguise 3000) < $(peak word --disguise 3000) + 40000))
    (($(peak "$note" --neighbours) < $(peak word --neighbours) + 40000))
    equal "$(uniq sums | wc -l)" 2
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
    contains err "needs one of --disguise N, --minimise,"
    exits 2 gradoku vary --minimise --neighbours
    contains err "one thing at a time"
    exits 2 gradoku vary --disguise 0
    contains err --disguise
}

test_clues_are_added_or_the_lack_of_room_is_told() {
    { puzzles 3 && gradoku generate -q --clues 79 --seed 1 --format line; } >in
    exits 0 gradoku vary --add-clues 5 --seed 1 --add clues in
    equal "$(field 5 out | xargs)" "$(head -n 3 in | tr -d . | awk '{ print length + 5 }' | xargs)"
    has_true_solutions out
    contains err "in:4: the puzzle has no room for 5 more clues" "1 puzzle gave no row"
    exits 1 gradoku vary --add-clues 5 --strict in
}

test_puzzles_are_eased_to_a_grade_or_told() {
    { gradoku generate -q -n 3 --grade extreme --seed 1 --format line && gradoku generate -q --grade easy --seed 1 --format line; } >in
    exits 0 gradoku vary --ease-to expert --seed 1 in
    equal "$(field 4 out | xargs) $(gradoku rate -q --no-header --columns grade out | uniq)" "1 2 3 expert"
    contains err "in:4: found no clues to add that make the puzzle expert"
    gradoku vary -q --ease-to master --order extended --limit 3 --seed 1 in -o out.csv
    equal "$(gradoku rate -q --order extended --no-header --columns grade out.csv | uniq -c | xargs)" "3 master"
    exits 2 gradoku vary --ease-to expert --order basics in
    contains err "no pass of that grade"
    same_everywhere 600 --ease-to medium 2>messages
}

# The second puzzle has so many that they come in several pieces.
test_all_minimals_come_once_and_in_sequence() {
    local clues
    for clues in 1 11 0 3; do
        puzzles 1 | gradoku vary -q --add-clues "$clues" --seed 2 --format line
    done >in
    gradoku vary -q --all-minimals -j 1 --add minimal in -o out.csv
    equal "$(field 4,5 out.csv | uniq | xargs)" "1,1 2,1 3,1 4,1"
    (($(grep -c ',2,1$' out.csv) > 1024))
    equal "$(field 1,4 out.csv | sort | uniq -d)" ""
    gradoku vary -q --all-minimals -j 3 --isa portable --add minimal in | cmp - out.csv
    equal "$(gradoku vary -q --all-minimals --unique --format line in | wc -l)" "$(field 1 out.csv | sort -u | wc -l)"
}

has_rows_of_the_third_or_has_ended() {
    grep -q ',3$' .gradoku-*.tmp || ! kill -0 $!
}

# A full grid has more minimal puzzles than any run could list.
test_an_interrupt_keeps_what_was_found() {
    local status=0
    { puzzles 2 && gradoku generate -q --clues 81 --seed 1 --format line && puzzles 1; } >in
    echo old >set.csv
    env --default-signal gradoku vary --all-minimals in -o set.csv 2>err &
    PATIENCE=3000 eventually has_rows_of_the_third_or_has_ended
    kill -TERM $! && kill -TERM $! # As `timeout` does.
    wait $! || status=$?
    equal "$status $(cat set.csv)" "143 old"
    contains <(tr -d , <err) "interrupted with 2 records done; $(field 1 set.csv.partial | wc -l) puzzles written to set.csv.partial"
    equal "$(gradoku rate -q --no-header --columns minimal set.csv.partial | uniq)" 1
}

run_tests
