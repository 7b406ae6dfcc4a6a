#!/usr/bin/env bash
# scripts/benchmark, with runs so short that only its logic is left.
# shellcheck disable=SC2016
source "$(dirname "$0")/../cli/harness.sh"

solver='gradoku solve -q "$IN"'

# benchmark STATUS ARGUMENT...: the build folder is a stand-in, as the script keeps figures in it.
benchmark() {
    if [[ ! -d build ]]; then
        mkdir build
        ln -s "$GRADOKU" "${GRADOKU%/*}/CMakeCache.txt" build
        puzzles 30 >small.txt
    fi
    exits "$1" "$root/scripts/benchmark" --build build --results RESULTS.md --seconds 0 --runs 1 \
        "${@:2}"
}

# refuses KIND COMMAND REASON
refuses() {
    benchmark 1 --only speed "--$1" "liar=$2" small.txt
    contains err 'refused liar on small' "$3"
    [[ ! -e RESULTS.md ]]
}

test_wrong_answers_are_refused() {
    refuses solver "$solver | sed '\$ y/12/21/'" 'a wrong answer'
    refuses solver "$solver | sed '\$ d'" 'only 19 answers for 20 puzzles'
    refuses solver "$solver | sed '\$ p'" 'more answers than puzzles'
    refuses solver "$solver; exit 3" 'exit status 3'
    refuses rater 'cat "$IN"' 'a wrong answer'
    refuses rater "$solver | sed '\$ s/[1-9]\{81\}/&x/; \$ s/\(.\)\(.\)x/\2\1/'" 'a wrong answer'
}

test_other_sections_survive() {
    printf '%s\n' '# Results' '## Before' '<!-- benchmark: startup -->' stale \
        '<!-- end of benchmark: startup -->' '## After' 'a \n b & c' \
        '<!-- benchmark: lanes -->' kept '<!-- end of benchmark: lanes -->' >RESULTS.md
    sed '/^stale$/d' RESULTS.md >wanted
    benchmark 0 --only startup small.txt
    contains RESULTS.md '## One puzzle'
    lacks RESULTS.md stale
    sed '/^## One puzzle/,/^<!--/{/^<!--/!d}' RESULTS.md | cmp - wanted
}

test_an_unclosed_section_loses_nothing() {
    printf '%s\n' '<!-- benchmark: setup -->' '## Another' | tee wanted >RESULTS.md
    benchmark 1 --only setup small.txt
    contains err 'end of benchmark: setup'
    cmp RESULTS.md wanted
}

test_names_stay_text_and_a_winner_is_named() {
    local folder='a "b" $(touch run)' name='<i>|$(touch run)&'
    mkdir "$folder"
    puzzles 30 >"$folder/it's.txt"
    TMPDIR=$PWD/$folder benchmark 0 --only "setup,it's" --solver "$name=$solver -o \"\$OUT\"" \
        --rater 'echo=sed "s/$/ 1.0/" "$IN"' "$folder/it's.txt"
    [[ ! -e run ]]
    contains RESULTS.md '| \<i\>\|\$(touch run)\& (solver) |' '<sub>(20)</sub>' "'it'\\''s.txt'"
    lacks RESULTS.md "$folder"
    contains docs/speed.svg '>&lt;i&gt;|$(touch run)&amp;<'

    # Figures of our own making, so that the outcome does not hang on a clock.
    printf "it's\t30\t%s\t%s\t30\t%s\t30\t1\n" solver slow 600 solver quick 30 own solve 60 \
        own rate 120 own 'rate --up-to trial' 90 >figures
    local parts=$root/scripts/benchmarking
    awk -F '\t' -f "$parts/figures.awk" -f "$parts/speeds.awk" -f "$parts/speed_tables.awk" figures >tables
    contains tables '| The best solver | quick |' '| `solve` against slow | 10.0 |' \
        '| `rate` against the best solver | **0.250** |' "- quick beats \`solve\` on it's." \
        'one thread 4.00 s' 'and 3.00 s with'
    lacks tables 'slow beats'
}

test_agreement_is_counted_by_band() {
    tail -n +2 "$expected/se.tsv" | head -n 40 | cut -f1 >own.txt
    tail -n +2 "$expected/se.tsv" | head -n 40 | cut -f2 | sed '1s/.*/1.1/; 2s/.*/9.9/' | gzip >own.se.gz
    benchmark 0 --only se --se-rater 'flat=sed s/.*/4.5/ "$IN"' own.txt
    contains RESULTS.md '| 1.0 to 4.4 | 32 | 96.875% | 0.000% |' '| 4.5 to 6.2 | 7 | 100.000% | 85.714% |' \
        '| 6.5 to 7.5 | 0 | | |' '| All | 40 | 95.000% | 15.000% |' '| All, within 0.1 | 40 | 97.500% |'
    benchmark 1 --only se --se-rater 'short=sed "1d; s/.*/4.5/" "$IN"' own.txt
    contains err 'refused short: only 19 answers'
}

test_a_generator_must_make_sound_puzzles() {
    benchmark 1 --only generate --generator 'idle=printf "%081d\n" 0' small.txt
    contains err 'refused idle: not 1 different puzzles'
}

test_mistakes_are_named() {
    benchmark 2 --solver tdoku small.txt
    contains err 'needs NAME=COMMAND'
    benchmark 2 --only nothing small.txt
    contains err "'nothing' is no table"
    printf '%081d\n' 0 >open.txt
    benchmark 1 --only speed open.txt
    contains err 'open.txt: every puzzle must have one solution'
}

run_tests
