# shellcheck shell=bash
# For tests that run the examples of the manual. It brings the harness with it.
source "$(dirname "${BASH_SOURCE[0]}")/../support/harness.sh"

needs() {
    type -P "$1" >/dev/null || skip "$1 is not installed"
}

copy_the_project() {
    tar -C "$root" --exclude='./build*' --exclude=./.git -c . | tar -x
}

# example PAGE TEXT: prints the block of code in docs/PAGE that has the text in it.
example() {
    awk -v text="$2" '
        /^```/ { if (index(block, text)) { printf "%s", block; found = 1; exit }
                 inside = !inside; block = ""; next }
        inside { block = block $0 "\n" }
        END { exit !found }' "$root/docs/$1"
}

# Prints each sh block of the README and the manual as its page, a space, its text and a null.
shell_examples() {
    awk '/^```/ && inside { printf "%s %s%c", page, block, 0 }
        inside { block = block $0 "\n" }
        /^```/ { inside = $0 == "```sh"; block = ""; page = FILENAME; sub(/.*\//, "", page) }
        ' "$root/README.md" "$root"/docs/*.md
}

# Whether a block compiles the project, which takes too long for every run of the tests.
is_a_build() {
    grep -qE '^(cmake|scripts/(demo|benchmark)) ' <<<"$1"
}
