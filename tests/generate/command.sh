#!/usr/bin/env bash
# The generate command. generator.c tests the puzzles themselves.
source "$(dirname "$0")/../support/harness.sh"
source "$root/tests/support/browser.sh"

# field N FILE: that column, without its header.
field() {
    tail -n +2 "$2" | cut -d, -f"$1"
}

test_rows_are_what_rate_writes() {
    local variant
    for variant in --quiet --diagonal; do
        gradoku generate -q -n 20 --grade hard --seed 1 --required --canonical "$variant" -o set.csv
        equal "$(field 5 set.csv | uniq -c | xargs)" "20 hard"
        field 1 set.csv | gradoku rate -q --solution --required --canonical "$variant" | cmp - set.csv
    done
}

test_qqwing_finds_one_solution_and_the_same() {
    command -v qqwing >/dev/null || skip "there is no qqwing"
    gradoku generate -q -n 40 --seed 2 -o set.csv
    field 1 set.csv | qqwing --solve --count-solutions --one-line >verdicts
    equal "$(grep -c 'The solution to the puzzle is unique' verdicts)" 40
    equal "$(grep '^[0-9]' verdicts)" "$(field 31 set.csv)"
}

test_a_seed_gives_the_same_bytes_on_any_threads_and_isa() {
    local wish=(-q --mix "easy=1500,medium=30" --where 'rounds!=7' --seed 3)
    gradoku generate "${wish[@]}" -j 1 -o one.csv.gz
    gradoku generate "${wish[@]}" -j 3 --isa portable -o three.csv.gz
    cmp one.csv.gz three.csv.gz
    gradoku generate "${wish[@]}" --seed 4 -o other.csv.gz
    equal "$(zcat one.csv.gz other.csv.gz | cut -d, -f31 | sort -u | wc -l)" 3061
    equal "$(zcat one.csv.gz | awk -F, '$7 == 7')" ""
}

test_a_run_without_a_seed_can_be_repeated() {
    exits 0 gradoku generate -q -n 3
    gradoku generate -q -n 3 --seed "$(grep -o '[0-9]*$' err)" | cmp - out
    gradoku generate -q -n 3 2>err >again
    ! cmp -s again out || fail "two runs gave the same puzzles"
}

test_a_longer_run_begins_with_the_shorter() {
    gradoku generate -q -n 300 --clues 30-40 --seed 5 --format line >long
    gradoku generate -q -n 7 --clues 30-40 --seed 5 --format line | cmp - <(head -7 long)
    equal "$(tr -d . <long | awk '{print length}' | sort -nu | xargs)" "$(seq 30 40 | xargs)"
}

test_each_puzzle_has_a_solution_grid_of_its_own() {
    gradoku generate -q --mix easy=10,medium=10,hard=10 --seed 6 -o set.csv
    field 31 set.csv | gradoku rate -q --unique --format line >grids
    equal "$(wc -l <grids)" 30
}

test_a_mix_comes_as_listed_or_sorted() {
    gradoku generate -q --mix 'hard=9, easy=12,expert=0' --mix medium=5 --seed 7 -o mix.csv
    equal "$(field 5 mix.csv | uniq -c | xargs)" "9 hard 12 easy 5 medium"
    gradoku generate -q --mix hard=9,easy=12,medium=5 --seed 7 --sort difficulty -o sorted.csv
    local grade
    for grade in easy medium hard; do
        grep ",$grade," mix.csv | sort -s -t, -k7,7n
    done | cmp - <(tail -n +2 sorted.csv)
}

pattern=x..x...xx..x.x..x.x..x..x....x......x.x...x.x......x....x..x..x.x..x.x..xx...x..x

test_clues_keep_to_a_pattern() {
    local wish=(-q --mix "easy=3,hard=3,extreme=2" --seed 1)
    gradoku generate "${wish[@]}" --pattern "$pattern" -j 1 -o set.csv
    equal "$(field 1 set.csv | tr 1-9 x | uniq -c | xargs)" "8 $pattern"
    equal "$(field 5 set.csv | uniq -c | xargs)" "3 easy 3 hard 2 extreme"
    field 1 set.csv | gradoku rate -q --solution | cmp - set.csv
    fold -w9 <<<"$pattern" | sed 's/.../& | /; s/x/■/g; 3a ---+------' >drawing
    gradoku generate "${wish[@]}" --pattern drawing -j 3 --isa portable | cmp - set.csv
}

# Fresh grids alone hardly ever give these.
test_a_filter_steers_the_search() {
    gradoku generate -q -n 2 --grade easy --where 'effort>=1300' --add effort --seed 1 -j 1 -o set.csv
    equal "$(gradoku rate -q --no-header --where 'grade=easy and effort>=1300' set.csv | wc -l)" 2
    gradoku generate -q -n 2 --grade easy --where 'effort>=1300' --add effort --seed 1 -j 3 \
        --isa portable | cmp - set.csv
}

# The seed is one whose first climb is short.
test_a_monster_is_reached() {
    ((${SANITIZED:-0} == 0)) || skip "the climb takes too long"
    exits 0 gradoku generate --grade monster --seed 14 -j 1
    lacks err warning
    gradoku generate -q --grade monster --seed 14 -j 2 --isa portable | cmp - out
    equal "$(gradoku rate -q --no-header --columns grade,depth out)" monster,2
}

test_the_monsters_of_the_dataset_are_no_relatives() {
    gzip -dc "$root/datasets/monster.csv.gz" >set.csv
    equal "$(gradoku rate -q --no-header --columns grade set.csv | uniq -c | xargs)" "100 monster"
    equal "$(field 31 set.csv | gradoku rate -q --unique --format line 2>err | wc -l)" 100
}

test_the_order_bounds_the_passes() {
    gradoku generate -q -n 30 --up-to claiming --seed 8 -o set.csv
    contains set.csv claiming,solution
    equal "$(field 5 set.csv | sort -u | xargs)" "easy medium"
}

test_grids_read_back_as_the_same_puzzles() {
    gradoku generate -q -n 3 --grade easy --seed 9 --format grid >grids
    contains grids "# 3: easy, " "------+-------+------"
    gradoku generate -q -n 3 --grade easy --seed 9 | cmp - <(gradoku rate -q --solution grids)
}

test_pages_have_numbered_puzzles_and_answers_at_the_back() {
    local wish=(-q -n 13 --grade easy --seed 10)
    gradoku generate "${wish[@]}" -o set.csv
    gradoku generate "${wish[@]}" --format html -o book.html
    equal "$(grep -o 'figure id="[a-z0-9-]*' book.html | cut -d'"' -f2 | xargs)" \
        "$(echo puzzle-{1..13} answer-{1..13})"
    # Each digit is put back in the cell at which it is drawn.
    awk -F'<text ' 'NF > 1 {
        for (cell = 0; cell < 81; cell++) grid[cell] = "."
        for (element = 2; element <= NF; element++) {
            split($element, part, "\"")
            split(part[6], y, " ")
            for (i = split(part[4], x, " "); i > 0; i--)
                grid[int(y[i] / 10) * 9 + int(x[i] / 10)] = substr(part[7], i + 1, 1)
        }
        for (cell = 0; cell < 81; cell++) printf "%s", grid[cell]
        print ""
    }' book.html | cmp - <(field 1 set.csv && field 31 set.csv)
}

test_each_sheet_prints_on_one_page() {
    ((${SANITIZED:-0} == 0)) || skip "the browser is not what the sanitizers check"
    gradoku generate -q -n 13 --grade easy --diagonal --seed 11 --format html -o book.html
    browse --print-to-pdf=book.pdf book.html
    equal "$(grep -ac '/Type /Page$' book.pdf)" 6
}

# refused TEXT OPTION...
refused() {
    exits 2 gradoku generate -o set.csv "${@:2}"
    contains err "$1"
    [[ ! -e set.csv && ! -e set.csv.partial ]]
}

test_an_impossible_request_is_refused() {
    refused "17 clues or more" --clues 16
    refused "8 clues or more" --clues -7 --diagonal
    refused "81 cells" --clues 82-
    refused "with that symmetry" --clues 26-27 --symmetry rotate90
    refused "x_wing puzzles: that pass is not in the order" --hardest x_wing --order basics
    refused "of another grade" --hardest x_wing --grade hard
    refused "expert puzzles: the order has no pass of that grade" --mix easy=1,expert=1 --up-to hidden_pair
    refused "only singles" --order pointing,aic
    refused "needs no pass" --grade hard --clues 81
    refused "not minimal" --minimal --clues 81
    refused "too few blanks" --grade easy --rounds 50-
    refused "so few rounds" --grade medium --rounds 1
    refused "17 clues or more" --where 'clues<17 or (clues=3 and rounds>1)'
    refused "numbers of clues" --clues 30-40 --where 'clues>40'
    refused "rules out that grade" --grade easy --where grade=hard
    refused "no hardest pass that is in the order" --where hardest=skyscraper
    refused "no hardest pass that is in the order" --where 'hardest>=x_wing' --order basics
    refused "lower Sudoku Explainer ratings" --grade medium --se-range 3.0-4.4
    refused "monster puzzles: that grade has a greater depth" --grade monster --where depth=1
    refused "master puzzles: that grade has higher Sudoku Explainer" --grade master --se-range 1-2
    lacks err --where
    refused "are all minimal" --minimal --where minimal=0
    refused "higher braid ratings" --hardest naked_pair --where braid=0
    refused "lower Sudoku Explainer ratings" --grade easy --where 'se_ed>3'
    refused "leaves cells open" --where 'left>0'
    refused "so high a value" --where 'depth>4'
    refused "has one solution" --where status=multiple
    refused "--se-range cannot go with --diagonal" --se-range 2-3 --diagonal
    refused "cannot go with --grade" --mix easy=1 --grade hard
    lacks err ' -n'
    refused "allows no effort" --where 'effort>900 and effort<800'
    refused "another number of clues" --pattern "$pattern" --clues 30
    refused "lacks that symmetry" --pattern "$pattern" --symmetry mirror
    refused "could be swapped" --pattern "..................${pattern:18}"
}

test_a_filter_can_ask_for_sparse_easy_puzzles() {
    exits 0 gradoku generate -n 5 --seed 1 --grade easy --where 'clues<28 and not clues<25' --time-limit 60
    equal "$(tail -n +2 out | cut -d, -f4,5 | grep -cx '2[567],easy')" 5
    exits 0 gradoku generate -n 5 --seed 1 --where 'clues<17 or grade=easy'
}

test_a_wrong_option_is_explained() {
    refused "easy, medium, hard" --grade tough
    refused "use --mix" --grade easy,hard
    refused "use --mix" --grade easy --grade hard
    refused "rotate180, rotate90" --symmetry spiral
    refused "rising range" --clues 32-26
    refused "rising range" --rounds 4..8
    refused "as in easy=10" --mix easy
    refused "easy is listed twice" --mix easy=1,easy=2
    refused "cannot go with" --mix easy=1 -n 2
    refused "has 80 cells, not 81" --pattern "${pattern:1}"
    refused "has no blank" --pattern "${pattern//./0}"
    refused "has no clue" --pattern "${pattern//x/.}"
    refused "seconds" --time-limit 0
    refused "no column 'colour'" --where colour=red
}

test_the_time_limit_keeps_what_was_found() {
    echo older >set.csv
    exits 1 gradoku generate --mix easy=3,beyond=2 --seed 12 --time-limit 1 -j 1 -o set.csv
    contains err "warning: puzzles beyond this order are very rare" \
        "2 of 5 puzzles are missing: 2 beyond" set.csv.partial
    equal "$(cat set.csv)" older
    gradoku generate -q --mix easy=3 --seed 12 | cmp - set.csv.partial
}

test_a_rare_grade_leaves_time_for_the_next() {
    exits 1 gradoku generate --mix easy=2,beyond=1,medium=3 --seed 12 --time-limit 2 -j 1
    contains err "1 of 6 puzzles is missing: 1 beyond"
    gradoku generate -q --mix easy=2,medium=3 --seed 12 | cmp - out
}

test_a_climb_ends_at_the_time_limit() {
    exits 1 timeout 60 gradoku generate --where 'depth>=4' --seed 1 --time-limit 0.3
    contains err "so great a depth are very rare" "the time limit was reached"
}

test_an_earlier_partial_set_is_kept() {
    puzzles 1 >set.csv.partial
    ln -s nowhere set.csv.partial.2
    exits 1 gradoku generate -n 100000000 --time-limit 0.2 --not-in set.csv.partial -o set.csv
    puzzles 1 | cmp - set.csv.partial
    test -L set.csv.partial.2
    contains set.csv.partial.3 puzzle,
}

has_draft_rows() {
    [[ $(cat .gradoku-*.tmp | wc -l) -gt 1 ]]
}

test_an_interrupt_keeps_what_was_found() {
    local status=0
    env --default-signal gradoku generate -n 100000000 --grade easy --seed 13 -j 1 -o set.csv 2>err &
    eventually has_draft_rows || true
    kill -INT $!
    wait $! || status=$?
    equal "$status" 130
    contains err "interrupted; " "of 100,000,000 puzzles are missing"
    contains <(tr -d , <err) "; $((100000000 - $(field 1 set.csv.partial | wc -l))) of"
    equal "$(ls -A)" $'err\nset.csv.partial'
    gradoku rate -q --solution set.csv.partial | cmp - set.csv.partial
}

test_a_terminal_shows_progress() {
    local run='stty cols 120; gradoku generate -n 900000 --time-limit 0.3 -j 1 -o set.csv'
    exits 1 env TERM=xterm script --quiet --return --command "$run" screen
    contains screen " puzzles, " "hit rate 100%" " left"
}

run_tests
