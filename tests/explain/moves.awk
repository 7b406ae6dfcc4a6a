# Replays the output of moves.jq on a blank grid of candidates, and prints a row for each puzzle
# as `gradoku rate` would. `passes` lists the tally columns. Exits 1 at the first false move.
function fail(why) {
    print puzzle ": " why ": " $0 >"/dev/stderr"
    exit 1
}

function sees(a, b,    r, c, s, d) {
    r = int(a / 9); c = a % 9; s = int(b / 9); d = b % 9
    if (r == s || c == d || (int(r / 3) == int(s / 3) && int(c / 3) == int(d / 3))) return 1
    return variant == "diagonal" && ((r == c && s == d) || (r + c == 8 && s + d == 8))
}

function find_peers(    a, b) {
    for (a = 0; a < 81; a++) {
        peer_count[a] = 0
        for (b = 0; b < 81; b++)
            if (a != b && sees(a, b)) peer[a * 81 + peer_count[a]++] = b
    }
}

# Every change is noted on a trail, so that a backtrack can undo it.
function clear(mark) {
    if (candidate[mark]) trail[trail_length++] = mark
    candidate[mark] = 0
}

function place(cell, digit,    i) {
    if (!candidate[cell * 10 + digit]) fail("no such candidate")
    for (i = 1; i <= 9; i++) clear(cell * 10 + i)
    for (i = 0; i < peer_count[cell]; i++) clear(peer[cell * 81 + i] * 10 + digit)
    filled[cell] = digit
}

function remove(cell, digit) {
    if (!candidate[cell * 10 + digit]) fail("no such candidate")
    if (depth == 0 && substr(solution, cell + 1, 1) == digit) fail("removes a true digit")
    clear(cell * 10 + digit)
}

function open_cells(    cell, count) {
    for (cell = 0; cell < 81; cell++) count += !filled[cell]
    return count + 0
}

function width(cell,    digit, count) {
    for (digit = 1; digit <= 9; digit++) count += candidate[cell * 10 + digit]
    return count
}

$2 ~ /^r[1-9]c[1-9]$/ { cell = (substr($2, 2, 1) - 1) * 9 + substr($2, 4, 1) - 1 }

$1 == "puzzle" {
    puzzle = $2; solution = $4; rating = $5 "," $6
    if (variant != $3) { variant = $3; find_peers() }
    split("", tally); split("", filled)
    rounds = depth = trail_length = 0; left = -1
    for (mark = 0; mark < 810; mark++) candidate[mark] = 1
    for (cell = 0; cell < 81; cell++)
        if (substr(puzzle, cell + 1, 1) != ".") place(cell, substr(puzzle, cell + 1, 1))
    clues = 81 - open_cells()
}

$1 == "round" { tally[$2]++; rounds++ }
$1 == "step" && $2 < 20 { fail("no sentence") }
$1 == "place" { place(cell, $3) }
$1 == "remove" { remove(cell, $3) }

$1 == "guess" {
    if (left < 0) left = open_cells()
    if ($4 != ++depth) fail("wrong depth")
    for (other = 0; other < 81; other++)
        if (!filled[other] && width(other) < width(cell)) fail("another cell is narrower")
    guess[depth] = $2 $3; trail_before[depth] = trail_length
    place(cell, $3)
}

$1 == "backtrack" {
    if ($4 != depth || guess[depth] != $2 $3) fail("not the last guess")
    while (trail_length > trail_before[depth]) {
        mark = trail[--trail_length]
        candidate[mark] = 1; filled[int(mark / 10)] = 0
    }
    depth--
    remove(cell, $3)
}

$1 == "end" {
    for (cell = 0; cell < 81; cell++)
        if (filled[cell] != substr(solution, cell + 1, 1)) fail("does not end in the solution")
    printf "%s,%s,ok,%d,%s,%d,%d", puzzle, variant, clues, rating, rounds, left < 0 ? 0 : left
    count = split(passes, names, ",")
    for (i = 1; i <= count; i++) printf ",%d", tally[names[i]]
    print ""
}
