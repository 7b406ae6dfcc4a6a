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
    gradoku generate -q --mix easy=60,medium=59 --seed 1 -o in.csv
    to_pdf in.csv --title "Volume 1" --page 6x9
    pdfinfo book.pdf | tr -s ' ' >facts
    contains facts "Pages: 82" "Page size: 432 x 648"
    equal "$(text_of_page 1 | xargs)" "Volume 1 Puzzles Page Easy 1–60 3 Medium 61–119 33 Answers 63"
    equal "$(text_of_page 2 | xargs)" ""
    [[ $(text_of_page 33) == *"Medium Volume 1 61 Medium "*" 62 Medium "*" Each row"*" 33 " ]]
    [[ $(text_of_page 82) == *"Answers Volume 1 115 Medium 116 Medium "*" 82 " ]]
    equal "$(left_edge 3 Easy) $(left_edge 4 Easy)" "20 12"
    contains book.html 'href="#answer-1"'
    lacks book.pdf /Annots
}

test_no_line_is_too_thin_to_print() {
    puzzles 2 >in.txt
    to_pdf in.txt --page 10x15cm --label none
    pdfinfo book.pdf | tr -s ' ' >facts
    contains facts "Pages: 3" "Page size: 28"
    pdftocairo -svg -f 3 -l 3 book.pdf - | sed -nE 's/.*stroke-width[:="]+([0-9.]+).*matrix\(([0-9.]+).*/\1 \2/p' |
        awk '$1 * $2 < 0.75 { failed = 1 } END { exit failed || NR != 4 }'
}

test_each_level_of_a_book_starts_on_the_right() {
    levels a a a b c >in.csv
    exits 0 gradoku print in.csv --label level --page 6x9 --first-number 101 --first-page 11
    equal "$(pages)" "a: 101 102 p11; a: 103 p12; b: 104 p13; c: 105 p15; Answers: 101 102 103 104 105 p17;"
    exits 0 gradoku print in.csv --page 148x210mm --answers only
    equal "$(pages)" "Answers: 1 2 3 4 5 p1;"
    exits 2 gradoku print in.csv --first-page 2
    exits 2 gradoku print in.csv --page 148x210
    contains err "130x200mm"
}

test_a_publisher_has_its_own_words_and_style() {
    levels a b >in.csv
    echo 'h2::before { content: "</style>§ "; }' >own.css
    to_pdf in.csv --label level --title T --css own.css --word language=de --word 'answers=<Lösungen>' \
        --word puzzles=Rätsel --word page=Seite --word 'rule=Von 1 bis 9, je einmal.'
    contains book.html '<html lang="de">'
    equal "$(text_of_page 1 | xargs)" "T Rätsel Seite a 1 3 b 2 5 <Lösungen> 7"
    [[ $(text_of_page 3 | xargs) == "</style>§ a T "*" Von 1 bis 9, je einmal. 3" ]]
}

# The digits of a picture as a grid.
digits_of() {
    sed -nE 's/^<text.* x="([0-9]*)5" y="([0-9]*)7.3">(.)<.*/0\1 0\2 \3/p' "$1" |
        awk '{ digit[9 * $2 + $1] = $3 } END { for (cell = 0; cell < 81; cell++) printf "%s", cell in digit ? digit[cell] : "." }'
}

test_pictures_have_the_puzzles_and_on_request_the_answers() {
    puzzles 2 >8.svg
    exits 0 gradoku print --format svg --limit 1 8.svg
    equal "$(digits_of out)" "$(head -n 1 8.svg)"
    python3 -c 'import xml.dom.minidom as xml; xml.parse("out")'
    mkdir pictures
    exits 0 gradoku print --format svg --answers back --first-number 9 8.svg -o 'pictures/p{n}.svg'
    equal "$(cd pictures && echo *)" "p10-answer.svg p10.svg p9-answer.svg p9.svg"
    equal "$(digits_of pictures/p10.svg),$(digits_of pictures/p10-answer.svg)" \
        "$(gradoku solve -q --skip 1 --no-header --columns puzzle,solution 8.svg)"
    exits 2 gradoku print --format svg 8.svg -o one.svg
    contains err "2 pictures need a file each"
    exits 2 gradoku print --format svg --first-number 8 8.svg -o '{n}.svg'
    contains err "8.svg is an input"
}

test_users_text_stays_text() {
    levels '<i>&amp;</i>' $'Tr\xe8s \x96 dur' $'"two\nlines"' >in.csv
    local title='</title><script>x</script> {{sizes}} and so many more words that no header has the room for all of them'
    exits 0 gradoku print in.csv --label level --title "$title"
    lacks out '<script'
    lacks out '<i>'
    to_pdf in.csv --label level --title "$title" --page A4 --per-page 6
    equal "$(text_of_page 1 | xargs)" "$title Puzzles Page <i>&amp;</i> 1 3 Très – dur 2 5 two lines 3 7 Answers 9"
    [[ $(text_of_page 9 | xargs) == "Answers </title>"*"… 1 "* ]]
    pdfinfo book.pdf | tr -s ' ' >facts
    contains facts "Title: $title" "Pages: 9" "(A4)"
}

run_tests
