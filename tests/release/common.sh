# shellcheck shell=bash
# What the tests share with record.sh, so that both run a case in the same way.
source "$(dirname "${BASH_SOURCE[0]}")/../support/examples.sh"
release=$root/tests/release
export GRADOKU TZ=UTC

# The rows of a table, without its comments.
rows_of() {
    grep '^[^#]' "$release/$1"
}

# Runs a line of bash in a fresh folder. Prints its output, its status and the files that it made.
transcript() (
    local file status=0
    cd "$(mktemp -d case.XXXXXX)" || exit
    cp -R "$release"/{inputs,written}/* .
    bash -o pipefail -c "$1" </dev/null 2>../err || status=$?
    echo "== exit $status"
    find . -type f | sort | while read -r file; do
        [[ ! -e $release/inputs/$file && ! -e $release/written/$file ]] || continue
        echo "== $file"
        case $file in
        *.html) grep -oi -m 1 '^<!doctype html>' "$file" | tr '[:upper:]' '[:lower:]' ;;
        *.gz) gzip -dc "$file" ;;
        *) cat "$file" ;;
        esac
    done
)

# A job knows its inputs by name, size and time, and git keeps no times.
copy_cluster_inputs() {
    cp "$release"/inputs/{bank.csv,bad.txt,order.txt} .
    touch -d '2026-01-01 12:00' bank.csv bad.txt
}

# shellcheck disable=SC2034
cluster_job=(--shard-size 3 --keep --source --se --required --solution --order @order.txt
    --not-in bad.txt --where 'id != 2' --summary stats.csv -o rows.csv bank.csv)
