#!/usr/bin/env bash
# --se in the program: its columns, filters and statistics, and generate --se-range.
source "$(dirname "$0")/../cli/harness.sh"

# The first puzzle of the expected ratings for each technique named.
needing() {
    local technique
    for technique; do
        grep -m 1 -F "$technique" "$expected/se.tsv" | cut -f1
    done
}

last_two() {
    awk -F, 'NR > 1 { print $(NF - 1) "," $NF }' "$1" | xargs
}

test_two_columns_are_added_and_the_others_stay() {
    { needing 'last value' 'aligned pair' nested && printf '%081d\n' 0; } >in.txt
    exits 0 gradoku rate --se --solution in.txt
    equal "$(head -n 1 out | grep -o 'solution.*')" solution,se,se_bound
    equal "$(last_two out)" '1.0,exact 6.2,exact 9.5,at_least ,'
    sed 's/,[^,]*,[^,]*$//' out | cmp - <(gradoku rate -q --solution in.txt)
}

test_the_order_and_the_threads_make_no_difference() {
    puzzles 300 >in.txt
    gradoku rate -q --se -j 1 in.txt >one.csv
    gradoku rate -q --se -j 3 --order singles in.txt >three.csv
    equal "$(last_two three.csv)" "$(last_two one.csv)"
}

# selects EXPRESSION RATINGS
selects() {
    exits 0 gradoku rate --se --where "$1" in.txt
    equal "$(last_two out)" "$2"
}

test_what_a_bound_cannot_decide_is_false() {
    needing XY-wing nested >in.txt
    selects 'se > 9' 9.5,at_least
    selects 'se >= 9.5' 9.5,at_least
    selects 'se > 9.5 or se = 9.5' ''
    selects 'se < 12' 4.2,exact
    selects 'se != 10' 4.2,exact
    selects 'se != 4.2' 9.5,at_least
    selects 'se_bound = exact' 4.2,exact
}

test_statistics_list_bounds_apart() {
    needing nested XY-wing X-wing XY-wing | gradoku rate -q --se -o rated.csv --summary summary.csv
    equal "$(grep ^se, summary.csv | cut -d, -f2,3 | xargs)" '3.2,1 4.2,2 9.5+,1'
    gradoku stats -q rated.csv | cmp - summary.csv
}

test_generated_puzzles_lie_in_the_range() {
    exits 0 gradoku generate -n 25 --se-range 3.0-4.4 --seed 1 -o set.csv
    equal "$(awk -F, '$(NF - 1) >= 3 && $(NF - 1) <= 4.4 && $NF == "exact"' set.csv | wc -l)" 25
    gradoku rate -q --solution --se set.csv | cmp - set.csv
    exits 2 gradoku generate --se-range 6.3-6.4
    contains err "no puzzle is rated 6.3-6.4"
}

test_the_scale_is_for_classic_grids() {
    exits 2 gradoku rate --se --diagonal "$(puzzles 1)"
    contains err classic
    exits 2 gradoku generate --se-range 2-3 --diagonal
    contains err classic
}

run_tests
