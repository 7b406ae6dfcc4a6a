# Checks that a contender's output answers the first `count` puzzles of the key in $KEY, in order.
# Lines without a grid, such as headers, are passed over. What is an answer depends on `kind`:
#
#   solver   the solution
#   rater    the solution, or else the puzzle with something beside it, and no full grid
#   se-rater a rating, alone on its line
#   rating   gradoku's row for the puzzle, with status ok and a grade
BEGIN {
    for (i = 0; i < 81; i++) {
        any_grid = any_grid "[.0-9]"
        full_grid = full_grid "[1-9]"
    }
    next_puzzle()
}

function next_puzzle(    line) {
    getline line <ENVIRON["KEY"]
    puzzle = substr(line, 1, 81)
    solution = substr(line, 83)
}

function is_answer() {
    if (kind == "se-rater")
        return $0 ~ /^[0-9]+\.[0-9]$/
    if (kind == "rating")
        return index($0, puzzle ",classic,ok,") == 1 && $0 ~ /,ok,[0-9]+,[a-z]/
    if (index($0, solution))
        return 1
    return kind == "rater" && index($0, puzzle) && length($0) > 82 && $0 !~ full_grid
}

answered < count && is_answer() {
    answered++
    next_puzzle()
    next
}

$0 ~ any_grid {
    fault = answered < count ? "a wrong answer for " puzzle : "more answers than puzzles"
    exit
}

END {
    if (!fault && answered < count)
        fault = "only " answered + 0 " answers for " count " puzzles"
    printf "%s", fault
}
