#!/usr/bin/env bash
# --keep and --source, and the selection of records in other forms than bare lines.
source "$(dirname "$0")/../support/harness.sh"

one=$(puzzles 1)

# keeps EXPECTED OPTION...: the columns that follow ours, for the file on standard input.
keeps() {
    cat >in
    exits 0 gradoku solve -q --keep in "${@:2}"
    equal "$(sed -E 's/^(puzzle|[1-9.]{81})?,[a-z]+,[a-z]+,(solution|[1-9]{81})?,?//' out)" "$1"
}

test_headers() {
    printf 'id,puzzle,Status,,in_1,id\n7,%s,new,a,b,c\n' "$one" |
        keeps $'id,in_Status,in_1,in_in_1,in_id\n7,new,a,b,c'
    printf 'My list\n\n"a ""b""";quiz;c,d\n1;%s;2\n' "$one" | keeps $'"a ""b""","c,d"\n1,2'
    printf 'puzzle,clues\n%s,23\n' "$one" | gradoku rate -q --keep | grep nested_trial,in_clues$ >out
}

test_the_first_record_fixes_the_number() {
    printf '%s\n' "a;$one;b" "c;$one" "d;$one;e;f" "g;;h" | keeps $'in_1,in_2\na,b\nc,\nd,e;f\ng,h'
    printf '%s\n' "0af3 $one  3.4" "$one" "7: \"$one\" hard # really, so" |
        keeps $'in_1,in_2\n0af3,3.4\n,\n7,"hard # really, so"'
    printf '%s\n' "$one" "$one 3.4" "$one 3.5" | keeps ""
    equal "$(cat err)" "gradoku: in:2: warning: --keep drops these fields, since the first record had none"
}

test_other_forms() {
    printf 'Grid 01\n%s\n' "$(fold -w 9 <<<"$one")" | keeps $'in_1\nGrid 01'
    printf '%s\n' '{"id": 1, "puzzle": "'"$one"'", "by": "J\u00f6 \"\ud834\udd1e\""}' \
        '{"by": null, "puzzle": "'"$one"'", "id": [2, 3]}' |
        keeps $'id,by\n1,"Jö ""𝄞"""\n"[2, 3]",'
    echo "<opensudoku><game data='$one' note='a &amp; &#98;'/></opensudoku>" | keeps $'note\na & b'
    printf 'note,puzzle\n"é\r\n""two""",%s\n' "$one" | iconv -f UTF-8 -t UTF-16 |
        keeps $'note\n"é\r\n""two"""'
}

test_formulas_stay_text() {
    printf '%s\n' "=head,puzzle" {=1+1,-2+3,@A1,' +A1',-1.5,+2e3,a=b}",$one" >table
    keeps "'=head"$'\n'"$(printf '%s\n' "'=1+1" "'-2+3" "'@A1" "' +A1" -1.5 +2e3 a=b)" <table
    local raw
    raw=$(cut -d, -f1 table)
    keeps "$raw" --keep-raw <table
}

test_control_characters_never_reach_a_terminal() {
    printf 'n\033[2Jote,puzzle\n\033]0;x\a\302\233é,%s\n' "$one" >in
    script --quiet --return --command "gradoku solve -q --keep-raw in" /dev/null >screen
    contains screen 'n\x1b[2Jote' '\x1b]0;x\x07\xc2\x9bé'
    lacks screen $'\e'
    exits 0 gradoku solve --keep in
    contains out $'\e]0;x\a'
}

test_different_headers_are_refused() {
    printf 'id,puzzle\n1,%s\n' "$one" >a.csv
    printf 'name,puzzle\nx,%s\n' "$one" >b.csv
    exits 0 gradoku solve --keep a.csv a.csv
    exits 0 gradoku solve a.csv b.csv
    exits 1 gradoku solve --keep a.csv b.csv
    contains err "b.csv: its header differs from that of a.csv"
}

test_where_on_kept_fields() {
    local one=....46..1.......3.......58.9..51...7.8.7.9.....2......17..589...3...47...4....... # Easy, with 23 clues.
    printf '%s\n' "Game No.,puzzle,label,clues" "9,$one,hard,23" "10,$one,Easy,24" "n/a,$one,odd," >table
    local condition wanted
    while IFS=: read -r condition wanted; do
        exits 0 gradoku rate --keep --no-header table --where "$condition"
        equal "$condition:$(cut -d, -f31 out | xargs)" "$condition:$wanted"
    done <<<'"Game No." > 9:10
label = odd:n/a
label != hard:10 n/a
label >= medium:9
label = grade:10
in_clues = clues:9
in_clues = "":n/a'
    exits 2 gradoku rate --keep table --where level=3
    contains err "Game No., label, in_clues"
}

# With --column, a wrong separator also gives a field with the puzzle somewhere in it.
test_separator_inside_a_field() {
    printf 'puzzle;file;line;score\n%s;a.csv;3;"1,5"\n' "$one" |
        keeps $'file,line,score\na.csv,3,"1,5"' --column=1
    printf 'puzzle;"score";"note"\nmalformed;"1,5";"a;b"\n%s;"2,5";c\n' "$one" |
        keeps $'score,note\n"1,5",a;b\n"2,5",c' --column=1
    printf 'p;score\nmalformed;1,5\n%s;2,5\n' "$one" | keeps $'score\n"1,5"\n"2,5"' --column=1
    printf 'Solve %s;"1,5"\n' "$one" | keeps $'in_1\n"1,5"' --column=1
    printf '%s,"a\tb"\n' "$one" | keeps $'in_1\na\tb' --column=1
    printf 'prompt,level\n%s|go,3\n' "$one" | keeps $'level\n3' --column=1
}

test_nul_in_a_kept_field_leaves_shards_readable() {
    printf 'puzzle,note\n%s,a\0b\nbad,c\0d\n%s,e\nbad,\0\n' "$one" "$one" >in
    exits 0 gradoku solve -q --keep --no-header in
    mv out wanted
    equal "$(wc -l <wanted) $(tr -cd '\0' <wanted | wc -c)" "4 3"
    for size in 1 2; do
        exits 0 gradoku split -q --keep --size $size -o shards$size in
        exits 0 gradoku solve -q --keep --no-header --column=1 shards$size/*.csv.gz
        cmp out wanted
    done
    printf 'puzzle,note\nbad,c\0d\n%s,e\n' "$one" >in
    exits 0 gradoku solve -q --keep --no-header in
    cmp out <(sed -n 2,3p wanted)
}

test_source_and_selection_count_records_not_lines() {
    puzzles 3000 >list
    sed -E 's/.{9}/&\r\n/g; s/^/Title\r\n/' list >'a,b.txt'
    exits 0 gradoku solve -j 3 --source --no-header --skip 1000 --limit 1500 a,b.txt
    cut -d, -f1 out | cmp - <(sed -n 1001,2500p list)
    cut -d, -f5- out | cmp - <(seq -f '"a,b.txt",%.0f' 11002 11 27491)
    sed 's/.*/"x\ny",&/' list | exits 0 gradoku solve -j 3 --source --no-header
    cut -d, -f5- out | cmp - <(seq -f '-,%.0f' 1 2 5999)
}

# Small files share blocks, and each record must still have its own file, line and fields.
test_many_small_files() {
    puzzles 1800 | awk '{ file = sprintf("f%03d", (NR - 1) / 3); line = (NR - 1) % 3 + 2
        if (line == 2) print "id,puzzle" >file
        puzzle = NR == 1000 ? "11" substr($0, 3) : NR == 1400 ? substr($0, 2) : $0
        print NR "," puzzle >file
        if (line == 4) close(file)
        print (NR == 1400 ? "" : puzzle) "," file "," line "," NR }' >wanted
    exits 0 gradoku solve -q -j 3 --source --keep --no-header f???
    cut -d, -f1,5- out | cmp - wanted
    equal "$(cut -d' ' -f2,4 err | xargs)" "f333:2: clues f466:3: cells,"
    exits 0 gradoku solve -q --source --keep --no-header --skip 500 --limit 401 f???
    cut -d, -f1,5- out | cmp - <(sed -n 501,901p wanted)
    echo nothing >f100
    exits 1 gradoku solve -q --source --keep --no-header f???
    cut -d, -f1,5- out | cmp - <(head -n 300 wanted)
    contains err "f100: this is text"
}

run_tests
