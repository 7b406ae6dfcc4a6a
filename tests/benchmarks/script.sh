#!/usr/bin/env bash
# scripts/benchmark, with runs so short that only its logic is left.
# shellcheck disable=SC2016
source "$(dirname "$0")/../support/harness.sh"

solver='gradoku solve -q "$IN"'

# The build folder is a stand-in, as the script keeps figures in it.
set_up() {
    [[ ! -d build ]] || return 0
    mkdir build
    ln -s "$GRADOKU" "${GRADOKU%/*}"/{CMakeCache.txt,gradoku_bench,gradoku_stages} build
    puzzles 30 >small.txt
    puzzles 36 | tail -n 6 >hard.txt
}

# benchmark STATUS ARGUMENT...
benchmark() {
    set_up
    exits "$1" "$root/scripts/benchmark" --build build --results RESULTS.md --seconds 0 --runs 1 \
        "${@:2}"
}

# stand_in FILE CODE: a program that runs the code, and then, if it gets that far, is gradoku.
stand_in() {
    set_up
    rm -f "$1"
    printf '#!/usr/bin/env bash\nreal=%q\n%s\nexec "$real" "$@"\n' "$GRADOKU" "$2" >"$1"
    chmod +x "$1"
}

# clock CODE: a stand-in for hyperfine. The code sets `wall` or `cpu`, for the command in $5.
clock() {
    stand_in build/hyperfine "$1"'
        echo "{\"results\": [{\"min\": ${wall-9}, \"user\": ${cpu-9}, \"system\": ${cpu-9}}]}" \
            >"${4#--export-json=}"
        exit'
}

# has_line FILE REGEX...
has_line() {
    local pattern
    for pattern in "${@:2}"; do
        grep -qE -- "$pattern" "$1" || fail "$1 has no line like '$pattern':"$'\n'"$(<"$1")"
    done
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

test_gradoku_is_checked_too() {
    stand_in build/gradoku '"$real" "$@" | sed -E "s/(,ok,)(.)(.)/\1\3\2/"; exit'
    benchmark 1 --only startup small.txt
    contains err "small.txt: gradoku's solutions break the rules"
    stand_in build/gradoku '[[ $1 != rate ]] || set -- solve "${@:2}"'
    benchmark 1 --only startup small.txt
    contains err 'refused rate on one puzzle: a wrong answer'
    stand_in build/gradoku '[[ $* != *"--isa avx2"* ]] || set -- "${@/avx2/portable}" --no-header'
    benchmark 1 --only isa small.txt
    contains err "' differs from '"
}

test_contenders_take_turns_and_other_columns_stay() {
    local peers=(--solver "a=echo a >>turns; $solver" --solver "b=echo b >>turns; $solver")
    benchmark 0 --runs 3 --only small "${peers[@]}" small.txt hard.txt
    equal "$(uniq turns | paste -sd '')" ababab
    contains RESULTS.md '| µs a puzzle | small |'
    lacks RESULTS.md 'a million puzzles'
    benchmark 0 --runs 3 --only hard "${peers[@]}" small.txt hard.txt
    contains RESULTS.md '| Puzzles in the corpus | 30 | 6 |' 'like those of hard'
    benchmark 0 --only hard "${peers[@]}" small.txt hard.txt
    contains RESULTS.md '| µs a puzzle | hard |'
}

# Every puzzle takes a millisecond, but for a hiccup in the very first run.
test_a_sample_grows_and_is_checked_again() {
    clock 'if mkdir hiccup 2>/dev/null; then wall=1; else wall=${COUNT}e-3; fi'
    benchmark 0 --seconds 0.1 --runs 2 --only se --se-rater 'flat=sed s/.*/4.5/ "$IN"' small.txt
    contains RESULTS.md '| `rate --se` | 1,000 | 121 | 1.00 |' '| flat | 1,000 | 121 | 1.00 |'
    benchmark 1 --seconds 0.1 --only speed --solver "late=$solver | sed '26 y/12/21/'" small.txt
    contains err 'refused late on small: a wrong answer'
}

test_other_sections_survive() {
    printf '%s\n' '# Results' $'## Before \xff\r' '<!-- benchmark: startup -->' stale \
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
    rm RESULTS.md
    benchmark 0 --only setup small.txt
    has_line RESULTS.md 'gradoku [0-9]+\.[0-9]+'
}

test_names_stay_text() {
    local folder='a "b" $(touch run)' name='<i>|$(touch run)&$'
    mkdir "$folder"
    puzzles 30 >"$folder/it's.txt"
    ln -s "$GRADOKU" "$folder"
    TMPDIR=$PWD/$folder benchmark 0 --only "setup,it's" --solver "$name=$solver -o \"\$OUT\"" \
        --rater 'echo=sed "s/$/ 1.0/" "$IN"' "$folder/it's.txt"
    contains RESULTS.md '| \<i\>\|\$(touch run)\&\$ (solver) |' '<sub>(20)</sub>'
    lacks RESULTS.md "$folder"
    contains docs/speed.svg '>&lt;i&gt;|$(touch run)&amp;$<'
    eval "set -- $(sed -n '/^    scripts\/benchmark/,/[^\\]$/p' RESULTS.md)"
    equal "$7 ${10}" "$name=$solver -o \"\$OUT\" it's.txt"
    benchmark 0 --baseline "$folder" --rows "solve:it's" "$folder/it's.txt"
    contains out "| it's | same |"
    [[ ! -e run ]]
}

# The kept figures are replaced by our own, so that the outcome does not hang on a clock.
test_a_winner_is_named_and_the_chart_repeats() {
    local peers=(--solver "slow=$solver" --solver "quick=$solver") kept
    benchmark 0 --only hard "${peers[@]}" small.txt hard.txt
    kept=$(echo build/speeds/*)
    jq '{slow: 20, quick: 1, solve: 2, rate: 4} as $costs | .[2][] |= (.[1] = ($costs[.[0][1]] // 3))' \
        "$kept" >figures
    mv figures "$kept"
    benchmark 0 --only small "${peers[@]}" small.txt hard.txt
    has_line RESULTS.md '^\| The best solver .* quick \|$' '^\| slow \(solver\) .* 20\.0 \|$' \
        '^\| `solve` against the best solver .* \*\*0\.500\*\* \|$' \
        '^\| `rate` against the best solver .* \*\*0\.250\*\* \|$'
    contains RESULTS.md '- quick beats `solve` on hard.' 'one thread 4.00 s' 'and 3.00 s for their grades'
    lacks RESULTS.md 'slow beats `solve` on hard'
    contains docs/speed.svg '>gradoku solve<' '>500,000<' '>slow<' '>50,000<'

    clock wall=1
    benchmark 0 --only speed "${peers[@]}" small.txt
    mv docs/speed.svg first.svg
    benchmark 0 --only speed "${peers[@]}" small.txt
    cmp docs/speed.svg first.svg
}

test_agreement_is_counted_by_band() {
    sed -n 2,41p "$expected/se.tsv" | cut -f1 >own.txt
    sed -n 2,41p "$expected/se.tsv" | cut -f2 | sed '1s/.*/1.1/; 2s/.*/9.9/' | gzip >own.se.gz
    benchmark 0 --only se --se-rater 'flat=sed s/.*/4.5/ "$IN"' own.txt
    contains RESULTS.md '| 1.0 to 4.4 | 32 | 96.875% | 0.000% |' '| 4.5 to 6.2 | 7 | 100.000% | 85.714% |' \
        '| 6.5 to 7.5 | 0 |  |  |' '| All | 40 | 95.000% | 15.000% |' '| All, within 0.1 | 40 | 97.500% |'
    benchmark 1 --only se --se-rater 'short=sed "1d; s/.*/4.5/" "$IN"' own.txt
    contains err 'refused short on own: only 19 answers'
    echo 1.2 | gzip >own.se.gz
    benchmark 1 --only se own.txt
    contains err 'own.se.gz: not one rating for each puzzle'
}

test_braid_raters_get_the_same_puzzles_and_their_depth() {
    grep -m 2 ',2,2$' "$expected/braids.csv" | cut -d, -f1 >deep.txt
    benchmark 0 --only braids --braid-rater 'echo=sed "s/.*/$DEPTH/" "$IN"' \
        --braid-corpus small.txt --braid-corpus deep.txt
    has_line RESULTS.md '^\| small, B \| 2 \| ' '^\| deep, BxB \| 2 \| .* \| 2 \|$' \
        '^`depth` alone takes .* on 2 of deep' '^On a file of 2 puzzles from deep'
    benchmark 1 --only braids --braid-rater 'failing=sed s/.*/-4/ "$IN"' small.txt
    contains err 'refused failing on small, B: only 0 answers'
}

test_nested_chains_are_timed_by_their_published_rating() {
    # The ratings are false, so that the puzzles can be quick ones.
    { echo puzzle,er,ep,ed && sed -n 2,3p "$expected/se-first-steps.tsv" | cut -f1 | sed 's/$/,10.1,7.1,2.6/'; } >own.csv
    benchmark 0 --only nested,nested-agreement --se-corpus own.csv --se-rater 'flat=sed s/.*/7.1/ "$IN"'
    has_line RESULTS.md '^\| own, 10.0 to 10.9 \| 2 \| .* \| 1 \|$' '^\| own \| 2 \| 0.000% \| 50.000% \| 50.000% \|$'
    lacks RESULTS.md '11.0 or more'
    benchmark 2 --only nested
    contains err 'need --se-corpus'
}

test_a_generator_must_make_sound_puzzles() {
    benchmark 1 --only generate --generator 'idle=printf "%081d\n" 0' small.txt
    contains err 'refused idle: not 1 different puzzles'
    benchmark 0 --only generate --generator 'honest=gradoku generate -q -n "$COUNT" --format line' small.txt
    contains RESULTS.md honest
}

test_every_other_section_is_written() {
    # Puzzles for the rarer passes take long to find.
    stand_in build/gradoku '[[ $1 != passes ]] || set -- passes --up-to hidden_single'
    benchmark 0 --only isa,threads,memory,se,generate,vary,rows,others \
        --generator 'own=gradoku generate -q -n "$COUNT" --format line' small.txt hard.txt
    has_line RESULTS.md '^\| portable( \| [0-9.,]+){4} \|$' '^\| 300( \| [0-9.,]+){3} \|$' \
        '^\| `generate --grade hard --diagonal`( \| [0-9.,]+){2} \|$' '^\| `hidden_single` \| [0-9]' \
        '^\| `vary --neighbours` \| [0-9.,]+ \| [0-9.,]+ candidates' '^\| `generate --pattern P` \| 100 \| [0-9]' \
        '^\| `stats` \| Rated CSV \| [0-9]' '500 of hard in one bunch \| [0-9]' '^Of 6 puzzles from hard' \
        '^\| `app`( \| [0-9.,]+){2} \|$' '^\| `medium` \| [0-9.]+% \| [0-9]' 'finds [0-9,]+ minimal ones' \
        '^\| `rate --sort difficulty`( \| [0-9.,]+){2} \|$'
}

test_the_sections_that_need_bench_are_written() {
    [[ -x ${GRADOKU%/*}/gradoku_bench ]] || skip "built without GRADOKU_BENCH"
    BENCHMARK_MIN_TIME=0.001 benchmark 0 --only serial,lanes small.txt
    has_line RESULTS.md '^\| `rate` \| own gzip \(BGZF\), gzip( \| [0-9.,%]+){6} \|$' \
        '^\| `hidden_single`( \| [0-9.,]+){3}% \|$'
}

test_the_python_package_is_checked_and_timed() {
    [[ -d ${GRADOKU%/*}/python ]] || skip "built without GRADOKU_PYTHON"
    set_up
    ln -s "${GRADOKU%/*}/python" build
    benchmark 0 --only python small.txt
    has_line RESULTS.md '^\| `rate` \| 1, in CPU time( \| [0-9.,]+){3} \|$' 'one easy puzzle takes [0-9]'
    stand_in build/gradoku '[[ $1 != rate ]] || set -- "$@" --columns grade'
    benchmark 1 --only python small.txt
    contains err "the package's ratings differ"
}

test_the_javascript_package_is_checked_and_timed() {
    [[ -d $root/build-web/package ]] || skip "scripts/web has not been run"
    benchmark 0 --only javascript small.txt
    has_line RESULTS.md 'takes [0-9.,]+ µs a puzzle, on 1 of small'
    stand_in build/gradoku '[[ $1 != rate ]] || set -- "$@" --columns grade'
    benchmark 1 --only javascript small.txt
    contains err "the package's ratings differ"
}

test_every_command_is_measured_beside_the_baseline() {
    stand_in earlier '[[ $2 != --se ]] || set -- "$@" --no-header'
    benchmark 0 --baseline earlier small.txt hard.txt
    local row
    for row in rate columns required basics where unique solve gzip bgzf count empty generate explain; do
        has_line out "^\| $row \|.* same( \| [0-9.,]+){4,7} \|$"
    done
    for row in stats verify split; do
        has_line out "^\| $row \|.* same( \| [0-9.,]+){3} \|$"
    done
    has_line out '^\| rate \| small \|' '^\| rate \| hard \|' '^\| se .*differs'
    [[ ! -e RESULTS.md ]]
}

test_chosen_rows_are_printed_with_their_ratios() {
    stand_in earlier '[[ $* != *avx512* ]] || exit 1; set -- "${@/avx2/portable}"'
    stand_in build/gradoku '[[ $* != *gfni* ]] || exit 1; set -- "${@/avx2/portable}"'
    clock 'case $5 in *earlier*portable*) cpu=0.6 ;; *earlier*) cpu=0.9 ;; *avx2*) cpu=0.1 ;; *) cpu=0.3 ;; esac'
    benchmark 0 --baseline earlier --rows basics,se:hard small.txt hard.txt
    equal "$(grep '^| ' out)" "| Row | Input | Output | Baseline, µs a puzzle | Puzzles | auto | avx2 | portable |
| se | hard | same | 300,000 | 6 | 3.00 | 9.00 | 2.00 |
| basics | small | same | 90,000 | 20 | 3.00 | 9.00 | 2.00 |
| basics | hard | same | 300,000 | 6 | 3.00 | 9.00 | 2.00 |"
    [[ ! -e RESULTS.md ]]

    stand_in build/gradoku '[[ $1 != rate ]] || exit 139'
    benchmark 1 --baseline earlier --rows basics small.txt
    contains err 'refused basics on small: exit status 139'
}

# mistaken MESSAGE ARGUMENT...
mistaken() {
    benchmark 2 "${@:2}" small.txt
    contains err "$1"
}

test_mistakes_are_named() {
    mistaken 'needs NAME=COMMAND' --solver tdoku
    mistaken "two peers are named 'a'" --solver a=b --solver a=c
    mistaken "'nothing' is no table" --only nothing
    mistaken "needs a whole number, not '0'" --runs 0
    mistaken "needs a number, not 'nan'" --seconds nan
    mistaken 'lost?.txt: no such file' $'lost\e.txt'
    mistaken "'rate:other' is no row" --baseline build --rows rate:other
    mistaken 'needs --baseline' --rows rate
    printf '%081d\n' 0 >open.txt
    benchmark 1 --only speed open.txt
    contains err 'open.txt: every puzzle must have one solution'
    benchmark 0 --only setup small.txt
}

run_tests
