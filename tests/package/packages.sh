#!/usr/bin/env bash
# The packages that CPack makes, used from outside the checkout.
source "$(dirname "$0")/common.sh"

test_the_deb_rates_a_corpus() {
    needs dpkg-shlibdeps
    exits 0 cpack --config "$BUILD/CPackConfig.cmake" -B "$PWD"
    dpkg-deb --field gradoku_*.deb >control
    contains control "Package: gradoku" "zlib1g"
    dpkg-deb --extract gradoku_*.deb installed
    tail -n +2 "$expected/standard.csv" | cut -d, -f1 | gzip >corpus.txt.gz
    installed/usr/bin/gradoku rate -q corpus.txt.gz | cmp - "$expected/standard.csv"
    ls installed/usr/{include/gradoku.h,share/doc/gradoku/copyright,share/man/man1/gradoku.1.gz} >out
}

# The repository is made from the source archive, so that is shown to be whole too.
test_fetch_content_needs_nothing_but_the_library() {
    needs git
    exits 0 cpack --config "$BUILD/CPackSourceConfig.cmake" -B "$PWD"
    mkdir origin && tar -xzf gradoku-*.tar.gz -C origin --strip-components 1
    equal "$(find origin -maxdepth 1 '(' -name .git -o -name 'build*' ')')" ""
    git -C origin init -q -b main
    git -C origin add .
    git -C origin -c user.name=test -c user.email=test@example.org -c commit.gpgsign=false commit -qm Source
    example library.md FetchContent_Declare >CMakeLists.txt
    build_example "-DGRADOKU_URL=file://$PWD/origin" -DCMAKE_DISABLE_FIND_PACKAGE_{ZLIB,OpenMP,Threads}=ON
    equal "$(find build -type f '(' -name 'libgradoku*' -o -name gradoku ')' -printf '%f')" libgradoku.a
}

run_tests
