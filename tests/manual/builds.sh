#!/usr/bin/env bash
# Builds that are too slow for every run: `scripts/check fresh` runs these, each in a fresh copy.
source "$(dirname "$0")/../package/common.sh"

# build FOLDER CMAKE_OPTION...
build() {
    exits 0 cmake -S . -B "$@" -G Ninja -DGRADOKU_WERROR=ON
    exits 0 cmake --build "$1"
}

# gives_the_expected_cases PROGRAM ISA
gives_the_expected_cases() {
    GRADOKU=$1 ISA=$2 bash tests/commands/expected.sh two_threads
}

test_the_builds_of_the_manual() {
    local page block
    copy_the_project
    puzzles 3000 | gzip >typical.txt.gz
    cp datasets/extreme.csv.gz hard.txt.gz
    # shellcheck disable=SC2016
    printf '#!/bin/sh\nexec gradoku solve -q "$1"\n' >my-solver
    chmod +x my-solver
    while IFS=' ' read -rd '' page block; do
        is_a_build "$block" || continue
        # scripts/check is what is running, and nothing is installed outside this folder.
        block=$(sed '/^scripts\/check/d; s/^sudo /DESTDIR=installed /' <<<"$block")
        exits 0 bash -eo pipefail -c "$block" </dev/null
        echo "        ran a block of $page"
    done < <(shell_examples)
    ls build/{rated.csv.gz,gradoku_*.deb,gradoku-*.tar.gz} build-aarch64/gradoku \
        installed/usr/local/bin/gradoku mine/docs/speed.svg build-web/gradoku.html >out
}

# The repository is made from the source archive, so that is shown to be whole too.
test_fetch_content_needs_nothing_but_the_library() {
    needs git
    exits 0 cmake -S "$root" -B packing -G Ninja
    exits 0 cpack --config packing/CPackSourceConfig.cmake -B "$PWD"
    mkdir origin && tar -xzf gradoku-*.tar.gz -C origin --strip-components 1
    equal "$(find origin -maxdepth 1 '(' -name .git -o -name 'build*' ')')" ""
    git -C origin init -q -b main
    git -C origin add .
    git -C origin -c user.name=test -c user.email=test@example.org -c commit.gpgsign=false commit -qm Source
    example library.md FetchContent_Declare >CMakeLists.txt
    build_example "-DGRADOKU_URL=file://$PWD/origin" -DCMAKE_DISABLE_FIND_PACKAGE_{ZLIB,OpenMP,Threads}=ON
    equal "$(find build -type f '(' -name 'libgradoku*' -o -name gradoku ')' -printf '%f')" libgradoku.a
}

# gcc 9 once made wrong ratings of the packed passes. It compiles only the library here, since
# conda-forge's build of it does not see the system's other libraries.
test_the_library_by_the_oldest_gcc() {
    needs micromamba
    copy_the_project
    exits 0 micromamba create --quiet --yes --prefix "$PWD/old" --channel conda-forge gcc_linux-64=9
    cat >launcher <<END
#!/bin/sh
case "\$*" in *"-c $PWD/engine/library/"*) shift && exec "$PWD"/old/bin/*-conda-linux-gnu-gcc "\$@" ;; esac
exec "\$@"
END
    chmod +x launcher
    exits 0 cmake -S . -B oldest -G Ninja -DCMAKE_C_COMPILER=gcc "-DCMAKE_C_COMPILER_LAUNCHER=$PWD/launcher"
    exits 0 cmake --build oldest --target gradoku
    grep -aq 'GCC: ([^)]*) 9\.' oldest/engine/library/libgradoku.a
    gives_the_expected_cases oldest/gradoku auto
}

test_clang_without_the_optional_libraries() {
    local script
    copy_the_project
    build bare -DCMAKE_C_COMPILER=clang -DGRADOKU_{ISAL,CURSES}=OFF
    equal "$(readelf -d bare/gradoku | grep NEEDED | sed -E '/\[(lib(c|m|z|archive|expat|omp|pthread)\.so|ld-)/d')" ""
    gives_the_expected_cases bare/gradoku auto
    for script in commands/gzip input/forms package/install; do
        GRADOKU=bare/gradoku CC=clang SANITIZED=0 bash "tests/$script.sh"
    done
}

test_aarch64_under_qemu() {
    copy_the_project
    build arm --toolchain packaging/aarch64.cmake
    mkdir emulated
    printf '#!/usr/bin/env bash\nexec qemu-aarch64 %q "$@"\n' "$PWD/arm/gradoku" >emulated/gradoku
    chmod +x emulated/gradoku
    gives_the_expected_cases emulated/gradoku portable
    GRADOKU=emulated/gradoku bash tests/se/command.sh
    # The datasets were generated on x86.
    emulated/gradoku generate -q --seed 1 -n 300 --format line | cmp - <(puzzles 300)
}

run_tests
