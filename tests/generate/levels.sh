#!/usr/bin/env bash
# Sets that come in levels.
source "$(dirname "$0")/../support/harness.sh"

# Prints each level's name, count, median effort and hardest grade. Fails unless efforts only rise.
levels_in() {
    gradoku rate -q --keep --no-header --columns level,effort,grade "$1" | awk -F, '
        BEGIN { split("easy medium hard expert", names, " "); for (i in names) rank[names[i]] = i }
        function finish() { if (count) print level, count, efforts[int((count + 1) / 2)], names[top] }
        $1 != level { finish(); failed += $2 <= effort; level = $1; count = top = 0 }
        { failed += $2 < effort; efforts[++count] = effort = $2; if (rank[$3] > top) top = rank[$3] }
        END { finish(); exit failed > 0 }'
}

# is_near LEVELS MEDIAN...: to within a tenth.
is_near() {
    echo "${@:2}" | tr ' ' '\n' | paste -d' ' "$1" - | awk '$3 < 0.9 * $5 || $3 > 1.1 * $5 { print; failed = 1 } END { exit failed }'
}

test_built_in_sets_ramp_as_published_ones_do() {
    local count=$((${SANITIZED:-0} ? 20 : 100))
    gradoku generate -q --levels newspaper -n $count --seed 1 -o newspaper.csv
    levels_in newspaper.csv >levels
    equal "$(cut -d' ' -f1,2,4 levels | xargs)" "easy $count easy medium $count medium hard $count hard"
    is_near levels 201 1112 1686

    gradoku generate -q --levels app -n $count --symmetry rotate180 --seed 1 -o app.csv
    levels_in app.csv >levels
    equal "$(cut -d' ' -f1,2 levels | xargs)" "$(printf "%s $count\n" easy medium hard expert master extreme | xargs)"
    is_near levels 209 272 339 602 868 1296
    equal "$(gradoku rate -q --keep --no-header --where 'effort<400 and least_in_unit=0' app.csv)" ""
    gradoku generate -q --levels "$root/engine/common/levels/app.txt" -n $count --symmetry rotate180 \
        --seed 1 -j 1 --isa portable | cmp - app.csv
}

test_a_mix_is_a_case_of_levels() {
    gradoku generate -q --mix hard=4,easy=3 --seed 1 --add level -o mixed.csv
    gradoku generate -q --level hard=4:grade=hard --level 'easy = 3: grade=easy' --sort none --seed 1 |
        cmp - mixed.csv
}

test_each_level_meets_its_filter_and_that_of_the_set() {
    exits 0 gradoku generate --level 'wings=3:hardest=xy_wing' --level '@big, "x"=2:clues=40 or clues=41' \
        --where 'least_in_unit>0' --seed 1 --columns level,hardest,clues,least_in_unit --no-header
    equal "$(grep -c '^wings,xy_wing,[0-9]*,[1-9]$' out)" 3
    equal "$(tail -n 2 out | grep -c "^\"'@big, \"\"x\"\"\",[a-z_]*,4[01],[1-9]$")" 2
}

test_levels_with_one_filter_share_no_puzzle_on_any_number_of_threads() {
    local wish=(-q --level 'a=300:clues=30' --level 'b=300:clues=30' --seed 1)
    gradoku generate "${wish[@]}" -j 1 -o one.csv
    gradoku generate "${wish[@]}" -j 3 | cmp - one.csv
    equal "$(gradoku rate -q --unique --format line one.csv | wc -l)" 600
}

test_a_file_of_levels_is_read_as_people_save_it() {
    printf 'Très doux: grade=easy\nDur:grade=hard\n' >plain.txt
    gradoku generate -q --levels plain.txt -n 2 --seed 1 -o wanted
    printf '\xef\xbb\xbf# Ours\r\n\r\n Très doux : grade=easy \r\nDur:grade=hard' >notepad.txt
    gradoku generate -q --levels notepad.txt -n 2 --seed 1 | cmp - wanted
    iconv -f utf-8 -t utf-16 plain.txt | gradoku generate -q --levels - -n 2 --seed 1 | cmp - wanted
    exits 0 gradoku generate -q --levels plain.txt --seed 1 --format grid
    contains out "# 1: Très doux, " "# 2: Dur, "
}

test_wrong_levels_are_named() {
    refused() {
        exits 2 gradoku generate "${@:2}"
        contains err "$1"
    }
    printf 'a:grade=easy\n\nb grade=hard\n' >no_colon
    printf 'a:grade=easy\nb:grade>\n' >cut_short
    refused "no_colon:3: expected NAME:FILTER" --levels no_colon
    refused "cut_short:2: expected a value" --levels cut_short
    refused "/dev/null has no levels" --levels /dev/null
    refused "the built-in sets are" --levels apps
    refused "NAME=COUNT:FILTER" --level a:grade=easy
    refused "listed twice" --level a=1:clues=30 --level a=1:clues=31
    refused "the level a: there is no column 'colour'" --level a=1:colour=1
    refused "the level b: there are no such" --level a=1:clues=30 --level b=1:clues=16
    refused "the level easy: there are no such hard puzzles" --levels app --grade hard
    refused "another -n" --level a=1:clues=30 -n 2
}

run_tests
