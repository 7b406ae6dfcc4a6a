#!/usr/bin/env bash
# Files laid out as other programs write them. Each in real_files/ stands for a kind of misreading.
source "$(dirname "$0")/../support/harness.sh"

files=$root/tests/input/real_files
three=$(<"$files/puzzles.txt")
mapfile -t p <<<"$three"
mapfile -t s < <(gradoku solve -q --no-header <<<"$three" | cut -d, -f4)

# reads WANTED ARGUMENT...: just these puzzles, and no message.
reads() {
    exits 0 gradoku solve -q --format line "${@:2}"
    equal "$(cat err out)" "$1"
}

# rows COLUMNS ARGUMENT...: those columns of the output, with its rows parted by spaces.
rows() {
    gradoku "${@:2}" -q --no-header 2>err | cut -d, -f"$1" | paste -sd' '
}

# faulted COLUMNS ARGUMENT...: the same for verify, which must find a fault.
faulted() {
    exits 1 gradoku verify "${@:2}" -q --no-header
    cut -d, -f"$1" out | paste -sd' '
}

test_files_that_hold_the_three() {
    local file
    for file in app-export.opensudoku xml-instruction.opensudoku pandas-default.json python-list.txt \
        pandas-81-columns.csv assigned-list.txt rows-like-comments.csv stray-quotes.tsv \
        accented-name.zip; do
        reads "$three" "$files/$file"
    done
    reads "${p[0]}" "$files/forum-tags.txt"
    reads "${p[0]}" "$files/labelled-table.md"
    exits 0 gradoku solve -q --format line "$files/hodoku-library.txt"
    equal "$(cat out)" "$three"$'\n'"${p[1]}"
    contains err "hodoku-library.txt:4: warning: the candidates here are not used"
}

test_a_zip_file_is_read_by_its_directory() {
    equal "$(rows 3 solve "$files/folder-named-xl.zip")" "ok ok ok ok ok ok"
    cp "$files"/{deleted-member,accented-name}.zip .
    equal "$(rows 5 solve --source deleted-member.zip)" "$(echo deleted-member.zip/new.txt{,,})"
    equal "$(rows 5 solve --source accented-name.zip)" "$(echo accented-name.zip/leicht-ü.txt{,,})"
    equal "$(rows 5 solve --source < <(cat deleted-member.zip))" "$(echo \'-/new.txt{,,})"
}

test_a_directory_that_lists_one_member_twice() {
    cp "$files/puzzles.txt" a.txt
    printf '\320\317\021\340' >Thumbs.db
    zip -qX two.zip Thumbs.db a.txt
    reads "$three" two.zip
    cp a.txt b.txt
    zip -qX bad.zip a.txt b.txt
    # The last entry ends in its offset and its name, before the 22 closing bytes.
    dd if=/dev/zero of=bad.zip bs=1 count=4 seek=$(($(wc -c <bad.zip) - 22 - 5 - 4)) conv=notrunc status=none
    exits 1 gradoku solve bad.zip
    contains err damaged
}

test_damaged_and_cut_archives_fail() {
    local file
    for file in damaged-member.zip cut-at-block.csv.gz cut-in-second-stream.bz2; do
        exits 1 gradoku rate "$files/$file" -o out.csv
        contains err "$file"
        test ! -e out.csv
    done
    exits 1 gradoku stats "$files/cut-at-block.csv.gz"
    contains err "cut short"
}

# A file that ends between two bzip2 streams is whole, so only that length may pass.
test_a_cut_at_any_place_is_noticed() {
    local file size whole
    cp "$files/puzzles.txt" a.txt
    cp a.txt b.txt
    zip -qX two.zip a.txt b.txt
    bzip2 -c a.txt b.txt >two.bz2
    tar -cjf two.tbz a.txt b.txt
    gradoku solve -q a.txt -o blocks.gz
    whole=$(bzip2 -c a.txt | wc -c)
    for file in two.zip two.bz2 two.tbz blocks.gz; do
        for ((size = $(wc -c <$file) - 1; size > 0; size -= 9)); do
            [[ $file == two.bz2 && $size == "$whole" ]] || head -c $size $file | exits 1 gradoku solve -j 1
        done
    done
}

test_verify_never_takes_the_key_for_the_answer() {
    exits 1 gradoku verify "$files/first-answer-missing.csv"
    equal "$(cat out)" ""
    contains err "both 'solution' and 'prediction'" --grid-column
    equal "$(faulted 3 --grid-column prediction "$files/first-answer-missing.csv")" \
        "malformed wrong wrong"
    local bad="${p[0]},${s[0]},none" wrong="${p[1]},${s[1]},${s[0]}" table
    for table in "puzzle,solution,x $bad $wrong" "$bad $wrong" "puzzle,solution,x $(repeated 5000 "$bad") $wrong" \
        "puzzle,solution,prediction $bad $bad" "puzzle,solution,x ${p[0]},${s[0]} $wrong" \
        "puzzle,solution,x ${p[1]},${s[1]},Answer:${s[0]}"; do
        tr ' ' '\n' <<<"$table" | exits 1 gradoku verify -o out.csv
        contains err --grid-column
        test ! -e out.csv
    done
}

test_verify_in_json_never_takes_the_key_for_the_answer() {
    local known="\"puzzle\": \"${p[1]}\", \"solution\": \"${s[1]}\""
    printf '%s\n' "{$known, \"grid\": \"${s[0]}\"}" "{$known}" "{$known, \"grid\": \"none\"}" >in
    equal "$(faulted 3 in)" "wrong malformed malformed"
    equal "$(faulted 3 in --grid-column grid)" "wrong malformed malformed"
    printf '%s\n' "{$known}" "{$known, \"grid\": \"${s[1]}\"}" | exits 1 gradoku verify
    contains err --grid-column
    printf '{%s, "said": "It is\\n%s"}\n' "$known" "${s[0]}" >in
    exits 1 gradoku verify in
    contains err --grid-column
    equal "$(faulted 3 in --grid-column said)" wrong
}

test_verify_sees_an_answer_in_any_layout_beside_any_key() {
    local key answer name
    for key in solution target; do
        for answer in "$(fold -w 9 <<<"${s[0]}" | nl -s': ' | sed 's/^/Row/')" \
            "$(fold -w 9 <<<"${s[0]}" | sed '3a ---+---+---' | sed '7a ---+---+---')" \
            "It is ${s[0]}." "${s[0]:1}"; do
            printf 'puzzle,%s,x\n%s,%s,"%s"\n' $key "${p[1]}" "${s[1]}" "$answer" >table
            printf '{"puzzle": "%s", "%s": "%s", "x": "%s"}\n' "${p[1]}" $key "${s[1]}" "${answer//$'\n'/\\n}" >json
            exits 1 gradoku verify table
            contains err "both '$key' and 'x'"
            exits 1 gradoku verify json
            contains err "both '$key' and 'x'"
        done
        for name in prediction model_answer "Model Output"; do
            printf '%s\n' "puzzle,$key,$name" "${p[1]},${s[1]},no idea" | exits 1 gradoku verify
            contains err "both '$key' and '$name'"
        done
    done
    printf '%s\n' puzzle,prediction,why "${p[1]},${s[1]},I get ${s[1]}" >in
    equal "$(rows 3 verify in)" correct
    printf '%s\n' puzzle,solution,prompt,output_file ".${s[1]:1},${s[1]},Do 1 of 2: .${s[1]:1},a.txt" >in
    equal "$(rows 3 verify in)" correct
}

test_verify_finds_the_puzzle_in_a_prompt() {
    printf '{"prompt": "Do %s", "completion": "%s"}\n' "${p[0]}" "${s[0]}" "${p[1]}" "${s[0]}" >in
    equal "$(faulted 1,3 in)" "${p[0]},correct ${p[1]},wrong"
    equal "$(faulted 1,3 in --grid-column completion)" "${p[0]},correct ${p[1]},wrong"
    printf 'prompt,x\nnone,%s\n"Do\n%s",%s\n' "${s[0]}" "$(fold -w 9 <<<"${p[1]}")" "${s[0]}" >in
    equal "$(faulted 3 in --column prompt)" "malformed wrong"
    printf '{"solution": "%s", "x": "From %s I get %s"}\n' "${s[1]}" "${p[1]}" "${s[0]}" >in
    equal "$(faulted 3 in)" wrong
}

test_punctuation_around_a_grid_in_text() {
    local zeros=${p[0]//./0}
    printf '%s\n' id,text "1,Do $zeros." "2,Can you do ${p[1]}?" "3,### Do **${p[2]}**" >in
    reads "$three" --column text in
    # A dot after dotted blanks may be a cell too many.
    printf '%s\n' id,text "1,Do ${p[0]}." "2,Do ${zeros}0" "3,Do ${p[2]}" >in
    equal "$(rows 3 solve --column text in)" "malformed malformed ok"
}

test_cells_as_programs_print_them() {
    local script
    for script in 's/\./0/g; s/./&. /g; s/.*/[&]/' 's/\./0/g; s/./&.000000000000000000e+00 /g' \
        's/./&, /g; s/\./None/g; s/.*/[&],/; 1s/^/board = [/' 's/./ &/g; s/\./NA/g' \
        's/./&,/g; s/\./NaN/g; s/,$//'; do
        fold -w 9 <<<"${p[0]}" | sed "$script" | reads "${p[0]}"
    done
    fold -w 9 <<<"${p[0]//./0}" | cut -c2- | sed 's/./& /g' | nl -w1 -s'. ' >in
    gradoku solve in >out 2>err || contains err "no puzzle"
    lacks out ,classic,ok
}

test_an_index_that_the_header_leaves_out() {
    local i
    { echo '"level" "puzzle" "solution"' && for i in 0 1 2; do
        echo "\"r$i\" $((i + 5)) \"${p[i]}\" \"${s[i]}\""
    done; } >in
    reads "$three" in
    tr ' ' '\t' <in | reads "$three" --column puzzle
    equal "$(rows 3 verify in)" "correct correct correct"
    equal "$(gradoku solve -q --keep --columns level in | paste -sd' ')" "level 5 6 7"
}

test_a_table_drawn_with_boxes() {
    printf '%s\n' ┌────┬────────┐ '│ id │ puzzle │' ├────┼────────┤ "│ 1 │ ${p[0]} │" └────┴────────┘ | reads "${p[0]}"
}

test_a_header_that_names_the_column_decides() {
    printf '%s\n' puzzle,solution,grid "${p[0]},${s[0]},none" "${p[1]},${s[1]},${s[0]}" >in
    equal "$(faulted 3 in)" "malformed wrong"
    printf '%s\n' puzzle,solution "${p[0]},none" "${p[1]},${s[1]}" >in
    equal "$(faulted 3 in)" "malformed correct"
    printf '%s\n' puzzle,try "lost,${p[2]}" "${p[1]},${s[1]}" >in
    equal "$(rows 1,3 solve in)" ",malformed ${p[1]},ok"
}

test_one_bad_row_does_not_settle_the_puzzle() {
    local first
    for first in "1,,0${s[0]:1}" "${p[0]},${s[0]}" "1,lost,${s[0]}"; do
        printf '%s\n' id,a,b "$first" "2,${p[1]},${s[1]}" "3,${p[2]},${s[2]}" >in
        equal "$(rows 1 solve in | cut -d' ' -f2-)" "${p[1]} ${p[2]}"
    done
    printf '{"board": "%s", "solution": "%s"}\n' lost "${s[0]}" "${p[1]}" "${s[1]}" >in
    equal "$(rows 1,3 solve in)" ",malformed ${p[1]},ok"
    printf '{"a": "%s", "b": "%s"}\n' "" "${s[0]}" "${p[1]}" "${s[1]}" >in
    equal "$(rows 1 solve in | cut -d' ' -f2)" "${p[1]}"
}

test_marks_beside_their_solution_are_the_record() {
    equal "$(rows 3 solve "$files/marks-beside-solution.txt")" "malformed malformed malformed"
    contains err "these are pencil marks" --marks
    equal "$(rows 4 solve --marks "$files/marks-beside-solution.txt")" "${s[*]}"
}

test_full_grids_are_warned_of() {
    local file command
    for file in prompt-completion.jsonl chat.json; do
        exits 0 gradoku rate -q --where 'grade > easy' "$files/$file"
        contains err "only full grids" --column
    done
    for command in rate solve explain "split -o shards"; do
        # shellcheck disable=SC2086
        exits 0 gradoku $command -q "$files/solution-on-next-line.txt"
        contains err "3 of the 6 records are full grids" "--where 'clues < 81'"
    done
    equal "$(rows 3 rate "$files/solution-on-next-line.txt")" "ok ok ok ok ok ok"
    exits 0 gradoku rate -q --format line --where 'clues < 81' "$files/solution-on-next-line.txt"
    equal "$(cat err out)" "$three"
    printf '%s\n' "${s[@]}" >solutions
    exits 0 gradoku rate -q --not-in solutions "$files/puzzles.txt"
    contains err "a file of --not-in has only full grids"
    exits 1 gradoku rate -q --not-in "$files/chat.json" "$files/puzzles.txt"
    contains err "chat.json:6: warning: a grid here is not read"
    exits 0 gradoku verify -q solutions
    equal "$(cat err)" ""
}

test_column_looks_inside_text() {
    reads "$three" --column prompt "$files/prompt-completion.jsonl"
    equal "$(rows 1 solve --column content "$files/chat.json")" \
        "${p[0]} ${s[0]} ${p[1]} ${s[1]} ${p[2]} ${s[2]}"
    local i
    echo question,answer >table
    for i in 0 1 2; do
        printf '"Fill in this 9 x 9 grid:\n%s\nUse 1 to 9.","From %s I get %s!"\n' \
            "$(fold -w 9 <<<"${p[i]}")" "${p[i]}" "${s[i / 2 * 2]}"
    done >>table
    reads "$three" table
    reads "$three" table --column 1
    sed s/^question/text/ table | reads "$three" --column text
    equal "$(faulted 3 table --grid-column answer)" "correct wrong correct"
    printf '%s\n' id,text "1,no idea" "2,Like ${p[0]} do ${p[1]}" "3,Do ${p[2]:1}" "4,Do ${p[2]}" >table
    equal "$(rows 3 solve table --column text)" "malformed malformed malformed ok"
    contains err "table:3: the field that should hold 81 cells has several" "table:4: 80 cells"
    echo "{\"text\": \"Do ${p[0]}\"}" | exits 1 gradoku solve
    contains err --column
}

test_json_by_columns() {
    reads "$three" --column puzzle "$files/pandas-default.json"
    sed 's/"puzzle"/"a"/; s/"solution"/"b"/' "$files/pandas-default.json" | reads "$three" --column a
    echo "{\"a\": [\"${p[0]}\", \"${p[1]}\"], \"b\": [\"${s[0]}\", \"${s[1]}\"]}" |
        reads "${p[0]}"$'\n'"${p[1]}" --column a
    echo "{\"puzzle\": {\"0\": null, \"5\": \"${p[0]}\"}, \"n\": {\"0\": 1, \"5\": 2}}" >in
    equal "$(rows 3 solve in)" "malformed ok"
    exits 1 gradoku verify "$files/pandas-default.json"
    contains err 'orient="records"'
    echo "{\"puzzle\": [\"${p[0]}\", \"${p[1]}\"], \"x\": [\"${s[1]}\", \"${s[0]}\"]}" |
        exits 1 gradoku verify --grid-column x
    contains err 'orient="records"'
}

test_solutions_are_skipped_in_json_of_any_size() {
    puzzles 14000 >wanted
    { printf '{"puzzle":{' && awk '{ printf "%s\"%d\":\"%s\"", (NR > 1 ? "," : ""), NR, $0 }' wanted &&
        printf '},"solutions":[' && repeated 14000 "\"${s[0]}\"," && echo '""]}'; } >in
    gradoku solve -q --format line in | cmp - wanted
}

test_json_as_python_writes_it() {
    local cells
    cells=$(sed 's/[1-9]/&_0, /g; s/\./NaN, /g; s/_/./g; s/, $//' <<<"${p[0]}")
    echo "{\"score\": NaN, \"low\": -Infinity, \"board\": [$cells]}" | reads "${p[0]}"
}

test_json_in_a_markdown_fence() {
    printf '%s\n' '```json' "{\"id\": 7, \"puzzle\": \"${p[0]}\"}" '```' >in
    equal "$(rows 5- solve --keep in)" 7
}

test_a_list_in_one_line() {
    echo "all = [('${p[0]}', '${s[0]}'), ('${p[1]}', '${s[0]}'), ('${p[2]}', '${s[2]}')]" >in
    reads "$three" in
    equal "$(faulted 3 in)" "correct wrong correct"
    puzzles 5000 >wanted
    sed "s/.*/'&'/" wanted | paste -sd' ' | sed 's/.*/[&]/' | gradoku solve -q --format line | cmp - wanted
}

test_a_column_for_each_cell() {
    local i
    { echo id r{1..9}c{1..9} level s{0..80} && for i in 0 1 2; do
        sed 's/./& /g; s/ $//' <<<"$i${p[i]}5${s[i]}"
    done; } | tr ' ' ';' | tr -d . >in
    reads "$three" in
    equal "$(rows 3 verify in)" "correct correct correct"
    equal "$(rows 5,6 solve --keep in)" "0,5 1,5 2,5"
    sed '2s/;7/;17/; 3s/;6//' in >bad
    equal "$(rows 3 solve bad)" "malformed malformed ok"
    contains err "bad:3: 80 cells"
}

test_rows_that_look_like_comments() {
    printf '%s\n' name,puzzle "// a,${p[0]}" "# a note, no more" "# b,${p[1]}" "%c,${p[2]}" | reads "$three"
    printf '%s\n' id,board "#1,${p[0]}" "#2,${p[1]}" "#3,${p[2]}" | reads "$three"
    printf '%s\n' puzzle,name "#${p[1]},off" "${p[0]},on" | reads "${p[0]}"
}

test_stray_quotes() {
    printf '%s\n' note,puzzle "\"a,${p[0]}" "b,${p[1]}" "c\",${p[2]}" | reads "$three"
    printf '%s\n' puzzle,note "${p[0]},\"a" lost,b "${p[2]},c\"" | exits 0 gradoku solve -q
    contains err "input:2: warning: a quoted field has swallowed 1 line"
}

test_a_key_that_comes_late_is_named() {
    equal "$(rows 5- solve --keep "$files/optional-keys.jsonl")" "1 2 3"
    equal "$(grep -c "optional-keys.jsonl:2: warning: .* 'level'" err) $(wc -l <err)" "1 1"
}

run_tests
