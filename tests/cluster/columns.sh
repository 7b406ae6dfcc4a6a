#!/usr/bin/env bash
# scripts/rate-cluster with --columns and --add.
source "$(dirname "$0")/common.sh"

needs parallel

test_columns_may_be_left_out_and_moved() {
    awkward_table 12 >in.csv
    as_one_machine --shard-size 5 -- --columns hardest,status,puzzle,grade in.csv
    equal "$(head -n 1 many.csv)" hardest,status,puzzle,grade
    as_one_machine --shard-size 5 -- --columns tallies,minimal,rounds,status --order twins \
        --where 'clues > 23' --no-header in.csv
}

test_file_and_line_are_those_of_the_input() {
    puzzles 7 >'=a, "b".txt'
    puzzles 4 >second.txt
    as_one_machine --shard-size 5 -- --columns line,grade,status,file '=a, "b".txt' second.txt
    equal "$(tail -n 1 many.csv | cut -d, -f1,4)" 4,second.txt
    as_one_machine --shard-size 5 -- --source --columns status,line second.txt
}

test_kept_fields_may_be_named() {
    awkward_table 12 >in.csv
    as_one_machine --shard-size 5 -- --keep --columns note,status,id,in_grade --where 'id > 2' in.csv
    contains many.csv "'=1+4,ok,4,hard"
    as_one_machine --shard-size 5 -- --keep-raw --source --columns in_file,file,line,status,note in.csv
    contains many.csv ",in.csv,2,ok,=1+1"
}

test_columns_with_nothing_to_sum_up() {
    puzzles 7 >in.txt
    exits 0 rate-cluster --shard-size 4 --columns solution,puzzle -o many.csv in.txt
    gradoku rate -q --columns solution,puzzle in.txt | cmp - many.csv
}

test_added_columns_stand_before_the_carried_ones() {
    awkward_table 12 >in.csv
    as_one_machine --shard-size 5 -- --add minimal,stalled --solution --source --keep in.csv
    contains many.csv ,solution,minimal,stalled,file,line,id,
    as_one_machine --shard-size 5 -- --add se,se_bound in.csv
    grep -q ^se, many-stats.csv
}

test_slow_scales_are_summed_up_as_on_one_machine() {
    puzzles 12 >in.txt
    as_one_machine --shard-size 5 -- --se-up-to 4 --add depth,braid,se_ep,se_ed in.txt
    contains many.csv at_least
    contains many-stats.csv 'braid,depth 1: '
    exits 2 rate-cluster -o x --summary y --add braid in.txt
    contains err "without the column depth"
    exits 2 rate-cluster -o x --summary y --se-up-to 4 --columns status,se in.txt
    contains err "without the column se_bound"
}

test_file_and_line_may_be_named_anywhere() {
    awkward_table 12 >=in.csv
    as_one_machine --shard-size 5 -- --add line,minimal =in.csv
    as_one_machine --shard-size 5 -- --keep --columns status,file,in_file =in.csv
    contains many.csv "ok,'=in.csv,"
    as_one_machine --shard-size 5 -- --columns status --where 'line > 9 and file = "=in.csv"' =in.csv
    equal "$(wc -l <many.csv)" 7
    exits 0 rate-cluster --shard-size 8 --format jsonl --source --keep -o many.jsonl =in.csv
    contains many.jsonl '"file":"=in.csv","line":2,"id":'
    gradoku rate --format jsonl --source --keep =in.csv 2>err | cmp - many.jsonl
}

test_without_status_the_shares_are_true_or_refused() {
    { puzzles 8 && puzzles 2 | tr 1-4 .; } >in.txt
    exits 2 rate-cluster -o x --summary y --order basics --columns puzzle,required in.txt
    contains err "--summary cannot be sharded without the column status"
    exits 2 rate-cluster -o x --summary y --columns puzzle,clues in.txt
    as_one_machine --shard-size 6 -- --order basics --columns puzzle,required,clues,grade in.txt
    equal "$(awk -F, '$1 == "clues" { sum += $3 } END { print sum }' many-stats.csv)" 8
    lacks err malformed
}

# Kept fields have the names of columns, and the tallies are only some of the order's.
test_just_what_rate_counts_is_summed_up() {
    puzzles 9 | awk 'BEGIN { print "puzzle,depth,bug,id" } { print $0 ",1,2," NR }' >in.csv
    as_one_machine --shard-size 5 -- --keep in.csv
    as_one_machine --shard-size 5 -- --keep \
        --columns variant,status,clues,grade,hardest,rounds,left,pointing,id,minimal in.csv
    grep -q ^minimal, many-stats.csv
}

# A shard has commas between its fields, whatever the input had.
test_a_decimal_comma_means_on_a_host_what_it_means_in_its_file() {
    puzzles 4 | awk 'BEGIN { print "puzzle,score" } { print $0 ",\"" NR ",5\"" }' >commas.csv
    puzzles 4 | awk 'BEGIN { print "puzzle;score"; print "bad;7,5" } { print $0 ";" NR ",5" }' >semicolons.csv
    printf '%s\t%s\n' puzzle score "$(puzzles 1)" 'a;b;c' "$(puzzles 1)" 2,5 >tabs.tsv
    as_one_machine --shard-size 3 -- --keep --source --where 'score != 2.5' commas.csv semicolons.csv commas.csv tabs.tsv
    equal "$(tail -n +2 many.csv | cut -d, -f33- | xargs)" '1,5 2,5 3,5 4,5 7,5 1,5 3,5 4,5 1,5 2,5 3,5 4,5 a;b;c'
}

test_other_columns_are_another_job() {
    puzzles 3 >in.txt
    exits 0 rate-cluster --prepare --columns status,grade -o many.csv in.txt
    exits 1 rate-cluster --columns grade,status -o many.csv in.txt
    contains err "other inputs or options"
}

test_what_the_merge_cannot_see_is_refused() {
    awkward_table 3 >in.csv
    exits 2 rate-cluster -o x --columns puzzle,grade --strict in.csv
    contains err "without the column status"
    exits 2 rate-cluster -o x --columns nonsense in.csv
    exits 2 rate-cluster -o x --format html in.csv
    equal "$(ls)" $'err\nin.csv\nout'
}

run_tests
