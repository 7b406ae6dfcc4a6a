#!/usr/bin/env bash
# rate, solve and passes: their options, their messages and their exit statuses.
source "$(dirname "$0")/../support/harness.sh"

one=$(puzzles 1)
full=129467853387295416654318927293184765568972341471536289945623178832751694716849532
empty=${full//?/.}
clash=11${empty:2}
stalling=.....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........

# The puzzles of one of the expected files.
puzzles_of() {
    tail -n +2 "$expected/$1" | cut -d, -f1
}

test_bad_puzzles_are_rows() {
    printf '%s\n' "$one" "$empty" "${one:1}" "$clash" "$stalling" "$one" >in.txt
    exits 0 gradoku rate in.txt --order singles --solution --no-header
    equal "$(sed -n 2,5p out)" "$empty,classic,multiple,0,,,,,,,
,classic,malformed,,,,,,,,
$clash,classic,conflict,2,,,,,,,
$stalling,classic,unsolvable,17,,,,,,,"
    equal "$(sed -n 1p out)" "$(gradoku rate -q "$one" --order singles --solution --no-header)"
    equal "$(sed -n 6p out)" "$(sed -n 1p out)"
    contains err "in.txt:3: 80 cells" "in.txt:4: the clues at r1c1 and r1c2" \
        "6 puzzles" "2 ok, 1 multiple, 1 unsolvable, 1 conflict, 1 malformed"
}

test_strict_fails_after_finishing() {
    exits 0 gradoku rate --strict "$one"
    exits 1 gradoku rate --strict "$empty" "$one" -o rated.csv --where status=ok
    contains err "1 record is not ok"
    contains rated.csv "$one"
}

test_only_twenty_messages_are_shown() {
    repeated 5000 "$clash" >in.txt
    exits 0 gradoku solve -q -j 3 in.txt
    equal "$(head -n 20 err | cut -d: -f3 | xargs)" "$(seq 20 | xargs)"
    equal "$(tail -n +21 err)" "gradoku: 4,980 more messages not shown"
}

test_solve() {
    local rectangle=1294678533872954166543189272931847655689723414715362899456231788327516947168495..
    exits 0 gradoku solve "$rectangle" "$empty" "$clash" "$stalling" --count 7
    equal "$(cat out)" "puzzle,variant,status,solution,solutions
$rectangle,classic,ok,$full,1
$empty,classic,multiple,,7
$clash,classic,conflict,,0
$stalling,classic,unsolvable,,0"
    exits 0 gradoku solve "$empty"
    equal "$(cat out)" "puzzle,variant,status,solution"$'\n'"$empty,classic,multiple,"
}

test_solve_and_rate_agree() {
    puzzles_of diagonal_statuses.csv >in.txt
    exits 0 gradoku solve -q --diagonal in.txt
    equal "$(cut -d, -f1-3 out)" "$(cut -d, -f1-3 "$expected/diagonal_statuses.csv")"
    equal "$(<out)" \
        "$(gradoku rate -q --diagonal --up-to hidden_single --solution in.txt 2>err | cut -d, -f1-3,10)"
}

test_inputs_are_read_in_turn() {
    puzzles 4 >all.txt
    sed -n 1p all.txt >first.txt
    sed -n 4p all.txt >-last.txt
    sed -n 2p all.txt | exits 0 gradoku rate --format line first.txt - "$(sed -n 3p all.txt | tr . -)" \
        -- -last.txt
    cmp out all.txt
}

test_skip_and_limit_span_files_and_blocks() {
    puzzles 9000 >in.txt
    exits 0 gradoku solve in.txt in.txt --skip 8000 --limit 5000 --format line
    cat in.txt in.txt | sed -n 8001,13000p | cmp - out
    exits 0 gradoku solve in.txt --skip 9000
    equal "$(cat out)" puzzle,variant,status,solution
}

test_orders() {
    puzzles_of twins.csv >in.txt
    printf '# Twins\nnaked-single, hidden_single\r\nnaked_pair\n' >order.txt
    gradoku rate -q in.txt --order @order.txt | cmp - "$expected/twins.csv"
    gradoku rate -q in.txt --up-to hidden-single --order twins | cut -d, -f4- >cut.csv
    gradoku rate -q in.txt --order singles | cut -d, -f4- | cmp - cut.csv
    exits 0 gradoku rate -q "$one" --order x_wing,hidden_single
    contains err "warning" "x_wing before the easier hidden_single"
    exits 0 gradoku rate -q "$one" --order twins
    equal "$(cat err)" ""
}

test_summary_file_counts_the_rows_written() {
    { puzzles_of statuses.csv && puzzles 3000; } >in.txt
    exits 0 gradoku rate -j 3 in.txt --order basics --summary stats.csv --where 'clues!=24'
    awk -F, '
        function count(key) { puzzles[key]++; rounds[key] += $7 }
        NR == 1 { split($0, names); next }
        { all++; count("status," $3) }
        $3 == "ok" {
            ok++; count("grade," $5); count("hardest," $6); count("clues," $4); count("rounds," $7)
            for (i = 9; i <= NF; i++) if ($i > 0) count("used," names[i])
        }
        END {
            for (key in puzzles) {
                of_all = key ~ /^status/
                mean = of_all && key != "status,ok" ? "" : sprintf("%.3f", rounds[key] / puzzles[key])
                printf "%s,%d,%.6f,%s\n", key, puzzles[key], puzzles[key] / (of_all ? all : ok), mean
            }
        }' out | sort >wanted
    tail -n +2 stats.csv | sort | cmp - wanted
    equal "$(cut -d, -f1 stats.csv | uniq | xargs)" "table status grade hardest used clues rounds"
    equal "$(grep ^grade stats.csv | cut -d, -f2 | xargs)" "easy medium hard beyond"
    grep ^rounds stats.csv | sort -c -t, -k2,2n
}

test_diagonal_is_suggested() {
    puzzles_of diagonal.csv >diagonal.txt
    exits 0 gradoku solve diagonal.txt
    contains err "Try --diagonal"
    exits 0 gradoku solve "$empty" "$one"
    lacks err diagonal
}

test_passes() {
    exits 0 gradoku passes
    equal "$(awk 'NR > 1 && NR < 24 { print $1 }' out | paste -sd,)" \
        "$(head -n 1 "$expected/standard.csv" | cut -d, -f9-)"
    grep -q '^x_wing  *expert' out
    grep -q '^twins  *naked_single,hidden_single,naked_pair$' out
}

test_help_and_version() {
    exits 0 gradoku --help
    contains out "  rate " "  solve " "  passes "
    exits 0 gradoku rate --help
    contains out "--summary FILE" "-j, --threads N"
    lacks out --count
    equal "$(awk 'length > 80' out)" ""
    exits 0 gradoku --version
    grep -qE '^gradoku [0-9]+\.[0-9]+\.[0-9]+' out
}

# wrong TEXT ARGUMENT...: a wrong command line, whose message has the text.
wrong() {
    exits 2 gradoku "${@:2}"
    contains err "$1"
    equal "$(cat out)" ""
}

test_wrong_command_lines() {
    wrong "--help"
    wrong "rate, solve" grade
    wrong "--order, --up-to" rate --oder basics
    wrong "no option '-z'" rate -z
    wrong "--order needs a value" rate --order
    wrong "--diagonal takes no value" rate --diagonal=yes
    wrong "'xwing'; the orders are standard, basics" rate --order hidden_single,xwing
    wrong "x-wing twice" rate --order x_wing,x-wing
    wrong "hidden_single, naked_single" rate --up-to guessing
    wrong "the order has no aic" rate --order basics --up-to aic
    wrong "auto, portable, avx2, avx512, gfni" rate --isa neon
    wrong "from 1 to" rate -j 0
    wrong "not '-1'" rate --limit -1
    wrong "not '99999999999999999999'" solve --count 99999999999999999999
    wrong "csv, jsonl, line" solve --format grid
    wrong "no option '--se'" solve --se
    wrong "x_wing" rate --order basics,-x_wing
    wrong "required cannot be 'xwing'" rate --required --where 'required has xwing'
    wrong "grade cannot be 'hrad'" rate --where 'grade has hrad'
    wrong "only options" passes in.txt
}

test_inputs_that_cannot_be_read() {
    exits 1 gradoku rate missing.txt
    contains err "missing.txt: No such file"
    exits 1 gradoku rate "$(puzzles 1)0"
    contains err "a puzzle has 81 cells, not 82"
    equal "$(cat out)" ""
    exits 1 gradoku rate .
    contains err "directory"
    exits 1 gradoku rate
    contains err "standard input" "no puzzle"
    exits 1 gradoku rate $'red\e[31m.txt'
    contains err 'red\x1b[31m.txt'
}

test_an_ambiguous_start_of_an_option_is_told_as_that() {
    exits 2 gradoku rate --col=quiz
    contains err "--col could be --columns or --column"
    exits 0 gradoku rate --sol "$(puzzles 1)"
    contains out ,solution
}

run_tests
