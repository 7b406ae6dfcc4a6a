# shellcheck shell=bash
# What the tests share with record.sh, so that a release and today's program do the same things.
source "$(dirname "${BASH_SOURCE[0]}")/../support/examples.sh"
here=$root/tests/release
export GRADOKU TZ=UTC

# The rows of cases.txt, without its comments.
cases() {
    grep '^[^#]' "$here/cases.txt"
}

# Writes each order such as "five_pass,-claiming" as the list of passes that --order takes it for.
spell_out_differences() {
    local row
    while IFS= read -r row; do
        [[ $row =~ ^\"([a-z_]+,-[a-z_]+)(\".*) ]] &&
            row=\"$(gradoku passes --order "${BASH_REMATCH[1]}" | awk 'NF > 2 && $1 ~ /^[a-z]/ && $1 != "search" { print $1 }' | paste -sd,)${BASH_REMATCH[2]}
        echo "$row"
    done
}
export -f spell_out_differences

# transcript SHOW CODE: runs bash code in this folder. Prints its output, its status and the files
# that it made, each as the function SHOW gives it.
transcript() {
    local file status=0
    find . -type f | sort >../before
    bash -eo pipefail -c "$2" </dev/null >../stdout 2>../err || status=$?
    "$1" ../stdout
    echo "== exit $status"
    for file in $(find . -type f | sort | comm -13 ../before -); do
        echo "== $file"
        case $file in
        *.html) grep -oi -m 1 '^<!doctype html>' "$file" | tr '[:upper:]' '[:lower:]' ;;
        *) gzip -dcf "$file" | "$1" ;;
        esac
    done
}

run_case() (
    cd "$(mktemp -d case.XXXXXX)" || exit
    cp -R "$here"/inputs/* "$here"/57c4d9c/{rated*,generated*,shards} .
    transcript cat "$1"
)

# The files that the examples take for granted. Small ones stand for the datasets.
lay_out_files() {
    local grade
    mkdir datasets
    ln -s "$root/scripts" .
    awk -F, 'NR % 6 == 2 { print $1 }' "$expected/standard.csv" >puzzles
    gzip <puzzles | tee puzzles.txt.gz corpus.txt.gz >datasets/starter-40k.txt.gz
    for grade in easy hard expert extreme; do
        grep -m 10 ",$grade," "$expected/standard.csv" | cut -d, -f1 |
            gradoku rate -q --solution -o "datasets/$grade.csv.gz"
    done
    cp datasets/extreme.csv.gz datasets/monster.csv.gz
    awk 'BEGIN { print "puzzle,difficulty" } NR <= 60 { print $0 "," NR % 3 }' puzzles | tee test.csv >bank.csv
    head -n 30 bank.csv | gzip >train.csv.gz
    sed '1s/difficulty/D_TO,D_TR/; 2,$s/$/,1/' bank.csv | gzip >human-difficulty.csv.gz
    sed 1s/difficulty/seconds/ bank.csv | gzip >human-times.csv.gz
    gradoku rate -q puzzles --limit 100 -o shard-1.csv.gz
    gradoku rate -q puzzles --skip 100 -o shard-2.csv.gz
}

checksum() {
    cat "$@" | cksum
}

presence() {
    cat "$@" | awk 'END { print NR ? "text" : "nothing" }'
}

# What these write may differ: times, English, unseeded puzzles, and an order that grows.
may_differ() {
    grep -qE 'gradoku (orders|explain)|human-correlation|--order full' <<<"$1" ||
        [[ $(sed -n '/generate/{/--seed/!p}' <<<"$1") ]]
}

# run_examples FOLDER: a transcript of each shell example, with the rate-cluster of that folder.
run_examples() {
    local block show
    # shellcheck disable=SC2016
    local preamble='sbatch() { SLURM_ARRAY_TASK_ID=${2#--array=1-} sh -c "$5"; }'
    mkdir laid_out bin
    ln -s "$1/scripts/rate-cluster" bin/gradoku-rate-cluster
    (cd laid_out && root=$1 lay_out_files)
    PATH=$PWD/bin:$PATH
    while IFS=' ' read -rd '' _ block; do
        [[ $block != 'cc '* ]] || continue # tests/package runs that.
        show=checksum
        if may_differ "$block"; then show=presence; fi
        printf '\n%s' "$block"
        cp -R laid_out example
        (cd example && transcript $show "$preamble"$'\n'"$block")
        rm -r example
    done < <(shell_examples "$here/manual/examples.md")
}

# A job knows its inputs by name, size and time, and git keeps no times.
copy_job_inputs() {
    cp "$here"/inputs/* .
    touch -d '2026-01-01 12:00' ./*.csv ./*.txt
}
