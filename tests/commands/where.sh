#!/usr/bin/env bash
# --where, checked against awk on the unfiltered rows.
source "$(dirname "$0")/../support/harness.sh"

# selects EXPRESSION AWK_CONDITION: both choose the same rows, and neither all nor none.
selects() {
    awk -F, "NR == 1 || ($2)" all.csv >wanted.csv
    (($(wc -l <wanted.csv) > 1)) || fail "no row has $2"
    ! cmp -s wanted.csv all.csv || fail "every row has $2"
    exits 0 gradoku rate in.txt --up-to aic --solution --source --where "$1"
    cmp out wanted.csv
}

# shellcheck disable=SC2016
test_conditions() {
    { tail -n +2 "$expected/statuses.csv" | cut -d, -f1 && puzzles 1500; } >in.txt
    gradoku rate in.txt --up-to aic --solution --source >all.csv 2>err
    selects 'grade>=expert and x_wing>0 and clues<=24' \
        '$5 ~ /expert|master|beyond/ && $19 > 0 && $4 <= 24'
    selects 'hardest < naked-pair' '$6 ~ /none|single|pointing|claiming/'
    selects 'hardest > aic' '$6 == "search"'
    selects 'hardest == pointing' '$6 == "pointing"'
    selects 'grade != easy' '$3 == "ok" && $5 != "easy"'
    selects 'NOT grade = "easy"' '$5 != "easy"'
    selects "grade = ''" '$3 != "ok"'
    selects 'status<>ok' '$3 != "ok"'
    selects 'clues=22 or clues=26 and grade=easy' '$4 == 22 || $4 == 26 && $5 == "easy"'
    selects '(clues=22||clues=26)&&!(grade=easy)' '($4 == 22 || $4 == 26) && $5 != "easy"'
    selects 'naked_single > hidden_single or pointing > claiming' '$10 > $9 || $11 > $12'
    selects 'line > 999.5 and file = in.txt' '$31 >= 1000'
    selects "puzzle = $(puzzles 1)" "\$1 == \"$(puzzles 1)\""
    selects 'solution >= 5' '$29 ~ /^[5-9]/'
}

test_several_conditions_must_all_hold() {
    puzzles 200 >in.txt
    gradoku rate -q in.txt | awk -F, 'NR == 1 || ($4 == 24 || $4 == 25) && $5 == "easy"' >wanted.csv
    contains wanted.csv ,ok,24,easy, ,ok,25,easy,
    gradoku rate -q in.txt --where 'clues=24 or clues=25' --where grade=easy | cmp - wanted.csv
}

# wrong EXPRESSION TEXT
wrong() {
    exits 2 gradoku rate --order basics --where "$1"
    contains err "$2"
}

test_mistakes() {
    wrong 'grade>=tough' "easy, medium, hard"
    wrong 'clues<few' "a number"
    wrong 'grad=easy' "puzzle, variant, status"
    wrong 'x_wing>0' "no column 'x_wing'"
    wrong 'solutions>3' "without solve --count"
    wrong 'grade' "expected ="
    wrong 'grade=' "expected a value at the end"
    wrong 'grade=easy clues=3' "expected 'and' or 'or' at 'clues=3'"
    wrong '(grade=easy' "expected ')'"
    wrong 'grade=easy)' "has no '('"
    wrong 'grade="easy' "closing quote"
    wrong "$(printf '(%.0s' {1..101})clues=1" "nested more than 100"
}

run_tests
