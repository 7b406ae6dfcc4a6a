#!/usr/bin/env bash
# The files that each release stored open whole, and with the right values. See record.sh.
source "$(dirname "$0")/common.sh"

releases=("$here"/{57c4d9c,f4e7b49})

# quietly ARGUMENT...: the output of a command that has nothing to warn of, but that one of
# the stored puzzles is a full grid.
quietly() {
    exits 0 gradoku "$@" -q
    lacks <(sed '/is a full grid\|are full grids/d' err) warning
    cat out
}

test_every_field_of_every_row_is_read() {
    local file variant
    for file in "$here"/*/{rated,generated}*.csv*; do
        variant=()
        [[ $file != *_diagonal.csv ]] || variant=(--diagonal)
        # The columns of solve stand between the puzzle and the other fields.
        quietly solve --keep-raw --no-header "${variant[@]}" "$file" | cut -d, -f1,5- |
            diff - <(gzip -dcf "$file" | tail -n +2)
    done
}

# rated_as_stored FILE OPTION...: its puzzles get the values that it holds.
rated_as_stored() {
    quietly rate --columns "$(head -n 1 "$1")" "$@" | diff - "$1"
}

test_stored_ratings_are_still_right() {
    local release full=$here/f4e7b49/rated_full.csv
    for release in "${releases[@]}"; do
        rated_as_stored "$release/rated_plain.csv"
        rated_as_stored "$release/rated_diagonal.csv" --diagonal --order basics
        rated_as_stored "$release/generated.csv"
    done
    rated_as_stored "$here/f4e7b49/rated_columns.csv"
    rated_as_stored "$full" --order "$(head -n 1 "$full" | cut -d, -f9-40)"
}

test_stats_gives_the_stored_statistics() {
    local file
    for file in "$here"/*/statistics/*.csv; do
        quietly stats "${file/\/statistics/}" | diff - "$file"
    done
    for file in "$here"/*/rated.csv.gz; do
        quietly stats "$file" | diff - "${file%/*}/statistics/rated.csv"
    done
}

test_stats_names_a_users_column_that_it_leaves_out() {
    local file
    for file in "$here"/*/rated_own_names.csv; do
        exits 0 gradoku stats -q "$file"
        equal "$(<err)" "gradoku: warning: $file:2: depth cannot be '6', so its table is left out"
        quietly rate "$file" --summary wanted >rows
        gradoku stats -q "$file" 2>err >counted
        grep -Ev '^(effort|minimal|se_ep),' counted | diff - wanted
        contains counted effort,0,6, minimal,1,3, se_ep,6.5,1,
    done
}

test_the_files_of_both_releases_are_counted_together() {
    quietly stats "$here"/*/rated_plain.csv >counted
    quietly rate "$here"/inputs/{good,bad,good,bad}.txt --summary wanted >rows
    contains wanted status,ok, status,multiple,
    diff counted wanted
}

test_json_lines() {
    local file=$here/f4e7b49/rated.jsonl
    quietly rate --solution --required --se --format jsonl "$file" | jq -c . |
        diff - <(jq -c 'del(.id, .note, .in_grade)' "$file")
    local as_text='[.[] | . // "" | tostring | rtrimstr(".0")]' # To jq, 9.0 is 9.
    quietly solve --keep-raw --format jsonl "$file" | jq -c "$as_text | .[:1] + .[4:]" |
        diff - <(jq -c "$as_text" "$file")
}

test_generated_sets_in_every_format() {
    local file
    for file in "$here"/*/generated{.csv,.txt,_grids.txt} "$here/f4e7b49/generated.jsonl"; do
        quietly rate --solution "$file" | diff - "${file%/*}/generated.csv"
    done
}

test_shards_give_the_rows_of_the_whole() {
    local release
    for release in "${releases[@]}"; do
        quietly rate --solution --required --se --canonical --keep "$release"/shards/* |
            diff - "$release/rated.csv"
    done
}

test_a_stored_set_serves_as_a_filter() {
    local file
    for file in "$here"/*/generated*; do
        quietly rate --format line --not-in "$file" "${file%/*}/generated.txt" "$here/inputs/good.txt" |
            diff - "$here/inputs/good.txt"
    done
}

run_tests
