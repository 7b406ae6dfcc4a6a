#!/usr/bin/env bash
# --columns and --add, and the work that they spare.
source "$(dirname "$0")/../support/harness.sh"

# Puzzles of every grade and status, and a malformed record.
sample() {
    tail -qn +2 "$expected"/{statuses,first_nested_trial}.csv | cut -d, -f1
    awk -F, 'NR % 40 == 2 { print $1 }' "$expected/standard.csv"
    puzzles 1 | cut -c 2-
}

# pick NAME...: those columns of a CSV without quotes, in that sequence.
pick() {
    awk -F, -v names="$*" 'NR == 1 { count = split(names, name, " "); for (i = 1; i <= NF; i++) at[$i] = i }
        { for (i = 1; i <= count; i++) printf "%s%s", $at[name[i]], i < count ? "," : "\n" }'
}

test_chosen_columns_are_those_of_the_full_table() {
    sample >in.txt
    gradoku rate -q in.txt --solution --required --se --canonical --add minimal,stalled --source >all.csv
    equal "$(wc -l <all.csv)" $(($(wc -l <in.txt) + 1))
    local list
    for list in grade puzzle,grade,hardest left,stalled,puzzle canonical,clues se minimal,line \
        x_wing,rounds,naked_single required,status,variant solution,file; do
        # shellcheck disable=SC2086
        equal "$(gradoku rate -q in.txt --columns "$list")" "$(pick ${list//,/ } <all.csv | sed 's/^$/""/')"
    done
}

test_a_lone_empty_field_is_not_an_empty_line() {
    exits 0 gradoku rate -q --columns grade "$(printf '%081d' 0)"
    equal "$(cat out)" $'grade\n""'
}

test_tallies_stands_for_the_passes_of_the_order() {
    exits 0 gradoku rate --order naked_single,pointing --columns 'Grade, tallies,clues' "$(puzzles 1)"
    equal "$(head -n 1 out)" grade,naked_single,pointing,clues
}

test_added_columns_follow_the_other_options() {
    puzzles 1 | sed 's/$/,7/; 1i puzzle,id' >in.csv
    exits 0 gradoku rate --order singles --add stalled,minimal --keep --source --se --solution in.csv
    equal "$(head -n 1 out | cut -d, -f 11-)" solution,se,se_bound,stalled,minimal,file,line,id
}

test_kept_fields_may_be_named() {
    puzzles 1 | sed 's/$/,7,mine/; 1i puzzle,id,grade' >in.csv
    exits 0 gradoku rate -q --keep --columns id,in_grade,status in.csv
    equal "$(cat out)" $'id,in_grade,status\n7,mine,ok'
}

test_a_field_named_like_a_new_column_stays_the_users() {
    puzzles 2 | sed '1s/$/,yes/; 2s/$/,no/; 1i puzzle,minimal' >in.csv
    exits 0 gradoku rate -q --keep --where minimal=no in.csv
    equal "$(pick puzzle minimal <out)" "$(sed 2d in.csv)"
    exits 0 gradoku rate -q --keep --add minimal in.csv
    contains out ,minimal,in_minimal
}

test_filters_compute_columns_that_are_not_written() {
    sample >in.txt
    gradoku rate -q in.txt --add minimal,se --source >all.csv
    exits 0 gradoku rate -q in.txt --columns line --where 'minimal=1 and se>3 and line>9 and grade<master'
    (($(wc -l <out) > 1))
    equal "$(<out)" \
        "$(pick line minimal se grade <all.csv |
            awk -F, 'NR == 1 || $2 == 1 && $3 > 3 && $1 > 9 && $4 ~ /hard|expert|medium/ { print $1 }')"
}

test_the_other_commands_choose_among_their_own() {
    sample >in.txt
    equal "$(gradoku solve -q --count 5 --columns solutions,puzzle in.txt)" \
        "$(gradoku solve -q --count 5 in.txt | pick solutions puzzle)"
    gradoku generate -q -n 5 --seed 1 --add minimal -o set.csv
    equal "$(gradoku generate -q -n 5 --seed 1 --columns minimal,solution,grade)" "$(pick minimal solution grade <set.csv)"
    equal "$(gradoku verify -q --columns line,verdict set.csv | tail -n 1)" 6,correct
    exits 2 gradoku solve --columns grade in.txt
    exits 2 gradoku generate --columns line
}

test_the_summary_tells_only_what_was_computed() {
    sample >in.txt
    exits 0 gradoku rate --columns clues in.txt
    contains err '1 malformed'
    lacks err ' ok'
    exits 0 gradoku rate --columns status in.txt
    contains err ' ok'
    lacks err easy
    exits 1 gradoku rate --columns clues --strict in.txt
}

test_statistics_have_the_tables_of_the_columns() {
    sample >in.txt
    local list
    for list in grade hardest,puzzle status,minimal,clues rounds,x_wing,se,se_bound; do
        gradoku rate -q in.txt --columns "$list" -o rated.csv --summary summary.csv --report page.html
        equal "$(gradoku stats -q rated.csv)" "$(cat summary.csv)"
    done
    equal "$(cut -d, -f1 summary.csv | uniq | xargs)" 'table used rounds se'
    contains page.html '<h2>Rounds</h2>'
}

test_mistakes() {
    exits 2 gradoku rate --columns grade,nonsense
    contains err "no column 'nonsense'" minimal
    exits 2 gradoku rate --columns grade,grade
    contains err twice
    exits 2 gradoku rate --columns grade --add clues
    exits 2 gradoku rate --columns grade,
    exits 2 gradoku rate --diagonal --add se
    exits 2 gradoku rate --order singles --columns x_wing
    exits 0 gradoku rate --columns grade --solution "$(puzzles 1)"
    contains err '--columns leaves out solution'
}

test_columns_that_come_to_nothing_are_pointed_out() {
    puzzles 2 >in
    exits 0 gradoku rate -q in --format line --add effort
    contains err 'writes only the puzzles'
    exits 0 gradoku rate -q in --columns puzzle --summary summary.csv
    contains err 'the statistics are empty'
    exits 2 gradoku rate -q in --columns skyscraper
    contains err 'the order full has it'
    exits 0 gradoku rate -q in --where hardest=skyscraper
    contains err 'names skyscraper, which the order lacks'
    exits 2 gradoku rate -q in --effort
    contains err "no option '--effort', but a column"
}

test_columns_are_written_under_other_names() {
    puzzles 3 | sed '1i puzzle,id,a=b' | sed '2,$s/$/,7,x/' >bank.csv
    gradoku rate -q bank.csv --no-header --columns puzzle,solution >wanted
    exits 0 gradoku rate bank.csv --columns 'question=puzzle, answer = solution'
    equal "$(cat out)" "$(echo question,answer && cat wanted)"
    exits 0 gradoku rate bank.csv --keep --columns 'clues=rounds,n=clues,a=b,own=id' --where 'clues>=17' --format jsonl
    equal "$(jq -c '[keys_unsorted, .n >= 17, .own]' out | uniq)" '[["clues","n","a=b","own"],true,"7"]'
    exits 0 gradoku rate bank.csv --keep --order singles --add id=fingerprint,@x=puzzle
    equal "$(head -n 1 out | cut -d, -f11-)" "id,'@x,in_id,a=b"
    exits 2 gradoku rate bank.csv --add grade=hardest
    contains err "--add lists grade twice"
}

test_least_in_unit_is_that_of_the_emptiest_row_column_or_box() {
    gradoku generate -q -n 100 --clues 24-70 --seed 1 --no-header --columns puzzle,least_in_unit | awk -F, '{
        delete count
        for (cell = 0; cell < 81; cell++) {
            is_clue = substr($1, cell + 1, 1) != "."
            count[int(cell / 9)] += is_clue; count[9 + cell % 9] += is_clue
            count[18 + int(cell / 27) * 3 + int(cell % 9 / 3)] += is_clue
        }
        least = 9
        for (unit in count) if (count[unit] < least) least = count[unit]
        failed += least != $2
    } END { exit failed || NR != 100 }'
}

run_tests
