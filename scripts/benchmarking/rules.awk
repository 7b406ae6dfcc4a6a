# Fails unless, in each line "puzzle,solution", the solution keeps the clues and the rules.
{
    split("", seen)
    for (cell = 0; cell < 81; cell++) {
        clue = substr($1, cell + 1, 1)
        digit = substr($2, cell + 1, 1)
        row = int(cell / 9)
        column = cell % 9
        if (digit !~ /[1-9]/ || (clue != "." && clue != digit) || seen["row", row, digit]++ ||
            seen["column", column, digit]++ || seen[int(row / 3), int(column / 3), digit]++)
            exit 1
    }
}
