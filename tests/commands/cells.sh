#!/usr/bin/env bash
# The columns cell_round, cell_pass and cell_grade.
source "$(dirname "$0")/../support/harness.sh"

all=cell_round,cell_pass,cell_grade

# The three columns as JSON Lines, worked out from the explanations on standard input.
as_explained() {
    gradoku passes | sed '1,/^CODE/d' >codes
    gradoku passes --order full | sed '1d; /^$/,$d; s/ .*//' >ranks
    jq -c --rawfile codes codes --rawfile ranks ranks '
        def code(column): [$codes | splits("\n") | [splits(" +")] | select(.[column])
            | {(.[column]): (.[0] | tonumber)}] | add;
        def rank: . as $pass | $ranks | split("\n") | index($pass);
        code(1) as $of_pass | code(2) as $of_grade | .rounds as $rounds
        | [.puzzle | split("")[] | if . == "." then [($rounds | length + 1), 255, 8] else [0, 0, 0] end]
        | reduce range($rounds | length) as $i ({cells: ., since: [], grade: 0};
            .since += [$rounds[$i].pass] | .grade = ([.grade, $of_grade[$rounds[$i].grade]] | max)
            | [$i + 1, $of_pass[.since | max_by(rank)], .grade] as $facts
            | reduce ($rounds[$i].steps[].place[].cell | explode | 9 * (.[1] - 49) + .[3] - 49) as $cell
                (.; .cells[$cell] = $facts | .since = []))
        | .cells | transpose | {cell_round: .[0], cell_pass: .[1], cell_grade: .[2]}'
}

test_they_are_what_explain_tells() {
    local file options
    while read -r file options; do
        awk -F, '$3 == "ok" && NR % 23 == 0 && ++n <= 12 { print $1 }' "$expected/$file" >in
        [[ -s in ]]
        # shellcheck disable=SC2086
        gradoku explain -q --format json --no-text $options in | as_explained >wanted
        # shellcheck disable=SC2086
        exits 0 gradoku rate -q --format jsonl --columns $all $options in
        contains out cell_round
        diff wanted out
    done <<'END'
standard.csv
full.csv --order full
standard.csv --order twins
diagonal.csv --diagonal --up-to trial
END
}

test_text_has_the_same_numbers_and_none_for_a_bad_row() {
    { puzzles 300 && puzzles 1 | cut -c 2- && printf '%081d\n' 0; } >in
    for order in standard singles naked_single,xy_wing,pointing; do
        gradoku rate -q --order $order --format jsonl --columns $all in 2>/dev/null |
            jq -r '[.[] | . // [] | map(tostring) | join(" ")] | join(",")' >wanted
        exits 0 gradoku rate -q --order $order --no-header --columns $all in
        diff wanted out
        equal "$(tail -n 2 out)" $',,\n,,'
        equal "$(sed -n 1p out | tr , ' ' | wc -w)" 243
    done
    exits 0 gradoku rate -q --order singles --where 'cell_pass has 255' --columns grade --no-header in
    equal "$(sort -u out)" beyond
    gradoku rate -q --add $all in -o rated.csv.gz 2>/dev/null
    gradoku rate -q --add $all in 2>/dev/null | cmp - <(gzip -dc rated.csv.gz)
}

# Each cell of the solution has one digit, round, pass and grade, wherever a disguise takes it.
test_they_follow_the_cells_of_a_disguise() {
    local summary='[.cell_round, .cell_pass, .cell_grade, (.puzzle | split("") | map(. == "."))] | transpose'
    puzzles 40 >in
    gradoku rate -q --format jsonl --columns puzzle,$all in | jq -c "$summary" >plain
    gradoku vary -q --disguise 1 --seed 1 --format jsonl --columns puzzle,$all in | jq -c "$summary" >disguised
    diff <(jq -c sort plain) <(jq -c sort disguised)
    ! cmp -s plain disguised
}

run_tests
