# shellcheck shell=bash
# Headless Chromium, for tests that have sourced support/harness.sh. $CHROMIUM may name the program.

# browse ARGUMENT...: runs it with a fresh profile and no network, or skips the test.
browse() {
    local browser flags=()
    browser=$(command -v "${CHROMIUM:-chromium}") || skip "there is no chromium"
    ((EUID != 0)) || flags+=(--no-sandbox) # It refuses to run as root otherwise.
    "$browser" --headless --disable-gpu --disable-quic --no-first-run --disable-sync \
        --disable-background-networking --disable-component-update "${flags[@]}" \
        --user-data-dir="$(mktemp -d "$PWD/profile.XXXXXX")" "$@" 2>browser.log
}
