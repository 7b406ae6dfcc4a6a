#!/usr/bin/env bash
# The searches for rounds end long before their time limit, so what they find is repeatable.
source "$(dirname "$0")/../support/harness.sh"
source "$root/tests/orders/rows.sh"

offered() {
    sed -n 's/^--order //p' err
}

test_hidden_singles_first_take_fewer_rounds() {
    puzzles 1000 >in.txt
    exits 0 gradoku orders in.txt --order twins --optimise rounds --time-limit 200
    equal "$(offered)" hidden_single,naked_single,naked_pair
    equal "$(orders_in out | xargs)" "twins $(offered)"
    contains err 'on 500 puzzles' 'On 500 unseen' 'fewer rounds' 'beyond the noise'
    equal "$(field_in out 2 | xargs) $(field_in out 5 | xargs)" '500 500 0 0'
    field_in out 4 | sort -c -n -r -u
}

test_grades_change_only_if_allowed() {
    puzzles 400 >in.txt
    local order=naked_single,hidden_single,aic
    exits 0 gradoku orders in.txt --order $order --optimise rounds --time-limit 200
    equal "$(gradoku rate -q in.txt --order "$(offered)" | cut -d, -f5)" \
        "$(gradoku rate -q in.txt --order $order | cut -d, -f5)"
    exits 0 gradoku orders --limit 40 in.txt --order hidden_single,naked_single,trial \
        --optimise rounds --time-limit 200 --allow-regrade
    [[ $(offered) == trial,* ]]
    (($(field_in out 5 | tail -n 1) > 0))
}

test_it_says_when_nothing_is_better() {
    puzzles 400 >in.txt
    exits 0 gradoku orders in.txt --order hidden_single,naked_single --optimise rounds
    contains err 'no gain'
    equal "$(offered)" hidden_single,naked_single
    equal "$(orders_in out)" hidden_single,naked_single
}

# The search sees one puzzle, and one other is too few to prove any gain.
test_it_says_when_a_gain_is_within_the_noise() {
    puzzles 200 | gradoku rate -q --order singles --where 'hidden_single>3' --format line >hidden.txt
    head -n 2 hidden.txt >in.txt
    exits 0 gradoku orders in.txt --order singles --optimise rounds
    contains err 'within the noise'
    lacks err 'beyond the noise'
    exits 1 gradoku orders in.txt --limit 1 --optimise rounds
}

test_a_search_for_time_offers_the_same_passes() {
    puzzles 400 >in.txt
    exits 0 gradoku orders in.txt --order basics --optimise time --time-limit 0.3 --report page.html
    equal "$(offered | tr , '\n' | sort)" \
        "$(gradoku rate -q in.txt --order basics | sed -n 1p | cut -d, -f9- | tr , '\n' | sort)"
    equal "$(field_in out 5 | sort -u)" 0
    contains page.html '<dt>Search</dt><dd>Tried'
}

run_tests
