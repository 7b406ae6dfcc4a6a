# shellcheck shell=bash disable=SC2154,SC2034,SC2016
# gradoku beside its peers. Each corpus's figures are kept in the build folder, so that the tables
# can be filled in a corpus at a time.

speeds_are_new=

# Figures count only while the program, the corpus, the peers and the settings are the same.
figures_file() {
    local sum
    sum=$({
        cat -- "$build/gradoku" "${corpora[$1]}"
        printf '%s\n' "$1" "${corpus_names[$1]}" "$seconds" "$runs" \
            "${peer_kinds[@]}" "${peer_names[@]}" "${peer_commands[@]}"
    } | cksum)
    echo "$build/speeds/${sum%% *}.tsv"
}

# record CORPUS ROLE NAME KIND WORKLOAD COMMAND
record() {
    enter "$3 on ${corpus_names[$1]}" "${@:4}"
    labels+=("$2"$'\t'"$3")
}

# Prints lines for speeds.awk.
measure_corpus() {
    local i job labels=() size
    begin_heat
    for i in $(peers_of_kind solver rater); do
        record "$1" "${peer_kinds[i]}" "${peer_names[i]}" "${peer_kinds[i]}" "$1" "${peer_commands[i]}"
    done
    for job in solve rate 'rate --order basics' 'rate --up-to trial'; do
        record "$1" own "$job" "$(kind_of "$job")" "$1" "gradoku $job"' -q -j1 "$IN"'
    done
    for job in solve rate; do
        (($1 > 0)) ||
            record 0 gzip "$job" "$(kind_of "$job")" gzip "gradoku $job"' -q -j1 "$IN" -o "$OUT.gz"'
    done
    run_heat
    for i in "${!labels[@]}"; do
        size=${sizes[${heat_workloads[i]}]}
        printf '%s\t%s\t%s\t%s\t%s\t%s\t%s\n' "${corpus_names[$1]}" "${sizes[$1]}" "${labels[i]}" \
            "${heat_counts[i]}" "${heat_times[i]}" "$((heat_counts[i] < size ? heat_counts[i] : size))" \
            "$(($1 == ${#corpora[@]} - 1))"
    done
}

kind_of() {
    if [[ $1 == solve ]]; then echo solver; else echo rating; fi
}

measure_speeds() {
    local corpus
    for corpus in "${!corpora[@]}"; do
        is_wanted speed || is_wanted "${corpus_names[corpus]}" || continue
        measure_corpus "$corpus" >"$scratch/figures"
        mkdir -p -- "$build/speeds"
        mv -- "$scratch/figures" "$(figures_file "$corpus")"
        speeds_are_new=yes
    done
}

table_speed() {
    local corpus file folder
    for corpus in "${!corpora[@]}"; do
        file=$(figures_file "$corpus")
        [[ ! -f $file ]] || cat -- "$file"
    done >"$scratch/figures"
    folder=$(dirname -- "$results")/docs
    mkdir -p -- "$folder"
    local reader=(awk -F '\t' -f "$parts/figures.awk" -f "$parts/speeds.awk")
    "${reader[@]}" -f "$parts/speed_chart.awk" <"$scratch/figures" >"$folder/speed.svg"
    "${reader[@]}" -f "$parts/speed_tables.awk" <"$scratch/figures"
}
