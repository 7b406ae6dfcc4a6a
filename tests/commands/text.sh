#!/usr/bin/env bash
# Users' bytes in JSON, on pages and in messages.
source "$(dirname "$0")/../support/harness.sh"

one=$(puzzles 1)

# Each is followed by what it should become. The stray bytes look like a surrogate, a code beyond
# Unicode, an overlong form and half a character; the last has no meaning in Windows-1252.
notes=(
    $'one\xc2\x85two' $'one\xc2\x85two'
    'é 数独 𝄞 �' 'é 数独 𝄞 �'
    $'\xab\xa0aqu\xed\xa0\xbb \x93so\x94' $'«\xc2\xa0aquí\xc2\xa0» “so”'
    $'\xf4\x91\x80\x80 \xc0\xaf é\xe2\x82' "ô‘€€ À¯ éâ‚"
    $'a\x81' 'a�'
)

is_utf8() {
    iconv -f UTF-8 -t UTF-16 "$1" >/dev/null
}

test_json_and_pages_agree() {
    local i given wanted page
    for ((i = 0; i < ${#notes[@]}; i += 2)); do
        given=${notes[i]} wanted=${notes[i + 1]}
        printf '%s\n' "puzzle,$given" "$one,$given" >"$given.csv"
        gradoku rate -q "$given.csv" --keep --source --format jsonl -o rows.jsonl
        equal "$(jq -r --arg key "$wanted" '.[$key], .file' rows.jsonl)" "$wanted"$'\n'"$wanted.csv"
        gradoku explain -q "$given.csv" --keep --format json -o steps.json
        equal "$(jq -r '.kept | keys[], .[]' steps.json)" "$wanted"$'\n'"$wanted"
        gradoku print -q "$given.csv" --label "$given" --title "$given" -o book.html
        contains book.html "<title>$wanted<" "<bdi>$wanted</bdi></figcaption>"
        gradoku rate -q "$given.csv" --keep --report rate.html | gradoku stats -q --by "$given" --report stats.html >out
        contains rate.html "<dd>$wanted.csv<"
        contains stats.html "Grades by $wanted<" ">$wanted</th>"
        for page in rows.jsonl steps.json ./*.html; do is_utf8 "$page"; done
    done
}

test_a_long_text_passes_whole() {
    local long
    long=x$(printf 'é数𝄞%.0s' {1..2000})
    printf '%s\n' puzzle,note "$one,$long" "$one,$long"$'\xe9'"$long" |
        gradoku rate -q --keep --format jsonl >out
    equal "$(jq -r .note out)" "$long"$'\n'"${long}é$long"
}

test_controls_never_reach_a_terminal() {
    local name=$'é\e\xc2\x9b\x9b\x7f'
    exits 1 gradoku rate "$name"
    contains err 'é\x1b\xc2\x9b\x9b\x7f'
    printf '%s\n' puzzle,note "$one,$name" >in.csv
    exits 0 gradoku rate in.csv --keep --format jsonl
    contains out '"é\u001b\u009b›\u007f"'
    exits 0 gradoku print in.csv --label note
    contains out '>é\x1b\x9b›\x7f<'
}

run_tests
