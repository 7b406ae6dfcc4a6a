# shellcheck shell=bash disable=SC2154,SC2034
# Running, checking and timing a contender: a shell command that reads $IN. Times are whole
# microseconds. Commands and paths travel in variables, and are never pasted into other commands.

smallest_sample=20

refuse() {
    die "refused $contender: $1"
}

clear_output() {
    rm -f "$OUT" "$OUT.gz"
}

# run_once COMMAND OUTPUT: sets `elapsed`.
run_once() {
    clear_output
    local start=${EPOCHREALTIME/./}
    bash -c "$1" </dev/null >"$2" 2>"$scratch/errors" ||
        refuse "exit status $?. $(tail -n 1 "$scratch/errors")"
    elapsed=$((${EPOCHREALTIME/./} - start))
}

# check KIND WORKLOAD COMMAND: runs it on $IN, and leaves its output in the file `answers`.
check() {
    local answers=$scratch/answers fault
    run_once "$3" "$answers"
    [[ ! -f $OUT ]] || mv "$OUT" "$answers"
    [[ ! -f $OUT.gz ]] || gzip -dc "$OUT.gz" >"$answers"
    fault=$(KEY=$scratch/$2.key awk -v kind="$1" -v count="$count" -f "$parts/answers.awk" <"$answers")
    [[ ! $fault ]] || refuse "$fault"
}

# fastest_run HYPERFINE_ARGUMENT...
fastest_run() {
    hyperfine --shell=none --style=none --export-json "$scratch/times.json" "$@" \
        2>"$scratch/errors" || refuse "$(tail -n 1 "$scratch/errors")"
    jq '.results[0].min * 1e6 | ceil' "$scratch/times.json"
}

# time_command COMMAND RUNS
# shellcheck disable=SC2016
time_command() {
    COMMAND=$1 fastest_run --runs "$2" --prepare 'sh -c '\''rm -f "$OUT" "$OUT.gz"'\' \
        'bash -c '\''eval "$COMMAND"'\'
}

# The puzzles that should outlast `least_time`, if `count` of them took so long.
enough_puzzles() {
    echo $(($1 >= least_time ? count : count * (least_time * 6 / 5) / $1 + 1))
}

# calibrate WORKLOAD COMMAND: sets `wanted` from short runs, of which one has just been made.
calibrate() {
    while ((elapsed < least_time / 5)); do
        write_input "$1" $((count * (least_time / 4) / elapsed))
        run_once "$2" /dev/null
    done
    wanted=$(enough_puzzles "$elapsed")
}

# check_alike KIND WORKLOAD COMMAND...: all must be right, and agree byte for byte.
check_alike() {
    local command
    check "$1" "$2" "$3"
    mv "$scratch/answers" "$scratch/first-answers"
    for command in "${@:4}"; do
        run_once "$command" "$scratch/answers"
        if [[ -f $OUT.gz ]]; then gzip -dc "$OUT.gz"; else cat "$scratch/answers"; fi |
            cmp -s - "$scratch/first-answers" || refuse "'$command' differs from '$3'"
    done
}

# measure NAME KIND WORKLOAD COMMAND...: times commands that do the same job, on one input that is
# long enough for the first. Sets `count` to its puzzles, and `times` to one for each command.
measure() {
    local kind=$2 workload=$3 command checked time repeats=$runs
    contender=$1
    shift 3
    prepare "$workload"
    local size=${sizes[$workload]}
    write_input "$workload" $((size < smallest_sample ? size : smallest_sample))
    check_alike "$kind" "$workload" "$@"
    checked=$count
    ((elapsed < 4 * least_time)) || repeats=1
    calibrate "$workload" "$1"
    while :; do
        if ((checked < wanted && checked < size)); then
            write_input "$workload" $((wanted < size ? wanted : size))
            check_alike "$kind" "$workload" "$@"
            checked=$count
        fi
        write_input "$workload" "$wanted"
        time=$(time_command "$1" "$repeats")
        ((time < least_time)) || break
        wanted=$(enough_puzzles "$time")
    done
    times=("$time")
    for command in "${@:2}"; do
        times+=("$(time_command "$command" "$repeats")")
    done
    printf '%12s µs a puzzle  %s\n' "$(figure "$time" "$count")" "$contender" >&2
}
