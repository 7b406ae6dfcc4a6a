# shellcheck shell=bash disable=SC2154,SC2016,SC2034
# The Sudoku Explainer scale: speed beside the peers, and agreement with published ratings.

# The peers are too slow for whole corpora.
peer_sample=20000
hardest_sample=1000

own_se='gradoku rate --se -q --no-header "$IN" | awk -F, '\''{ print $(NF - 1) }'\'

se_speeds() {
    local i names=('`rate --se`')
    begin_heat
    enter 'rate --se' rating 0 'gradoku rate --se -q -j1 "$IN"'
    for i in $(peers_of_kind se-rater); do
        enter "${peer_names[i]}" se-rater 0 "${peer_commands[i]}"
        names+=("$(markdown_text "${peer_names[i]}")")
    done
    run_heat
    header 1 Rater 'µs a puzzle' 'Puzzles timed' 'Times as long'
    for i in "${!names[@]}"; do
        row "${names[i]}" "$(time_of "$i")" "$(grouped "${heat_counts[i]}")" "$(times_as_long "$i" 0)"
    done
}

# agreement_column NAME COMMAND PUZZLES: a cell for each band, from so many of the file `published`.
agreement_column() {
    contender=$1
    head -n "$3" "$scratch/published" | cut -d, -f1 >"$IN"
    collect_answers "$2"
    (($(wc -l <"$scratch/answers") == $(wc -l <"$IN"))) || refuse "not one rating for each puzzle"
    head -n "$3" "$scratch/published" | paste -d, - "$scratch/answers" | agreement_cells shares
}

agreement_cells() {
    awk -F, -v wanted="$1" -f "$parts/figures.awk" -f "$parts/agreement.awk"
}

# agreement_table CORPUS RATINGS_FILE
agreement_table() {
    local i titles=(gradoku) size
    gradoku solve --quiet --format line -- "${corpora[$1]}" | paste -d, - <(gzip -dcf -- "$2") |
        shuffle >"$scratch/published"
    size=$(wc -l <"$scratch/published")
    agreement_cells bands <"$scratch/published" >"$scratch/cells"
    agreement_column 'rate --se' "$own_se" "$size" >"$scratch/cells.own"
    local columns=("$scratch/cells" "$scratch/cells.own")
    for i in $(peers_of_kind se-rater); do
        titles+=("$(markdown_text "${peer_names[i]}")") columns+=("$scratch/cells.$i")
        agreement_column "${peer_names[i]}" "${peer_commands[i]}" "$peer_sample" >"${columns[-1]}"
    done
    echo
    header 1 "Published for $(markdown_text "${corpus_names[$1]}")" Puzzles "${titles[@]}"
    paste -d' ' "${columns[@]}"
}

# Each puzzle has a process of its own, so that the worst one shows.
se_of_the_hardest() {
    local last=$((${#corpora[@]} - 1)) puzzle
    prepare "$last"
    head -n "$hardest_sample" "$scratch/$last.txt" | while read -r puzzle; do
        command time -f '%e,%M' gradoku rate --se -q -j1 --no-header "$puzzle" 2>&1 | paste -sd,
    done | awk -F, -v name="$(markdown_text "${corpus_names[last]}")" "$(<"$parts/figures.awk")"'
        { bounds += $(NF - 2) == "at_least"; if ($(NF - 1) > time) time = $(NF - 1); if ($NF > peak) peak = $NF }
        END {
            printf "\nOf %s puzzles from %s, each rated by a process of its own, %s are `at_least`.\n",
                grouped(NR), name, grouped(bounds)
            printf "The slowest took %.2f s, and the largest %s MiB.\n", time, figure(peak / 1024)
        }'
}

table_se() {
    local corpus ratings
    printf '## Sudoku Explainer ratings\n\nOne thread, whole process, on %s.\n\n' "$(main_corpus)"
    se_speeds
    for corpus in "${!corpora[@]}"; do
        ratings=$(dirname -- "${corpora[corpus]}")/${corpus_names[corpus]}.se.gz
        [[ -f $ratings ]] || continue
        [[ ${introduced-} ]] || cat <<END

The share of puzzles that get their published rating. gradoku rates each whole corpus, and a peer a seeded
sample of up to $(grouped "$peer_sample").
END
        local introduced=yes
        agreement_table "$corpus" "$ratings"
    done
    ((${#corpora[@]} == 1)) || se_of_the_hardest
}
