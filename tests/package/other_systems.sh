#!/usr/bin/env bash
# Builds for Windows and macOS. `scripts/check fresh` runs these.
source "$(dirname "$0")/../support/examples.sh"
source "$root/scripts/packages.sh"

# gives_the_expected_cases ISA
gives_the_expected_cases() {
    local file options variant order
    while read -r file options; do
        variant=classic order=standard
        [[ $options != *--diagonal* ]] || variant=diagonal
        [[ ! $options =~ --order\ ([^ ]*) ]] || order=${BASH_REMATCH[1]}
        tail -n +2 "$expected/$file" | cut -d, -f1 |
            wine rate.exe "$1" "$variant" "$order" "$(sed -n 1p "$expected/$file")" >rated
        tr -d '\r' <rated | cmp - "$expected/$file"
    done < <(tail -n +2 "$expected/cases.tsv")
    tail -n +2 "$expected/se.tsv" | cut -f1,2 --output-delimiter=, >wanted
    wine rate.exe "$1" classic standard puzzle,se <wanted >rated
    tr -d '\r' <rated | tail -n +2 | cmp - wanted
}

test_the_library_by_mingw_under_wine() {
    local isa
    export WINEPREFIX=$PWD/wine WINEDEBUG=-all
    exits 0 cmake -S "$root" -B windows -G Ninja --toolchain "$root/packaging/mingw.cmake" -DGRADOKU_WERROR=ON
    exits 0 cmake --build windows
    exits 0 cmake --install windows --prefix installed
    cp installed/bin/libgradoku.dll .
    x86_64-w64-mingw32-gcc -Iinstalled/include "$root/tests/package/rate.c" -Linstalled/lib -lgradoku -o rate.exe
    exits 0 wineboot --init
    for isa in portable avx2 avx512 gfni; do
        if wine rate.exe "$isa" classic standard puzzle </dev/null >out; then
            gives_the_expected_cases "$isa"
            echo "        with $isa"
        else
            [[ $isa != portable ]]
        fi
    done
    wineserver --wait
}

# The libraries of the program are not at hand for macOS, so it is compiled against Debian's headers for
# them, and not linked.
test_the_library_and_the_program_compile_for_macos() {
    PATH=/usr/bin:$PATH python3 -m venv zig
    exits 0 zig/bin/pip install "$zig_package"
    export ZIG_GLOBAL_CACHE_DIR=$PWD/cache
    local zig tool
    zig=$(echo "$PWD"/zig/lib/*/site-packages/ziglang/zig)
    printf '#!/bin/sh\nexec %s cc -target aarch64-macos "$@"\n' "$zig" >cc
    for tool in ar ranlib; do
        printf '#!/bin/sh\nexec %s %s "$@"\n' "$zig" "$tool" >"$tool"
    done
    chmod +x cc ar ranlib
    exits 0 cmake -S "$root" -B macos -G Ninja -DCMAKE_SYSTEM_NAME=Darwin -DCMAKE_SYSTEM_PROCESSOR=arm64 \
        -DCMAKE_{C_COMPILER="$PWD/cc",AR="$PWD/ar",RANLIB="$PWD/ranlib",INSTALL_NAME_TOOL=true} \
        -DGRADOKU_{PROGRAM,INSTALL}=OFF
    exits 0 cmake --build macos
    ./cc -I"$root/engine/include" "$root/tests/package/rate.c" macos/engine/library/libgradoku.a -o rate
    contains <(file rate) "Mach-O 64-bit arm64"

    mkdir headers
    cp /usr/include/{zlib,zconf,archive,archive_entry,expat,expat_external,curses,ncurses_dll,unctrl}.h headers
    cp -L "$(clang -print-resource-dir)/include/omp.h" headers
    find "$root"/engine/{common,program} -name '*.c' ! -name 'codec_isal.c' ! -name 'codec_grids.c' -print0 |
        xargs -0 -P "$(nproc)" -I{} ./cc -std=gnu11 -Wall -Werror -Xclang -fopenmp -isystem headers \
            -I"$root"/engine/{include,idioms,common,program} -c {} -o /dev/null
}

run_tests
