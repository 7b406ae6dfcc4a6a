#!/usr/bin/env bash
# The passes outside the standard order, wherever a user meets them.
source "$(dirname "$0")/../support/harness.sh"

puzzles_of() {
    tail -n +2 "$expected/first_$1.csv" | cut -d, -f1
}

# tells PASS TEXT...: those are in the steps for its puzzles.
tells() {
    puzzles_of "$1" | exits 0 gradoku explain --order "$1,hidden_single,naked_single"
    contains out "${@:2}"
}

test_steps_name_their_patterns() {
    tells skyscraper "  Skyscraper: "
    tells two_string_kite "  Two-string kite: "
    tells empty_rectangle "  Empty rectangle: "
    tells finned_x_wing "  Finned X-wing: " "  Sashimi X-wing: "
    tells finned_swordfish "  Finned swordfish: " "  Sashimi swordfish: "
    tells simple_colouring "  Simple colouring, trap: " "  Simple colouring, wrap: "
    tells remote_pair "  Remote pair: "
    tells unique_rectangle "  Unique rectangle, type "{1,2,3,4}": " "  Hidden unique rectangle: "
    tells bug "  BUG+1: "
    tells als_xz "  ALS-XZ: " "  ALS-XZ, doubly linked: "
    tells multi_colouring "  Multi-colouring: " "sees the third, which" "sees both the third"
    tells finned_jellyfish "  Finned jellyfish: " "  Sashimi jellyfish: "
    tells wxyz_wing "  WXYZ-wing: "
    tells sue_de_coq "  Sue de Coq: "
    tells grouped_aic "  By a grouped chain, "
    tells als_xy_wing "  ALS-XY-wing: "
    tells als_chain "  ALS chain: "
    tells tridagon "  Tridagon: " " has other candidates, so " "Their only other candidate is "
}

test_no_solution_is_not_proved_by_assuming_one() {
    local order=unique_rectangle,bug,hidden_single,naked_single short
    grep -h unsolvable "$expected/statuses.csv" | cut -d, -f1 >in.txt
    for short in "" --short; do
        exits 0 gradoku explain --format json --order "$order" $short in.txt
        equal "$(jq -r '.. | .pass? // empty' out | sort -u | xargs)" "hidden_single naked_single"
    done
}

test_uniqueness_does_not_settle_a_status() {
    tail -n +2 "$expected/statuses.csv" | cut -d, -f1,3 >wanted
    cut -d, -f1 wanted | exits 0 gradoku rate --columns puzzle,status --no-header \
        --order unique_rectangle,bug,hidden_single,naked_single
    cmp out wanted
}

test_required_is_what_the_order_cannot_do_without() {
    local pass others
    { puzzles_of bug && puzzles_of unique_rectangle; } >in.txt
    for pass in bug unique_rectangle; do
        gradoku rate -q --order full --up-to "$pass" --where "hardest=$pass" --format line in.txt >some.txt
        gradoku rate -q --order full --where "required has $pass" --format line some.txt >got
        others=$(gradoku passes --order full --up-to "$pass" | awk -v pass="$pass" '$1 == pass { past = 1 } NR > 1 && !past { print $1 }')
        gradoku rate -q --order "$others" --where grade=beyond --format line some.txt | cmp - got
        [[ -s got ]]
    done
}

test_generate_picks_an_order_with_the_pass() {
    local pass
    for pass in skyscraper unique_rectangle; do
        exits 0 gradoku generate -n 2 --seed 1 --hardest "$pass" --required -o made.csv
        gradoku rate -q --order full --solution --required made.csv | cmp - made.csv
        equal "$(tail -n +2 made.csv | cut -d, -f6 | xargs)" "$pass $pass"
    done
    exits 0 gradoku generate -n 2 --seed 1 --hardest sue_de_coq -o made.csv
    gradoku rate -q --order extended --solution --where hardest=sue_de_coq made.csv | cmp - made.csv
    exits 1 gradoku generate --hardest tridagon --time-limit 0.01
    contains err "very rare"
    exits 2 gradoku generate --hardest skyscraper --order standard
    contains err "not in the order"
}

test_default_orders_stay_and_every_pass_is_listed() {
    puzzles 5 | exits 0 gradoku orders --repeat 1 --no-header
    equal "$(cut -d, -f1 out | xargs)" "standard basics singles twins five_pass"
    exits 0 gradoku passes
    equal "$(awk 'NF > 2 && $1 ~ /^[a-z]/ && $1 != "search" { print $1 }' out | sort)" \
        "$(awk '$1 == "extended" { print $2 }' out | tr , '\n' | sort)"
}

test_other_spellings_are_read() {
    local order=hidden_single,naked_single
    { puzzles_of xy_wing && puzzles_of simple_colouring; } >in.txt
    gradoku rate -q --order $order,xy_wing,simple_colouring,aic --up-to simple_colouring in.txt \
        --columns hardest,xy_wing --where 'hardest=xy_wing or required has simple_colouring' >wanted
    gradoku rate -q --order $order,y-wing,simple_coloring,aic --up-to simple-coloring in.txt \
        --columns hardest,y_wing --where 'hardest=y_wing or required has simple_coloring' >got
    cmp got wanted
    contains got $'xy_wing,1' simple_colouring,
}

test_a_field_called_bug_is_the_users() {
    puzzles 20 | awk 'BEGIN { print "puzzle,bug,y_wing,tag" }
        { print $0 "," (NR % 3 ? NR : "open") "," NR ",open" }' >bank.csv
    gradoku rate -q --keep bank.csv -o rated.csv --summary summary.csv
    equal "$(head -n 1 rated.csv | cut -d, -f30-)" nested_trial,bug,y_wing,tag
    gradoku rate -q bank.csv -o plain.csv
    gradoku stats -q rated.csv | cmp - summary.csv
    exits 0 gradoku stats rated.csv plain.csv
    equal "$(gradoku rate -q --keep --no-header --where 'tag=bug and y_wing>6' bank.csv | wc -l)" 4

    gradoku rate -q --keep --order full bank.csv >rated.csv
    equal "$(head -n 1 rated.csv | cut -d, -f41-)" in_bug,y_wing,tag
}

test_stats_counts_a_last_tally_called_bug() {
    puzzles_of bug | gradoku rate -q --order hidden_single,naked_single,bug -o rated.csv --summary wanted
    gradoku stats -q rated.csv | cmp - wanted
    contains wanted used,bug,
}

test_orders_are_sums_and_differences() {
    passes_of() { gradoku passes --order "$1" | awk 'NF > 2 && $1 ~ /^[a-z]/ && $1 != "search" { print $1 }' | xargs; }
    equal "$(passes_of singles,bug)" "naked_single hidden_single bug"
    equal "$(passes_of standard,-aic)" "$(passes_of standard | sed 's/ aic//')"
    equal "$(passes_of twins,-singles,hidden_single)" "naked_pair hidden_single"
    exits 2 gradoku passes --order basics,-aic
    contains err aic
    exits 2 gradoku passes --order basics,pointing
    contains err pointing
    exits 2 gradoku passes --order singles,-singles
}

test_guardians_are_counted_where_the_basics_stall() {
    puzzles_of tridagon >in.txt
    gradoku rate -q --add guardians in.txt -o rated.csv --summary wanted
    gradoku stats -q rated.csv | cmp - wanted
    contains wanted guardians,1,
    gradoku vary -q --disguise 1 --seed 1 --format line in.txt | gradoku rate -q --columns guardians >disguised
    gradoku rate -q --columns guardians in.txt | cmp - disguised

    # A lone guardian is a deduction at once, and a puzzle without a tridagon has none.
    gradoku rate -q --order basics,tridagon --columns guardians,tridagon --no-header in.txt >got
    grep -q '^1,[1-9]' got
    equal "$(grep -c -e '^1,0' -e '^,[1-9]' got || true)" 0
}

run_tests
