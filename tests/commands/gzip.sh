#!/usr/bin/env bash
# gzip in and out. tests/gzip tries damage at every offset.
source "$(dirname "$0")/../support/harness.sh"

test_gzip_is_told_by_content() {
    puzzles 6000 >plain.gz
    gzip -1 <plain.gz >packed.txt
    gradoku solve -q --format line plain.gz | cmp - plain.gz
    gradoku solve -q --format line packed.txt | cmp - plain.gz
    gzip -c plain.gz | gradoku solve -q --format line | cmp - plain.gz
}

test_every_member_is_read() {
    puzzles 100 >in.txt
    { head -c 1000 in.txt | gzip && gzip </dev/null && tail -c +1001 in.txt | gzip; } >in.gz
    gradoku solve -q --format line in.gz | cmp - in.txt
    head -c 700 /dev/zero >>in.gz
    gradoku solve -q --format line in.gz | cmp - in.txt
}

# refused FILE TEXT
refused() {
    echo old >kept.csv
    exits 1 gradoku solve "$1" -o kept.csv
    contains err "$1: " "$2"
    equal "$(cat kept.csv)" old
    exits 1 gradoku rate --order singles "$1" -o new.csv.gz --summary new.csv
    equal "$(find . -name 'new*' -o -name '.?*')" ""
}

test_damage_fails_and_leaves_no_output() {
    puzzles 6000 | gzip -1 >whole.gz
    head -c 100000 whole.gz >half.gz
    refused half.gz "cut short"
    head -c -1 whole.gz >nearly.gz
    refused nearly.gz "cut short"
    { head -c -8 whole.gz && printf 'crc?' && tail -c 4 whole.gz; } >crc.gz
    refused crc.gz "checksum"
    { head -c 50000 whole.gz && printf 'damage' && tail -c +50007 whole.gz; } >middle.gz
    refused middle.gz "damaged"
    { cat whole.gz && head -c 512 /dev/zero && cat whole.gz; } >padded.gz
    refused padded.gz "other bytes follow"
}

test_the_bytes_depend_only_on_the_text() {
    puzzles 20000 >in.txt
    local job threads
    for job in "solve in.txt" "rate in.txt --order singles --sample 9000 --format jsonl" \
        "vary in.txt --limit 3 --disguise 4000 --seed 1"; do
        for threads in 1 2 3; do
            # shellcheck disable=SC2086
            gradoku $job -q -j $threads -o $threads.gz
        done
        cmp 1.gz 2.gz
        cmp 1.gz 3.gz
        # shellcheck disable=SC2086
        gradoku $job -q | cmp - <(gzip -dc 3.gz)
    done
    gradoku solve -q in.txt --format line -o whole.gz
    { head -n 7 in.txt && sleep 0.1 && tail -n +8 in.txt; } | gradoku rate -q --order singles --format line -o pieces.gz
    cmp whole.gz pieces.gz
}

has_unpacked() {
    [[ $(gzip -dc "$1") == *"$2"* ]]
}

test_a_pipe_gets_each_row_at_once() {
    mkfifo in out.gz
    cat out.gz >got &
    gradoku solve -q -j 2 -o out.gz <in &
    exec 3>in
    puzzles 1 >&3
    eventually has_unpacked got "$(puzzles 1)"
    exec 3>&-
    wait $!
}

test_output_is_blocked_gzip() {
    puzzles 9000 >in.txt
    gradoku solve -q in.txt -o plain.csv
    gradoku solve -q in.txt -o packed.csv.gz -j 3
    gzip -dc packed.csv.gz | cmp - plain.csv
    (($(wc -c <packed.csv.gz) < $(wc -c <plain.csv) * 2 / 3))
    (($(wc -c <packed.csv.gz) < $(gzip -1 <plain.csv | wc -c) * 102 / 100))
    equal "$(tail -c 28 packed.csv.gz | od -An -tx1 | tr -d ' \n')" \
        1f8b08040000000000ff0600424302001b0003000000000000000000
    gradoku solve -q in.txt -o lines.gz --format line
    gradoku solve -q lines.gz -j 3 | cmp - plain.csv
}

test_blocked_gzip_is_read_by_any_number_of_threads() {
    local threads
    puzzles 20000 >in.txt
    gradoku rate -q --columns puzzle --no-header in.txt -o in.gz
    { cat in.gz && gzip -1 <in.txt && cat in.gz in.gz; } >mixed.gz
    cat in.txt in.txt in.txt in.txt >wanted
    for threads in 1 4; do
        gradoku rate -q --columns puzzle --no-header -j "$threads" mixed.gz | cmp - wanted
        dd bs=5000 status=none <mixed.gz |
            gradoku rate -q --columns puzzle --no-header -j "$threads" | cmp - wanted
    done
    head -c -28 in.gz >unmarked.gz
    refused unmarked.gz "cut short"
    head -c 300000 in.gz >half.gz
    refused half.gz "cut short"
    { head -c 200000 in.gz && printf 'damage' && tail -c +200007 in.gz; } >middle.gz
    refused middle.gz "damaged"
}

test_empty_output_is_still_gzip() {
    gradoku solve -q "$(puzzles 1)" --limit 0 --no-header -o empty.gz
    gzip -t empty.gz
}

run_tests
