#!/usr/bin/env bash
# scripts/rate-cluster with no hosts.
source "$(dirname "$0")/common.sh"

needs parallel

test_tables_with_kept_fields_and_sources() {
    awkward_table 30 | gzip >'=a, "b".csv.gz'
    awkward_table 9 >second.csv
    as_one_machine --shard-size 9 -- --keep --source --solution '=a, "b".csv.gz' second.csv
    contains many.csv ,file,line,id,note,se,in_1,in_file,in_grade "'=1+1" ,malformed, ,conflict,
    as_one_machine --shard-size 19 -- --keep-raw --where 'in_grade = hard and id > 4' --skip 2 \
        --limit 33 --column quiz second.csv '=a, "b".csv.gz'
}

test_grids_json_and_an_order_in_a_file() {
    puzzles 11 | awk '{ print "Grid " NR; for (i = 0; i < 9; i++) print substr($0, 9 * i + 1, 9) }' >in.sdk
    puzzles 7 | sed 's/.*/{"puzzle": "&"}/' >in.jsonl
    printf 'naked-single # first\nhidden_single\nx_wing\n' >order.txt
    as_one_machine --shard-size 7 -- --source --order @order.txt --required in.sdk in.jsonl
    as_one_machine --shard-size 7 -- --keep --diagonal --no-header in.sdk
}

test_filters_see_across_shards() {
    { puzzles 10 && puzzles 20 | tr 12 21; } >in.txt
    puzzles 20 | tail -n 3 >old.txt
    as_one_machine --shard-size 9 -- --uniq --not-in old.txt in.txt
    equal "$(wc -l <many.csv)" 18
    as_one_machine -- --where 'clues > 80' in.txt
    as_one_machine -- --skip 99 in.txt
}

test_conditions_see_the_file_and_line_of_the_input() {
    awkward_table 12 >in.csv
    as_one_machine --shard-size 5 -- --source --keep --where 'line > 9 and in_file != x' in.csv
    contains many.csv ,in.csv,10,7,
    as_one_machine --shard-size 5 -- --keep --where 'file != x and note != line' in.csv
}

test_other_outputs() {
    puzzles 8 | sed '5s/.//' >in.txt
    exits 1 rate-cluster --strict -o many.csv.gz in.txt
    contains err "in.txt:5: 80 cells" "1 record is not ok"
    equal "$(gzip -dc many.csv.gz)" "$(gradoku rate -q in.txt 2>/dev/null)"
    exits 0 rate-cluster -q --work state --format line --where 'grade != easy' in.txt
    equal "$(<out)" "$(gradoku rate -q --format line --where 'grade != easy' in.txt 2>/dev/null)"
}

test_strict_counts_a_puzzle_that_is_in_no_shard() {
    puzzles 3 | sed '2s/$/ #/' | paste -s -d '\n ' >in.txt
    exits 1 rate-cluster --strict -o many.csv in.txt
    contains err "in.txt:2: warning: a second puzzle" "--strict: what may be a puzzle was not read"
    equal "$(wc -l <many.csv)" 3
    exits 0 rate-cluster -o many.csv in.txt
}

test_an_older_output_stays_private_and_outlives_a_failure() {
    puzzles 8 >in.txt
    echo old >many.csv
    chmod 600 many.csv
    exits 1 rate-cluster --strict -o many.csv --summary /dev/full in.txt
    contains err "No space left"
    equal "$(cat many.csv) $(stat -c %a many.csv.work)" "old 700"
    exits 0 rate-cluster --strict -o many.csv --summary stats.png in.txt
    contains err "stats.png will hold csv"
    equal "$(wc -l <many.csv) $(stat -c %a many.csv)" "9 600"
}

test_in_and_json_lines() {
    awkward_table 14 >in.csv
    puzzles 9 | tr 12 21 >wanted.txt
    as_one_machine --shard-size 3 -- --in wanted.txt in.csv
    equal "$(wc -l <many.csv)" 9
    local columns
    for columns in --se --columns=note,grade,id; do
        exits 0 gradoku rate in.csv --keep "$columns" --format jsonl -o one.jsonl
        exits 0 rate-cluster in.csv --keep "$columns" --format jsonl -o many.jsonl --shard-size 8
        cmp one.jsonl many.jsonl
    done
    exits 0 rate-cluster wanted.txt --prepare -o rows.jsonl
    contains err "rows.jsonl will hold csv"
}

test_what_cannot_be_sharded_is_refused_with_the_reason() {
    puzzles 3 >in.txt
    exits 2 rate-cluster -o x --sort grade in.txt
    contains err "--sort cannot be sharded; it must see"
    exits 2 rate-cluster -o x --sample 1 in.txt
    contains err "--sample cannot be sharded; draw it first"
    exits 2 rate-cluster -o x --format jsonl --strict in.txt
    exits 2 rate-cluster -o x --unique --where 'clues > 1' in.txt
    contains err "--unique cannot be sharded with --where, since"
    exits 2 rate-cluster -o x --strict --unique in.txt
    exits 2 rate-cluster -o x --format line --summary y in.txt
    exits 2 rate-cluster -o x --where 'nonsense > 1' in.txt
    exits 2 rate-cluster -o x --order nonsense in.txt
    exits 2 rate-cluster -o x --nonsense in.txt
    exits 2 rate-cluster -o in.txt in.txt
    exits 1 rate-cluster -o x - <in.txt
    exits 1 rate-cluster -o no/x in.txt
    exits 1 rate-cluster -o x --work . in.txt
    equal "$(ls)" $'err\nin.txt\nout'
}

test_prepared_shards_can_be_rated_one_by_one() {
    puzzles 25 >in.txt
    equal "$(rate-cluster -q --prepare --shard-size 10 -o many.csv in.txt)" 3
    for shard in 3 1 2; do
        rate-cluster --work many.csv.work --shard "$shard"
    done
    exits 2 rate-cluster --work many.csv.work --shard 4
    exits 1 rate-cluster --shard-size 10 -o many.csv --solution in.txt
    contains err "other inputs or options"
    as_one_machine --shard-size 10 -- in.txt
    lacks err "rating"
}

test_the_examples_of_the_manual() {
    ln -s "$root"/{scripts,datasets} .
    exits 0 bash -ec "$(example cluster.md '--shard-size 20000' && example cluster.md 'split data')"
    equal "$(gzip -dc rated.csv.gz | cksum)" "$(gradoku rate -q shards/{1,2,3,4}.csv.gz | cksum)"
}

# A function stands in for sbatch.
test_the_job_array_of_the_manual() {
    puzzles 5 | gzip >corpus.txt.gz
    ln -s "$root/scripts/rate-cluster" gradoku-rate-cluster
    # shellcheck disable=SC2016
    PATH=$PWD:$PATH exits 0 bash -ec 'sbatch() { SLURM_ARRAY_TASK_ID=${2#--array=1-} sh -c "$5"; }
        '"$(example cluster.md sbatch)"
    lacks err rating
    equal "$(gzip -dc rated.csv.gz)" "$(gradoku rate -q --se corpus.txt.gz)"
}

test_a_changed_input_is_not_resumed() {
    puzzles 5 >in.txt
    exits 0 rate-cluster --prepare -o many.csv in.txt
    puzzles 1 >>in.txt
    exits 1 rate-cluster -o many.csv in.txt
    contains err "other inputs or options"
}

test_a_job_resumes_after_an_upgrade() {
    puzzles 20 >in.txt
    cat >older <<END
#!/bin/sh
[ "\$1" = --version ] && echo "gradoku 0.0.1 (portable, zlib)" && exit
exec "$GRADOKU" "\$@"
END
    chmod +x older
    GRADOKU=./older exits 0 rate-cluster --prepare --shard-size 10 -o many.csv in.txt
    GRADOKU=./older exits 0 rate-cluster --work many.csv.work --shard 1
    as_one_machine --shard-size 10 -- in.txt
    contains err "rating 1 of 2 shards"
}

test_an_interrupted_job_resumes() {
    puzzles 40 >in.txt
    cat >slow <<END
#!/bin/sh
[ -e many.csv.work/rows/2.gz ] && [ "\$1" = rate ] && [ ! -e pid ] && echo \$\$ >pid && exec sleep 60
exec "$GRADOKU" "\$@"
END
    chmod +x slow
    GRADOKU=./slow rate-cluster --shard-size 10 -o many.csv in.txt 2>first &
    local job=$! status=0
    eventually test -s pid
    exits 1 rate-cluster --shard-size 10 -o many.csv in.txt
    contains err "another rate-cluster is at work"
    kill "$job"
    wait "$job" || status=$?
    equal "$status" 143
    contains first "again to resume"
    eventually has_ended "$(<pid)"
    [[ ! -e many.csv ]] || fail "there is an output already"
    as_one_machine --shard-size 10 -- in.txt
    contains err "rating 2 of 4 shards"
}

has_ended() {
    [[ $(ps -o state= -p "$1") != [RS] ]]
}

run_tests
