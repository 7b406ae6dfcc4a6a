#!/usr/bin/env bash
# What becomes of older files: who may read their successors, and that a failure spares them all.
source "$(dirname "$0")/../support/harness.sh"

one=$(puzzles 1)

needs_acls() {
    touch probe
    setfacl -m u:1234:r probe 2>/dev/null || skip "ACLs cannot be set"
}

access_to() {
    getfacl --numeric "$1" | sed 1d
}

has_drafts() {
    (($(find . -name '.gradoku-*' | wc -l) == $1))
}

test_access_is_kept() {
    needs_acls
    echo old | tee plain.csv shared.csv >linked.csv
    chmod 640 plain.csv
    setfacl -m u:1234:rw,g::-,o::- shared.csv
    setfacl -m u:1234:- linked.csv
    ln -s linked.csv link
    ((EUID != 0)) || chown 4321:4322 plain.csv shared.csv
    setfacl -d -m u:5678:rw .
    local name before
    for name in plain.csv shared.csv link; do
        before=$(access_to $name)
        gradoku rate -q "$one" -o $name
        contains $name "$one"
        equal "$(access_to $name)" "$before"
    done
    gradoku rate -q "$one" -o new.csv
    equal "$(access_to new.csv)" "$(touch usual && access_to usual)"
}

test_a_draft_is_private_and_follows_a_late_change() {
    mkfifo pipe
    echo old >kept.csv
    gradoku rate -q -o kept.csv <pipe &
    exec 3>pipe
    eventually has_drafts 1
    equal "$(stat -c %a .gradoku-*)" 600
    chmod 660 kept.csv
    echo "$one" >&3 && exec 3>&-
    wait $!
    equal "$(stat -c %a kept.csv)" 660
}

test_another_group_gains_nothing() {
    needs_acls
    ((EUID == 0)) || skip "only root can give a file to a group that it is not in"
    echo old | tee plain.csv denied.csv >shared.csv
    chgrp 4322 ./*.csv
    chmod 664 plain.csv
    chmod 604 denied.csv
    setfacl -m u:1234:-,g::rw,o::r shared.csv
    setpriv --bounding-set=-chown --inh-caps=-chown \
        gradoku rate -q "$one" -o plain.csv --summary denied.csv --report shared.csv 2>err
    equal "$(stat -c %a plain.csv denied.csv shared.csv | xargs)" "644 600 600"
}

test_no_file_is_replaced_if_any_output_fails() {
    local command
    gradoku rate -q "$one" -o in.csv
    echo old | tee a >b
    for command in "rate -o a --summary b --report /dev/full" "rate -o a --summary /dev/full --report b" \
        "rate -o /dev/full --summary a --report b" "stats -o a --report /dev/full" \
        "orders --order singles -o a --per-pass b --report /dev/full" \
        "orders --order singles -o a --per-pass /dev/full --report b"; do
        # shellcheck disable=SC2086
        exits 1 gradoku $command in.csv
        contains err "No space left"
        equal "$(cat a b | xargs)" "old old"
        has_drafts 0
    done
}

test_files_are_put_back_if_one_cannot_be_named() {
    local blocked status
    mkfifo pipe
    for blocked in a b c; do
        rm -rf a b c
        echo old | tee a b >c
        gradoku rate -q -o a --summary b --report c <pipe 2>err &
        exec 3>pipe
        eventually has_drafts 3
        rm $blocked && mkdir $blocked
        echo "$one" >&3 && exec 3>&-
        wait $! && status=0 || status=$?
        equal $status 1
        contains err "cannot write $blocked"
        equal "$(find a b c -type f -exec cat {} +)" $'old\nold'
        has_drafts 0
    done
}

run_tests
