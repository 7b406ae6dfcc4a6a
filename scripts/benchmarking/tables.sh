# shellcheck shell=bash disable=SC2154,SC2016,SC2034
# The sections that measure gradoku alone. Each table_ function prints one.

main_corpus() {
    markdown_text "${corpus_names[0]}"
}

table_setup() {
    local cpu compiler option
    cpu=$(lscpu | awk -F ': +' '{ field[$1] = $2 } END {
        printf "%s", field["Model name"]
        if (field["CPU family"])
            printf " (family %s, model %s)", field["CPU family"], field["Model"]
        print field["Hypervisor vendor"] ? ", virtual" : ""
    }')
    compiler=$(sed -n 's/^CMAKE_C_COMPILER:[A-Z]*=//p' "$build/CMakeCache.txt")
    printf '## Hardware and command\n\n'
    header 2 Item Value
    row CPU "$(markdown_text "$cpu"), $(nproc) threads"
    row Compiler "$("$compiler" --version | sed -n 1p)"
    row Program "$(gradoku --version)"
    row Timing "$(hyperfine --version), fastest of $runs, on input that takes about $seconds s or more"
    printf '\n[Benchmarks](docs/benchmarks.md) gives the method.\n\n    scripts/benchmark'
    for option in "${shown_options[@]}"; do
        printf ' \\\n        %s' "$option"
    done
    echo
}

table_isa() {
    local isa job i isas=() commands
    local -A cells
    for isa in avx512 avx2 portable; do
        if gradoku solve -q --isa "$isa" "$(printf %081d 0)" &>/dev/null; then isas+=("$isa"); fi
    done
    for job in solve rate; do
        commands=()
        for isa in "${isas[@]}"; do
            commands+=("gradoku $job --isa $isa"' -q -j1 "$IN"')
        done
        measure "$job --isa ${isas[0]}" "$(kind_of "$job")" 0 "${commands[@]}"
        for i in "${!isas[@]}"; do
            cells[$job$i]="$(figure "${times[i]}" "$count") | $(figure "${times[i]}" "${times[0]}")"
        done
    done
    printf '## Instruction sets\n\nOne thread on %s, with each that this CPU has.\n\n' "$(main_corpus)"
    header 1 '`--isa`' '`solve`, µs a puzzle' 'Relative time' '`rate`, µs a puzzle' 'Relative time'
    for i in "${!isas[@]}"; do
        row "${isas[i]}" "${cells[solve$i]}" "${cells[rate$i]}"
    done
}

# scaling_row JOB WORKLOAD DESCRIPTION THREADS...: the threads come most first.
scaling_row() {
    local threads i commands=() speedups=()
    for threads in "${@:4}"; do
        commands+=("gradoku $1 -j$threads"' -q "$IN" -o "$OUT.gz"')
    done
    measure "$1 -j$4 on $2" "$(kind_of "$1")" "$2" "${commands[@]}"
    for ((i = ${#times[@]} - 2; i >= 0; i--)); do
        speedups+=("$(figure "${times[-1]}" "${times[i]}") ×")
    done
    row "\`$1\`" "$3" "$(figure "${times[-1]}" "$count")" "${speedups[@]}"
}

table_threads() {
    local threads counts=(1) titles=() cores
    cores=$(nproc)
    for ((threads = 2; threads < 2 * cores; threads *= 2)); do
        counts=($((threads < cores ? threads : cores)) "${counts[@]}")
        titles+=("${counts[0]} threads")
    done
    printf '## Threads\n\nSpeed-up over one thread, with gzip in and out.\n\n'
    header 2 Command Input 'One thread, µs a puzzle' "${titles[@]}"
    scaling_row solve gzip "$(main_corpus)" "${counts[@]}"
    scaling_row rate gzip "$(main_corpus)" "${counts[@]}"
    ((${#corpora[@]} > 1)) || return 0
    scaling_row rate bunched \
        "The same, with up to $bunched_puzzles of $(markdown_text "${corpus_names[-1]}") in one bunch" \
        "${counts[@]}"
}

# serial_row JOB WORKLOAD DESCRIPTION OUTPUT_SUFFIX
serial_row() {
    local run least_time=$((least_time / 2))
    local command="gradoku_stages $1"' -q -j1 "$IN" -o "$OUT'"$4"'"'
    contender="$1 on $3"
    prepare "$2"
    write_input "$2" $((sizes[$2] < packed_puzzles ? sizes[$2] : packed_puzzles))
    check "$(kind_of "$1")" "$2" "$command"
    write_input "$2" "$(enough_puzzles "$elapsed")"
    for ((run = 0; run < runs; run++)); do
        run_once "$command" /dev/null
        cat "$scratch/errors"
    done >"$scratch/stages"
    row "\`$1\`" "$3" "$(awk -v count="$count" -v runs="$runs" -f "$parts/figures.awk" \
        -f "$parts/serial.awk" <"$scratch/stages")"
}

table_serial() {
    cat <<END
## Serial share

Nanoseconds a puzzle in the stages of the pipeline, on $(main_corpus). Reading (with any inflating that
it does) and writing to a file take one block at a time. They run beside each other, so the slower sets
the cap: the number of cores past which more cannot help. The cap is computed from one thread's times.

END
    header 2 Command 'In, out' Reading Writing 'Other serial' Parallel 'Serial share' 'Cap, cores'
    local job
    for job in solve rate; do
        serial_row "$job" 0 'plain, plain' ''
        serial_row "$job" gzip 'gzip, gzip' .gz
        serial_row "$job" bgzf 'own gzip (BGZF), gzip' .gz
    done
}

table_memory() {
    local once
    local command='command time -f %M -o "$OUT.peak" gradoku rate -q "$IN" -o "$OUT.gz"'
    printf '## Memory\n\n`rate` on %s threads, with %s repeated, and gzip in and out.\n\n' \
        "$(nproc)" "$(main_corpus)"
    header 0 Puzzles Seconds 'Relative time' 'Peak memory, MiB'
    measure 'rate on all threads' rating gzip "$command"
    row "$(grouped "$count")" "$(figure "${times[0]}" 1e6)" 1.00 "$(figure "$(<"$OUT.peak")" 1024)"
    once=${times[0]}
    write_input gzip $((10 * count))
    time_in_turn "$runs" "$command"
    row "$(grouped "$count")" "$(figure "${times[0]}" 1e6)" "$(figure "${times[0]}" "$once")" \
        "$(figure "$(<"$OUT.peak")" 1024)"
}

# startup_row JOB CORPUS
startup_row() {
    local time
    contender="$1 on one puzzle"
    prepare "$2"
    write_input "$2" 1
    check "$(kind_of "$1")" "$2" "gradoku $1 $(<"$IN")"
    time=$(fastest_run --runs $((20 * runs)) "gradoku $1 $(<"$IN")")
    row "\`$1\`" "$(markdown_text "${corpus_names[$2]}")" "$(figure "$time" 1000)" \
        "$(figure "$(jq '.results[0].median' "$scratch/times.json")" 0.001)"
}

table_startup() {
    printf '## One puzzle\n\nFrom start to exit, with the default options.\n\n'
    header 2 Command 'A puzzle of' 'Fastest, ms' 'Median, ms'
    startup_row solve 0
    startup_row rate 0
    ((${#corpora[@]} == 1)) || startup_row rate $((${#corpora[@]} - 1))
}

# One extreme puzzle at a time, since those take the longest.
slowest_explanation() {
    local puzzle most=0
    contender=explain
    for puzzle in $(gradoku rate -q --limit 5000 --where grade=extreme --format line "$scratch/0.txt"); do
        time_command "gradoku explain $puzzle" >"$scratch/time"
        most=$(($(<"$scratch/time") > most ? $(<"$scratch/time") : most))
    done
    figure "$most" 1000
}

table_others() {
    local least_time=0 i jobs=(solve solve verify stats) commands=()
    local inputs=('One puzzle a line' 'CSV, with solutions' 'The same' 'Rated CSV')
    local files=('"$IN"' '"$IN.solved"' '"$IN.solved"' '"$IN.rated"')
    prepare 0
    write_input 0 "${sizes[0]}"
    contender='the other commands'
    run_once 'gradoku solve -q "$IN" | cut -d, -f1,4' "$IN.solved"
    run_once 'gradoku rate -q "$IN"' "$IN.rated"
    for i in "${!jobs[@]}"; do
        commands+=("gradoku ${jobs[i]} -q -j1 ${files[i]}")
    done
    time_in_turn "$runs" "${commands[@]}"
    rm "$IN.solved" "$IN.rated"
    printf '## Other commands\n\nOne thread, on all of %s.\n\n' "$(main_corpus)"
    header 2 Command Input 'Million records a second'
    for i in "${!jobs[@]}"; do
        row "\`${jobs[i]}\`" "${inputs[i]}" "$(figure "$count" "${times[i]}")"
    done
    printf '\nThe slowest `explain` of an `extreme` puzzle, among 5,000 of the corpus, took %s ms.\n' \
        "$(slowest_explanation)"
}

table_lanes() {
    local isa pass tries time occupancy
    isa=$(gradoku --version | grep -oE 'avx512|avx2|portable')
    prepare 0
    gradoku_bench --benchmark_filter="^pass/.*/$isa/" --benchmark_format=json "$scratch/0.txt" |
        jq -r '.benchmarks[] | select(.occupancy and (.label | not)) |
            [(.name | split("/")[1]), .tries_a_puzzle, 1e9 / .items_per_second, 100 * .occupancy] |
            @tsv' >"$scratch/passes"
    cat <<END
## Lane occupancy

The standard order on a sample of $(main_corpus), with $isa. Occupancy is the share of a batch's lanes
that hold a puzzle trying the pass. A pass that takes one puzzle at a time counts as full, and one
that no puzzle reaches is left out.

END
    header 1 Pass 'Tries a puzzle' 'ns a try' Occupancy
    while read -r pass tries time occupancy; do
        row "\`$pass\`" "$(figure "$tries")" "$(figure "$time")" "$(printf '%.0f%%' "$occupancy")"
    done <"$scratch/passes"
}
