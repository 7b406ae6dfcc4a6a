#!/usr/bin/env bash
# gradoku verify.
source "$(dirname "$0")/../support/harness.sh"

puzzle=34.91....1....3......4.5....9.6.....5...7.6.47..39..2..6.2...78..3.....6......1..
grid=$(gradoku solve -q --no-header "$puzzle" | cut -d, -f4)

verdicts() {
    tail -n +2 out | cut -d, -f3-
}

test_grids_alone() {
    exits 0 gradoku verify "$grid"
    equal "$(cat out)" "puzzle,grid,verdict,detail"$'\n'",$grid,correct,"
    contains err "1 correct"
    printf '%s\n' "$grid" "${grid:0:80}0" "$puzzle" "${grid:1:1}${grid:0:1}${grid:2}" "${puzzle:1}" >in.txt
    exits 1 gradoku verify in.txt
    equal "$(verdicts)" 'correct,
incomplete,r9c9 is blank
incomplete,56 cells are blank; the first is r1c3
wrong,column 1 has 4 at both r1c1 and r7c1
malformed,"80 cells, not 81"'
    contains err "1 correct, 2 incomplete, 1 wrong, 1 malformed"
}

test_a_change_to_any_cell_is_caught() {
    local cell
    for ((cell = 0; cell < 81; cell++)); do
        echo "${grid:0:cell}$((${grid:cell:1} % 9 + 1))${grid:cell+1}"
    done >in.txt
    exits 1 gradoku verify in.txt
    equal "$(verdicts | cut -d' ' -f1,2 | uniq -c | xargs)" "$(printf '9 wrong,row %d\n' {1..9} | xargs)"
}

# Swapping two cells of a row within a box breaks only columns, and likewise for rows.
test_columns_and_rows_count_on_their_own() {
    local cell
    for ((cell = 0; cell < 80; cell++)); do
        ((cell % 3 == 2)) || echo "${grid:0:cell}${grid:cell+1:1}${grid:cell:1}${grid:cell+2}"
        ((cell / 9 % 3 == 2)) ||
            echo "${grid:0:cell}${grid:cell+9:1}${grid:cell+1:8}${grid:cell:1}${grid:cell+10}"
    done >in.txt
    exits 1 gradoku verify in.txt
    equal "$(verdicts | cut -d' ' -f1 | sort | uniq -c | xargs)" "54 wrong,column 54 wrong,row"
}

test_boxes_and_diagonals_count() {
    local digits=123456789123456789 row latin=
    for ((row = 0; row < 9; row++)); do latin+=${digits:row:9}; done
    exits 1 gradoku verify "$latin"
    equal "$(verdicts)" "wrong,box 1 has 2 at both r1c2 and r2c1"
    exits 1 gradoku verify --diagonal --order singles "$grid"
    contains out "wrong,the diagonal has"
    tail -n +2 "$expected/diagonal.csv" | cut -d, -f1 | gradoku solve -q --diagonal --no-header |
        cut -d, -f4 | exits 0 gradoku verify --diagonal
}

test_grids_beside_puzzles() {
    puzzles 3000 | gradoku solve -q >solved.csv
    { echo quizzes,solutions && tail -n +2 solved.csv | cut -d, -f1,4 | tr . 0; } >kaggle.csv
    exits 0 gradoku verify -j 3 kaggle.csv
    equal "$(tail -n +2 out)" "$(tail -n +2 solved.csv | cut -d, -f1,4 | sed 's/$/,correct,/')"
    exits 0 gradoku verify solved.csv
    equal "$(tail -n +2 out)" "$(tail -n +2 solved.csv | cut -d, -f1,4 | sed 's/$/,correct,/')"
}

test_rows_can_be_filtered_and_keep_their_fields() {
    local wrong=${grid:0:79}${grid:80}${grid:79:1}
    printf '%s\n' id,puzzle,solution,prediction,verdict "a,$puzzle,$grid,$grid,=1" \
        "b,$puzzle,$grid,$wrong,x" "c,$puzzle,$grid,${grid:1},y" "d,$puzzle,$grid,$puzzle,z" >in.csv
    exits 1 gradoku verify in.csv
    contains err "both 'solution' and 'prediction' could be the grid; choose with --grid-column"
    exits 1 gradoku verify in.csv --grid-column prediction --keep --source \
        --where 'verdict != correct and id != d'
    equal "$(<out)" "puzzle,grid,verdict,detail,file,line,id,solution,in_verdict
$puzzle,$wrong,wrong,column 8 has 2 at both r6c8 and r9c8,in.csv,3,b,$grid,x
,,malformed,\"80 cells, not 81; a spreadsheet may have dropped leading zeros\",in.csv,4,c,$grid,y"
    exits 1 gradoku verify in.csv --grid-column prediction --keep --where verdict=correct
    equal "$(tail -n +2 out)" "$puzzle,$grid,correct,,a,$grid,'=1"
}

test_an_empty_field_is_a_malformed_row() {
    printf '%s\n' a,b "$puzzle," "$puzzle,$grid" | exits 1 gradoku verify
    equal "$(verdicts | cut -d, -f1 | xargs)" "malformed correct"
    printf '%s\n' puzzle,solution "$puzzle,$grid" ",$grid" | exits 1 gradoku verify
    equal "$(verdicts | cut -d, -f1 | xargs)" "correct malformed"
    gradoku verify -q "$grid" | exits 0 gradoku verify
}

test_the_field_with_fewer_clues_is_the_puzzle() {
    printf '%s\n' "$grid,$puzzle" | exits 0 gradoku verify
    contains out "$puzzle,$grid,correct,"
    printf '%s\n' ".${grid:1},$puzzle" | exits 1 gradoku verify
    contains out "$puzzle,.${grid:1},incomplete,r1c1 is blank"
}

test_every_changed_clue_is_caught() {
    local cell blank=${grid//?/.}
    for ((cell = 0; cell < 81; cell++)); do
        echo "${blank:0:cell}$((${grid:cell:1} % 9 + 1))${blank:cell+1},$grid"
    done >in.csv
    exits 1 gradoku verify in.csv
    equal "$(verdicts | grep -c '^wrong,the clue . at r.c. has become .$')" 81
}

test_grid_column_picks_the_grid() {
    printf '%s\n' puzzle,solution,attempt "$puzzle,$grid,.${grid:1}" >in.csv
    exits 0 gradoku verify --grid-column solution in.csv
    exits 1 gradoku verify --grid-column attempt in.csv
    equal "$(verdicts)" "incomplete,r1c1 is blank"
    exits 1 gradoku verify --grid-column 3 --no-header in.csv
    equal "$(cat out)" "$puzzle,.${grid:1},incomplete,r1c1 is blank"
    if gradoku verify --grid-column answer in.csv 2>err; then fail "took a missing column"; fi
    contains err answer
}

test_a_missing_or_damaged_grid_is_malformed() {
    printf '%s\n' puzzle,solution "$puzzle,$grid" "$puzzle," "$puzzle,${grid:1}" >in.csv
    exits 1 gradoku verify in.csv
    equal "$(verdicts | cut -d, -f1 | xargs)" "correct malformed malformed"
}

test_a_nine_by_nine_csv() {
    fold -w 9 <<<"$grid" | sed 's/./&,/g; s/,$//' >grid.csv
    exits 0 gradoku verify grid.csv
    contains out ",$grid,correct,"
}

test_a_solution_that_a_spreadsheet_has_rounded_is_named() {
    local puzzle key rounded
    IFS=, read -r puzzle key < <(puzzles 1 | gradoku solve -q --no-header --columns puzzle,solution)
    for rounded in 5.89E+80 5.89123456789123E+080 '"5,89E+80"' 5.89e80 "${key:0:15}$(printf %066d 0)"; do
        printf '%s\n' puzzle,solution "$puzzle,$rounded" | exits 1 gradoku verify
        contains out "a spreadsheet has rounded the cells"
    done
}

test_the_key_is_not_checked_unnoticed() {
    { echo puzzle,solution,mine && puzzles 20 | gradoku solve -q --no-header --columns puzzle,solution | sed 's/$/,no idea/'; } >in.csv
    exits 0 gradoku verify in.csv
    contains err "the grids are those of 'solution'"
    sed -E '$s/,.([0-9]+),no idea/&,\1/; $s/,no idea,/,/' in.csv | exits 1 gradoku verify
    contains err ":21: 'mine' too could be the grid"
    sed 1s/mine/reply/ in.csv | exits 1 gradoku verify
    contains err "both 'solution' and 'reply'"
}

test_cells_give_partial_credit() {
    local puzzle solution
    puzzle=$(puzzles 1)
    solution=$(gradoku solve -q --no-header --columns solution "$puzzle")
    local blanks=${puzzle//[1-9]/} first=${puzzle%%.*}
    local slip=${solution:0:${#first}}$((${solution:${#first}:1} % 9 + 1))${solution:${#first}+1}
    printf '%s\n' puzzle,grid "$puzzle,$solution" "$puzzle,$puzzle" "$puzzle,$slip" ",$solution" \
        "$puzzle,${solution:1}" "${puzzle//[1-5]/.},$solution" >in
    exits 1 gradoku verify --columns cells_right,cells_wrong,cells_blank --no-header in
    equal "$(xargs <out)" "${#blanks},0,0 0,0,${#blanks} $((${#blanks} - 1)),1,0 ,, ,, ,,"
    exits 1 gradoku verify --where 'cells_wrong>0' --no-header in
    contains out "$slip,wrong"
}

run_tests
