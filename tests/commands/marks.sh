#!/usr/bin/env bash
# Positions: --marks, and explain --at.
source "$(dirname "$0")/../support/harness.sh"

puzzle=34.91....1....3......4.5....9.6.....5...7.6.47..39..2..6.2...78..3.....6......1..

# Sets `grid`, `marks` and `groups` to the position before the puzzle's first chain, and writes its
# round as round.json and its row as wanted.csv.
cut_position() {
    gradoku explain --format json --board "$puzzle" | jq -c 'first(.rounds[] | select(.pass == "aic"))' >round.json
    grid=$(jq -r .grid round.json)
    groups=$(jq -r '[(.grid | split("")), .candidates] | transpose | map(add | ltrimstr(".")) | join(" ")' round.json)
    marks=$(tr ' ' '\n' <<<"$groups" | awk '{ for (d = 1; d <= 9; d++) printf "%s", index($0, d) ? d : "." }')
    gradoku rate -q --marks round.json >wanted.csv
    contains wanted.csv "$grid,classic,ok," ",master,aic," ",$marks"
}

# is_the_position: standard input is read as it, without a word.
is_the_position() {
    cat >in
    exits 0 gradoku rate -q --marks --strict in
    equal "$(cat err)" ""
    diff wanted.csv out
}

ruled() {
    xargs -n 9 <<<"$groups" | awk '{ if (NR % 3 == 1) print ".-------+-------+-------."
        print "|", $1, $2, $3, "|", $4, $5, $6, "|", $7, $8, $9, "|" } END { print ":---+---+---:" }'
}

test_every_way_to_write_one() {
    cut_position
    is_the_position <<<"$marks"
    is_the_position <<<"${marks//./0}"
    fold -w 9 <<<"$marks" | xargs | is_the_position
    is_the_position <<<"17 $marks 7.2 # a lesson"
    is_the_position <<<"$groups"
    is_the_position <<<"lesson7 $groups 7.2"
    is_the_position <<<"${groups// /,}"
    is_the_position <<<"${groups// /$'\t'}"
    is_the_position <<<"$grid $marks"
    is_the_position <<<"$grid $groups"
    printf 'id,%s\n7,%s\n' "$(seq -s, -f c%g 81)" "${groups// /,}" | is_the_position
    printf 'puzzle,marks\n%s,%s\n' "$grid" "$marks" | is_the_position
    printf 'marks;puzzle\r\n%s;%s\r\n' "$groups" "$grid" | is_the_position
    printf 'puzzle,marks\n,%s\n' "$marks" | is_the_position
    printf 'id,marks\n7,%s\n' "$marks" | is_the_position
    printf 'puzzle,grid,marks\n%s,%s,%s\n' "$puzzle" "$grid" "$marks" | is_the_position
    is_the_position <wanted.csv
    ruled | is_the_position
    ruled | sed '3s/ \([1-9][1-9]\)/ *\1/; 4s/\([1-9][1-9]\) /\1a /; s/|/│/g; 1i Lesson 3' | is_the_position
    xargs -n 9 <<<"$groups" | is_the_position
    ruled | jq -Rsc '{puzzle: .}' | is_the_position
    is_the_position <<<"{\"id\": 3, \"marks\": \"$marks\"}"
    jq -c '{grid, candidates: (.candidates | map(split("") | map(tonumber)))}' round.json | is_the_position
    jq '[{grid, candidates}]' round.json | is_the_position
    jq -Rc 'split(" ")' <<<"$groups" | is_the_position
    gradoku rate -q --marks --format jsonl round.json | is_the_position
    gradoku explain --at aic "$puzzle" | is_the_position
    gradoku explain --at aic --format json "$puzzle" | is_the_position
    gradoku rate -q --marks "$marks" | diff wanted.csv -
}

test_a_hodoku_line_has_its_digits_filled_and_its_candidates_deleted() {
    local line=":0000:3:${puzzle:0:37}+3${puzzle:38}:513 613::"
    exits 0 gradoku solve -q --marks --no-header --columns puzzle,marks <<<"$line"
    equal "$(cut -c 1-81 out)" "${puzzle:0:37}3${puzzle:38}"
    equal "$(cut -c 101-109 out)" ".2....78."
    exits 0 gradoku solve -q <<<"$line"
    contains err "candidates here are not used" --marks
    contains out "$puzzle"
}

test_a_plain_grid_has_its_plain_candidates() {
    { puzzles 200 && tail -n +2 "$expected/statuses.csv" | cut -d, -f1; } >in
    gradoku rate -q in >wanted 2>/dev/null
    exits 0 gradoku rate -q --marks in
    sed 's/,[^,]*$//' out | diff wanted -
    equal "$(gradoku solve -q --marks --columns marks --no-header "$puzzle" | cut -c 1-27)" ..3.........4......2..5678.
}

test_one_cut_from_a_round_rates_as_the_rounds_from_there() {
    local options
    for options in "standard.csv" "full.csv --order full" "diagonal.csv --diagonal"; do
        # shellcheck disable=SC2086
        set -- $options
        awk -F, '$3 == "ok" && $5 != "monster" && $5 != "beyond" && NR % 31 == 0 && ++n <= 10 { print $1 }' "$expected/$1" >in
        shift
        gradoku explain -q --format json --board "$@" in >explained
        jq -c '.rounds[]' explained >rounds
        jq -c '.rounds | range(length) as $k | .[$k:] | group_by(.pass) | map({(.[0].pass): length}) | add' -S explained >wanted
        exits 0 gradoku rate -q --marks --strict --format jsonl --columns tallies "$@" rounds
        contains out hidden_single
        jq -cS 'with_entries(select(.value > 0))' out | diff wanted -
    done
}

test_only_solutions_that_keep_to_the_candidates_count() {
    local solution alone
    solution=$(gradoku solve -q --no-header --columns solution "$puzzle")
    # No cell is filled: each may also hold the next digit, but for one that may hold the one after.
    alone=$(fold -w 1 <<<"$solution" | awk '{ print $0 ($0 + (NR == 1)) % 9 + 1 }' | xargs)
    exits 0 gradoku rate -q --marks --solution --no-header <<<"$alone"
    contains out "$(printf '%081d' 0 | tr 0 .),classic,ok,0," ",$solution"
    exits 0 gradoku explain --marks <<<"$alone"
    contains out "0 clues and one solution" "Solution $solution"
    exits 0 gradoku solve -q --marks --count 9 --columns status,solutions --no-header <<<"${alone/35/34}"
    equal "$(cat out)" multiple,2
    exits 0 gradoku explain --marks <<<"${alone/35/34}"
    contains out "more than one solution."
    exits 0 gradoku solve -q --marks --columns status --no-header <<<"${alone/35/56}"
    equal "$(cat out)" unsolvable
}

test_sparse_ones_end() {
    awk 'BEGIN { srand(1); for (n = 0; n < 60; n++) {
        for (i = 0; i < 729; i++) printf "%s", rand() < 0.3 + n / 150 ? i % 9 + 1 : "."; print "" } }' >in
    # Seven cells of a row share six digits, and all else is open.
    { repeated 7 123456 && repeated 74 123456789; } | xargs >>in
    exits 0 gradoku rate -q --marks --columns status --no-header in
    contains out multiple
    equal "$(tail -n 1 out)" unsolvable
    tail -n 4 in | gradoku explain --marks --up-to claiming --format json | jq -r .status | diff - <(tail -n 4 out)
}

test_without_the_option_candidates_are_told() {
    cut_position
    printf 'puzzle,marks\n%s,%s\n%s,%s\n' "$grid" "$marks" "$grid" "$marks" >table.csv
    echo "$grid $groups" >line
    echo "$marks" >alone
    gradoku explain --at aic "$puzzle" >ruled
    local command file
    for command in rate solve explain; do
        for file in table.csv line alone round.json; do
            exits 0 gradoku $command -q $file
            contains err "$file:" "with --marks"
        done
        exits 1 gradoku $command -q ruled
        contains err "ruled:4: skipped a grid of pencil marks" "with --marks"
    done
    exits 0 gradoku rate -q --skip 1 table.csv
    contains err "with --marks"
}

test_bad_marks_are_a_malformed_row() {
    cut_position
    printf '%s\n' puzzle,marks "$grid,${marks:1}" "$grid,${marks/3/o}" "${grid:1},$marks" "$grid,$marks" >in
    printf '%s\n' "12 $groups" "${groups% *} 11" "$groups" >lines
    exits 0 gradoku solve -q --marks --columns status --no-header in lines
    equal "$(xargs <out)" "malformed malformed malformed ok malformed malformed ok"
    contains err "in:2: the pencil marks are not" in:3: "in:4: 80 cells" lines:1: lines:2:
}

test_what_has_no_meaning_is_refused_by_name() {
    local option
    for option in --se --canonical --unique "--in $puzzle" "--not-in $puzzle" "--add minimal" "--where depth>1" "--sort braid"; do
        # shellcheck disable=SC2086
        exits 2 gradoku rate --marks $option "$puzzle"
        contains err "cannot go with --marks" "$(grep -oE '[a-z-]{2,}' <<<"${option#--}" | tail -n 1)"
    done
    exits 2 gradoku rate --marks --format line "$puzzle"
    exits 2 gradoku rate --add marks "$puzzle"
    contains err "no column 'marks' without --marks"
    exits 2 gradoku vary --marks --minimise "$puzzle"
}

test_marks_stay_with_their_rows() {
    puzzles 3000 | gradoku explain -q --at pointing --format json | jq -c '{id: input_line_number, grid, candidates}' >in
    exits 0 gradoku rate -q --marks --keep --required in
    mv out rated
    equal "$(sed -n '1s/.*nested_trial,//p' rated)" marks,required,id
    gradoku rate -q --marks --keep --required --skip 700 --limit 5 --no-header in | diff - <(sed -n 702,706p rated)
    gradoku rate -q --marks --keep --required --sample 40 --sort -id in >drawn
    equal "$(grep -cFxf drawn rated)" 41
    gradoku split -q --marks --keep --size 300 in -o shards
    gradoku rate -q --marks --keep --required shards/?.csv.gz | diff rated -
    "$root/scripts/rate-cluster" -q --marks --keep --required --shard-size 500 in -o merged.csv
    diff rated merged.csv
    exits 0 gradoku stats -q rated
    equal "$(cat err)" ""
}

test_at_writes_where_a_pass_is_first_needed() {
    puzzles 400 >in
    exits 0 gradoku explain --at x_wing in
    local count
    count=$(gradoku rate -q --where 'x_wing>0' --no-header in | wc -l)
    contains err "left out $((400 - count)) records where x_wing is not needed"
    gradoku explain --marks --format json out | jq -r '.rounds[0].pass' | diff - <(repeated "$count" x_wing)
    gradoku explain -q --at x_wing --short in | gradoku hint --marks --format json | jq -r .grade | sort -u >grades
    equal "$(cat grades)" expert
    exits 2 gradoku explain --at bug in
    contains err "the order has no bug"
}

test_the_replay_starts_from_the_candidates() {
    cut_position
    exits 0 gradoku explain --marks --format html round.json
    contains out "\"marks\":\"$marks\""
}

test_the_program_finds_hodokus_cases() {
    local corpus=${GRADOKU_CORPORA:-$root/../shared/corpora}/hodoku-reglib.txt.gz pass codes cases=0
    [[ -f $corpus ]] || skip "there is no $corpus"
    while read -r pass codes; do
        gzip -dc "$corpus" | grep -E "^:($codes):" >cases
        gradoku explain --marks --strict --order "$pass" --format json --no-text cases |
            jq -r '[.rounds[0].steps[] | .place[], .remove[] | "\(.digit)\(.cell[1:2])\(.cell[3:])"] | join(" ")' >found
        paste -d: found cases | awk -F: '{ n = split($7 " " $8, wanted, " ")
            for (i = 1; i <= n; i++) if (!index($1, wanted[i])) { print; failed = 1 } } END { exit failed }'
        gradoku rate -q --marks --order "$pass" --where "$pass>0" --no-header cases >fired
        equal "$(wc -l <fired)" "$(wc -l <cases)"
        cases=$((cases + $(wc -l <cases)))
    done <"$expected/hodoku_codes.txt"
    equal "$cases" $((492 + 245 + 136))
}

run_tests
