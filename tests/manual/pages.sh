#!/usr/bin/env bash
# The README and docs/: their commands work, and their links lead somewhere.
source "$(dirname "$0")/../support/examples.sh"

# The files that the examples take for granted.
lay_out_files() {
    ln -s "$root"/{datasets,scripts} .
    puzzles 200 | gzip >puzzles.txt.gz
    puzzles 60 | awk 'BEGIN { print "puzzle,difficulty" } { print $0 "," NR % 3 }' >bank.csv
    cp bank.csv test.csv
    head -n 30 bank.csv | gzip >train.csv.gz
    sed '1s/difficulty/D_TO,D_TR/; 2,$s/$/,1/' bank.csv | gzip >human-difficulty.csv.gz
    sed 1s/difficulty/seconds/ bank.csv | gzip >human-times.csv.gz
    gradoku rate -q puzzles.txt.gz --limit 100 -o shard-1.csv.gz
    gradoku rate -q puzzles.txt.gz --skip 100 -o shard-2.csv.gz
}

# tests/cluster/ runs the examples that need hosts, tests/package/ the one that links, and
# tests/python/ the one for pip.
is_run_elsewhere() {
    is_a_build "$2" || [[ $1 == cluster.md || $2 == 'cc app.c'* || $2 == pip* ]]
}

test_every_command_works() {
    local page block ran=0
    export GRADOKU
    while IFS=' ' read -rd '' page block; do
        ! is_run_elsewhere "$page" "$block" || continue
        mkdir "$((++ran))" && cd "$ran"
        lay_out_files
        exits 0 bash -eo pipefail -c "$block" </dev/null
        lacks err warning
        cd ..
    done < <(shell_examples)
    ((ran >= 15))
    equal "$(shell_examples | grep -zc '^cluster.md ')" 4
}

test_the_readme_shows_real_output() {
    ln -s "$root/datasets" .
    gradoku rate datasets/starter-40k.txt.gz -o rated.csv 2>summary
    sed -nE 's/^(  [a-z]+ +[0-9,]+ +[0-9.]+%).*/\1/p' "$root/README.md" | diff - <(tail -n +2 summary)
    local start
    grep ',classic,ok,.*,\.\.\.$' "$root/README.md" >rows
    while read -r start; do
        contains rated.csv "${start%...}"
    done <rows
}

anchors_of() {
    sed -nE 's/^#+ //p' "$1" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9_\n-'
}

test_links_lead_somewhere() {
    local page link target
    for page in "$root"/{,docs/,datasets/}*.md; do
        while read -r link; do
            target=${link%%#*}
            target=${page%/*}/${target:-${page##*/}}
            [[ -e $target ]] || fail "$page: there is no $link"
            [[ $link != *#* ]] || grep -qxF "${link#*#}" <<<"$(anchors_of "$target")" ||
                fail "$page: there is no heading for $link"
        done < <(grep -oE '\]\([^)]+\)' "$page" | tr -d ']()')
    done
}

test_the_readme_lists_every_page() {
    local page
    for page in "$root"/docs/*.md; do
        contains "$root/README.md" "](docs/${page##*/}) |"
    done
}

run_tests
