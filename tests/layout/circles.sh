#!/usr/bin/env bash
# The source is in layers: no file or folder depends, however indirectly, on itself.
source "$(dirname "$0")/../support/harness.sh"

# includes PART: for each #include in engine/PART, the file and what it includes. A header and its
# source count as one.
includes() {
    (cd "$root/engine/$1" && grep -ro --include='*.[ch]' '^#include ".*/.*\.h"' -- *) |
        sed -E 's/\.[ch]:#include "/ /; s/\.h"$//'
}

test_files_form_no_circle() {
    local part
    for part in library program; do
        includes $part >pairs
        [[ -s pairs ]]
        tsort pairs >/dev/null
    done
}

test_folders_form_no_circle() {
    local part
    for part in library program; do
        includes $part | sed -E 's|/[^ ]*||g' | tsort >folders
        (($(wc -l <folders) > 5))
    done
}

test_the_library_needs_only_libc_and_never_prints_exits_or_starts_a_thread() {
    nm --undefined-only --format=just-symbols "${GRADOKU%/*}/engine/library/libgradoku.a" | sort -u >needed
    contains needed malloc
    ! grep -E '^(_?exit|_Exit|abort|v?f?printf|__v?f?printf_chk|f?puts|putchar|f?write|perror|pthread_.*|GOMP.*|__kmpc.*)$' needed
}

run_tests
