# shellcheck shell=bash
# For tests that run the examples of the manual. It brings the harness with it.
source "$(dirname "${BASH_SOURCE[0]}")/../cli/harness.sh"

needs() {
    type -P "$1" >/dev/null || skip "$1 is not installed"
}

# example PAGE TEXT: prints the block of code in docs/PAGE that has the text in it.
example() {
    awk -v text="$2" '
        /^```/ { if (index(block, text)) { printf "%s", block; found = 1; exit }
                 inside = !inside; block = ""; next }
        inside { block = block $0 "\n" }
        END { exit !found }' "$root/docs/$1"
}
