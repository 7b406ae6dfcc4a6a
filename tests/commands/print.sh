#!/usr/bin/env bash
# The print command. tests/generate/ checks the digits of the same pages.
source "$(dirname "$0")/../support/examples.sh"
source "$root/tests/support/browser.sh"

# A table with a puzzle for each of these levels.
levels() {
    echo id,quiz,Level
    local id=0 puzzle
    for puzzle in $(puzzles $#); do
        printf '%s\n' "$((++id)),$puzzle,$1" && shift
    done
}

# Prints each page of the file `out` as its heading, the numbers of its puzzles, and its own number.
pages() {
    tr -d '\n' <out | sed 's/<section/\n/g' | sed -E '/<footer/!d; s/.*<h2><bdi>([^<]*)<.*<\/header>/\1:/
        s/<figure id="[a-z]+-([0-9]+)"/\n \1\n/g; s/<footer>.*<b>([0-9]+)<.*/\n p\1;/; s/(<div>|><figcaption)[^\n]*\n//g; s/\n//g' | paste -sd' '
}

test_generate_writes_what_print_does() {
    local wish=(-q --mix "hard=5,easy=3" --sort "grade,effort" --seed 1 --diagonal)
    exits 0 gradoku generate "${wish[@]}" --format html
    contains out '</html>'
    gradoku generate "${wish[@]}" | gradoku print -q --diagonal | cmp - out
}

test_each_level_starts_a_page() {
    levels Soft Soft Soft 'Not soft' Zany Zany >in.csv
    exits 0 gradoku print in.csv --label level --per-page 2
    equal "$(pages)" "Soft: 1 2 p1; Soft: 3 p2; Not soft: 4 p3; Zany: 5 6 p4; Answers: 1 2 3 4 5 6 p5;"
    exits 0 gradoku print in.csv --label level --sort -id --answers none --level-names 'soft=A, Not soft = A,Other=B'
    equal "$(pages)" "Zany: 1 2 p1; A: 3 4 5 6 p2;"
    contains err "no puzzle has the level 'Other'"
    lacks out answer-
    exits 0 gradoku print in.csv --label none --keep --where 'id > 1' --per-page 6 --answers none
    equal "$(pages)" ": 1 2 3 4 5 p1;"
}

test_mixed_levels_share_pages() {
    levels a b a b b | exits 0 gradoku print --label level --answers none
    equal "$(pages)" ": 1 2 3 4 p1; : 5 p2;"
    contains err "--sort Level gives each its own"
    levels a a b b a a a | exits 0 gradoku print --label level --answers none --per-page 2
    equal "$(pages)" "a: 1 2 p1; b: 3 4 p2; a: 5 6 p3; a: 7 p4;"
}

test_a_level_is_the_grade_unless_a_column_is_named() {
    gradoku generate -q --mix easy=1,hard=1 --seed 1 | sed s/,easy,/,Gentle,/ >in.csv
    exits 0 gradoku print in.csv --answers none
    equal "$(pages)" "Easy: 1 p1; Hard: 2 p2;"
    exits 0 gradoku print in.csv --answers none --label grade
    equal "$(pages)" "Gentle: 1 p1; Hard: 2 p2;"
    puzzles 1 | exits 0 gradoku print --answers none --label clues
    equal "$(pages)" "$(puzzles 1 | tr -cd 1-9 | wc -c): 1 p1;"
    exits 2 gradoku print in.csv --label level -o book.html
    contains err "--label: there is no column 'level'"
    [[ ! -e book.html ]]
}

test_bad_puzzles_are_named_and_left_out() {
    local one
    one=$(puzzles 1)
    printf '%s\n' "${one:1}" "$one" "$(printf '.%.0s' {1..81})" "22${one:2}" >in.txt
    exits 0 gradoku print -q in.txt --label none
    equal "$(pages)" ": 1 p1; Answers: 1 p2;"
    contains err "in.txt:1: 80 cells" "in.txt:3: the puzzle has more than one solution" "in.txt:4: the clues" "left out 3"
    exits 1 gradoku print in.txt --strict
    exits 1 gradoku print in.txt --skip 2 -o book.html
    contains err "there is no puzzle to print"
    [[ ! -e book.html ]]
}

test_strict_fails_on_a_book_with_the_wrong_rules() {
    gradoku generate -q --diagonal --clues 60 -n 2 --seed 1 -o in.csv
    exits 0 gradoku solve --strict in.csv # As classic puzzles, too, these have one solution.
    exits 0 gradoku print in.csv --strict --diagonal
    exits 1 gradoku print in.csv --strict -q
    contains err "in.csv:2: warning: the variant here is diagonal" "the book has the rules of classic"
    exits 0 gradoku print in.csv
}

# to_pdf OPTION...: makes book.pdf.
to_pdf() {
    ((${SANITIZED:-0} == 0)) || skip "the browser is not what the sanitizers check"
    needs pdftotext
    gradoku print -q "$@" -o book.html
    browse --no-pdf-header-footer --print-to-pdf=book.pdf book.html
}

text_of_page() {
    pdftotext -layout -f "$1" -l "$1" book.pdf - | tr -s ' \n\f' ' '
}

# Prints where the word starts on that page, in millimetres from the left.
left_edge() {
    pdftotext -bbox -f "$1" -l "$1" book.pdf - | awk -F'"' -v word=">$2<" 'index($0, word) && !seen++ { printf "%.0f", $2 * 25.4 / 72 }'
}

test_a_book_prints_as_its_contents_say() {
    gradoku generate -q --mix easy=60,medium=60 --seed 1 -o in.csv
    to_pdf in.csv --title "Volume 1" --page 6x9
    pdfinfo book.pdf | tr -s ' ' >facts
    contains facts "Pages: 81" "Page size: 432 x 648"
    equal "$(text_of_page 1 | xargs)" "Volume 1 Puzzles Page Easy 1–60 2 Medium 61–120 32 Answers 62"
    [[ $(text_of_page 32) == *"Medium Volume 1 61 Medium "*" 62 Medium "*" 32 Each row"* ]]
    [[ $(text_of_page 81) == *"Answers Volume 1 115 Medium 116 Medium "*" 81 " ]]
    equal "$(left_edge 2 Easy) $(left_edge 3 Easy)" "12 20"
}

test_users_text_stays_text() {
    levels '<i>&amp;</i>' $'Tr\xe8s \x96 dur' $'"two\nlines"' >in.csv
    local title='</title><script>x</script> {{sizes}} and so many more words that no header has the room for all of them'
    exits 0 gradoku print in.csv --label level --title "$title"
    lacks out '<script'
    lacks out '<i>'
    to_pdf in.csv --label level --title "$title" --page A4 --per-page 6
    equal "$(text_of_page 1 | xargs)" "$title Puzzles Page <i>&amp;</i> 1 2 Très – dur 2 3 two lines 3 4 Answers 5"
    [[ $(text_of_page 5 | xargs) == "Answers </title>"*"… 1 "* ]]
    pdfinfo book.pdf | tr -s ' ' >facts
    contains facts "Title: $title" "Pages: 5" "(A4)"
}

run_tests
