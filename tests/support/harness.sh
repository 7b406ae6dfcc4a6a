# shellcheck shell=bash disable=SC2034
# For tests of the program. A script sources this, defines test_ functions, and calls run_tests.
# Each function runs in an empty folder. It fails if any command does, be it in a pipe, in $(...)
# or in <(...). So a pipe must be read to its end: use `sed -n 1,9p`, not `head`, or see `cut_short`.
#
#   GRADOKU=build/gradoku bash tests/commands/commands.sh [PATTERN]
set -uo pipefail
shopt -s inherit_errexit
export LC_ALL=C

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
expected=$root/tests/expected
GRADOKU=$(realpath -m "${GRADOKU:-$root/build/gradoku}")
PATH=${GRADOKU%/*}:$PATH
test_pattern=${1:-*}

skip() {
    echo "skipped: $*" >&2
    exit 77
}

fail() {
    echo "$*" >&2
    return 1
}

# exits STATUS COMMAND...: runs it with its output in the files `out` and `err`.
exits() {
    local wanted=$1 status=0
    shift
    "$@" >out 2>err || status=$?
    ((status == wanted)) || fail "status $status, not $wanted, from: $*"$'\n'"$(head -c 2000 err)"
}

# contains FILE TEXT...
contains() {
    local file=$1 text
    shift
    for text; do
        grep -qF -- "$text" "$file" || fail "$file lacks '$text':"$'\n'"$(head -c 2000 "$file")"
    done
}

# lacks FILE TEXT
lacks() {
    ! grep -qF -- "$2" "$1" || fail "$1 has '$2'"
}

# equal ACTUAL EXPECTED
equal() {
    [[ $1 == "$2" ]] || fail "got:"$'\n'"${1:0:2000}"$'\n'"expected:"$'\n'"${2:0:2000}"
}

# cut_short COMMAND...: runs one that writes to a pipe whose reader may stop early.
cut_short() {
    "$@" || (($? == 128 + $(kill -l PIPE)))
}

# repeated COUNT LINE
repeated() {
    cut_short yes "$2" | head -n "$1"
}

# The first N of the project's own puzzles, one a line. All are `ok`.
puzzles() {
    cut_short gzip -dc "$root/datasets/starter-40k.txt.gz" | head -n "$1"
}

# Waits for a command to succeed: for $PATIENCE attempts, or else about ten seconds.
eventually() {
    local attempt
    for ((attempt = 0; attempt < ${PATIENCE:-500}; attempt++)); do
        "$@" 2>/dev/null && return
        sleep 0.02
    done
    "$@" || fail "never true: $*"
}

# run_test FUNCTION FOLDER. Bash drops the status of <(...), and of $(...) in an argument. But the
# trap runs there too, and leaves a file.
run_test() (
    test_failures=$2.failures
    set -eE
    trap 'echo "  status $? at line $LINENO, called from ${BASH_LINENO[*]}" |
        tee -a "$test_failures" >&2' ERR
    cd "$2"
    "$1"
    [[ ! -e $test_failures ]] || exit 1
)

run_tests() {
    local name scratch ran=0 skipped=0 failed=0
    scratch=$(mktemp -d)
    for name in $(compgen -A function test_); do
        # shellcheck disable=SC2053
        [[ ${name#test_} == $test_pattern ]] || continue
        mkdir "$scratch/$name"
        run_test "$name" "$scratch/$name" </dev/null
        case $? in
        0) echo "ok      ${name#test_}" ;;
        77) echo "SKIPPED ${name#test_}" && ((++skipped)) ;;
        *) echo "FAILED  ${name#test_}" && ((++failed)) ;;
        esac
        ((++ran))
    done
    rm -rf "$scratch"
    ((ran > 0 && failed == 0)) || exit 1
    ((skipped < ran)) || exit 77
}
