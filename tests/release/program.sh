#!/usr/bin/env bash
# Today's program and scripts, against what the release did.
source "$(dirname "$0")/common.sh"

same() {
    diff "$1" "$2" >difference
}

grows() {
    ! grep -vxFf <(tr -s ' ' <"$2") <(tr -s ' ' <"$1") >difference
}

test_commands_give_what_they_gave() {
    local name comparison command ran=0 changed=()
    while read -r name comparison command; do
        transcript "$command" >now
        if ! "$comparison" "$release/outputs/$name.txt" now; then
            changed+=("$name")
            { echo "$name: $command" && head -n 8 difference err | cut -c -400; } >&2
        fi
        ((++ran))
    done < <(rows_of cases.txt)
    equal "${changed[*]}" ""
    equal "$ran" "$(find "$release/outputs" -type f | wc -l)"
}

restore_the_interrupted_job() {
    needs parallel
    copy_cluster_inputs
    cp -R "$release/interrupted/rows.csv.work" .
}

test_an_interrupted_job_resumes() {
    restore_the_interrupted_job
    exits 0 "$root/scripts/rate-cluster" "${cluster_job[@]}"
    cmp rows.csv "$release/interrupted/rows.csv"
    cmp stats.csv "$release/interrupted/stats.csv"
    [[ ! -e rows.csv.work ]] || fail "the work folder is left"
}

test_a_finished_shard_is_not_rated_again() {
    restore_the_interrupted_job
    gzip -dc "$release/interrupted/rows.csv.work/rows/1.gz" | sed s/Tough/Marked/ |
        gzip >rows.csv.work/rows/1.gz
    exits 0 "$root/scripts/rate-cluster" "${cluster_job[@]}"
    contains rows.csv Marked
    sed s/Marked/Tough/ rows.csv | cmp - "$release/interrupted/rows.csv"
}

run_tests
