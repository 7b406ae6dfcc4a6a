#!/usr/bin/env bash
# Has a release write whatever is missing here. See README.md.
#
#   GRADOKU=CHECKOUT/build/gradoku bash tests/release/record.sh COMMIT CHECKOUT
source "$(dirname "$0")/common.sh"
set -e
release=$1 stored=$here/$1 checkout=$(realpath "$2")

# rate NAME ARGUMENT...: a rated file and its statistics.
rate() {
    gradoku rate -q "${@:2}" -o "$stored/$1.csv" --summary "$stored/statistics/$1.csv"
}

write_files() {
    local many=(--solution --required --se --canonical --source --keep)
    local set=(generate -q -n 3 --seed 10)
    cp "$here"/inputs/* .
    mkdir -p "$stored/statistics"
    rate rated "${many[@]}" bank.csv
    rate rated_plain good.txt bad.txt
    rate rated_diagonal --diagonal --order basics --required diagonal.txt
    gradoku rate -q "${many[@]}" bank.csv -o "$stored/rated.csv.gz"
    gradoku rate -q --keep own_names.csv -o "$stored/rated_own_names.csv"
    gradoku split -q --size 6 --source --keep bank.csv -o "$stored/shards"
    gradoku "${set[@]}" --solution -o "$stored/generated.csv"
    gradoku "${set[@]}" --format line -o "$stored/generated.txt"
    gradoku "${set[@]}" --format grid -o "$stored/generated_grids.txt"
    [[ $release != 57c4d9c ]] || return 0

    rate rated_full --order full --required named_passes.txt
    rate rated_columns "${many[@]:0:4}" --add minimal,stalled,depth,braid,se_ep,se_ed,effort good.txt bad.txt
    gradoku rate -q --solution --required --se --keep --format jsonl bank.csv -o "$stored/rated.jsonl"
    gradoku "${set[@]}" --solution --format jsonl -o "$stored/generated.jsonl"
}

# The job is stopped by a signal while it rates its second shard.
leave_interrupted() {
    cat >stalling <<STUB
#!/bin/sh
[ "\$1" = rate ] && [ -e rows.csv.work/rows/1.gz ] && touch stalled && exec sleep 60
exec "$GRADOKU" "\$@"
STUB
    chmod +x stalling
    GRADOKU=./stalling "$checkout/scripts/rate-cluster" "$@" &
    eventually test -e stalled
    kill $! && { wait $! || true; }
}

leave_prepared() {
    equal "$("$checkout/scripts/rate-cluster" --prepare "$@")" 2
}

# write_job KIND OPTION...: its work folder, its arguments, and what it gives once finished.
write_job() (
    local arguments=("${@:2}" --summary stats.csv -o rows.csv bank.csv)
    mkdir "$1" "$stored/$1"
    cd "$1"
    copy_job_inputs
    "leave_$1" "${arguments[@]}"
    cp -R rows.csv.work "$stored/$1"
    printf '%s\n' "${arguments[@]}" >"$stored/$1/arguments"
    "$checkout/scripts/rate-cluster" "${arguments[@]}"
    cp rows.csv stats.csv "$stored/$1"
)

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
newer=(--order full --columns "id,puzzle,status,grade,hardest,tallies,rounds,effort,line" --keep --in good.txt)
[[ $release != 57c4d9c ]] || newer=()
[[ -e $stored ]] || write_files
[[ -e $stored/prepared ]] || write_job prepared --shard-size 4 --limit 8 "${newer[@]}"
[[ -e $stored/interrupted ]] || write_job interrupted --shard-size 3 --keep --source --se --required \
    --solution --order @order.txt --not-in bad.txt --where 'id != 2'

case $release in
57c4d9c)
    while read -r name _ command; do
        [[ -e $here/outputs/$name.txt ]] || run_case "$command" >"$here/outputs/$name.txt"
    done < <(cases)
    ;;
f4e7b49)
    [[ -e $here/manual/shell.txt ]] || run_examples "$checkout" >"$here/manual/shell.txt"
    if [[ ! -e $here/manual/header.txt ]]; then
        cc -I"$checkout/engine/include" "$here/manual/header.c" "${GRADOKU%/*}/engine/library/libgradoku.a"
        ./a.out >"$here/manual/header.txt"
    fi
    ;;
esac
