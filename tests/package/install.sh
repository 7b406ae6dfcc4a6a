#!/usr/bin/env bash
# What `cmake --install` puts in place, used from outside the checkout as docs/library.md shows.
source "$(dirname "$0")/common.sh"

# Installed in one place and used in another, as packages are.
place=$(mktemp -d)
trap 'rm -rf "$place"' EXIT
cmake --install "$BUILD" --prefix "$place/first" >/dev/null || exit
prefix=$place/moved
mv "$place/first" "$prefix"
libraries=$(dirname "$(find "$prefix" -name libgradoku.a)")

commands() {
    gradoku --help | sed -nE 's/^  ([a-z]+) .*/\1/p'
}

options_of() {
    gradoku "$1" --help | sed -nE 's/^  (-., |    )(--[a-z-]+).*/\2/p'
}

test_the_shared_library_exports_what_the_header_declares() {
    "${CC:-cc}" -E -P "$prefix/include/gradoku.h" | grep -v ^typedef | grep -oE 'gradoku_\w+\(' |
        tr -d '(' | sort >declared
    contains declared gradoku_rate
    nm -D --defined-only "$libraries/libgradoku.so" | cut -d' ' -f3 | sort | diff declared -
    readelf -d "$libraries/libgradoku.so" >dynamic
    equal "$(grep -oE '\[lib.*\]' dynamic)" $'[libc.so.6]\n[libgradoku.so.1]'
}

test_the_static_library_has_only_its_own_names_and_no_state() {
    nm --defined-only "$libraries/libgradoku.a" >symbols
    contains symbols 'T gradoku_rate'
    equal "$(awk '$2 ~ /^[A-Z]$/ && $3 !~ /^(gradoku|gk)_/' symbols)" ""
    equal "$(size -A "$libraries/libgradoku.a" | awk '$1 ~ /^\.t?(data|bss)(\.rel(\.local)?)?$/ && $2 > 0')" ""
}

test_find_package() {
    example library.md 'find_package(' >CMakeLists.txt
    cat >>CMakeLists.txt <<END
add_executable(static_app app.c)
target_link_libraries(static_app PRIVATE gradoku::static)
END
    build_example "-DCMAKE_PREFIX_PATH=$prefix"
    rates_the_example build/static_app
    equal "$(readelf -d build/app build/static_app | grep -c 'NEEDED.*libgradoku')" 1
}

test_pkg_config() {
    example library.md 'int main' >app.c
    PKG_CONFIG_PATH=$libraries/pkgconfig bash -ec "$(example library.md 'pkg-config --cflags')"
    LD_LIBRARY_PATH=$libraries rates_the_example ./app
}

test_a_project_written_for_release_f4e7b49_builds() {
    local page=../tests/release/manual/examples.md
    example $page 'find_package(' >CMakeLists.txt
    example $page 'gradoku_rate(' >app.c
    exits 0 cmake -S . -B build -G Ninja "-DCMAKE_PREFIX_PATH=$prefix"
    exits 0 cmake --build build
    PKG_CONFIG_PATH=$libraries/pkgconfig bash -ec "$(example $page 'pkg-config --cflags')"
    equal "$(build/app)" "$(example $page 'the hardest is x_wing')"
    equal "$(LD_LIBRARY_PATH=$libraries ./app)" "$(build/app)"
}

test_the_example_is_clean_c99_and_cpp() {
    needs c++
    local flags=(-Wall -Wextra -Wconversion -pedantic -Werror "-I$prefix/include")
    example library.md 'int main' | tee app.c >app.cc
    "${CC:-cc}" -std=c99 "${flags[@]}" -fsyntax-only app.c
    c++ -std=c++11 "${flags[@]}" app.cc "$libraries/libgradoku.a" -o app
    rates_the_example ./app
}

test_the_programs_run() {
    puzzles 20 >in.txt
    equal "$("$prefix/bin/gradoku" rate -q in.txt)" "$(gradoku rate -q in.txt)"
    equal "$(env -u GRADOKU PATH=/usr/bin:/bin "$prefix/bin/gradoku-rate-cluster" -q --prepare -o x in.txt)" 1
}

test_the_man_page_has_every_command_and_option() {
    needs groff
    local command
    gzip -dc "$prefix/share/man/man1/gradoku.1.gz" >page
    exits 0 groff -man -ww -Tascii -P-cbou page
    equal "$(<err)" ""
    contains <(commands) generate
    for command in $(commands); do
        sed -n "/^   gradoku $command \[/,/--help$/p" out >section
        # shellcheck disable=SC2046
        contains section "gradoku $command" $(options_of "$command")
    done
    contains out "'grade>=expert and clues<=24'"
}

# Prints what bash is offered for the last of these words.
offered() {
    local COMP_WORDS=(gradoku "$@") COMP_CWORD=$# COMPREPLY
    trap - ERR # The completion lets compgen fail when nothing matches.
    _gradoku
    echo "${COMPREPLY[*]}"
}

test_completion() {
    local command
    # shellcheck source=/dev/null
    source "$prefix/share/bash-completion/completions/gradoku.bash"
    equal "$(complete -p gradoku)" "complete -o default -F _gradoku gradoku"
    equal "$(offered '')" "$(commands | paste -sd' ') --help --version"
    for command in $(commands); do
        equal "$(offered "$command" --)" "$(options_of "$command" | paste -sd' ')"
    done
    equal "$(offered rate --isa av)" "avx2 avx512"
    equal "$(offered rate --format =)" "csv jsonl line"
    equal "$(offered generate --grade = m)" "medium master monster"
    equal "$(offered rate --order pointing,xy_)" "pointing,xy_wing pointing,xy_chain"
    equal "$(offered rate --output '')$(offered rate puz)" ""
}

run_tests
