#!/usr/bin/env bash
# Input that is wrong: each fault is a row and a message, or ends the run.
source "$(dirname "$0")/../support/harness.sh"

one=$(puzzles 1)
zeros=${one//./0}
grid=$(fold -w 9 <<<"$one")
solution=$(gradoku solve -q --no-header "$one" | cut -d, -f4)

# gives STATUSES MESSAGE: for the file on standard input.
gives() {
    cat >in
    exits 0 gradoku solve --no-header in
    equal "$(cut -d, -f3 out | xargs)" "$1"
    contains err "$2"
}

# malformed TEXT CAUSE: wherever it stands among good puzzles, the text is one malformed row.
malformed() {
    printf '%s\n' "$1" | gives malformed "in:1: $2"
    printf '%s\n%s\n\n%s\n' "$one" "$1" "$grid" | gives "ok malformed ok" "in:2: $2"
}

test_an_empty_puzzle_keeps_its_row_wherever_it_stands() {
    printf '%s\n' id,puzzle "#1,$one" '#2,' '# a note, or two' "#3,$one" | gives "ok malformed ok" "in:3: "
    printf '[{"id":0,"grid":""},\n{"id":1,"grid":"%s"}]' "$one" | gives "malformed ok" "in:1: "
}

test_a_second_puzzle_on_a_line_does_not_go_unnoticed() {
    local two warning="warning: a second puzzle beside this one is not read"
    two=$(puzzles 2 | tail -n 1)
    echo "$one and $two" | exits 1 gradoku solve
    echo "Puzzle #1: $one   Puzzle #2: $two" | gives ok "in:1: $warning"
    printf '%s\n' "$one,easy" "$one, and then $two" "$one, or $two" | gives "ok ok ok" "in:2: $warning"
    equal "$(cut -d: -f3,4 err | grep warning | xargs)" "2: warning 3: warning"
    paste <(echo "$grid") <(repeated 9 and) <(fold -w 9 <<<"$two") | gives ok "in:1: $warning"
    {
        printf '%s\n' puzzle,note "$one,made from $two" | gradoku solve -q
        echo "$one # has the solution $solution" | gradoku solve -q
        paste <(echo "$grid") <(repeated 9 gives) <(fold -w 9 <<<"$solution") | gradoku solve -q
    } >out 2>err
    lacks err warning
}

test_rows_that_pass_for_comments_do_not_go_unnoticed() {
    local warning="warning: lines like this one are skipped as comments"
    printf '%s\n' '# id,puzzle' "#1,$one" "2,$one" | gives ok "in:2: $warning"
    printf '%s\n' '#colour puzzle' "red $one" "#ff0000 $one" | gives ok "in:3: $warning"
    printf '%s\n' "#$one" "# 2,$one" '#3,easy' "$one" | gives ok Solved
    lacks err warning
}

test_lines() {
    malformed "${one:1}" "80 cells, not 81"
    malformed "${one}5" "82 cells, not 81"
    malformed "${one:1} 5" "80 cells"
    malformed "${one:1} $solution" "80 cells"
    malformed "${one:0:30}" "30 cells"
    malformed "${one:0:40}o${one:41}" "'o' at cell 41 is neither"
    malformed "${one:0:40}é${one:41}" "the byte 0xc3 at cell 41"
    malformed 4.30021E+78 "a spreadsheet has rounded"
    malformed 4.30021000000001E+078 "a spreadsheet has rounded"
    malformed "${zeros:4}" "77 cells, not 81; a spreadsheet may have dropped leading zeros"
    malformed "$one$one$one$one$one$one$one$one$one" "these are 729 pencil marks"
    malformed "$(printf '1.A..G.7...C..9.%.0s' {1..16})" "this is a 16 x 16"
    malformed "$(fold -w 1 <<<"${zeros:1}" | paste -sd,)" "80 cells"
    malformed "$(fold -w 1 <<<"${one}1" | paste -sd' ')" "82 cells"
}

test_grids() {
    malformed "$(head -n 8 <<<"$grid")" "the grid has 8 rows"
    malformed "$(head -n 6 <<<"$grid")" "the grid has 6 rows"
    malformed "$(head -n 3 <<<"$grid")" "the grid has 3 rows"
    malformed "${grid:1}" "row 1 of the grid has 8 cells"
    malformed "${grid:0:44}1${grid:44}" "row 5 of the grid has 10 cells"
    malformed "${grid:0:20}l${grid:21}" "'l' at cell 19"
    malformed "$(repeated 16 '1.A..G.7...C..9.')" "this is a 16 x 16"
    malformed "$(repeated 16 '1 . 10 . . 16 . 7 . . . 12 . . 9 .')" "this is a 16 x 16"
    printf 'Grid 1\n%s\nGrid 2\n%s\n' "${grid:10}" "$grid" | gives "malformed ok" "in:2: "
    { echo "$grid" && echo && repeated 9 '| 4 236 5 | 1 89 38 | 23689 239 7 |'; } |
        gives ok "in:11: skipped a grid of pencil marks"
}

test_a_fault_among_labelled_rows_is_named() {
    local labelled
    for labelled in "$(paste -d' ' <(seq 9) - <<<"$grid")" "$(paste -d' ' <(printf '%s:\n' {A..I}) - <<<"$grid")"; do
        malformed "$(sed '3s/.$//' <<<"$labelled")" "row 3 of the grid has 8 cells"
        malformed "$(sed 5d <<<"$labelled")" "the grid has 8 rows"
    done
}

test_every_data_row_of_a_table_is_a_record() {
    printf '%s\n' id,board,solution "1,,$solution" 2,lost, "3,$one,$solution" "4,4.30021E+78,1" 5 \
        "6,,$one" "7,\"$one" "8,$one" >table
    gives "malformed malformed ok malformed malformed malformed ok ok" "in:2: " <table
    contains err "in:2: the field that should hold 81 cells is empty" "in:5: a spreadsheet"
    printf '%s\n' "1;" "2;$one" "3;" "4;4,30021E+78" | gives "malformed ok malformed malformed" \
        "in:4: a spreadsheet"
    printf '%s\n' puzzle,solution 4.30021E+78,8.64371E+80 | gives malformed "in:2: a spreadsheet"
    printf '%s\n' puzzle,solution ",$solution" | gives malformed "in:2: "
    printf '%s\n' id,puzzle 1, 2,none | gives "malformed malformed" "in:3: "
    printf '%s\n' puzzle '""' "$one" missing | gives "malformed ok malformed" "in:4: "
}

test_json_records() {
    printf '{"board": %s, "solution": "'"$solution"'"}\n' "\"$one\"" '""' null "\"${one:1}\"" \
        '"unended' "\"$one\"" | gives "ok malformed malformed malformed malformed ok" "in:4: 80 cells"
    contains err "in:5: the line is not valid JSON"
    echo "[{\"puzzle\": null}, {\"puzzle\": \"$one\"}, {\"id\": 3}]" |
        gives "malformed ok malformed" "in:1: "
    printf '[\n"",\n"%s",\nnull\n]' "$one" | gives "malformed ok malformed" "in:4: "
    echo "[$(printf '[1,0,0,0,0,0,0,0,0],%.0s' {1..7})[0,0,0,0,0,0,0,0,0]]" |
        gives malformed "the grid has 8 rows"
    echo "<opensudoku><game data='${one:1}'/><game/><game data='$one'/></opensudoku>" |
        gives "malformed malformed ok" "80 cells"
}

# refused TEXT: the file on standard input.
refused() {
    cat >in
    exits 1 gradoku solve in -o out.csv
    contains err "in:" "$1"
    test ! -e out.csv
}

test_files_without_puzzles() {
    refused "it is empty" </dev/null
    printf 'Dear reader,\nthere are 9 rows, 81 cells.\n%080d\n' 0 | tr 0 - | refused "no puzzle"
    echo '{"name": "x", "sizes": [1, 2, 3]}' | refused "no puzzle"
    printf '\320\317\021\340\241\261\032\341' | refused "a workbook"
    echo '<Types/>' >'[Content_Types].xml'
    zip -q -nw - '[Content_Types].xml' | refused "a workbook"
    printf '%%PDF-1.7\n%s\n' "$one" | refused "a PDF"
    printf '\211PNG\r\n\032\n' | gzip | refused "a PNG"
    printf 'ab\001\000\377\n%s\n' "$one" | refused "a binary file"
}

test_documents_that_are_cut_short() {
    printf '[\n"%s",\n"%s",\n' "$one" "$one" | refused "the JSON is cut short"
    printf '[\n"%s"\n"%s"]' "$one" "$one" | refused "in:3: the JSON is not valid"
    printf '<opensudoku>\n<game data="%s"/>\n' "$one" | refused "the XML is cut short"
    iconv -t UTF-16 <<<"$one" | head -c -1 | refused "UTF-16 text is cut short"
}

# endless START FILLER TEXT: it must stop without reading to the end, since there is none.
endless() {
    { printf '%b' "$1" && cut_short yes "$2" | cut_short tr -d '\n'; } | exits 1 gradoku solve
    contains err "$3"
}

test_limits() {
    endless "" 1 "input:1: the line is longer than the limit of 1 MiB"
    endless "$one\n\n" " " "input:3: the line is longer"
    endless "id,puzzle\n1,$one\n\"" x "input:3: the line is longer"
    endless '{"puzzle": "' . "the line is longer"
    endless '{"sizes": [' 1, "the line is longer"
    endless "<opensudoku><game data='" 0 "longer than the limit"
    endless "" "[" "nested deeper than the limit of 64"
    repeated 500000 1 | tr -d '\n' | gzip >member.gz
    while cat member.gz; do :; done | exits 1 gradoku solve
    contains err "the line is longer"
    printf '%s %01000000d\n' "$one" 7 | gives ok "1 ok"
}

test_another_variant_is_noticed() {
    gradoku solve -q --diagonal "$one" "$one" >diagonal.csv 2>err
    exits 0 gradoku solve diagonal.csv
    equal "$(grep -c "diagonal.csv:2: warning: the variant here is diagonal" err)" 1
    lacks err diagonal.csv:3
    exits 0 gradoku solve --diagonal diagonal.csv
    lacks err warning
}

run_tests
