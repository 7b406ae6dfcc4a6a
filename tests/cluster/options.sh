#!/usr/bin/env bash
# The table of options in scripts/rate-cluster.
source "$(dirname "$0")/common.sh"

# Each prints a line for each name of an option, with VALUE after it if it takes one.
options_in_help() {
    gradoku rate --help | sed -nE 's/^  ((-.), |    )(--[a-z-]+)( [A-Z])?.*/\3\4\n\2\4/p' |
        sed -n '/^-/{s/ .$/ VALUE/;p}'
}

options_in_table() {
    sed -n '/^rate_options="/,/^"/p' "$root/scripts/rate-cluster" | awk '/^-/ {
        for (i = split($1, names, ","); i > 0; i--) print names[i] ($2 == "-" ? "" : " VALUE") }'
}

test_the_table_has_every_option_of_rate() {
    options_in_help >listed
    contains listed "--output VALUE" "-o VALUE" --strict
    equal "$(grep -vxFf <(options_in_table) listed | sort)" $'--help\n-h'
}

test_a_refused_option_gives_its_reason() {
    exits 2 rate-cluster --report page.html -o x in.txt
    contains err "--report cannot be sharded; run 'gradoku stats --report'"
}

test_options_may_be_short_joined_and_after_the_files() {
    needs parallel
    awkward_table 5 >in.csv
    exits 0 gradoku rate --column quiz --keep --solution in.csv -o one.csv
    exits 0 rate-cluster in.csv --col quiz --keep --sol -qj1 -omany.csv --shard-s=2
    cmp one.csv many.csv
}

run_tests
