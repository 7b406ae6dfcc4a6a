#!/usr/bin/env bash
# Has the release write whatever is missing here. See README.md.
#
#   GRADOKU=RELEASE/build/gradoku bash tests/release/record.sh RELEASE/scripts/rate-cluster
source "$(dirname "$0")/common.sh"
set -e
rate_cluster=$(realpath "$1")

write_files() {
    local all=(--solution --required --se --canonical --source --keep)
    cp "$release"/inputs/* .
    mkdir written
    gradoku rate "${all[@]}" bank.csv -o written/rated.csv --summary written/statistics.csv
    gradoku rate "${all[@]}" bank.csv -o written/rated.csv.gz
    gradoku rate --diagonal --order basics --required diagonal.txt -o written/rated_diagonal.csv
    gradoku rate --keep own_names.csv -o written/rated_own_names.csv
    gradoku rate --keep --se own_names.csv -o written/rated_own_names_se.csv
    gradoku rate --keep own_depth.csv -o written/rated_own_depth.csv
    gradoku split --size 6 --source --keep bank.csv -o written/shards
    gradoku generate -n 3 --seed 10 --solution -o written/generated.csv
    gradoku generate -n 2 --seed 11 --format line -o written/generated.txt
    gradoku generate -n 2 --seed 12 --format grid -o written/generated_grids.txt
    mv written "$release"
}

# The job is stopped by a signal while it rates its second shard.
interrupt_a_job() {
    copy_cluster_inputs
    cat >stalling <<STUB
#!/bin/sh
[ "\$1" = rate ] && [ -e rows.csv.work/rows/1.gz ] && touch stalled && exec sleep 60
exec "$GRADOKU" "\$@"
STUB
    chmod +x stalling
    GRADOKU=./stalling "$rate_cluster" "${cluster_job[@]}" &
    eventually test -e stalled
    kill $! && { wait $! || true; }
    mkdir "$release/interrupted"
    cp -R rows.csv.work "$release/interrupted"
    "$rate_cluster" "${cluster_job[@]}"
    cp rows.csv stats.csv "$release/interrupted"
}

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
[[ -e $release/written ]] || write_files
[[ -e $release/interrupted ]] || interrupt_a_job
mkdir -p "$release/outputs"
while read -r name _ command; do
    [[ -e $release/outputs/$name.txt ]] || transcript "$command" >"$release/outputs/$name.txt"
done < <(rows_of cases.txt)
