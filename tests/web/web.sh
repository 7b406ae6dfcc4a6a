#!/usr/bin/env bash
# The JavaScript package and the page, as scripts/web has built them.
source "$(dirname "$0")/../support/examples.sh"
export GRADOKU WEB=${WEB:-$root/build-web}

needs_the_build() {
    [[ -f $WEB/gradoku.html ]] || skip "scripts/web has not been run"
}

# run_module NAME
run_module() {
    needs_the_build
    node --test-reporter=tap "$root/tests/web/$1.mjs" >out || fail "$(grep -A 20 '^not ok' out)"
    grep -q '^# pass [1-9]' out
}

test_the_package() {
    run_module package
}

test_the_page() {
    needs "${CHROMIUM:-chromium}"
    run_module page
}

test_the_example_runs_and_has_types_when_installed_from_the_tarball() {
    needs_the_build
    (($(cat "$WEB"/gradoku-*.tgz | wc -c) < 300000))
    mkdir -p node_modules/gradoku
    tar -xzf "$WEB"/gradoku-*.tgz -C node_modules/gradoku --strip-components 1
    example web.md 'await load' | tee app.mts >app.mjs
    equal "$(node app.mjs)" "$(example web.md 'fits in only')"
    local check=(tsc --noEmit --strict --target es2022 --module node16 app.mts)
    exits 0 "${check[@]}"
    sed -i 's/columns:/colums:/' app.mts
    exits 2 "${check[@]}"
    contains out colums
}

run_tests
