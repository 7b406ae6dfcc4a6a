#!/usr/bin/env bash
# The commands give what those of the first release gave.
source "$(dirname "$0")/common.sh"

same() {
    diff "$1" "$2" >difference
}

grows() {
    ! grep -vxFf <(tr -s ' ' <"$2") <(tr -s ' ' <"$1") >difference
}

test_commands_give_what_they_gave() {
    local name comparison command ran=0
    while read -r name comparison command; do
        run_case "$command" >now
        "$comparison" "$here/outputs/$name.txt" now ||
            fail "$name: $command"$'\n'"$(head -n 8 difference err | cut -c -400)"
        ((++ran))
    done < <(cases)
    equal "$ran" "$(find "$here/outputs" -type f | wc -l)"
}

run_tests
