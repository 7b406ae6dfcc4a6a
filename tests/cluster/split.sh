#!/usr/bin/env bash
# gradoku split
source "$(dirname "$0")/common.sh"

test_shards_have_the_size_asked_for() {
    puzzles 25 >in.txt
    exits 0 gradoku split --size 10 -o shards in.txt
    contains err "25 records in 3 shards"
    equal "$(ls shards)" $'1.csv.gz\n2.csv.gz\n3.csv.gz'
    equal "$(gzip -dc shards/2.csv.gz)" "puzzle"$'\n'"$(sed -n 11,20p in.txt)"
    equal "$(gradoku rate -q shards/{1,2,3}.csv.gz)" "$(gradoku rate -q in.txt)"
}

test_a_malformed_record_is_reported_and_starts_no_shard() {
    puzzles 4 | sed '3s/.//' >in.txt
    exits 0 gradoku split --size 2 --source -o shards in.txt
    contains err "in.txt:3: 80 cells"
    equal "$(gzip -dc shards/1.csv.gz | tail -n 1)" "malformed,in.txt,3"
    equal "$(gzip -dc shards/2.csv.gz)" "puzzle,file,line"$'\n'"$(tail -n 1 in.txt),in.txt,4"
}

test_formulas_are_guarded_unless_raw() {
    printf 'puzzle,note\n%s,=1+1\n' "$(puzzles 1)" >in.csv
    gradoku split -q --keep -o guarded in.csv
    gradoku split -q --keep-raw -o raw in.csv
    equal "$(gzip -dc guarded/1.csv.gz raw/1.csv.gz | cut -d, -f2)" $'note\n\'=1+1\nnote\n=1+1'
}

test_the_folder_must_be_new_or_empty() {
    puzzles 3 >in.txt
    exits 2 gradoku split in.txt
    exits 1 gradoku split -o . in.txt
    contains err "not empty"
    exits 1 gradoku split -o in.txt in.txt
    contains err "Not a directory"
}

run_tests
