# shellcheck shell=bash disable=SC2154,SC2034
# Running, checking and timing a contender: a shell command that reads $IN. Times are whole
# microseconds. Commands and paths travel in variables, and are never pasted into other commands.

smallest_sample=20
slow_run=4000000 # A contender that takes so long is timed only once.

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

# Runs a command, and leaves its output in the file `answers`, wherever it was written.
collect_answers() {
    run_once "$1" "$scratch/answers"
    [[ ! -f $OUT ]] || mv "$OUT" "$scratch/answers"
    [[ ! -f $OUT.gz ]] || gzip -dc "$OUT.gz" >"$scratch/answers"
}

# check KIND WORKLOAD COMMAND
check() {
    local fault
    collect_answers "$3"
    fault=$(KEY=$scratch/$2.key awk -v kind="$1" -v count="$count" -f "$parts/answers.awk" \
        <"$scratch/answers")
    [[ ! $fault ]] || refuse "$fault"
}

# fastest_run HYPERFINE_ARGUMENT...
fastest_run() {
    hyperfine --shell=none --style=none --export-json "$scratch/times.json" "$@" \
        2>"$scratch/errors" || refuse "$(tail -n 1 "$scratch/errors")"
    jq '.results[0].min * 1e6 | ceil' "$scratch/times.json"
}

time_command() {
    clear_output
    # shellcheck disable=SC2016
    COMMAND=$1 fastest_run --runs 1 'bash -c '\''eval "$COMMAND"'\'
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

# check_alike KIND WORKLOAD COMMAND...: all must be right, and agree byte for byte. `elapsed` is
# left as that of the first.
check_alike() {
    local command
    check "$1" "$2" "$3"
    local elapsed=
    mv "$scratch/answers" "$scratch/first-answers"
    for command in "${@:4}"; do
        collect_answers "$command"
        cmp -s "$scratch/answers" "$scratch/first-answers" || refuse "'$command' differs from '$3'"
    done
}

# time_in_turn RUNS COMMAND...: sets `times`. The commands take turns, so that a drift in the
# machine's speed falls on all alike. Fails as soon as the first ends too quickly.
time_in_turn() {
    local commands=("${@:2}") run i time
    times=()
    for ((run = 0; run < $1; run++)); do
        for i in "${!commands[@]}"; do
            time=$(time_command "${commands[i]}") || exit
            times[i]=$((run == 0 || time < times[i] ? time : times[i]))
            ((times[0] >= least_time)) || return 1
        done
    done
}

# measure NAME KIND WORKLOAD COMMAND...: times commands that do the same job, on one input that is
# long enough for the first. Sets `count` to its puzzles, and `times` to one for each command.
measure() {
    local kind=$2 workload=$3 checked repeats=${turns:-$runs}
    contender=$1
    shift 3
    prepare "$workload"
    local size=${sizes[$workload]}
    write_input "$workload" $((size < smallest_sample ? size : smallest_sample))
    check_alike "$kind" "$workload" "$@"
    checked=$count
    ((elapsed < slow_run)) || repeats=1
    calibrate "$workload" "$1"
    while :; do
        if ((checked < wanted && checked < size)); then
            write_input "$workload" $((wanted < size ? wanted : size))
            check_alike "$kind" "$workload" "$@"
            checked=$count
        fi
        write_input "$workload" "$wanted"
        ! time_in_turn "$repeats" "$@" || break
        wanted=$(enough_puzzles "${times[0]}")
    done
    printf '%12s µs a puzzle  %s\n' "$(figure "${times[0]}" "$count")" "$contender" >&2
}

# A heat is a list of contenders, each with its own input, whose runs take turns. Each is measured
# once as it enters, and `run_heat` gives it the other runs.
begin_heat() {
    heat_names=() heat_workloads=() heat_commands=() heat_counts=() heat_times=()
}

# note_entry WORKLOAD COMMAND: the one just measured. A generator has no workload.
note_entry() {
    heat_names+=("$contender") heat_workloads+=("$1") heat_commands+=("$2")
    heat_counts+=("$count") heat_times+=("${times[0]}")
}

# enter NAME KIND WORKLOAD COMMAND
enter() {
    turns=1 measure "$@"
    note_entry "$3" "$4"
}

run_heat() {
    local run i time
    for ((run = 1; run < runs; run++)); do
        for i in "${!heat_commands[@]}"; do
            ((heat_times[i] < slow_run)) || continue
            contender=${heat_names[i]}
            [[ ! ${heat_workloads[i]} ]] || write_input "${heat_workloads[i]}" "${heat_counts[i]}"
            time=$(COUNT=${heat_counts[i]} time_command "${heat_commands[i]}")
            ((time >= heat_times[i])) || heat_times[i]=$time
        done
    done
}

# time_of ENTRY: in microseconds a puzzle.
time_of() {
    figure "${heat_times[$1]}" "${heat_counts[$1]}"
}

# times_as_long ENTRY OTHER
times_as_long() {
    figure $((heat_times[$1] * heat_counts[$2])) $((heat_times[$2] * heat_counts[$1]))
}
