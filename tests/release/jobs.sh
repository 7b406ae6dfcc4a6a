#!/usr/bin/env bash
# rate-cluster finishes the jobs that each release left. See record.sh.
source "$(dirname "$0")/common.sh"
PATH=$root/scripts:$PATH

# for_jobs KIND FUNCTION: calls it beside a copy of each such job, whose `arguments` it may use.
for_jobs() {
    local stored arguments
    needs parallel
    for stored in "$here"/*/"$1"; do
        cd "$(mktemp -d job.XXXXXX)"
        copy_job_inputs
        cp -R "$stored/rows.csv.work" .
        mkdir -p rows.csv.work/rows # Git keeps no empty folder.
        mapfile -t arguments <"$stored/arguments"
        "$2"
        cd ..
    done
}

finish() {
    exits 0 rate-cluster "${arguments[@]}"
    diff rows.csv "$stored/rows.csv"
    diff stats.csv "$stored/stats.csv"
    [[ ! -e rows.csv.work ]] || fail "the work folder is left"
}

finish_with_a_marked_shard() {
    gzip -dc "$stored/rows.csv.work/rows/1.gz" | sed s/Tough/Marked/ | gzip >rows.csv.work/rows/1.gz
    exits 0 rate-cluster "${arguments[@]}"
    contains rows.csv Marked
    sed s/Marked/Tough/ rows.csv | diff - "$stored/rows.csv"
}

# As the manual's script for Slurm does, when it is run again.
finish_as_a_job_array() {
    local shard
    equal "$(rate-cluster --prepare "${arguments[@]}")" 2
    for shard in 1 2; do
        exits 0 rate-cluster --work rows.csv.work --shard $shard
    done
    finish
    lacks err rating
}

test_an_interrupted_job_resumes() { for_jobs interrupted finish; }
test_a_finished_shard_is_not_rated_again() { for_jobs interrupted finish_with_a_marked_shard; }
test_a_prepared_job_runs() { for_jobs prepared finish; }
test_a_prepared_job_runs_shard_by_shard() { for_jobs prepared finish_as_a_job_array; }

run_tests
