#!/usr/bin/env bash
# gradoku hint.
source "$(dirname "$0")/../support/harness.sh"

puzzle=34.91....1....3......4.5....9.6.....5...7.6.47..39..2..6.2...78..3.....6......1..

# hint_has FILTER ARGUMENT...
hint_has() {
    exits 0 gradoku hint --format json "${@:2}"
    [[ $(jq "$1" out) == true ]] || fail "not $1: $(cat out)"
}

marks_of() {
    gradoku solve -q --marks --no-header --columns marks "$1"
}

test_the_first_kind_that_applies() {
    local solution marks lost wrong=${puzzle:0:2}2${puzzle:3:34}1${puzzle:38}
    solution=$(gradoku solve -q --no-header --columns solution "$puzzle")
    equal "${solution:2:1}" 5
    marks=$(marks_of "$puzzle")
    lost=${marks:0:22}.${marks:23}
    hint_has '.kind == "wrong_digit" and .cells == ["r1c3", "r5c2"] and .step == null and
        .mistakes == [{cell: "r5c2", digit: 1}, {cell: "r1c3", digit: 2}]' "$puzzle" "$wrong" "$lost"
    contains out "The 2 in r1c3 is wrong. 1 other cell has"
    hint_has '.kind == "wrong_digit" and .cells == ["r1c1"]' "$puzzle" "2${puzzle:1}"
    hint_has '.kind == "lost_candidate" and .mistakes == [{cell: "r1c3", digit: 5}]' "$puzzle" "$puzzle" "$lost"
    hint_has '.kind == "solved" and .cells == []' "$puzzle" "$solution" "$lost"
    hint_has '.kind == "step" and .pass == "hidden_single" and .cells == ["r5c2"] and .text == .step.text' "$puzzle"
    hint_has '.kind == "stuck" and .status == "ok"' --order x_wing "$puzzle"
    hint_has '.kind == "stuck" and .status == "multiple"' "${puzzle//[1-4]/.}"
    hint_has '.kind == "stuck" and .status == "malformed"' "$puzzle" "${puzzle:1}"
    contains err "80 cells"
    exits 1 gradoku hint --strict "${puzzle//[1-4]/.}"
    equal "$(cat out)" "There is no hint, since the puzzle has more than one solution."
}

test_a_cell_without_marks_and_a_clue_left_out_are_no_mistakes() {
    hint_has '.kind == "step"' "$puzzle" "$(printf %081d 0)" "$(printf %0729d 0)"
}

test_each_step_is_the_first_of_the_short_solution() {
    local options
    for options in "standard.csv" "full.csv --order full" "diagonal.csv --diagonal"; do
        # shellcheck disable=SC2086
        set -- $options
        awk -F, '($5 == "expert" || $5 == "master") && NR % 19 == 0 && ++n <= 3 { print $1 }' "$expected/$1" >in
        shift
        gradoku explain --short --board --format json "$@" in |
            jq -c '.puzzle as $puzzle | .rounds[] | {$puzzle, grid, marks: .candidates}' >games
        gradoku explain --marks --short --format json "$@" games | jq -c '.rounds[0] | [.pass, .steps[0]]' >wanted
        exits 0 gradoku hint --format json "$@" games
        jq -c '[.pass, .step]' out | diff wanted -
        contains out '"grade":"expert"'
    done
}

test_files_give_a_hint_for_each_row() {
    printf '%s\n' id,puzzle,grid,marks "a,$puzzle,," "b,$puzzle,${puzzle:0:2}2${puzzle:3}," "c,$puzzle,$puzzle,oops" >in.csv
    exits 0 gradoku hint --format json --keep in.csv
    equal "$(jq -r '.kept.id + " " + .kind' out | xargs)" "a step b wrong_digit c stuck"
    contains err "in.csv:4: the pencil marks"
    gradoku explain --at aic --format json "$puzzle" | gradoku hint >out
    equal "$(grep -vc '^    ' out)" 1
    contains out "By a chain" "    If r"
    gradoku solve -q "$puzzle" | gradoku hint >out
    contains out "3 fits in only one cell of box 4"
}

# Every cell, digit and unit that a sentence names is among the data.
test_the_data_has_all_that_the_sentence_says() {
    local file
    for file in "$expected"/first_*.csv; do
        file=${file##*/first_}
        awk -F, -v pass="${file%.csv}" 'NR == 1 { for (i = 1; i <= NF; i++) if ($i == pass) at = i }
            NR > 1 && $at > 0 && ++n <= (pass ~ /trial/ ? 1 : 6) { print $1 }' "$expected/first_$file" |
            gradoku explain --order "hidden_single,naked_single,${file%.csv}" --format json |
            jq -c 'limit(6; .rounds[] | select(.grade != "easy")) | .pass as $pass | .steps[:9][] | {$pass} + .'
    done >steps
    jq -c 'select((.text | gsub("(?<kind>row|column|box) (?<n>[1-9])"; "\(.kind)\(.n)")
        | [scan("r[1-9]c[1-9]|(?:row|column|box)[1-9]")]) - [del(.text) | .. | strings] != [])' steps >lacking
    equal "$(cat lacking)" ""
    jq -r 'select(.pass == "unique_rectangle") | "\(.type) \(.text)"' steps >types
    contains types "1 Unique rectangle, type 1" "4 Unique rectangle, type 4" "hidden Hidden"
    jq -se 'map(select(.pass == "als_xz") | .sets[]) | length > 0 and
        all((.digits | length) == (.cells | length) + 1)' steps >/dev/null
}

run_tests
