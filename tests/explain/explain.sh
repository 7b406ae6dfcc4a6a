#!/usr/bin/env bash
# gradoku explain, as JSON and as text.
source "$(dirname "$0")/../support/harness.sh"

stalling=.....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........
with_chains=34.91....1....3......4.5....9.6.....5...7.6.47..39..2..6.2...78..3.....6......1..
empty=$(printf '.%.0s' {1..81})

# replays_as FILE OPTION...: replaying the steps gives that file's ratings, and the solutions.
replays_as() {
    local file=$expected/$1 every=1
    shift
    ((${SANITIZED:-0} == 0)) || every=8
    awk -v every="$every" 'NR > 1 && NR % every == 0' "$file" >wanted
    cut -d, -f1 wanted | gradoku explain --format json "$@" >told
    jq -r -f "$root/tests/explain/moves.jq" told >moves
    awk -v passes="$(head -n 1 "$file" | cut -d, -f9-)" -f "$root/tests/explain/moves.awk" moves >got
    cmp got wanted
}

# holds FILTER: true of the JSON in `out`.
holds() {
    [[ -s out ]] # Of no input at all, jq finds anything true.
    jq -e "$1" out >/dev/null || fail "not true: $1"
}

test_standard_rounds_replay() { replays_as standard.csv; }
test_diagonal_rounds_replay() { replays_as diagonal.csv --diagonal; }
test_steps_before_singles_replay() { replays_as first_aic.csv --order aic,hidden_single,naked_single; }

test_search_replays() {
    replays_as singles.csv --order singles
    grep -q '^backtrack .* 2$' moves
    replays_as diagonal_twins.csv --diagonal --order twins
}

test_an_order_without_singles_gets_there_by_guessing() {
    exits 0 gradoku explain --format json --order pointing "$with_chains"
    jq -r -f "$root/tests/explain/moves.jq" out | awk -f "$root/tests/explain/moves.awk" >got
    contains got ",beyond,search,"
}

test_json_has_the_promised_keys() {
    exits 0 gradoku explain --format json --order singles "$with_chains"
    holds 'keys == ["detail", "grade", "hardest", "puzzle", "rounds", "schema", "search", "solution",
        "status", "variant"] and .schema == 1 and .detail == ""'
    holds '.search[0] | .action == "guess" and .depth == 1 and has("cell") and has("rounds")'
    exits 0 gradoku explain --format json --order hidden_single,trial "$with_chains"
    holds '.rounds[0].steps[0] | del(.text) == {cells: ["r5c2"], digits: [3], units: ["box4"],
        links: [], place: [{cell: "r5c2", digit: 3}], remove: []}'
    holds '[.rounds[] | select(.pass == "trial").steps[]] | length > 0 and
        all((.path[0] | {cell, digit}) == .remove[0] and has("contradiction"))'
    exits 0 gradoku explain --format json "$with_chains"
    holds 'first(.rounds[] | select(.pass == "aic")).steps[0].links |
        map(.strong) == [true, false, true, false, true] and .[0].from == {cell: "r9c4", digit: 5}'
}

test_short_solutions_replay() {
    awk 'NR > 1 && NR % 10 == 0' "$expected/standard.csv" | cut -d, -f1-6 >wanted
    cut -d, -f1 wanted | exits 0 gradoku explain --short --format json
    jq -es 'all(.[].rounds[]; .steps | length == 1)' out >/dev/null
    jq -r -f "$root/tests/explain/moves.jq" out | awk -f "$root/tests/explain/moves.awk" >got
    cut -d, -f1-6 got | cmp - wanted
    exits 0 gradoku explain --short "$with_chains"
    contains out "Step 1: hidden_single (easy)" "Step 60: "
}

chains_told() {
    gradoku explain -q "$@" "$root/datasets/master.csv.gz" |
        awk '/^(Round|Step) / { pass = $3 } /^  By a chain/ && pass != "turbot_fish"' | wc -l
}

test_short_solutions_tell_a_tenth_of_the_chains() {
    ((${SANITIZED:-0} == 0)) || skip "it takes minutes under the sanitizers"
    local full short
    full=$(chains_told)
    short=$(chains_told --short)
    ((short >= 1000 && 10 * short <= full)) || fail "$short chains, against $full"
}

test_json_gives_the_position_before_each_round() {
    exits 0 gradoku explain --format json --board --short "$with_chains"
    holds '.rounds[0].grid == .puzzle and .rounds[0].candidates[0:3] == ["", "", "25678"]'
    # shellcheck disable=SC2016
    holds 'def at: (.[1:2] | tonumber) * 9 + (.[3:4] | tonumber) - 10;
        [.rounds[:-1], .rounds[1:]] | transpose | all(. as [$this, $next] | $this.steps[0] |
            all(.place[]; $next.grid[(.cell | at):][:1] == "\(.digit)") and
            all(.remove[]; . as {$cell, $digit} |
                [$this, $next | .candidates[$cell | at] | contains("\($digit)")] == [true, false]))'
    exits 0 gradoku explain --format json --board --order singles "$with_chains"
    holds '[.search[].rounds[].candidates | length] | unique == [81]'
}

test_json_can_do_without_english() {
    gradoku explain --format json --order basics "$with_chains" | jq -c 'del(.. | .text?)' >wanted
    exits 0 gradoku explain --format json --order basics --no-text "$with_chains"
    holds '.rounds[0].steps[0].place == [{cell: "r5c2", digit: 3}]'
    cmp out wanted
}

test_json_carries_the_source_and_the_other_fields() {
    printf 'id,puzzle,grade,rounds\n7,%s,"say ""<b>"" \\\t\303\251\351",\n8,%s,x,\n' \
        "$with_chains" "$with_chains" >'my "bank".csv'
    exits 0 gradoku explain --format json --keep --source --where id=7 'my "bank".csv'
    equal "$(wc -l <out)" 1
    holds '.file == "my \"bank\".csv" and .line == 2 and .grade == "master" and
        .kept == {id: "7", in_grade: "say \"<b>\" \\\t\u00e9\u00e9", in_rounds: ""}'
}

test_threads_do_not_change_the_json() {
    { puzzles 150 && puzzles 20; } >in.txt
    gradoku explain -q --format json --unique -j 1 in.txt >one
    gradoku explain -q --format json --unique -j 4 in.txt -o four.json.gz
    gzip -dc four.json.gz | cmp - one
    equal "$(jq -r .puzzle one)" "$(puzzles 150)"
}

test_searches_too_long_to_hold_keep_their_places() {
    local monster=1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1
    for _ in {1..15}; do printf '%s\n' "$monster" "$with_chains"; done >in.txt
    exits 0 gradoku explain --format json --board --order naked_single -j 2 in.txt
    (($(wc -c <out) > 17 << 20))
    gradoku explain --format json --board --order naked_single --limit 2 in.txt >pair
    for _ in {1..15}; do cat pair; done | cmp - out
}

test_a_diagonal_puzzle_is_pointed_out() {
    exits 0 gradoku explain "$(sed -n 2p "$expected/diagonal.csv" | cut -d, -f1)"
    contains out "Status multiple." "one solution as diagonal Sudoku. Try --diagonal."
    exits 0 gradoku explain "$empty"
    lacks out diagonal
}

test_text_tells_the_same_steps() {
    exits 0 gradoku explain "$with_chains"
    contains out "Grade master: 30 rounds, up to aic." "Round 30: " "Round 6: aic (master)" \
        "  3 fits in only one cell of box 4, so r5c2 is 3." \
        "      If r9c4 is not 5, r8c4 is 5 (the other place in column 4)." \
        "Solution $(gradoku solve -q --no-header "$with_chains" | cut -d, -f4)"
    lacks out $'\033'
    equal "$(sed -n 's/^  *//p' out)" \
        "$(gradoku explain --format json "$with_chains" | jq -r '.rounds[].steps[].text')"
    exits 0 gradoku explain --order singles "$with_chains"
    contains out "Guess, depth 1" "Backtrack, depth " "so the guess was wrong"
}

test_sentences_name_pattern_cells_and_effect() {
    tail -n +2 "$expected/standard.csv" | cut -d, -f1 | exits 0 gradoku explain --limit 150
    contains out \
        "In box 2, 9 fits only in r2c5 and r2c6, which lie in row 2, so r2c9 cannot be 9." \
        "3 and 4 fit only in r4c6 and r5c6 of column 6, so r4c6 cannot be 6; r5c6 cannot be 9." \
        "r2c1, r2c4 and r2c8 of row 2 can hold only 1, 2 and 8, so r2c2 cannot be 1 or 2;" \
        "In columns 1, 5 and 7, 2 fits only in rows 6, 7 and 8." \
        "r3c8 is 2, and then r2c9 is 6; or it is 9, and then r8c8 is 6." \
        "If r9c2 is 6, then r7c1 is 3, r9c9 is 5, r5c9 is 6 (column 9), r5c1 is 5, and 5 has no"
}

test_board_draws_the_pencil_marks() {
    exits 0 gradoku explain --board "$with_chains"
    equal "$(grep -c '^  r9 |' out)" 31
    equal "$(grep -m 1 '^  r1 |' out | tr -s ' ')" \
        " r1 | [3] [4] 25678 | [9] [1] 2678 | 2578 568 257 |"
}

test_a_terminal_gets_colour_unless_refused() {
    TERM=xterm NO_COLOR='' script -qec "gradoku explain $with_chains" /dev/null >coloured
    contains coloured $'\033[32mr5c2 is 3\033[m' $'\033[35mRound 6: aic'
    TERM=xterm NO_COLOR=1 script -qec "gradoku explain $with_chains" /dev/null >plain
    lacks plain $'\033'
}

test_delay_shows_a_step_and_then_waits() {
    gradoku explain --delay 60000 "$with_chains" >out &
    local player=$!
    eventually grep -q "r5c2 is 3" out
    kill "$player"
    lacks out "r6c3 is 6"
}

test_clashing_clues_are_named() {
    exits 0 gradoku explain --format json --diagonal "7${empty:2}7"
    holds '.status == "conflict" and .cells == ["r1c1", "r9c9"] and (.detail | test("the diagonal"))
        and [.grade, .hardest, .solution] == [null, null, null] and .rounds + .search == []'
    exits 1 gradoku explain --strict --board "77${empty:2}"
    contains out "The clues at r1c1 and r1c2 clash: both are 7, in row 1."
}

test_two_solutions_are_shown() {
    local puzzle=${with_chains:0:20}${empty:20}
    exits 0 gradoku explain --format json "$puzzle"
    holds '.status == "multiple" and .solutions[0] != .solutions[1] and (.detail | test("6 clues"))'
    jq -r '.solutions[]' out >solutions
    equal "$(grep -c "^$puzzle$" solutions)" 2
    exits 0 gradoku verify solutions
    exits 0 gradoku explain "$puzzle"
    equal "$(grep -cFf solutions out)" 2
}

test_a_contradiction_is_reached() {
    local order
    for order in standard singles; do
        exits 0 gradoku explain --order "$order" "$stalling"
        contains out "Status unsolvable." "has no place left in column 5, so there is no solution."
    done
    grep -h unsolvable "$expected/statuses.csv" | cut -d, -f1 | exits 0 gradoku explain --format json
    jq -es 'length > 20 and all(.status == "unsolvable" and has("contradiction"))' out >/dev/null
}

test_a_malformed_record_keeps_its_place() {
    printf '%s\n' "$with_chains" "${with_chains:1}" "$with_chains" >in.txt
    exits 0 gradoku explain --format json in.txt -o all.json.gz
    contains err "in.txt:2: 80 cells"
    equal "$(gzip -dc all.json.gz | jq -r .status | xargs)" "ok malformed ok"
}

test_wrong_command_lines() {
    exits 2 gradoku explain --format csv "$with_chains"
    contains err "text, json"
    exits 2 gradoku explain --format html --board "$with_chains"
    exits 2 gradoku explain --format json --delay 1 "$with_chains"
    exits 2 gradoku explain --keep "$with_chains"
    exits 2 gradoku explain --delay soon "$with_chains"
    exits 1 gradoku explain --format html missing.txt -o page.html
    [[ ! -e page.html ]]
}

run_tests
