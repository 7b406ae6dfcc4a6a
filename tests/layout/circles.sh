#!/usr/bin/env bash
# The source is in layers: no file or folder depends, however indirectly, on itself.
source "$(dirname "$0")/../support/harness.sh"

# For each #include of ours, the file and what it includes. A header and its source count as one. A
# file is known by its part and its path within that, as in program/text/csv.
includes() {
    (cd "$root/engine" && grep -r --include='*.[ch]' --include='*.inc' -e '^#include "' -- *) |
        sed -E 's/\.[ch]:#include "/ /; s/\.inc:#include "/.inc /; s/(\.h)?".*//' |
        while read -r file included; do
            for part in "${file%%/*}" common idioms include ''; do
                [[ -f $root/engine/$part/${included%.inc}.h || -f $root/engine/$part/$included ]] && break
            done
            [[ $part ]] || fail "$file includes $included, which is not its to see"
            echo "$file $part/$included"
        done
}

# The same for each function or datum that one file takes from another, however it is declared.
references() {
    (cd "${GRADOKU%/*}/engine" && find library common program -name '*.c.o' -exec nm -Ag {} +) |
        sed -E 's|CMakeFiles/[^/]*/||; s|\.c\.o:[0-9a-f]*||' | awk '
            $2 == "U" { user[++uses] = $1; used[uses] = $3; next }
            $2 ~ /[TDRB]/ { home[$3] = $1 }
            END { for (i = 1; i <= uses; i++) if (used[i] in home) print user[i], home[used[i]] }' |
        while read -r file home; do # A build folder may still hold the objects of deleted files.
            [[ ! -f $root/engine/$file.c || ! -f $root/engine/$home.c ]] || echo "$file $home"
        done
}

test_files_and_folders_form_no_circle() {
    includes >included
    references >referred
    contains included 'program/commands/rate program/jobs/tabulate' 'python/native/fill common/pipeline/pace'
    contains referred 'common/columns/rows library/columns/fill'
    sort -u included referred >pairs
    tsort pairs >/dev/null
    sed -E 's|([^/ ]*/[^/ ]*)[^ ]*|\1|g' pairs | tsort >/dev/null
    sed -E 's|/[^ ]*||g' pairs | tsort >/dev/null
}

test_front_ends_take_only_the_public_calls_from_the_library() {
    (cd "${GRADOKU%/*}/engine" && nm --undefined-only common/*.a program/libgradoku_program.a) >needed
    contains needed ' gradoku_fill_batch'
    lacks needed ' gk_'
}

test_the_library_needs_only_libc_and_never_prints_exits_or_starts_a_thread() {
    nm --undefined-only --format=just-symbols "${GRADOKU%/*}/engine/library/libgradoku.a" | sort -u >needed
    contains needed malloc
    ! grep -E '^(_?exit|_Exit|abort|v?f?printf|__v?f?printf_chk|f?puts|putchar|f?write|perror|pthread_.*|GOMP.*|__kmpc.*)$' needed
}

run_tests
