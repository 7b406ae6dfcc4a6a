#!/usr/bin/env bash
# gradoku explain --format html, in a browser.
source "$(dirname "$0")/../support/harness.sh"
source "$root/tests/support/browser.sh"

# drive WIDTH,HEIGHT OPTION...: has drive.js work through the page for in.txt.
drive() {
    local size=$1
    shift
    exits 0 gradoku explain --format html "$@" in.txt -o page.html
    if grep -E 'https?:|src=' page.html; then fail "the page is not self-contained"; fi
    cp "$root/tests/explain/drive.js" .
    echo '<script src="drive.js"></script>' >>page.html
    browse --window-size="$size" --virtual-time-budget=20000 --dump-dom "file://$PWD/page.html" >dom
    equal "$(grep -o '<title>.*</title>' dom)" "<title>passed</title>"
}

first_with() {
    tail -n +2 "$expected/$1" | grep ",$2," | sed -n 1p | cut -d, -f1
}

test_chains_trials_and_bad_puzzles() {
    local puzzle
    puzzle=$(first_with standard.csv aic)
    {
        echo "$puzzle"
        first_with standard.csv trial
        first_with statuses.csv conflict
        first_with statuses.csv multiple
        first_with statuses.csv unsolvable
        echo "${puzzle:0:40}<${puzzle:41}"
    } >in.txt
    drive 1200,800
}

test_a_diagonal_search_on_a_phone() {
    first_with diagonal.csv expert >in.txt
    drive 390,800 --diagonal --order singles
    contains dom "Backtrack, depth 1"
}

test_a_short_solution() {
    first_with standard.csv x_wing >in.txt
    drive 1200,800 --short
    grep -qE 'id="summary">[^<]* steps<' dom
}

test_patterns_in_two_parts() {
    first_with full.csv finned_x_wing >in.txt
    first_with first_als_xz.csv als_xz >>in.txt
    drive 1200,800 --order hidden_single,naked_single,finned_x_wing,als_xz
    contains dom '"pass":"finned_x_wing"' '"pass":"als_xz"'
}

test_patterns_of_sets() {
    local pass
    for pass in multi_colouring sue_de_coq grouped_aic als_chain tridagon; do
        first_with extended.csv "$pass"
    done >in.txt
    drive 1200,800 --order extended --short
    contains dom '"pass":"sue_de_coq"' '"pass":"als_chain"' '"pass":"tridagon"'
}

test_every_pass_has_a_definition() {
    exits 0 gradoku explain --format html "$(puzzles 1)"
    equal "$(grep -o '<dt id="[a-z_]*' out | cut -d'"' -f2 | sort)" \
        "$(sed -n 's/^PASS([A-Z_]*, *\([a-z_]*\),.*/\1/p' "$root/engine/library/passes/catalogue.inc" | sort)"
}

run_tests
