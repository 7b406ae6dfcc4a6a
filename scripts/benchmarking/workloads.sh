# shellcheck shell=bash disable=SC2154
# A workload is two files in the scratch folder. NAME.key has a line "puzzle,solution" for each
# puzzle, and NAME.txt or NAME.gz holds the same puzzles as input.

# So many puzzles of the main corpus make a compressed workload, as gzip is slow to pack them.
packed_puzzles=100000
bunched_puzzles=500

declare -A sizes

finish_workload() {
    cut -d, -f1 "$scratch/$1.key" >"$scratch/$1.txt"
    sizes[$1]=$(wc -l <"$scratch/$1.key")
}

# The same on every machine. Corpora are often sorted; once shuffled, any prefix is a fair sample.
shuffle() {
    awk 'BEGIN { state = 1 } { print state = state * 48271 % 2147483647, $0 }' |
        sort -n | cut -d' ' -f2
}

# The workload of a corpus is named by its index.
prepare_corpus() {
    [[ ! ${sizes[$1]-} ]] || return 0
    gradoku solve --quiet --strict --no-header -- "${corpora[$1]}" | cut -d, -f1,4 |
        shuffle >"$scratch/$1.key" || die "${corpora[$1]}: every puzzle must have one solution"
    finish_workload "$1"
    ((sizes[$1] > 0)) || die "${corpora[$1]}: no puzzles"
    head -n 1000 "$scratch/$1.key" | awk -F, -f "$parts/rules.awk" ||
        die "${corpora[$1]}: gradoku's solutions break the rules"
}

# gzip and bgzf are a sample of the main corpus. bunched has a run of the hardest in its middle.
prepare_packed() {
    [[ ! ${sizes[$1]-} ]] || return 0
    local hardest=$((${#corpora[@]} - 1))
    prepare_corpus 0
    head -n "$packed_puzzles" "$scratch/0.key" >"$scratch/$1.key"
    if [[ $1 == bunched ]]; then
        prepare_corpus "$hardest"
        head -n "$bunched_puzzles" "$scratch/$hardest.key" |
            sed -i "$(((sizes[0] < packed_puzzles ? sizes[0] + 1 : packed_puzzles) / 2))r /dev/stdin" \
                "$scratch/$1.key"
    fi
    finish_workload "$1"
    if [[ $1 == bgzf ]]; then
        gradoku solve --quiet --format line "$scratch/$1.txt" -o "$scratch/$1.gz"
    else
        gzip <"$scratch/$1.txt" >"$scratch/$1.gz"
    fi
}

prepare() {
    if [[ $1 == [0-9]* ]]; then prepare_corpus "$1"; else prepare_packed "$1"; fi
}

# write_input WORKLOAD COUNT: fills $IN, repeating the workload as needed, and sets `count`.
# A compressed workload comes only in whole copies.
write_input() {
    local file=$scratch/$1.txt size=${sizes[$1]} left
    count=$2
    if [[ -f $scratch/$1.gz ]]; then
        file=$scratch/$1.gz
        count=$(((count + size - 1) / size * size))
    fi
    {
        for ((left = count; left >= size; left -= size)); do
            printf '%s\0' "$file"
        done | xargs -0r cat
        head -n $((count % size)) "$file"
    } >"$IN"
}
