#!/usr/bin/env bash
# Builds that are too slow for every run: `scripts/check portability` runs this. Each has only zlib
# and OpenMP, takes warnings for errors, and must give the expected cases.
set -euo pipefail
cd "$(dirname "$0")/../.."

build() {
    cmake -S . -B "$@" -G Ninja --log-level=WARNING -DGRADOKU_WERROR=ON
    cmake --build "$1"
}

check_clang() {
    local isa script
    build build-clang -DCMAKE_C_COMPILER=clang -DGRADOKU_{ISAL,LIBARCHIVE,CURSES}=OFF
    export GRADOKU=build-clang/gradoku
    if readelf -d "$GRADOKU" | grep NEEDED | grep -vE '\[(lib(c|m|z|omp|pthread)\.so|ld-)'; then
        echo "The program needs more than zlib and OpenMP." >&2
        return 1
    fi
    for isa in portable avx2 avx512; do
        ISA=$isa bash tests/cli/expected.sh two_threads || (($? == 77))
    done
    for script in cli/gzip cli/forms package/install; do
        CC=clang HAS_LIBARCHIVE=0 SANITIZED=0 bash "tests/$script.sh"
    done
}

check_aarch64() {
    local folder=$PWD/build-aarch64 command
    build "$folder" -DCMAKE_TOOLCHAIN_FILE=packaging/aarch64.cmake
    export GRADOKU=$folder/emulated/gradoku
    mkdir -p "$folder/emulated"
    printf '#!/usr/bin/env bash\nexec qemu-aarch64 %q "$@"\n' "$folder/gradoku" >"$GRADOKU"
    chmod +x "$GRADOKU"
    ISA=portable bash tests/cli/expected.sh two_threads

    # No expected file has these, so the other build is the judge.
    for command in 'rate --se --canonical --limit 300 datasets/starter-40k.txt.gz' \
        'generate --seed 1 -n 50 --grade hard'; do
        # shellcheck disable=SC2086
        "$GRADOKU" $command -q >"$folder/emulated/rows.csv"
        # shellcheck disable=SC2086
        build-clang/gradoku $command -q | cmp - "$folder/emulated/rows.csv"
        echo "ok      $command"
    done
}

check_clang
check_aarch64
