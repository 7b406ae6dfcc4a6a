#!/usr/bin/env bash
# --se in the program: its columns, filters and statistics, and generate --se-range.
source "$(dirname "$0")/../support/harness.sh"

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
    equal "$(last_two out)" '1.0,exact 6.2,exact 10.0,exact ,'
    sed 's/,[^,]*,[^,]*$//' out | cmp - <(gradoku rate -q --solution in.txt)
}

test_the_order_and_the_threads_make_no_difference() {
    puzzles 300 >in.txt
    gradoku rate -q --se -j 1 in.txt >one.csv
    gradoku rate -q --se -j 3 --order singles in.txt >three.csv
    equal "$(grep -c ',exact$' one.csv)" 300
    equal "$(last_two three.csv)" "$(last_two one.csv)"
}

test_a_limit_gives_a_bound() {
    needing XY-wing nested >in.txt
    exits 0 gradoku rate --se-up-to 9.41 in.txt
    equal "$(last_two out)" '4.2,exact 9.5,at_least'
    exits 0 gradoku rate --se-up-to 9.5 --columns se_bound in.txt
    equal "$(xargs <out)" 'se_bound exact at_least'
    exits 0 gradoku rate --se-up-to 9.5 --columns se in.txt
    contains err 'leaves out se_bound'
    local wrong
    for wrong in 0 95 nan high ''; do
        exits 2 gradoku rate --se-up-to "$wrong" in.txt
        contains err 'needs a rating from 1.0 to 20.0'
    done
}

test_a_filter_keeps_the_same_rows_whatever_is_written() {
    awk 'NR % 8 == 2 { print $1 }' "$expected/se-first-steps.tsv" >in.txt
    gradoku rate -q --columns puzzle,se,se_bound,se_ep,se_ed in.txt >known.csv
    local condition names='puzzle,se,se_bound,se_ep,se_ed'
    for condition in 'se>=7.1' 'se>7.1' 'se<=4.2' 'se<4.25' 'se=6.6 or se=2.0' 'se!=7.2' 'not se<7' \
        'se>2 and se_bound=exact' 'se>se_ep and se>3' 'se_ep<se and se<7.2' 'se_ed>2 and se>=4' "se!=''"; do
        # As fields of the input, the values are beyond the reach of any limit.
        gradoku rate -q --no-header --keep --columns "${names//se/in_se}" --where "${condition//se/in_se}" \
            known.csv >wanted.csv
        [[ -s wanted.csv ]]
        gradoku rate -q --no-header --columns "$names" --where "$condition" in.txt | cmp - wanted.csv
        gradoku rate -q --format line --where "$condition" in.txt | cmp - <(cut -d, -f1 wanted.csv)
    done
}

test_first_steps_are_columns_with_tables() {
    sed -n 2,3p "$expected/se-first-steps.tsv" | cut -f1 >in.txt
    exits 0 gradoku rate --add se_ep,se_ed --summary summary.csv --report page.html in.txt
    equal "$(last_two out)" '7.1,2.6 2.0,2.0'
    equal "$(grep ^se summary.csv | cut -d, -f1-3 | xargs)" 'se_ep,2.0,1 se_ep,7.1,1 se_ed,2.0,1 se_ed,2.6,1'
    gradoku stats -q out | cmp - summary.csv
    contains page.html 'first placement' 'first step'
}

# selects EXPRESSION RATINGS
selects() {
    exits 0 gradoku rate --se-up-to 9.5 --where "$1" in.txt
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
    needing nested XY-wing X-wing XY-wing | gradoku rate -q --se-up-to 9.5 -o rated.csv --summary summary.csv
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

test_sukaku_ratings_are_filtered_and_counted() {
    awk 'NR == 1 || NR % 10 == 0' "$expected/sukaku.tsv" | tr '\t' , >in.csv
    local condition
    for condition in 'se_sukaku>=5.5' 'se_sukaku>7.1' 'se_sukaku<=4.1' 'se_sukaku=4.3 or se_sukaku=6.6'; do
        gradoku rate -q --no-header --keep --columns puzzle,sukaku --where "${condition//se_/}" in.csv >wanted.csv
        [[ -s wanted.csv ]]
        gradoku rate -q --no-header --columns puzzle,se_sukaku --where "$condition" in.csv | cmp - wanted.csv
    done
    exits 0 gradoku rate --add se_sukaku --summary summary.csv --report page.html in.csv
    contains summary.csv "se_sukaku,4.3,$(grep -c ',4\.3$' in.csv),"
    gradoku stats -q out | cmp - summary.csv
    contains page.html 'Sukaku Explainer ratings'
}

test_sukaku_ratings_can_be_generated() {
    exits 0 gradoku generate -n 5 --seed 1 --where 'se_sukaku=4.1' --columns puzzle
    equal "$(gradoku rate -q --no-header --columns se_sukaku out | xargs)" '4.1 4.1 4.1 4.1 4.1'
    exits 2 gradoku generate --where 'se_sukaku=3.1'
    contains err 'no puzzle has such'
}

test_the_scale_is_for_classic_grids() {
    exits 2 gradoku rate --add se_sukaku --diagonal "$(puzzles 1)"
    contains err classic
    exits 2 gradoku rate --se --diagonal "$(puzzles 1)"
    contains err classic
    exits 2 gradoku rate --se-up-to 9 --columns puzzle --diagonal "$(puzzles 1)"
    contains err classic
    exits 2 gradoku generate --se-range 2-3 --diagonal
    contains err classic
}

run_tests
