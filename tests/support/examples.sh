# shellcheck shell=bash
# For tests that run the examples of the manual. It brings the harness with it.
source "$(dirname "${BASH_SOURCE[0]}")/../support/harness.sh"

needs() {
    type -P "$1" >/dev/null || skip "$1 is not installed"
}

copy_the_project() {
    tar -C "$root" --exclude='./build*' --exclude=./.git -c . | tar -x
}

# example PAGE TEXT: prints the block of code that has the text in it. PAGE is a path from docs/.
example() {
    awk -v text="$2" '
        /^```/ { if (index(block, text)) { printf "%s", block; found = 1; exit }
                 inside = !inside; block = ""; next }
        inside { block = block $0 "\n" }
        END { exit !found }' "$root/docs/$1"
}

# shell_examples [FILE...]: prints each sh block as its page, a space, its text and a null. The
# default is the README and the manual.
shell_examples() {
    (($#)) || set -- "$root/README.md" "$root"/docs/*.md
    awk '/^```/ && inside { printf "%s %s%c", page, block, 0 }
        inside { block = block $0 "\n" }
        /^```/ { inside = $0 == "```sh"; block = ""; page = FILENAME; sub(/.*\//, "", page) }
        ' "$@"
}

# Whether a block compiles the project, which takes too long for every run of the tests.
is_a_build() {
    grep -qE '^(cmake|scripts/(demo|benchmark|web)) ' <<<"$1"
}
