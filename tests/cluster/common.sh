# shellcheck shell=bash
source "$(dirname "${BASH_SOURCE[0]}")/../support/examples.sh"
PATH=$root/scripts:$PATH
export GRADOKU

# A table with all that could go astray between shards: quotes, line breaks, a formula, bad puzzles
# side by side, and headers that are empty or are names of ours.
awkward_table() {
    echo 'id,quiz,note,se,,file,grade'
    puzzles "$1" | awk '{
        note = NR % 3 ? "=1+" NR : "\"two\nlines, \"\"quoted\"\"; \t\""
        puzzle = NR % 10 < 2 && NR > 1 ? substr($0, 2) : NR % 10 == 5 ? "11" substr($0, 3) : $0
        print NR "," puzzle "," note ",high, x ,\xe9," (NR % 2 ? "easy" : "hard")
    }'
}

# as_one_machine CLUSTER_OPTION... -- RATE_ARGUMENT...
as_one_machine() {
    local own=()
    while [[ $1 != -- ]]; do
        own+=("$1") && shift
    done
    exits 0 gradoku rate -o one.csv --summary one-stats.csv "${@:2}"
    exits 0 rate-cluster "${own[@]}" -o many.csv --summary many-stats.csv "${@:2}"
    cmp one.csv many.csv
    cmp one-stats.csv many-stats.csv
    [[ ! -e many.csv.work ]] || fail "the work folder is left"
}
