#!/usr/bin/env bash
# The columns depth and braid in filters, statistics, reports and generate.
# shellcheck disable=SC2016
source "$(dirname "$0")/../support/harness.sh"

# Up to N puzzles of each depth and rating, with those values, and a bad one last.
sample() {
    awk -F, -v most="$1" 'NR > 1 && ++seen[$2, $3] <= most' "$expected/braids.csv" >known.csv
    printf '%081d,,\n' 0 | tr 0 . >>known.csv
    cut -d, -f1 known.csv >in.txt
}

# selects EXPRESSION AWK-CONDITION, in which d and b are the values, and ok says that there are any.
selects() {
    awk -F, '{ d = $2 + 0; b = $3 + 0; ok = $2 != "" } '"$2" known.csv >wanted.csv
    [[ -s wanted.csv ]]
    local list fields
    for list in puzzle:1 puzzle,depth:1,2 puzzle,braid:1,3 puzzle,depth,braid:1-3; do
        fields=${list#*:}
        gradoku rate -q --no-header --columns "${list%:*}" --where "$1" in.txt |
            cmp - <(cut -d, -f "$fields" wanted.csv) || fail "$1, with ${list%:*}"
    done
}

test_a_filter_keeps_the_same_rows_whatever_is_written() {
    sample 1
    selects 'braid>=3' 'b >= 3'
    selects 'braid>2.5' 'b >= 3'
    selects 'braid<=2' 'ok && b <= 2'
    selects 'braid=2 or braid=4' 'b == 2 || b == 4'
    selects 'braid!=3' 'ok && b != 3'
    selects 'not braid<2' '!ok || b >= 2'
    selects 'braid>=0 and braid<1000' ok
    selects "braid=''" '!ok'
    selects 'braid has 3' 'b == 3'
    selects 'braid>depth' 'b > d'
    selects 'depth<braid and braid>=2' 'b > d && b >= 2'
    selects 'depth=1' 'd == 1'
    selects 'depth>=1 and braid=2' 'd >= 1 && b == 2'
    selects 'depth=2 and braid>=3' 'd == 2 && b >= 3'
    selects 'depth<1 or braid>4' 'ok && (d < 1 || b > 4)'
}

test_braids_are_counted_within_each_depth() {
    sample 2
    exits 0 gradoku rate --add depth,braid -o rated.csv --summary summary.csv --report page.html in.txt
    equal "$(grep ^depth, summary.csv | cut -d, -f2,3 | xargs)" '0,2 1,13 2,9'
    contains summary.csv 'braid,depth 0: 0,2,1.000000,' 'braid,depth 1: 8,1,0.076923,' \
        'braid,depth 2: 4,2,0.222222,'
    contains page.html 'Trial depth' 'Braid ratings at depth 1' 'Braid ratings at depth 2' 22.2%
    lacks page.html 'ratings at depth 3'
    gradoku stats -q rated.csv | cmp - summary.csv
    # Statistics need the whole value, though the filter does not and no row has it.
    gradoku rate -q --add braid --format line --where 'braid>=0 or status!=ok' --summary bare.csv in.txt >out
    cmp bare.csv summary.csv
}

test_stats_does_not_mix_depths() {
    printf '%s\n' depth,braid 1,3 3,2 4, , >rated.csv
    exits 0 gradoku stats -q --no-header rated.csv
    equal "$(cut -d, -f1-3 out | paste -sd';')" \
        'depth,1,1;depth,3,1;depth,4,1;braid,depth 1: 3,1;braid,depth 3: 2,1'
    printf '%s\n' depth,braid 1,3 2, | exits 1 gradoku stats
    contains err ':3: braid is missing'
    printf '%s\n' depth,braid 5,3 | exits 1 gradoku stats
    contains err "depth cannot be '5'"
    printf '%s\n' clues,braid 24,3 | exits 0 gradoku stats
    contains err 'without that column its table is left out'
    lacks out braid
}

test_a_field_of_that_name_is_still_the_users() {
    puzzles 6 | awk 'BEGIN { print "puzzle,depth,braid" } { print $0 "," NR % 2 + 2 ",plait" }' >in.csv
    exits 0 gradoku rate --keep --where 'depth=3 and braid=plait' -o rated.csv in.csv
    equal "$(head -n 1 rated.csv | grep -o 'nested_trial.*') $(wc -l <rated.csv)" 'nested_trial,depth,braid 4'
    exits 0 gradoku stats -q rated.csv
    lacks out braid
    contains out depth,3,3,
    contains err "rated.csv:2: braid cannot be 'plait', so its table is left out"
    exits 0 gradoku rate --keep --add depth --where 'in_depth=3 and depth<3' in.csv
    equal "$(head -n 1 out | grep -o 'nested_trial.*') $(wc -l <out)" 'nested_trial,depth,in_depth,braid 4'
    exits 0 gradoku rate --keep --diagonal --where 'depth=3' in.csv
}

test_generate_filters_by_them() {
    exits 0 gradoku generate -n 8 --seed 1 --where 'braid>=3 and braid<5' --format line -o set.txt
    equal "$(gradoku rate -q --columns depth,braid set.txt | grep -cx '1,[34]')" 8
    gradoku generate -q -n 8 --seed 1 --where 'braid>=3 and braid<5' --columns puzzle,braid |
        cmp - <(gradoku rate -q --columns puzzle,braid set.txt)
    exits 2 gradoku generate --grade easy --where depth=1
    contains err 'that grade has a lower depth'
}

test_the_scales_are_for_classic_grids() {
    local column
    for column in depth braid se_ep se_ed; do
        exits 2 gradoku rate --diagonal --columns "puzzle,$column" "$(puzzles 1)"
        contains err "$column cannot go with --diagonal"
        exits 2 gradoku rate --diagonal --where "$column>1" "$(puzzles 1)"
        exits 2 gradoku generate --diagonal --add "$column"
    done
}

run_tests
