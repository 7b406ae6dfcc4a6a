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
    least_time=0 time_in_turn "${turns:-$runs}" "${@:3}"
    printf '%12s µs a puzzle  %s\n' "$(figure "${times[0]}" "$count")" "$contender" >&2
}

# enter_generator NAME RATE_OPTIONS COMMAND
enter_generator() {
    turns=1 measure_generator "$@"
    note_entry '' "$3"
}

generator_speeds() {
    local i peer grade variant options titles=() cells=()
    begin_heat
    for i in $(peers_of_kind generator); do
        enter_generator "${peer_names[i]}" '' "${peer_commands[i]}"
        titles+=("Against $(markdown_text "${peer_names[i]}")")
    done
    for variant in '' ' --diagonal'; do
        for grade in '' "${graded[@]}"; do
            options=${grade:+ --grade $grade}$variant
            enter_generator "generate$options" "${grade:+--where grade=$grade}$variant" \
                "$own_generator -j1$options"
        done
    done
    run_heat
    header 1 Command 'µs a puzzle' "${titles[@]}"
    for peer in "${!titles[@]}"; do
        cells+=("$(time_of "$peer")")
    done
    ((${#cells[@]} == 0)) || row "The peer's own time, µs" '' "${cells[@]}"
    for ((i = ${#titles[@]}; i < ${#heat_names[@]}; i++)); do
        cells=()
        for peer in "${!titles[@]}"; do
            cells+=("$(times_as_long "$peer" "$i")")
        done
        row "\`${heat_names[i]}\`" "$(time_of "$i")" "${cells[@]}"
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
