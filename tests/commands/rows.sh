#!/usr/bin/env bash
# --sort, --sample, --in and --format jsonl.
source "$(dirname "$0")/../support/harness.sh"

rows() {
    gradoku rate -q --no-header "$@"
}

# A table whose column `own` has these values.
table_of() {
    echo puzzle,own
    local puzzle
    for puzzle in $(puzzles $#); do
        printf '%s\n' "$puzzle,$1" && shift
    done
}

test_a_sort_is_stable_and_agrees_with_sort() {
    puzzles 5000 >in.txt
    local all=(in.txt --order basics --source --columns "clues,rounds,left,hidden_single,pointing,line,puzzle")
    rows "${all[@]}" >plain
    rows "${all[@]}" --sort clues | cmp - <(sort -s -t, -k1,1n plain)
    rows "${all[@]}" --sort ' -rounds, Clues' -j1 | cmp - <(sort -s -t, -k2,2nr -k1,1n plain)
    rows "${all[@]}" --sort -line | cmp - <(tac plain)
    rows "${all[@]}" --sort -puzzle | cmp - <(sort -t, -k7,7r plain)
    # Keys of more than eight bytes, which mostly tie in those.
    rows "${all[@]}" --sort left,pointing,clues,-rounds,hidden_single -o sorted.gz
    zcat sorted.gz | cmp - <(sort -s -t, -k3,3n -k5,5n -k1,1n -k2,2nr -k4,4n plain)
    rows "${all[@]}" --sort none | cmp - plain
}

test_names_sort_by_rank_and_empty_values_come_last() {
    { echo 1234567890123456789012345678901234567890.......................... && puzzles 300; } >in.txt
    equal "$(rows in.txt --columns grade --sort grade | uniq | paste -sd' ')" 'easy medium hard expert master extreme ""'
    equal "$(rows in.txt --columns grade --sort -grade | uniq | paste -sd' ')" 'extreme master expert hard medium easy ""'
    rows in.txt --columns hardest --sort hardest | uniq | grep -vx '""' >ranked
    gradoku passes | awk '{ print $1 }' | grep -xFf ranked | cmp - ranked
    rows in.txt --sort -difficulty | cmp - <(rows in.txt --sort -grade,-rounds)
}

test_a_key_need_not_be_written() {
    puzzles 40 >in.txt
    rows in.txt --sort -se --format line | cmp - <(rows in.txt --columns puzzle,se | sort -s -t, -k2,2nr | cut -d, -f1)
    rows in.txt --sort se --se-up-to 2.3 --columns se,se_bound >bounded
    sort -s -t, -k1,1n -k2,2r bounded | cmp - bounded
    contains bounded at_least
}

test_kept_fields_sort_by_what_they_hold() {
    table_of b 10 '' hard -2.5 $'"two\nlines"' 9 x_wing easy ab 1e3 a -30 pointing 0 >in.csv
    local sorted=(in.csv --keep-raw --columns own --format jsonl --sort)
    equal "$(rows "${sorted[@]}" own | jq .own | xargs)" '-30 -2.5 0 9 10 1e3 easy hard pointing x_wing a ab b two\nlines null'
    equal "$(rows "${sorted[@]}" -own | jq .own | xargs)" 'two\nlines b ab a x_wing pointing hard easy 1e3 10 9 0 -2.5 -30 null'
    equal "$(rows in.csv --keep --columns own --sort -own | sed -n 1,3p)" $'"two\nlines"\nb'
    table_of 3 1 2 | sed s/own/difficulty/ >in.csv
    equal "$(rows in.csv --keep --columns difficulty --sort difficulty | xargs)" "1 2 3"
}

test_generate_sorts_in_every_format() {
    local wish=(-q -n 30 --seed 1) format
    gradoku generate "${wish[@]}" --format line | rows --sort -effort --format line >wanted
    equal "$(wc -l <wanted)" 30
    for format in csv jsonl line grid; do
        gradoku generate "${wish[@]}" --sort -effort --format $format | rows --format line | cmp - wanted
    done
}

test_a_wrong_name_is_a_wrong_command_line() {
    table_of 1 >in.csv
    exits 2 gradoku rate in.csv --sort grade,own -o rated.csv
    contains err "--sort: there is no column 'own'" "--keep adds"
    exits 2 gradoku rate in.csv --sample 1 --per ''
    exits 2 gradoku rate in.csv --sample 1 --per nothing
    contains err "--per: there is no column 'nothing'"
    [[ ! -s out ]]
    exits 2 gradoku rate in.csv --per grade
    exits 2 gradoku rate in.csv --sample 0
    exits 2 gradoku generate --sort nothing -o rated.csv
    exits 2 gradoku generate --sort depth --diagonal -o rated.csv
    equal "$(echo rated*)" 'rated*'
}

test_a_sample_has_the_rows_and_statistics_of_its_records() {
    { table_of {1..400} && printf '%s\n' 'bad,"=a,""b"""' "$(printf '1%.0s' {1..81}),clash"; } | tee a.csv >b.csv
    local all=(a.csv b.csv --keep --source --solution --add effort)
    rows "${all[@]}" >every
    rows "${all[@]}" --sample 999 | cmp - every
    exits 0 gradoku rate "${all[@]}" --sample 100 --seed 5 --summary stats.csv
    contains err "Read 804 puzzles" "--sample chose 100 of 804. The seed was 5."
    equal "$(grep -xFf out every | tee chosen | wc -l)" 100
    tail -n +2 out | cmp - chosen
    gradoku stats -q out | cmp - stats.csv
    rows "${all[@]}" --sample 100 --seed 5 --sort -line | cmp - <(awk -F, '{ print $34 "\t" $0 }' chosen | sort -snr | cut -f2-)
    exits 1 gradoku rate a.csv --sample 1 --strict
    equal "$(grep -c clash err)" 1
    equal "$(rows a.csv --sample 5 --where 'clues > 81')" ""
}

test_a_sample_for_each_value() {
    puzzles 600 >in.txt
    local filter=(--where 'clues<25' --columns grade)
    exits 0 gradoku rate in.txt --no-header "${filter[@]}" --sample 20 --per grade
    sort out | uniq -c | xargs >found
    rows in.txt "${filter[@]}" | sort | uniq -c | awk '{ print ($1 < 20 ? $1 : 20), $2 }' | xargs | cmp - found
    contains err "in 6 groups; " "had fewer than 20."
    table_of a b a '' b a '' c >in.csv
    equal "$(rows in.csv --keep --columns own --sample 1 --per own | sort | paste -sd,)" '"",a,b,c'
}

test_per_keeps_texts_apart() {
    local texts=(12e3 12000 1234e567 9876e543 1.10 1.1 007 7 Easy easy x-wing x_wing)
    table_of "${texts[@]}" "${texts[@]}" $'7\xc2\xa0' >in.csv
    equal "$(rows in.csv --keep --columns own --sample 1 --per own | sed 's/\xc2\xa0//' | sort | xargs)" \
        "$(printf '%s\n' "${texts[@]}" | sort | xargs)"
}

# matching CONDITION FILE...
matching() {
    rows "${@:2}" --keep --columns own --where "$1" | xargs
}

test_a_quoted_value_is_text() {
    table_of 007 7 10 12e3 12000 1234e567 9876e543 Easy easy x-wing >in.csv
    equal "$(matching own=7 in.csv)" '007 7'
    equal "$(matching "own='7'" in.csv)" 7
    equal "$(matching 'own="12e3" or own="easy"' in.csv)" '12e3 easy'
    equal "$(matching "own<'12'" in.csv)" '007 10'
    equal "$(matching own=1234e567 in.csv)" 1234e567
    equal "$(matching 'own has x_wing' in.csv);$(matching 'own has "x_wing"' in.csv)" 'x-wing;'
    puzzles 30 >in.txt
    rows in.txt --where 'grade>=hard and se>3 and clues<100' >wanted
    [[ -s wanted ]]
    rows in.txt --where "grade>='Hard' and se>'3' and clues<'100'" | cmp - wanted
}

test_a_decimal_comma_is_a_number_unless_commas_part_the_fields() {
    printf '%s\n' 'puzzle;own' "$(puzzles 1);"{9\,5,10\,5,4,2\,5} >semicolons.csv
    printf '%s\n' 'puzzle,own' "$(puzzles 1),"{'"20,5"',3.5} >commas.csv
    equal "$(matching 'own>3' semicolons.csv commas.csv semicolons.csv)" '9,5 10,5 4 3.5 9,5 10,5 4'
    equal "$(matching 'own>9,25' semicolons.csv)" '9,5 10,5'
    equal "$(matching 'own=9.5' semicolons.csv);$(matching "own='9.5'" semicolons.csv)" '9,5;'
    equal "$(matching 'clues>own and own<clues' semicolons.csv)" '9,5 10,5 4 2,5'
    local sample
    for sample in -q --sample=9; do
        equal "$(rows semicolons.csv commas.csv --keep --columns own --sort own $sample | xargs)" \
            '2,5 3.5 4 9,5 10,5 20,5'
    done
}

test_a_seed_gives_one_sample_however_it_is_run() {
    puzzles 20000 >in.txt
    local wish=(--sample 40 --per clues --seed 3 --columns line)
    rows in.txt "${wish[@]}" -j1 >one
    gzip <in.txt | rows "${wish[@]}" -j3 --isa portable | cmp - one
    rows in.txt "${wish[@]}" --sample 80 >larger
    equal "$(grep -cxFf one larger)" "$(wc -l <one)"
    rows in.txt "${wish[@]}" --seed 4 >other
    (($(grep -cxFf one other) < $(wc -l <one) / 2))
}

# Reads one outcome a line, and fails unless there are so many kinds, with a chi-square in the range.
is_even() {
    sort | uniq -c | awk -v kinds="$1" -v least="$2" -v most="$3" '{ count[NR] = $1; total += $1 }
        END { for (i in count) chi += (count[i] - total / kinds) ^ 2 / (total / kinds)
              if (NR != kinds || chi < least || chi > most) { print NR " kinds, chi-square " chi; exit 1 } }'
}

# The bounds leave out one chance in a thousand at either end.
test_samples_are_uniform() {
    # Each of 4,000 groups chooses 3 of its 6 rows, which it can do in 20 ways.
    puzzles 24000 | awk 'BEGIN { print "puzzle,lot,place" } { print $0 "," (NR - 1) % 4000 "," int((NR - 1) / 4000) }' >in.csv
    rows in.csv --keep --columns place --sample 3 --per lot --sort lot | paste - - - | is_even 20 5.4 43.8
    # Nor is any part of a long input favoured, or any seed.
    local seed
    for seed in {1..10}; do
        rows in.csv --columns line --sample 200 --seed "$seed"
    done | awk '{ print int(($1 - 2) / 1200) }' | is_even 20 5.4 43.8
}

test_a_sample_holds_only_its_own_rows() {
    ((${SANITIZED:-0} == 0)) || skip "the sanitizers have memory of their own"
    puzzles 10000 >some
    peak() {
        repeated "$1" some | xargs cat | command time -f %M gradoku rate -q -j1 --sample 1000 --per clues -o rows.csv 2>&1
    }
    (($(peak 100) < $(peak 10) + 8000)) # In KiB. The further records alone are 72,000.
}

test_in_keeps_what_not_in_drops() {
    { puzzles 30 && echo "$(puzzles 1)5"; } >in.txt
    puzzles 5 | tr 1-9 2-91 >a.txt
    puzzles 40 | tail -n 12 | rev >b.txt
    exits 0 gradoku rate in.txt --in a.txt --in b.txt --no-header --columns line --report page.html
    equal "$(xargs <out)" "1 2 3 4 5 29 30"
    contains err "--in dropped 24, against 17 puzzles from 2 files."
    contains page.html "in a.txt or in b.txt"
    rows in.txt --not-in a.txt --not-in b.txt --columns line | sort -n - out | cmp - <(seq 31)
    exits 0 gradoku rate in.txt --in a.txt b.txt
    contains err "--in takes one file, so b.txt is an input"
    exits 2 gradoku rate in.txt --in a.txt -o a.txt
}

test_json_lines_have_the_fields_of_the_csv() {
    { puzzles 30 && printf '%s\n' "$(puzzles 1)5" "$(printf '.%.0s' {1..81})"; } >in.txt
    local command
    for command in "rate in.txt --required --source --add minimal,stalled" "solve in.txt --count 2000" \
        "generate -n 5 --seed 1" "verify in.txt --columns grid,verdict,line"; do
        # shellcheck disable=SC2086
        gradoku $command -q -o rows.csv || [[ $command == verify* ]]
        # shellcheck disable=SC2086
        gradoku $command -q --format jsonl -o rows.jsonl || [[ $command == verify* ]]
        jq -rs '(.[0] | keys_unsorted), (.[] | [.[]]) | map(. // "" | tostring) | join(",")' rows.jsonl | cmp - rows.csv
    done
    rows in.txt --skip 29 --limit 2 --format jsonl --columns puzzle,status,clues,se,x_wing | jq -c 'map(type)' >types
    equal "$(xargs <types)" "[string,string,number,number,number] [null,string,null,null,null]"
    rows in.txt --format jsonl --solution | rows | cmp - <(rows in.txt)
}

test_kept_fields_stay_text_in_json() {
    table_of 007 '=1+1' '"say ""a,b""\"' $'\e[2J</script>' $'caf\xe9' 'é' 12 | sed '1s/own/"o""wn"/' >in.csv
    exits 0 gradoku rate in.csv --keep --format jsonl
    equal "$(jq -c -s 'map(.["o\"wn"])' out)" '["007","=1+1","say \"a,b\"\\","\u001b[2J</script>","café","é","12"]'
    lacks out $'\e'
}

test_a_name_that_disagrees_with_the_format_draws_a_warning() {
    local one name
    one=$(puzzles 1)
    for name in rows.jsonl rows.JSONL rows.ndjson rows.jsonl.gz rows.tsv rows.npy rows.csv.GZ; do
        exits 0 gradoku rate "$one" -o $name
        contains err "warning: $name will hold csv"
    done
    exits 0 gradoku generate --format jsonl -o rows.csv.gz
    contains err "rows.csv.gz will hold jsonl"
    exits 1 gradoku verify "$one" -o rows.jsonl
    contains err "rows.jsonl will hold csv"
    exits 0 gradoku rate "$one" -o in.csv --summary a.png --report b.svg
    contains err "a.png will hold csv" "b.svg will hold html"
    exits 0 gradoku stats in.csv -o a.png --report b.svg
    contains err "a.png will hold csv" "b.svg will hold html"
    exits 0 gradoku orders "$one" --order singles -o a.png --report b.svg --per-pass c.json
    contains err "a.png will hold csv" "b.svg will hold html" "c.json will hold csv"
    mkdir a.jsonl
    {
        gradoku rate -q "$one" --format jsonl -o rows.jsonl.gz
        gradoku rate -q "$one" -o a.jsonl/rows
        gradoku explain -q "$one" --format json -o steps.jsonl
    } 2>err
    lacks err warning
}

run_tests
