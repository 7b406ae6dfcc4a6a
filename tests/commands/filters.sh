#!/usr/bin/env bash
# The filters and the common options, across commands.
source "$(dirname "$0")/../support/harness.sh"

test_the_summary_tells_what_each_filter_dropped() {
    { puzzles 20 && puzzles 8 | tr 12 21; } >in.txt
    puzzles 3 >old.txt
    local hard
    hard=$(gradoku rate -q --no-header --where 'grade>easy' --not-in old.txt in.txt | wc -l)
    exits 0 gradoku rate in.txt --not-in old.txt --unique
    contains err "--not-in dropped 6, against 3 puzzles from 1 file." "--unique dropped 5." "Wrote 17 rows"
    exits 0 gradoku rate in.txt --where grade=easy --skip 0 --limit 99 --not-in old.txt --report page.html
    contains err "--where dropped $hard." "--not-in dropped 6," # It needs no rating, so it goes first.
    contains page.html '<dd>grade=easy, not in old.txt</dd>' '<dt>Limit</dt><dd>99</dd>'
    grep -F -e nested -e XY-wing "$expected/se.tsv" | exits 0 gradoku rate --se-up-to 9.5 --where 'se>=11'
    contains err "--where dropped 4." "Of those, 2 had only a lower bound"
    grep -F -e nested -e XY-wing "$expected/se.tsv" | exits 0 gradoku rate --where 'se<3 or se=9'
    contains err "--where dropped 4."
    lacks err "lower bound"
}

test_not_in_does_not_pass_in_silence() {
    puzzles 3 | tee a.txt b.txt >in.txt
    exits 0 gradoku rate in.txt --not-in a.txt b.txt
    contains err "--not-in takes one file, so b.txt is an input"
    exits 0 gradoku rate --not-in a.txt in.txt
    lacks err warning
    gradoku generate -q --seed 1 -n 2 --format html -o booklet.html
    exits 1 gradoku generate --not-in booklet.html
    contains err "booklet.html: every record is malformed"
}

test_explain_and_orders_filter_as_rate_does() {
    { puzzles 60 && puzzles 9; } >in.txt
    puzzles 12 | tail -n 4 >old.txt
    local filters=(in.txt --where 'grade>=hard and clues<26' --unique --not-in old.txt)
    gradoku rate -q "${filters[@]}" --format line >wanted
    (($(wc -l <wanted) > 5 && $(wc -l <wanted) < 40))
    gradoku explain -q "${filters[@]}" --format json | jq -r .puzzle | cmp - wanted
    exits 0 gradoku orders --strict --repeat 1 --order standard --order basics "${filters[@]}"
    equal "$(cut -d, -f1-5 out)" "$(gradoku orders -q --repeat 1 --order standard --order basics wanted | cut -d, -f1-5)"
}

test_options_that_change_nothing_are_accepted() {
    local one command
    one=$(puzzles 1)
    gradoku rate -q "$one" -o rated.csv
    for command in passes "explain $one" "stats rated.csv"; do
        # shellcheck disable=SC2086
        exits 0 gradoku $command -q -j 2 --isa portable
        contains out hidden_single
        # shellcheck disable=SC2086
        gradoku $command 2>err | cmp - out
    done
    equal "$(gradoku solve -q --order basics "$one")" "$(gradoku solve -q "$one")"
    exits 0 gradoku generate --strict -n 3 --mix easy=1,hard=2
}

test_a_name_that_promises_another_format_draws_a_warning() {
    exits 0 gradoku generate -o set.html
    contains err "set.html will hold csv"
    exits 0 gradoku rate "$(puzzles 1)" -o rated.csv.zst --report page.pdf
    contains err "rated.csv.zst will hold csv" "page.pdf will hold html"
    exits 0 gradoku explain "$(puzzles 1)" --format json -o steps.json
    lacks err warning
}

run_tests
