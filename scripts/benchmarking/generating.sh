# shellcheck shell=bash disable=SC2154,SC2016,SC2034
# The generator beside its peers. A contender is a shell command that makes $COUNT puzzles.

graded=(easy medium hard expert master extreme)
own_generator='gradoku generate -q --seed 1 -n "$COUNT"'

# measure_generator NAME RATE_OPTIONS COMMAND...: like `measure`. The first command's puzzles must
# all differ, have one solution, and pass those options of `rate`.
measure_generator() {
    contender=$1 count=1
    export COUNT
    for (( ; ; count = $(enough_puzzles "$elapsed"))); do
        COUNT=$count
        collect_answers "$3"
        ((elapsed < least_time)) || break
    done
    # shellcheck disable=SC2086
    (($(gradoku rate -q --no-header --unique --where status=ok $2 "$scratch/answers" | wc -l) == count)) ||
        refuse "not $count different puzzles of the kind asked for"
    least_time=0 time_in_turn "$runs" "${@:3}"
    printf '%12s µs a puzzle  %s\n' "$(figure "${times[0]}" "$count")" "$contender" >&2
}

# own_generator_row OPTIONS RATE_OPTIONS: `peer_times` has each peer's nanoseconds a puzzle.
own_generator_row() {
    local time ratios=()
    measure_generator "generate $1" "$2" "$own_generator -j1 $1"
    for time in "${peer_times[@]}"; do
        ratios+=("$(figure "$time" $((1000 * times[0] / count)))")
    done
    row "\`generate${1:+ $1}\`" "$(figure "${times[0]}" "$count")" "${ratios[@]}"
}

generator_speeds() {
    local i grade variant peer_times=() titles=() cells=()
    for i in $(peers_of_kind generator); do
        measure_generator "${peer_names[i]}" '' "${peer_commands[i]}"
        peer_times+=($((1000 * times[0] / count)))
        titles+=("Against $(markdown_text "${peer_names[i]}")") cells+=("$(figure "${times[0]}" "$count")")
    done
    header 1 Command 'µs a puzzle' "${titles[@]}"
    ((${#cells[@]} == 0)) || row "The peer's own time, µs" '' "${cells[@]}"
    for variant in '' --diagonal; do
        own_generator_row "$variant" "$variant"
        for grade in "${graded[@]}"; do
            own_generator_row "--grade $grade${variant:+ $variant}" "--where grade=$grade $variant"
        done
    done
}

# The seconds for ten puzzles, or how many there were after a minute.
time_for_ten() {
    local start=${EPOCHREALTIME/./} found
    found=$({ gradoku generate -q -j1 --seed 1 -n 10 --time-limit 60 "$@" || true; } 2>/dev/null |
        tail -n +2 | wc -l)
    if ((found == 10)); then figure $((${EPOCHREALTIME/./} - start)) 1e6; else echo "$found in 60"; fi
}

hardest_speeds() {
    local pass
    printf '\nSeconds for ten puzzles with each hardest pass, in one run.\n\n'
    header 1 '`--hardest`' Classic Diagonal
    for pass in $(gradoku passes --up-to trial | awk '$1 == "search" { exit } NR > 1 { print $1 }'); do
        row "\`$pass\`" "$(time_for_ten --hardest "$pass")" "$(time_for_ten --hardest "$pass" --diagonal)"
    done
}

generator_scaling() {
    local timed='command time -f %M -o "$OUT.peak"' once least_time=$((3 * least_time))
    measure_generator 'generate on all threads' '' "$own_generator" "$own_generator -j1"
    printf '\nOn %s threads, `generate` makes %s puzzles %s times as fast as on one. ' "$(nproc)" \
        "$(grouped "$count")" "$(figure "${times[1]}" "${times[0]}")"
    run_once "$timed $own_generator" /dev/null
    once=$(<"$OUT.peak")
    COUNT=$((10 * count)) run_once "$timed $own_generator" /dev/null
    printf 'Its peak memory is %s MiB,\nand %s MiB for ten times as many.\n' \
        "$(figure "$once" 1024)" "$(figure "$(<"$OUT.peak")" 1024)"
}

table_generate() {
    cat <<END
## Generating

One thread, whole process. gradoku also rates each puzzle and drops any duplicate in disguise; with no
grade, its puzzles are minimal. The later columns say how many times as fast it is.

END
    generator_speeds
    generator_scaling
    measure 'rate --canonical' rating 0 'gradoku rate -q -j1 --order singles --canonical "$IN"'
    printf '\n`rate --order singles --canonical`, which finds the form that `--unique` compares, takes\n%s µs a puzzle of %s.\n' \
        "$(figure "${times[0]}" "$count")" "$(main_corpus)"
    hardest_speeds
}
