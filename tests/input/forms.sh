#!/usr/bin/env bash
# Each form of input, made from the project's puzzles: enough of them that records straddle blocks.
source "$(dirname "$0")/../support/harness.sh"

list=$(puzzles 1200)
one=${list:0:81}
two=${list:82:81}

# Standard input must hold exactly the puzzles in `list`, or those given, and draw no message.
reads_as() {
    cat >in
    exits 0 gradoku solve -q -j 3 --format line in
    equal "$(cat err)" ""
    equal "$(cat out)" "${1:-$list}"
}

# Runs awk's statements for each puzzle p, with its solution s. row(i, separator, blank) is one of
# its rows and cells(separator, blank) all of it; band(i, separator) has rules between boxes.
each() {
    [[ -f pairs ]] || gradoku solve -q --no-header <<<"$list" >pairs
    awk -F, -v q="'" '
        function join(text, separator, blank,    i, cell, all) {
            for (i = 1; i <= length(text); i++) {
                cell = substr(text, i, 1)
                all = all (i > 1 ? separator : "") (cell == "." ? blank : cell)
            }
            return all
        }
        function cells(separator, blank) { return join(p, separator, blank) }
        function row(i, separator, blank) { return join(substr(p, 9 * i + 1, 9), separator, blank) }
        function band(i, rule, blank,    r) {
            r = row(i, "", blank)
            return substr(r, 1, 3) rule substr(r, 4, 3) rule substr(r, 7, 3)
        }
        function nested(blank,    i, all) {
            for (i = 0; i < 9; i++) all = all (i ? ", " : "") "[" row(i, ", ", blank) "]"
            return "[" all "]"
        }
        { p = $1; s = $4; first = NR == 1 }
        '"{ $1 } END { ${2:-} }" pairs
}

test_blanks() {
    local blank
    for blank in 0 _ - '*' x X '?'; do
        echo "${list//./$blank}" | reads_as
    done
}

test_a_puzzle_anywhere_in_its_line() {
    each 'printf "%012x %s  %.1f\n", NR * 7919, p, NR / 10' | reads_as
    each 'print p "   ED=9.8/1.5/1.5  18C"' | reads_as
    each 'print p "#see also " cells("", "0")' | reads_as
    each 'print "Puzzle #" NR ": " p' | reads_as
    each 'print "  " q p q ","' | reads_as
    each 'print p ":1:" s' | reads_as
    each 'print s " " p' | reads_as
    each 'print "1234567890123456789012345 " p' | reads_as
    each 'print "“" p "”\302\240"' | reads_as
    each 'print "<puzzle id=\"" NR "\">" p "</puzzle>"' | reads_as
}

test_cells_spaced_out_in_one_line() {
    each 'print cells(",", "0")' | reads_as
    each 'print cells(";", "")' | reads_as
    each 'print cells("\t", ".") "\t"' | reads_as
    each 'print cells(" ", "0") "  easy"' | reads_as
    each 'for (i = 0; i < 9; i++) printf "%s%s", row(i, "", "."), i < 8 ? "/" : " 5\n"' | reads_as
    each 'if (first) print "id,board"; print NR ",\"" nested("0") "\""' | reads_as
}

test_tables() {
    each 'if (first) print "quizzes,solutions"; print cells("", "0") "," s' | reads_as
    each 'print NR "\t" s "\t" p "\t"' | reads_as
    each 'if (first) print "sep=;\nMy bank;;\n;;\nNr;Note;Feld"; print NR ";3,5;" p "\n;;"' | reads_as
    each 'if (first) print "\"id\",\"puzzle\""; print "\"" NR "\", \"" p "\" "' | reads_as
    each 'print "\"a, \"\"b\"\"\n" s "\nc\"," p' | reads_as
    each 'print NR "," p ",\"5 inch"' | reads_as
    each 'if (first) print "#,puzzle"; print "#" NR "," p "\n# 0," s' | reads_as
    each 'if (first) print "puzzle,grid"; print NR "," p' | reads_as
    each 'if (NR % 500 == 1) print "id,puzzle"; print NR ",=\"" cells("", "0") "\""' | reads_as
    each 'if (first) print "| id | puzzle |\n|----|--------|"; print "| " NR " | " p " |"' | reads_as
    each 'print first ? p ",hard" : NR % 2 ? p " 3.4" : "Section\n" NR "," p' | reads_as
    gradoku rate -q --order singles --solution <<<"$list" | reads_as
}

test_a_title_wider_than_the_table_is_no_header() {
    each 'if (first) print "A bank, spring 2024, by hand\nid,sudoku"; print NR "," p' | reads_as
}

test_two_possible_puzzles_need_column() {
    printf 'before,after\n%s,%s\n' "$one" "$two" >in.csv
    exits 1 gradoku solve in.csv
    contains err "in.csv:2: both 'before' and 'after'" --column
    equal "$(gradoku solve -q in.csv --format line --column after)" "$two"
    equal "$(gradoku solve -q in.csv --format line --column 1)" "$one"
    exits 1 gradoku solve in.csv --column later
    contains err "no column 'later'" "before, after"
    echo "$one  $two" >in.txt
    exits 1 gradoku solve in.txt
    contains err --column
    equal "$(gradoku solve -q in.txt --format line --column 2)" "$two"
    exits 1 gradoku solve in.txt --column 3
    echo "{\"a\": \"$one\", \"b\": \"$two\"}" >in.json
    exits 1 gradoku solve in.json
    contains err --column
    equal "$(gradoku solve -q in.json --format line --column b)" "$two"
}

test_plain_grids() {
    each 'for (i = 0; i < 9; i++) print row(i, "", ".")' | reads_as
    each 'printf "Grid %02d\n", NR; for (i = 0; i < 9; i++) print row(i, "", "0")' | reads_as
    each 'for (i = 0; i < 9; i++) print " " row(i, " ", "_"); print ""' | reads_as
    each 'for (i = 0; i < 9; i++) print band(i, "  ", ".") (i % 3 == 2 ? "\n" : "")' | reads_as
    each 'for (i = 0; i < 9; i++) print row(i, "", "-")' | reads_as
    each 'for (i = 0; i < 9; i++) print row(i, "", "*"); print "---------"' | reads_as
    each 'print "2024-01-15"; for (i = 0; i < 9; i++) print row(i, "", "."); print ""' | reads_as
    each 'for (i = 0; i < 9; i++) print (i ? " [" : "[[") row(i, " ", "0") "]"' | reads_as
    each 'if (NR % 2) print p; else for (i = 0; i < 9; i++) print row(i, "", ".")' | reads_as
}

# Each of the later puzzles has empty rows that could pass for rules, or for the space between grids.
test_empty_rows_are_told_from_space_by_the_grids_before() {
    list="$one
$two
..8...2.6........37.94...5...........7..96..4.6...5312..69.21.............3.8..6.
1.9....5...3....26...4..............697.28...8..79...37.5..613............125.8..
...4..39..2...58.1.............7...8.6.......4....952....7..2..6..3.4.5.5..86....
.........5...2439...8.3..57..6....4.24...78.....2.....9......6.....1....32.7.95..
4.7.2..............625.93.......3.6..3...7.9561.2............5.7.....41...879....
..........1.9..7.6.9...61....4........234.9..6...8.5....7..5...2....731.8........
.........32..971..8.6.........17.....3...8..1.7.62.5.....8...5.2.....93.....497..
.68.4...1..7..8..63...................598..6..8..16.7321..5..............4.2...89
.6817.................6.23......314.1.5.....99.....8....2..7...8....6..3....4.6.5"
    each 'for (i = 0; i < 9; i++) print row(i, "", "-")' | reads_as
    each 'for (i = 0; i < 9; i++) print row(i, ",", "")' | reads_as
    each 'for (i = 0; i < 9; i++) print row(i, ",", ""); print ",,,,,,,,"' | reads_as
    each 'for (i = 0; i < 9; i++) print row(i, "", "-") (i % 3 == 2 ? "\n---------" : "")' | reads_as
    each 'for (i = 0; i < 9; i++) print "- " row(i, " - ", "_")' | reads_as
}

# ruled TOP MIDDLE RULE BLANK
ruled() {
    each "print \"$1\"
        for (i = 0; i < 9; i++)
            print \"$3\" band(i, \"$3\", \"$4\") \"$3\" (i == 2 || i == 5 ? \"\n$2\" : \"\")
        print \"$1\"" | reads_as
}

test_ruled_grids() {
    ruled '*-----------*' '|---+---+---|' '|' .
    ruled '+---+---+---+' '+---+---+---+' '|' -
    ruled '' '---!---!---' '!' X
    ruled '*************' '*************' '*' 0
    ruled '.-----.-----.-----.' ':-----+-----+-----:' ' | ' .
    ruled '╔═══╤═══╤═══╗' '╟───┼───┼───╢' '│' .
}

# around HEADING BEFORE SEPARATOR BLANK AFTER: awk expressions, in which i is the row and l its letter.
around() {
    each "if ($1 != \"\") print $1
        for (i = 0; i < 9; i++) { l = substr(\"ABCDEFGHI\", i + 1, 1); print $2 row(i, $3, $4) $5 }" | reads_as
}

test_text_around_the_rows_of_a_grid() {
    list=$(puzzles 400)
    around '""' '(i ? " [" : "board = [[")' '", "' '"0"' '(i < 8 ? "]," : "]]")'
    around '""' '(i ? "{" : "int x[9][9] = {{")' '","' '"0"' '(i < 8 ? "}," : "}};")'
    around '""' '(i ? "[" : "np.array([[")' '" "' '"0"' '(i < 8 ? "]" : "]], dtype=int8)")'
    around '""' '(i ? "" : "[code]")' '""' '"."' '(i < 8 ? "" : "[/code]")'
    around '""' '(i ? "" : "Puzzle " NR ": ")' '" "' '"_"' '""'
    around '""' '(i ? "  [" : first ? "boards = [[[" : " [[")' '", "' '"0"' '"],"'
    around '""' '(i ? "" : "Puzzle #" NR ": ")' '""' '"."' '""'
    around '""' '(i ? "[" : "problem(" NR ", [[")' '","' '"_"' '"],"'
    around '""' '"> "' '""' '"0"' '"<br>"'
    around '"<table>"' '"<tr><td>"' '"</td><td class=c1>"' '""' '"</td></tr>"'
    around '"\\hline"' '""' '" & "' '""' '" \\\\ \\hline"'
    around '""' '""' '" "' '"."' '(i == 4 ? "  <- see r5c2" : i == 8 ? "\n" : "")'
}

test_labelled_rows() {
    list=$(puzzles 400)
    around '"  1 2 3 4 5 6 7 8 9"' 'l " "' '" "' '"."' '""'
    around '"  1 2 3 4 5 6 7 8 9"' '(i + 1) " "' '" "' '"0"' '""'
    around '""' '"Row " (i + 1) ": "' '" "' '"0"' '""'
    around '""' '"r" (i + 1) " "' '""' '"."' '""'
    around '""' '(i + 1) ". "' '""' '"."' '""'
    around '""' '(9 - i) " | "' '" "' '"."' '" | " (9 - i)'
    around '""' '""' '" "' '"."' '"  (" (i + 1) ")"'
    around '""' '"grid[" i "] = ["' '", "' '"0"' '"]"'
    around '",0,1,2,3,4,5,6,7,8"' 'i ","' '","' '"0"' '""'
    around '",0,1,2,3,4,5,6,7,8"' 'i ","' '","' '""' '""'
    around '"Day " NR' 'l "\t"' '"\t"' '""' '""'
    around '"\n| |1|2|3|4|5|6|7|8|9|\n|---|---|"' '"| **" l "** | "' '" | "' '" "' '" |"'
    around '"Day " NR' '"| "' '" | "' '" "' '" |"'
}

test_a_title_with_nine_digits_is_no_row() {
    list=$(puzzles 400)
    around '"Seed " (100000000 + NR)' '""' '""' '"0"' '""'
    around '"Seed " (100000000 + NR) "\nId 987654321"' '""' '""' '"0"' '""'
    around '"Daily 2024-01-15"' 'l " "' '" "' '"0"' '""'
    around '"Day " NR ",,,,,,,,,"' '""' '","' '""' '","'
}

test_spreadsheet_grids() {
    each 'for (i = 0; i < 9; i++) print row(i, ",", "")' | reads_as
    each 'for (i = 0; i < 9; i++) print row(i, ";", "0"); print ";;;;;;;;"' | reads_as
    each 'for (i = 0; i < 9; i++) print row(i, "\t", ""); print ""' | reads_as
    each 'for (i = 0; i < 9; i++) print "\"" row(i, "\",\"", "") "\""' | reads_as
    each 'for (i = 0; i < 9; i++) { r = row(i, ",", ""); gsub(/[1-9]/, "&.0", r); print r }' | reads_as
    each 'print "Day " NR ",,,,,,,,"; for (i = 0; i < 9; i++) print row(i, ",", "")' | reads_as
    each 'for (i = 0; i < 9; i++) print row(i, ",", ""); print ",,,,,,,,"' | reads_as
    each 'if (first) { print "0,1,2,3,4,5,6,7,8"; for (i = 0; i < 9; i++) print row(i, ",", "0") }' |
        reads_as "$one"
}

test_files_of_other_programs() {
    local grid
    grid=$(fold -w 9 <<<"$one")
    printf '#A Somebody\n#D 123456789\n[Puzzle]\n%s\n[State]\n%s\n' "$grid" "${grid/./5}" |
        reads_as "$one"
    printf '%s\n\nI001\nI171\nE450023\nE20008\n' "$grid" | reads_as "$one"
    each 'if (first) print "<?xml version=\"1.0\"?>\n<opensudoku>\n<name>a &lt; b</name>"
        if (first) print "<!-- <game data=\"" s "\"/> -->"
        print "<game note=\">\"\n  data=" q cells("", "0") q " />"' 'print "</opensudoku>"' | reads_as
}

test_json() {
    each 'print "{\"id\": " NR ", \"solution\": \"" s "\", \"board\": \"" p "\"}"' | reads_as
    each 'print nested("0")' | reads_as
    each 'print "[" cells(",", "0") "]"' | reads_as
    each 'print "[\"" p "\", \"" s "\"]"' | reads_as
    each 'printf "%s\n  \"%s\"", first ? "[" : ",", p' 'print "\n]"' | reads_as
    each 'printf "%s[%d,\"%s\"]", first ? "[" : ",", NR, p' 'print "]"' | reads_as
    each 'printf "%s{\"value\":%s,\n\"tags\":[\"}\"]}", first ? "{\"a\":{\"grids\":[" : ",",
        nested("null")' 'print "],\"by\":[{\"name\":\"x\"}]}}"' | reads_as
    each 'all = all (first ? "" : ",") "\"" p "\""; full = full (first ? "" : ",") "\"" s "\""' \
        'print "{\"puzzles\": [" all "], \"solutions\": [" full "]}"' | reads_as
    each 'printf "{\"puzzle\": {\"rows\": ["
        for (i = 0; i < 9; i++) printf "%s\"%s\"", i ? "," : "", row(i, "", ".")
        print "]}, \"solution\": \"" s "\"}"' | reads_as
    each 'print "{" q "puzzle" q ": " q p q "}"' | reads_as
}

test_a_json_document_may_be_one_long_line() {
    puzzles 30000 >wanted
    sed 's/.*/{"puzzle":"&"}/' wanted | paste -sd, | sed 's/.*/{"all":[&]}/' >in.json
    gradoku solve -q -j 2 --format line in.json | cmp - wanted
}

test_line_ends_and_encodings() {
    each 'if (first) print "né,puzzle"; print "𝄞," p' >table
    each 'for (i = 0; i < 9; i++) print row(i, " ", ".")' >grids
    echo "$list" >lines
    local file
    for file in lines table grids; do
        sed 's/$/\r/' $file | reads_as
        tr '\n' '\r' <$file | reads_as
        head -c -1 $file | reads_as
        { printf '\357\273\277' && cat $file; } | reads_as
        iconv -f UTF-8 -t UTF-16 $file | reads_as
        sed 's/$/\r/' $file | iconv -f UTF-8 -t UTF-16BE | gzip -1 | reads_as
    done
}

test_comments_and_empty_lines() {
    each 'print "# " s "\n\n% " p "\n  // " p "\n \t\n" p' | reads_as
    exits 0 gradoku solve in
    contains err "Skipped 3,600 lines"
}

test_other_compressions() {
    local pack
    for pack in "xz -0" zstd bzip2; do
        { head -n 100 <<<"$list" | $pack && tail -n +101 <<<"$list" | $pack; } | reads_as
        head -c -9 in >short
        exits 1 gradoku solve short
        contains err "short: it cannot be unpacked"
    done
}

test_archives() {
    mkdir set
    head -n 1000 <<<"$list" >set/a.txt
    tail -n +1001 <<<"$list" | sed 's/^/7,/' | gzip >set/b.csv.gz
    echo "Some puzzles" >set/README
    head -c 100 /dev/zero >set/._a.txt
    tar -cz --sort=name set | reads_as
    zip -q - set set/README set/._a.txt set/a.txt set/b.csv.gz | reads_as
    gradoku solve -q --source <in | tail -n 1 | grep -q -- '-/set/b.csv.gz,200$'
    head -c 20000 in >short
    exits 1 gradoku solve short
    zip -q -0 stored.zip set/a.txt
    sed -i "s/$two/$one/" stored.zip
    exits 1 gradoku solve stored.zip
    contains err "stored.zip/set/a.txt" CRC
}

test_other_peoples_files() {
    local folder=${GRADOKU_CORPORA:-$root/../shared/corpora}/../inputs file count
    [[ -d $folder ]] || skip "there is no $folder"
    while read -r file count; do
        exits 0 gradoku solve --no-header "$folder/$file"
        equal "$file $(grep -cE '^[1-9]*\..*,(ok|multiple),' out)" "$file $count"
        equal "$(wc -l <out)" "$count"
    done <<<"p096_sudoku.txt 50
        easy.opensudoku 100
        fast-solve.sdk 1
        top12.ss 1
        grid-emptycells.csv 1
        kaggle-1m.csv 4
        kaggle-3m-2rows.csv 2
        sudoku-extreme-1row.csv 1
        qqwing-readable.txt 3
        qqwing-stats-noheader.csv 100
        sudoku-exchange.txt 20
        sudocue.sdm 20
        trailing-ratings.txt 20
        ss-clipboard1.txt 1"
    contains err "pencil marks"
    exits 0 gradoku solve "$folder/sukaku-729.txt"
    contains err "pencil marks" "3 malformed"
}

run_tests
