#!/usr/bin/env bash
# `orders`, against counts derived from the rows of `rate`.
source "$(dirname "$0")/../support/harness.sh"
source "$root/tests/orders/rows.sh"

# derived_counts FIRST.csv RATED.csv: puzzles,finished,mean_rounds,regraded
derived_counts() {
    awk -F, '$3 != "ok" { next }
        NR == FNR { first[FNR] = $5; next }
        { ++n; finished += $5 != "beyond"; rounds += $7; regraded += $5 != first[FNR] }
        END { printf "%d,%d,%.3f,%d\n", n, finished, rounds / n, regraded }' "$1" "$2"
}

# derived_passes RATED.csv: pass,tried,fired. A pass is tried in every round that no earlier one
# fired in, and in the last, fruitless round of an unfinished puzzle.
derived_passes() {
    awk -F, 'NR == 1 { for (i = 9; i <= NF; i++) name[i] = $i }
        $3 == "ok" {
            rest = $7 + ($5 == "beyond")
            for (i = 9; i <= NF; i++) { tried[i] += rest; fired[i] += $i; rest -= $i }
        }
        END { for (i = 9; i in name; i++) print name[i] "," tried[i] "," fired[i] }' "$1"
}

# agrees_with_rate FILE ORDERS_OPTIONS [SHARED_OPTION...]
agrees_with_rate() {
    local file=$1 own order row=0
    read -ra own <<<"$2"
    shift 2
    exits 0 gradoku orders "$file" --repeat 1 --per-pass passes.csv "${own[@]}" "$@"
    for order in $(orders_in out); do
        gradoku rate -q "$file" --order "$order" "$@" -o "rated$((++row)).csv" 2>/dev/null
        derived_counts rated1.csv "rated$row.csv" >>counts
        derived_passes "rated$row.csv" >>passes
    done
    equal "$(counts_in out | grep -oE '(,[^,]*){4}$' | cut -c2-)" "$(<counts)"
    equal "$(awk -F, -v OFS=, 'NR > 1 { print $(NF-4), $(NF-3), $(NF-2) }' passes.csv)" "$(<passes)"
}

test_named_orders_count_as_rate_does() {
    puzzles 4500 >in.txt # More than one block.
    agrees_with_rate in.txt '' -j 3
    equal "$(head -n 1 out)" order,puzzles,finished,mean_rounds,regraded,ns_per_puzzle,ns_spread
    equal "$(head -n 1 passes.csv)" order,pass,tried,fired,deductions,ns
    equal "$(orders_in out | xargs)" 'standard basics singles twins five_pass'
    field_in out 6 | awk '$1 <= 0 { exit 1 }'
}

test_diagonal_puzzles_count_as_rate_does() {
    agrees_with_rate "$expected/diagonal_twins.csv" '--order twins --order singles' --diagonal
}

test_ablation_leaves_out_each_pass() {
    puzzles 300 >in.txt
    agrees_with_rate in.txt '--order twins --ablate'
    equal "$(orders_in out | xargs)" 'twins twins,-naked_single twins,-hidden_single twins,-naked_pair'
    exits 0 gradoku orders --limit 5 --repeat 1 --ablate in.txt
    equal "$(orders_in out | sort -u | wc -l)" 23
}

test_permutation_keeps_the_other_passes_in_place() {
    puzzles 300 >in.txt
    agrees_with_rate in.txt '--up-to claiming --permute claiming,hidden-single,pointing'
    equal "$(orders_in out | sort -u | wc -l) $(orders_in out | wc -l)" '6 6'
    equal "$(orders_in out | cut -d, -f2 | sort -u)" naked_single
}

test_counts_do_not_depend_on_threads_or_isa() {
    puzzles 600 >in.txt
    gradoku orders -q in.txt --repeat 1 -j 1 --per-pass one.passes >one
    gradoku orders -q in.txt --repeat 2 -j 4 --isa portable --per-pass other.passes >other
    equal "$(counts_in one)" "$(counts_in other)"
    equal "$(cut -d, -f1-5 one.passes)" "$(cut -d, -f1-5 other.passes)"
}

test_a_sample_follows_its_seed_and_spans_the_input() {
    gradoku rate -q --order singles <(puzzles 4000) -o rated.csv
    grep -m 500 ,easy, rated.csv | cut -d, -f1 >in.txt
    grep -m 500 ,beyond, rated.csv | cut -d, -f1 >>in.txt
    sample() { gradoku orders -q in.txt --order singles --repeat 1 --sample "$@"; }
    sample 200 --seed 7 -j 1 >one
    sample 200 --seed 7 -j 3 >again
    sample 200 --seed 8 >other
    equal "$(field_in one 2)" 200
    equal "$(counts_in one)" "$(counts_in again)"
    [[ $(counts_in one) != "$(counts_in other)" ]]
    (($(field_in one 3) > 70 && $(field_in one 3) < 130))
    equal "$(field_in <(sample 5000) 3)" 500
}

test_only_sound_puzzles_take_part() {
    local sound
    sound=$(grep -c ,ok, "$expected/statuses.csv")
    exits 0 gradoku orders "$expected/statuses.csv" --order basics --repeat 1
    equal "$(field_in out 2)" "$sound"
    contains err 'records that are not ok'
    exits 1 gradoku orders "$expected/statuses.csv" --order basics --repeat 1 --strict
    grep ,multiple, "$expected/statuses.csv" | cut -d, -f1 >unsound.txt
    exits 1 gradoku orders unsound.txt -o none.csv
    contains err 'no puzzle with exactly one solution'
    [[ ! -e none.csv ]]
}

test_a_terminal_gets_a_ranking() {
    puzzles 200 >in.txt
    script -qec 'gradoku orders -q in.txt --order singles --order standard --order basics' out >/dev/null
    equal "$(tr -d '\r' <out | awk '$1 ~ /^[1-3]$/ { print $NF }' | xargs)" 'standard basics singles'
    contains out Rank base
}

test_orders_are_labelled_for_people() {
    puzzles 50 >in.txt
    echo hidden_single naked_single pointing claiming >$'mine\033.txt'
    script -qec "gradoku orders -q in.txt --repeat 1 --order '@$(echo mine*)' --up-to pointing --ablate" \
        out >/dev/null
    contains out 'mine\x1b.txt up to pointing' 'without naked_single'
}

test_wrong_command_lines() {
    puzzles 2 >in.txt
    refused() {
        exits 2 gradoku orders in.txt "${@:2}"
        contains err "$1"
    }
    refused 'the orders are standard' --order standard --order nonsense
    refused 'singles has no pointing' --order singles --permute pointing,naked_single
    refused 'at most 7' --permute basics
    refused 'has no aic' --order singles --order twins --up-to aic
    refused 'time, rounds' --optimise luck
    refused 'needs --optimise' --allow-regrade
    refused 'seconds' --optimise time --time-limit 0
    refused 'from 1' --repeat 0
    refused 'is an input' --per-pass in.txt
    refused 'two different outputs' --per-pass both --report both
}

run_tests
