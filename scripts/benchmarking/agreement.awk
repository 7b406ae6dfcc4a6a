# Reads "puzzle,published,rating", and prints a column of the table of agreement. `wanted` is
# "bands" for its first two columns, or else "shares".
BEGIN {
    rows = split("1.0 to 4.4|4.5 to 6.2|6.5 to 7.5|7.6 to 8.5|8.6 or more|6.2 or less|All|All, within 0.1", name, "|")
    split("0 45 63 76 86 0 0 0", least, " ")
    split("44 62 75 85 999 62 999 999", most, " ")
}

{
    published = int(10 * $2 + 0.5)
    error = int(10 * $3 + 0.5) - published
    for (row = 1; row <= rows; row++) {
        if (published >= least[row] && published <= most[row]) {
            puzzles[row]++
            agreeing[row] += error * error <= (row == rows)
        }
    }
}

END {
    for (row = 1; row <= rows; row++) {
        if (wanted == "bands")
            print "| " name[row] " | " grouped(puzzles[row]) " |"
        else if (puzzles[row]) # Rounded down, so that 100% means all.
            printf "%.3f%% |\n", int(100000 * agreeing[row] / puzzles[row]) / 1000
        else
            print "|"
    }
}
