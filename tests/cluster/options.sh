#!/usr/bin/env bash
# How scripts/rate-cluster takes its options.
source "$(dirname "$0")/common.sh"

# An option whose row does not say how it shards is refused, and so shows up here.
test_every_option_of_rate_is_sharded_or_refused() {
    local name value refused=()
    local -A example=([FILE]=in.txt [ORDER]=basics [PASS]=x_wing [NAME]=auto [FORMAT]=csv [FORM]=lines
        [WHAT]=form)
    puzzles 1 >in.txt
    gradoku rate --help | sed -nE 's/^  (-., |    )(--[a-z-]+)( [A-Z]+)?.*/\2\3/p' >listed
    contains listed "--output FILE" --strict
    while read -r name value; do
        rate-cluster "$name${value:+=${example[$value]-1}}" --help >out 2>err && continue
        contains err "$name cannot be sharded"
        refused+=("$name")
    done <listed
    equal "${refused[*]}" "--report --sample --per --seed --sort"
}

test_help_lists_the_options_of_the_script() {
    exits 0 rate-cluster -h
    contains out "Usage: gradoku-rate-cluster" "--shard-size N"
    lacks out --sort
    exits 0 gradoku rate --help
    lacks out shard
}

test_only_the_hosts_need_the_instruction_set() {
    local isa
    puzzles 1 >in.txt
    for isa in avx2 avx512; do
        exits 0 rate-cluster --prepare --isa $isa -o x in.txt
        equal "$(<out)" 1
    done
}

test_a_job_resumes_with_its_options_in_another_sequence() {
    puzzles 3 >in.txt
    exits 0 rate-cluster --prepare -o x --limit 1 --limit 2 --solution in.txt
    exits 0 rate-cluster --prepare -o x --solution --format csv --limit 1 -j 1 --limit 2 in.txt
    exits 1 rate-cluster --prepare -o x --limit 2 --limit 1 --solution in.txt
    exits 1 rate-cluster --prepare -o x --limit 1 --limit 2 --solution --format line in.txt
    contains err "other inputs or options"
}

test_a_refused_option_gives_its_reason() {
    exits 2 rate-cluster --report page.html -o x in.txt
    contains err "--report cannot be sharded; run 'gradoku stats --report'"
}

test_options_may_be_short_joined_and_after_the_files() {
    needs parallel
    awkward_table 5 >in.csv
    exits 0 gradoku rate --column quiz --keep --solution in.csv -o one.csv
    exits 0 rate-cluster in.csv --column quiz --keep --sol -qj1 -omany.csv --shard-s=2
    cmp one.csv many.csv
}

run_tests
