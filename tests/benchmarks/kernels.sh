#!/usr/bin/env bash
# The programs of bench/, run briefly.
source "$(dirname "$0")/../support/harness.sh"

test_every_benchmark_runs() {
    exits 0 gradoku_bench --benchmark_min_time=0.001 --benchmark_format=json \
        "$root/datasets/starter-40k.txt.gz" 24
    jq -r '.benchmarks[] | select(.items_per_second > 0) | .name' out >names
    local best isa pass
    best=$(gradoku --version | grep -oE 'gfni|avx512|avx2|portable')
    for isa in portable "$best"; do
        contains names {search,rate/standard,transpose/{,un}slice,boards/{load,store}}/"$isa"
        for pass in $(head -n 1 "$expected/standard.csv" | cut -d, -f9- | tr , ' '); do
            contains names "pass/$pass/$isa"
        done
    done
    contains names parse/{lines,csv} write/{ratings,solutions}
    equal "$(jq '[.benchmarks[].occupancy | values] | min > 0 and max <= 1' out)" true
}

test_a_corpus_must_be_sound() {
    printf '%081d\n' 0 >open.txt
    exits 1 gradoku_bench --benchmark_filter=search open.txt
    contains err 'puzzle 1 of the corpus has status multiple'
}

test_timing_the_stages_changes_no_result() {
    puzzles 300 >in.txt
    exits 0 gradoku_stages rate -q -j1 in.txt
    gradoku rate -q in.txt | cmp - out
    contains err 'stage ordered ' 'stage parallel '
}

run_tests
