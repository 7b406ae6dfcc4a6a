#!/usr/bin/env bash
# Whatever is a grid becomes a row, or a field of a row, or is told of. planted.c tries that rule on
# random layouts; these are files as other programs write them, and the options and advice.
source "$(dirname "$0")/../support/harness.sh"

files=$root/tests/input/real_files
mapfile -t p <"$files/four.txt"
mapfile -t s < <(gradoku solve -q --no-header --columns solution "$files/four.txt")
three=$(printf '%s\n' "${p[@]:0:3}")
nl=$'\n'

# reads WANTED ARGUMENT...: just these puzzles, and no message.
reads() {
    exits 0 gradoku solve -q --strict --format line "${@:2}"
    equal "$(cat err out)" "$1"
}

# tells STATUSES MESSAGE ARGUMENT...: even with -q; and --strict then fails.
tells() {
    exits 1 gradoku solve -q --strict "${@:3}"
    exits 0 gradoku solve -q --no-header --columns status "${@:3}"
    equal "$(xargs <out)" "$1"
    contains err "$2"
}

# kept ARGUMENT...: the kept fields of each row, with no message.
kept() {
    exits 0 gradoku solve -q --keep "$@"
    cat err
    cut -d, -f5- out | paste -sd' '
}

# The clues of a puzzle alone, each with its place.
clues_of() {
    fold -w 1 <<<"$1" | awk '/[1-9]/ { printf "r%dc%d=%s ", (NR + 8) / 9, (NR - 1) % 9 + 1, $0 } END { print "" }'
}

test_other_ways_to_write_cells() {
    local file blank
    for file in other-blanks.txt minus-one-blanks.txt flat-null.jsonl keyed-by-date.json \
        savetxt-default.txt space-blanks.txt; do
        reads "$three" "$files/$file"
    done
    reads "${p[0]}" "$files/nbsp-table.html"
    for blank in o '#' '~' ' ' □ •; do
        reads "$three" <<<"${three//./$blank}"
        printf 'id,puzzle\n1,%s\n' "${p[0]//./$blank}" | reads "${p[0]}"
        echo "[\"${p[0]//./$blank}\"]" | reads "${p[0]}"
    done
    sed 's/^ *//; s/^|//; s/ *|$//' "$files/space-blanks.txt" | reads "$three"
    fold -w 9 <<<"${p[0]}" | sed 's/./& /g; s/\./·/g' | reads "${p[0]}"
    sed 's/-1/-1.0/g' "$files/minus-one-blanks.txt" | reads "$three"
}

test_cells_that_cannot_be_read_are_named() {
    tells "ok ok malformed" "cut-last-line.txt:3: 15 cells" "$files/cut-last-line.txt"
    printf '%s\n%s' "${p[0]//./0}" 0070 >in
    tells "ok malformed" "in:2: 4 cells" in
    printf '%s\n' 1002020030040400 "${p[0]}" 17...4 "${p[1]}" >in
    tells "malformed ok malformed ok" "in:3: 6 cells" in
    { fold -w 9 <<<"${p[0]}" && printf '\n1 7 . .'; } >in
    tells "ok malformed" "in:11: 4 cells" in
    tells "malformed malformed malformed" ":3: these are pencil marks" "$files/candidate-lines.txt"
    tr cg ' ,' <"$files/candidate-lines.txt" | sed 's/.*/id7 & 8.3/' >in
    tells "malformed malformed malformed" "in:2: these are pencil marks" in
    tells "malformed malformed malformed" "from 0 to 8" "$files/digits-0-to-8.json"
    tr 1-9 0-8 <<<"${p[0]}" >in
    tells malformed "from 0 to 8" in
    sed 's/7/-7/' "$files/minus-one-blanks.txt" >in
    exits 1 gradoku solve -q --strict in
    lacks out ,ok,
    exits 1 gradoku solve -q "$files/cell-objects.json"
    contains err "cell-objects.json:1: " "cells are written as objects"
}

test_spaces_for_blanks_in_an_unknown_layout_are_told() {
    local cells='  3 6     197       7     8      9 4624         21   7 36  7 49    39 7     5   2' form
    for form in '[&], ' '&/' '<tr>&</tr>\n'; do
        { echo "${p[0]}" && sed -E "s#...#$form#g" <<<"$cells"; } >in
        tells ok "warning: what looks like a puzzle here" in
    done
    cells='   8 6475  8  9  66  1     7      21   3  85     4      6   1  53 69   8        3'
    { printf '1\t%s\n2\t%s\n' "${p[0]}" "${p[1]}" && fold -w 3 <<<"$cells" | paste -sd/; } >in
    tells "ok ok" "in:3: warning: what looks like a puzzle here" in
    printf '%s\n' "${p[0]}" '[ 12,  34, 567,  89,  21,  43, 765,  98,  13,  57, 924,  68]' | reads "${p[0]}"
}

test_a_comment_mark_among_cells_may_be_a_blank() {
    local cells='###7###52#46#3#########1#########5###7#1###84##1##6##7#6##83####9756####3######9#'
    { echo "${p[0]}" && fold -w 3 <<<"$cells" | sed 's/./& /g; s/ $//'; } >in
    tells ok "warning: what looks like a puzzle here" in
}

# Or the lines of three puzzles would be one bad grid, with one message.
test_rows_of_27_cells_are_not_rows_of_a_grid() {
    local script cells=..6...2.39....4......2...8...91.....3.....6...62..9.........8.4.71.8.39.2....67..
    for script in 's/./<input value="&">,/g' "s/./'&'\\t/g; s/\\./ /g" 's/./& | /g; s/\./ /g' 's/\./ /g'; do
        { echo "${p[3]}" && for _ in 1 2 3; do fold -w 27 <<<"$cells" | sed "$script" && echo; done; } >in
        tells ok "in:2: warning: what looks like a puzzle here" in
        contains err in:6: in:10:
    done
}

test_lists_in_json() {
    reads "$three$nl${p[3]}" "$files/list-beside-grid.json"
    equal "$(gradoku solve -q --format line "$files/numbered-grids.json" 2>err)" "$(printf '%s\n' "${s[@]}")"
    tells "malformed malformed ok ok ok" "json:6: 16 cells" "$files/small-grids-first.json"
    jq -c '.[]' "$files/small-grids-first.json" | sed 's/"1\.\.2[^"]*"/null/' >in
    tells "malformed malformed ok ok ok" "in:2: 16 cells" in
    echo "[[1, \"lost\"], [2, \"${p[0]}\"]]" >in
    tells "malformed ok" "in:1: " in
    reads "$three" --column messages "$files/chat-turns.jsonl"
    tells "ok ok ok" "chat-turns.jsonl:3: warning: a grid here is not read" "$files/chat-turns.jsonl"
    contains err "it is in 'content'"
}

test_a_record_keeps_the_fields_of_its_groups() {
    equal "$(kept "$files/level-of-group.json")" "level 1 1 2 2"
    equal "$(kept "$files/keyed-by-date.json")" "in_1 2030-01-01 2030-01-02 2030-01-03"
    echo "{\"sets\": [{\"all\": [{\"id\": 1, \"grid\": \"${p[0]}\"}], \"level\": 7}], \"by\": \"me\"}" >in
    equal "$(kept in)" "id,by,level 1,me,7"
    { echo '{"first": 1, "all": [' && puzzles 14000 | sed 's/.*/"&",/' && echo '], "last": 2}'; } >in
    exits 0 gradoku solve -q --keep in
    equal "$(cut -d, -f5- out | uniq -c | xargs)" "1 first 14000 1"
    contains err "--keep drops the key 'last'"
}

test_a_link_in_an_archive_is_told() {
    tells ok "hard-link.tar/b.txt:1: warning: this is only a link" "$files/hard-link.tar"
    cp "$files/four.txt" a.txt
    ln -s a.txt b.txt
    zip -qy two.zip b.txt a.txt
    tells "ok ok ok ok" "two.zip/b.txt:1: warning: this is only a link" two.zip
}

test_a_second_puzzle_is_told_unless_it_is_accounted_for() {
    printf '{"puzzle": "%s",\n"bonus": "%s"}\n' "${p[0]}" "${p[1]}" >in
    tells ok "in:2: warning: a second puzzle beside this one is not read; it is in 'bonus'" in
    tells ok "a second puzzle" in --keep
    reads "${p[1]}" in --column bonus
    sed s/bonus/canonical/ in | reads "${p[0]}"
    printf '%s\n' id,puzzle "1,${p[0]}" "2,${p[1]},${p[2]}" >in
    tells "ok ok" "in:3: warning: a second puzzle" in
    sed '1s/$/,note/' in | reads "${p[0]}$nl${p[1]}"
    printf '%s\n' "1,${p[0]}" "2,${p[1]},$(fold -w 1 <<<"${p[2]}" | paste -sd,)" >in
    tells "ok ok" "in:2: warning: a second puzzle" in
    echo "<opensudoku><game data='${p[0]}' next='${p[1]}'/></opensudoku>" >in
    tells ok "it is in 'next'" in
    echo "{\"puzzle\": \"${p[0]}\", \"key\": \"${s[0]}\", \"ask\": \"Do ${p[0]//./0} now\"}" | reads "${p[0]}"
}

test_numbers_that_are_no_puzzle_draw_no_message() {
    puzzles 60 >list
    jq -Rs 'split("\n")[:-1] | {ids: [range(100; 160)], levels: [range(60) | . * 7 % 9 + 1], puzzles: .,
        dates: [range(60) | "2030-01-\(. % 20 + 10)"], times: [range(200) | . * 1.37]}' list | reads "$(<list)"
    jq -R '{puzzle: ., steps: [range(55) | {row: (. % 9), column: (. * 4 % 9), digit: (. * 7 % 9 + 1)}]}' list |
        reads "$(<list)"
    { seq -f '%.0f. Each row has the digits 1 to 9, and so has each 3 x 3 box.' 30 && cat list; } | reads "$(<list)"
}

test_what_we_write_is_read_without_a_message() {
    local options
    { echo puzzle,other && paste -d, "$files/four.txt" <(tac "$files/four.txt"); } >in
    for options in "" --no-header "--format jsonl" "--format line"; do
        # shellcheck disable=SC2086
        gradoku rate -q in --order singles --keep --solution --canonical --add stalled $options 2>warned |
            reads "$three$nl${p[3]}"
    done
    gradoku explain -q in --board --format json | reads "$three$nl${p[3]}"
    gradoku generate -q --seed 1 -n 9 --format grid | reads "$(gradoku generate -q --seed 1 -n 9 --format line)"
    for options in "" --no-header "--format jsonl"; do
        # shellcheck disable=SC2086
        exits 1 gradoku verify $options <<<"${p[0]},.${s[0]:1}"
        cp out checked
        reads "${p[0]}" checked
    done
}

test_every_command_with_strict_counts_what_is_not_read() {
    local command
    { echo "${p[0]}" && clues_of "${p[1]}"; } >in
    for command in rate solve explain print "vary --disguise 1 --seed 1" "orders --repeat 1" "rate --sample 1"; do
        # shellcheck disable=SC2086
        exits 1 gradoku $command -q --strict in
        contains err "in:2: warning: what looks like a puzzle here is not read" "--strict: in 1 place,"
        # shellcheck disable=SC2086
        exits 0 gradoku $command -q in
    done
    { echo "${s[0]}" && clues_of "${p[1]}"; } | exits 1 gradoku verify --strict
    contains err "1 correct" "--strict: in 1 place,"
    repeated 6000 "$(<in)" | exits 1 gradoku solve -q -j 3 --strict
    contains err "input:40: " "2,980 more messages not shown" "--strict: in 3,000 places"
    repeated 18 "$(<in)" | exits 1 gradoku solve -q --strict --skip 2 --limit 3
    equal "$(cut -d: -f3 err | xargs)" "4 6 8 in 3 places, what may be a puzzle was not read"
}

test_a_list_is_read_whole_or_ends_the_run() {
    local option list
    reads "${p[3]}" "$files/four.txt" --not-in "$files/other-blanks.txt"
    { echo "${p[0]}" && clues_of "${p[1]}"; } >unknown.txt
    for option in --in --not-in; do
        for list in "$files/cut-last-line.txt" unknown.txt "$files/hard-link.tar"; do
            exits 1 gradoku rate "$files/four.txt" $option "$list" -o out.csv
            contains err "$option needs a list that can be read whole" "gradoku solve --format line"
            test ! -e out.csv
            gradoku solve --format line "$list" >mended 2>err
            exits 0 gradoku rate "$files/four.txt" $option mended
        done
    done
    gradoku rate -q "${p[0]}" --where 'clues > 80' >header.csv
    for list in "" "$nl" "# None yet$nl" "[]" "$(<header.csv)$nl"; do
        printf %s "$list" >list
        reads "${p[0]}" "${p[0]}" --not-in list
        reads "" "${p[0]}" --in list
    done
    for option in csv jsonl; do
        gradoku solve -q "$files/cut-last-line.txt" --format $option >list 2>err
        equal "$(gradoku solve -q "$files/four.txt" --not-in list --format line 2>err)" "${p[2]}$nl${p[3]}"
    done
    echo "Dear reader" >list
    exits 1 gradoku rate "${p[0]}" --not-in list
    contains err "no puzzle"
}

test_from_gives_the_form() {
    { echo "${p[0]}" && fold -w 9 <<<"${p[1]}"; } >in
    tells ok "in:2: warning: what looks like a puzzle here and in the next 8 lines" in --from lines
    equal "$(gradoku solve -q in --from grids --format line 2>err)" "${p[1]}"
    contains err "in:1: warning: a grid here is not read"
    printf '%s\n' "7 ${p[0]}" "8 lost" "9 ${p[1]}" >in
    reads "${p[0]}$nl${p[1]}" in
    tells "ok malformed ok" "in:2: " in --from table
    printf '%s\n' "id,puzzle" "8,lost" "9,${p[1]}" | reads "${p[1]}" --from lines
    echo "[7, [\"${p[0]}\"], {\"a\": \"${p[1]}\"}]" >in
    tells "malformed ok ok" "in:1: " in --from json
    echo "<set><sudoku level='1' cells='${p[0]}'/><puzzle>${p[1]}</puzzle></set>" >in
    reads "${p[0]}$nl${p[1]}" in --from xml
    exits 1 gradoku solve in --from json
    contains err "the JSON is not valid"
    exits 1 gradoku solve "$files/four.txt" --from xml
    exits 2 gradoku solve in --from yaml
    contains err "lines, table, grids, json"
}

test_advice_works() {
    local two=$files/two-columns.csv
    exits 1 gradoku solve "$two" --column b --not-in "$two"
    contains err "--column in a run of 'gradoku solve --format line', and use its output as the list"
    gradoku solve -q "$two" --column b --format line >list
    reads "" "$two" --column b --not-in list

    echo "7;${p[0]};${p[1]}" >in
    exits 1 gradoku solve in
    contains err "both field 2 and field 3" "choose with --column"
    reads "${p[1]}" in --column 3
    echo "[${p[0]}] or [${p[1]}]" | reads "${p[0]}$nl${p[1]}"
    echo "${p[0]} or ${p[1]}" >in
    exits 1 gradoku solve in
    contains err "give each record a line, or choose with --column"
    reads "${p[1]}" in --column 3
    printf '%s\n' "${p[0]}/${p[1]}" | exits 1 gradoku solve
    lacks err --column

    echo "{\"text\": \"Do ${p[0]}\"}" >in
    exits 1 gradoku solve in
    contains err "it is in 'text'" "give its key with --column"
    reads "${p[0]}" in --column text

    printf '%s\n' "red ${p[0]}" "#ff0000 ${p[1]}" >in
    tells ok "put a header without a comment mark above them" in
    { echo "colour puzzle" && cat in; } | reads "${p[0]}$nl${p[1]}"

    jq -c '.[] |= map(if . then . + 1 else . end)' "$files/digits-0-to-8.json" | reads "$three"

    exits 0 gradoku solve --keep "$files/pandas-default.json"
    contains err 'save it with orient="records"'
    jq '. as $all | [.puzzle | keys[] as $row | $all | map_values(.[$row])]' "$files/pandas-default.json" >in
    equal "$(kept in | cut -d' ' -f1)" in_solution,n

    printf '%s\n' puzzle,note "${p[0]},\"a" lost,b "${p[2]},c\"" >in
    tells ok "if the quote is a stray one, remove it" in
    tr -d '"' <in >mended
    tells "ok malformed ok" "mended:3: " mended
}

run_tests
