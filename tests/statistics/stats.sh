#!/usr/bin/env bash
# `stats`, against `rate --summary` and against awk.
source "$(dirname "$0")/../support/harness.sh"

# Writes in.txt with every status, and its rated.csv and summary.csv.
rate_mixture() {
    { puzzles 150 && tail -n +2 "$expected/statuses.csv" | cut -d, -f1; } | sed '9s/.$//' >in.txt
    gradoku rate -q in.txt --up-to aic -o rated.csv --summary summary.csv "$@" 2>/dev/null
}

# refused FILE TEXT...
refused() {
    exits 1 gradoku stats "$1" -o result.csv
    contains err "${@:2}"
    [[ ! -e result.csv ]]
}

test_shards_sum_to_the_whole() {
    rate_mixture --required
    local options=(-q in.txt --up-to aic --required)
    {
        gradoku rate "${options[@]}" --limit 70 -o a.csv
        gradoku rate "${options[@]}" --skip 70 --limit 0 -o none.csv
        gradoku rate "${options[@]}" --skip 70 --limit 99 --solution --source -o b.csv.gz
        gradoku rate "${options[@]}" --skip 169 -o c.csv
    } 2>/dev/null
    contains summary.csv status,malformed status,multiple required,aic used,x_wing
    gradoku stats -q a.csv none.csv b.csv.gz c.csv | cmp - summary.csv
    gradoku stats -q -j 1 c.csv - a.csv <b.csv.gz | cmp - summary.csv
    gzip -dc b.csv.gz | cat a.csv - c.csv | gradoku stats -q | cmp - summary.csv
    tar czf all.tar.gz a.csv c.csv
    if gradoku rate -q all.tar.gz --order singles >/dev/null 2>&1; then # The build reads archives.
        gradoku stats -q all.tar.gz b.csv.gz | cmp - summary.csv
    fi
}

test_tables_count_the_rows() {
    rate_mixture --required
    awk -F, -v OFS=, 'function add(key) { n[key]++; rounds[key] += $7 }
        NR == 1 { split($0, name) }
        $3 == "ok" {
            ok++; add("grade," $5); add("hardest," $6); add("clues," $4); add("rounds," $7)
            for (i = 9; i < NF; i++) if ($i) add("used," name[i])
            for (i = split($NF, passes, " "); i; i--) add("required," passes[i])
        }
        END { for (key in n) printf "%s,%d,%.6f,%.3f\n", key, n[key], n[key] / ok, rounds[key] / n[key] }
    ' rated.csv | sort >counted
    gradoku stats -q rated.csv --no-header >tables
    equal "$(grep -v ^status, tables | sort)" "$(<counted)"
    equal "$(cut -d, -f1 tables | uniq | xargs)" 'status grade hardest used clues rounds required'
}

test_files_as_spreadsheets_save_them() {
    rate_mixture --required
    sed 's/$/\r/' rated.csv >crlf
    tr '\n' '\r' <rated.csv >cr
    { printf '\xef\xbb\xbf' && cat crlf; } >bom
    iconv -t UTF-16 <(tr , '\t' <crlf) >utf16
    sed 's/[^,]*/"&"/g' rated.csv >quoted
    { printf 'sep=;\nMy ratings;;\n\n' && tr , ';' <rated.csv && printf ';;;\n\n'; } >titled
    sed 's/,*$//' rated.csv | head -c -1 >ragged
    sed 's/,/ , /g; 1s/.*/\U&/' rated.csv >padded
    awk -F, -v OFS=, '{ for (i = 4; i <= NF; i++) if ($i ~ /^[0-9]+$/) $i = $i ".0"; print NR, $0 }' \
        rated.csv >indexed
    cut -d, -f2- indexed | tr , ';' | sed 's/\.0/,0/g' >decimal_commas
    cut -d, -f2- rated.csv >no_puzzles
    sed '1s/_/ /g; 1s/\b./\U&/g' rated.csv >words
    for file in crlf cr bom utf16 quoted titled ragged padded indexed decimal_commas no_puzzles words; do
        gradoku stats -q $file | cmp - summary.csv || fail "with $file"
    done
}

test_rows_that_straddle_reads() {
    puzzles 3000 | awk 'BEGIN { print "puzzle,note" } { print $0 ",\"two\r\nlines, " NR "\"" }' |
        gradoku rate -q --order singles --keep --summary summary.csv | sed 's/"$/"\r/' >rated.csv
    gradoku stats -q rated.csv | cmp - summary.csv
    echo nonsense >>rated.csv
    refused rated.csv rated.csv:6002:
}

test_unlike_files_are_refused() {
    puzzles 20 >in.txt
    gradoku rate -q in.txt --order singles -o singles.csv
    gradoku rate -q in.txt --order hidden_single,naked_single -o swapped.csv
    gradoku rate -q "$expected/diagonal_twins.csv" --order singles --diagonal -o diagonal.csv
    exits 1 gradoku stats singles.csv swapped.csv
    contains err 'swapped.csv:1: different orders' 'singles.csv has singles'
    exits 1 gradoku stats singles.csv diagonal.csv
    contains err 'diagonal.csv:2: different variants' 'singles.csv has classic'
    [[ ! -s out ]]

    tail -n +2 singles.csv | cat - singles.csv >headless.csv
    gradoku solve -q in.txt -o solved.csv
    cut -d, -f1-8 singles.csv >no_tallies.csv
    refused headless.csv 'headless.csv: there is no header'
    refused in.txt 'no header'
    refused /dev/null 'no header'
    refused absent.csv 'absent.csv: No such file'

    gradoku stats -q singles.csv >all.csv
    equal "$(gradoku stats -q solved.csv | cut -d, -f1-4)" "$(grep -E '^(table|status),' all.csv | cut -d, -f1-4)"
    equal "$(gradoku stats -q no_tallies.csv)" "$(grep -v ^used, all.csv)"
}

test_damage_is_named() {
    puzzles 20 | gradoku rate -q -o rated.csv
    damaged() {
        awk -F, -v OFS=, "NR == 5 { $1 } 1" rated.csv >bad.csv
        refused bad.csv "bad.csv:5: $2"
    }
    # shellcheck disable=SC2016
    {
        damaged '$5 = "tricky"' "grade cannot be 'tricky'"
        damaged '$7 = 730' "rounds cannot be '730'"
        damaged '$7 = "99999999999999999999"' 'rounds cannot be'
        damaged '$4 = 24.5' "clues cannot be '24.5'"
        damaged '$9 += 1' 'the tallies add up to'
        damaged 'NF = 10' 'pointing is missing'
        damaged '$31 = "x"' 'the row has 31 fields'
    }
    printf '%s\n' grade,hardest,required easy,naked_single, odd,pointing,claiming >bad.csv
    refused bad.csv "bad.csv:3: grade cannot be 'odd'"
    printf '%s\n' effort 289.000 '"2,000"' >bad.csv
    refused bad.csv "bad.csv:3: effort cannot be '2,000'"
    gzip <rated.csv | head -c -9 >cut.csv.gz
    refused cut.csv.gz cut.csv.gz
}

# These files are never written again, so they stand for those that users have stored.
test_stored_files_stay_readable() {
    local file options
    while IFS=$'\t' read -r file options; do
        # shellcheck disable=SC2086
        gradoku rate -q $options "$expected/$file" -o /dev/null --summary summary.csv 2>err
        gradoku stats -q "$expected/$file" | tee -a all.csv | cmp - summary.csv
    done < <(grep -E '^(diagonal_statuses|five_pass|standard|statuses)\.csv' "$expected/cases.tsv")
    equal "$(grep -c ^table, all.csv)" 4
    contains all.csv status,ok, status,conflict,
}

test_kept_fields_are_not_taken_for_ours() {
    puzzles 50 | gradoku rate -q --required --order basics |
        gradoku rate -q --order singles --keep -o rated.csv --summary summary.csv
    contains rated.csv ,in_pointing, ,in_required
    gradoku stats -q rated.csv | cmp - summary.csv
    local names
    for names in required,x x_wing,x 'x wing,x' x,se_bound; do
        printf '%s\n' "$names,puzzle" "1,exact,$(puzzles 1)" |
            gradoku rate -q --order basics --keep -o rated.csv --summary summary.csv
        gradoku stats -q rated.csv | cmp - summary.csv
    done
}

test_by_says_when_a_kept_column_has_the_name_too() {
    printf '%s\n' Grade,puzzle "Tough,$(puzzles 1)" | gradoku rate -q --keep -o rated.csv
    exits 0 gradoku stats rated.csv --by Grade
    contains err "the kept one is in_Grade"
}

test_a_table_that_only_some_files_have_is_left_out() {
    puzzles 40 >in.txt
    gradoku rate -q in.txt --order basics --required -o with.csv
    gradoku rate -q in.txt --order basics -o without.csv
    exits 0 gradoku stats -q with.csv without.csv
    contains err 'only some files have the column required'
    gradoku stats -q without.csv without.csv | cmp - out
}

test_se_is_summed_as_rate_sums_it() {
    puzzles 60 | gradoku rate -q --se --required --canonical -o rated.csv --summary summary.csv
    grep -q ^se, summary.csv
    gradoku stats -q rated.csv --report page.html | cmp - summary.csv
    contains page.html '<h2>Sudoku Explainer ratings'
}

test_lower_bounds_of_se_stand_apart() {
    puzzles 5 | gradoku rate -q --order singles | paste -d, - <(
        printf '%s\n' se,se_bound 9.5,at_least 10.0,exact 9.5,exact 2.0E+00,exact '"9,5",at_least'
    ) | gradoku stats -q >out
    equal "$(grep ^se, out | cut -d, -f2,3 | xargs)" '2.0,1 9.5,1 10.0,1 9.5+,2'
}

test_by_gives_the_tables_of_each_label() {
    puzzles 120 | awk 'BEGIN { split("10|9|\"a, \"\"b\"\"\"|=1+1|", label, "|"); print "puzzle,Level" }
        { print $0 "," label[NR % 5 + 1] }' >bank.csv
    gradoku rate -q bank.csv --order basics --keep-raw -o rated.csv
    exits 0 gradoku stats rated.csv --by level
    equal "$(head -n 1 out)" table,key,puzzles,share,mean_rounds,by
    equal "$(tail -n +2 out | cut -d, -f6- | uniq)" $'9\n10\n\n\'=1+1\n"a, ""b"""'
    gradoku rate -q bank.csv --order basics --keep --where Level=9 -o nines.csv --summary summary.csv
    equal "$(sed -n 's/,9$//p' out)" "$(tail -n +2 summary.csv)"
    sed 's/"a, /"a,\xc2\xa0/; s/,9$/, 9\xc2\xa0/' rated.csv | gradoku stats -q --by level | cmp - out
    exits 1 gradoku stats rated.csv --by absent
    contains err "no column 'absent'" Level
    puzzles 1001 | gradoku rate -q --order singles -o many.csv
    exits 1 gradoku stats many.csv --by puzzle
    contains err 'more than 1000 different values'
}

test_memory_does_not_grow_with_the_input() {
    puzzles 5000 | gradoku rate -q --order singles -o rated.csv
    peak() {
        for ((i = 0; i < $1; i++)); do cat rated.csv; done |
            ASAN_OPTIONS=quarantine_size_mb=0 env time -f %M gradoku stats -q -o sum.csv 2>&1
    }
    (($(peak 60) < $(peak 4) + 4096))
    contains sum.csv status,ok,20000,
}

test_our_later_columns_are_counted_after_any_tallies() {
    local options
    puzzles 200 >in
    for options in '--order hidden_single,naked_single,pointing,unique_rectangle --add effort' \
        '--columns variant,status,clues,grade,hardest,rounds,left,tallies,effort,depth'; do
        # shellcheck disable=SC2086
        gradoku rate -q in $options --summary summary.csv -o rated.csv
        contains summary.csv effort,
        gradoku stats -q rated.csv | cmp - summary.csv
    done
}

test_a_column_is_counted_by_its_name_wherever_it_stands() {
    puzzles 40 | gradoku rate -q --add effort,depth,braid -o rated.csv --summary summary.csv
    contains summary.csv effort, depth, braid,
    awk -F, -v OFS=, '{ $30 = $30 "," (NR > 1 ? "ok" : "note") } 1' rated.csv >noted.csv
    awk -F, '{ for (i = NF; i > 30; i--) printf "%s,", $i; NF = 30; print }' OFS=, rated.csv >moved.csv
    for file in noted.csv moved.csv; do
        exits 0 gradoku stats -q $file
        cmp out summary.csv
        equal "$(<err)" ''
    done
    awk -F, -v OFS=, 'NR == 2 { $31 = 99999 } 1' rated.csv | gradoku stats -q >out
    contains out effort,80000,1,
    equal "$(grep -v ^effort, out)" "$(grep -v ^effort, summary.csv)"
}

test_some_of_the_tallies_need_not_add_up() {
    puzzles 40 | gradoku rate -q -o rated.csv --summary summary.csv \
        --columns puzzle,variant,status,clues,grade,hardest,rounds,left,pointing,x_wing
    gradoku stats -q rated.csv | cmp - summary.csv
}

test_a_column_that_is_left_out_is_named() {
    puzzles 200 | gradoku rate -q --add depth,effort -o rated.csv --summary summary.csv
    local line
    for line in 2 150; do
        sed "${line}s/[0-9]*$/abc/" rated.csv >edited.csv
        exits 0 gradoku stats -q rated.csv edited.csv rated.csv edited.csv
        equal "$(<err)" "gradoku: warning: edited.csv:$line: effort cannot be 'abc', so its table is left out"
        equal "$(cut -d, -f1,2,4- out)" "$(grep -v ^effort, summary.csv | cut -d, -f1,2,4-)"
    done
    sed '1s/$/,Grade/; 2,$s/$/,easy/' rated.csv | exits 0 gradoku stats -q
    cmp out summary.csv
    contains err 'grade is there twice'
}

test_without_status_the_shares_are_true_or_absent() {
    { puzzles 40 && puzzles 3 | tr 1-4 . && puzzles 1 | cut -c2-; } >in.txt
    local list
    for list in grade,clues solution,clues left,required; do
        exits 0 gradoku rate in.txt --order basics --columns $list -o rated.csv --summary summary.csv
        exits 0 gradoku stats rated.csv --report page.html
        cmp out summary.csv
        contains err '44 puzzles' ': 40 ok.'
        lacks page.html malformed
    done
    for list in clues,puzzle puzzle,required; do
        exits 0 gradoku rate in.txt --order basics --columns $list -o rated.csv --summary summary.csv
        exits 0 gradoku stats -q rated.csv
        contains err 'shares need the column status'
        equal "$(cut -d, -f4 out | uniq | xargs)" share
        exits 1 gradoku stats rated.csv --report unsure.html
        contains err '--report needs the column status'
        [[ ! -e unsure.html ]]
    done
    equal "$(gradoku stats -q rated.csv 2>err | cut -d, -f1-3)" "$(cut -d, -f1-3 summary.csv)"
}

# by_labels LABEL...: their sequence in the statistics of a bank with semicolons.
by_labels() {
    printf '%s\n' 'puzzle;label' "${@/#/$(puzzles 1);}" | gradoku rate -q --keep |
        gradoku stats -q --no-header --by label | cut -d, -f6- | uniq | xargs
}

test_by_keeps_texts_apart_and_puts_numbers_in_order() {
    equal "$(by_labels 12e3 12000 9876e543 1234e567 1.10 1.1 7 007)" '1.1 1.10 007 7 12000 12e3 1234e567 9876e543'
    equal "$(by_labels 9,5 10,5 2,500 3 a,b)" '2,500 3 9,5 10,5 a,b'
    equal "$(by_labels 2,500 999 1,000)" '999 1,000 2,500'
    equal "$(printf '%s\n' 'status;n' 'ok;2,500' 'ok;999' | gradoku stats -q --by n | cut -d, -f6- | xargs)" \
        'by 2,500 999'
}

run_tests
