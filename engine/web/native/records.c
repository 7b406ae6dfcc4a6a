// The calls that reply with an object of JSON about one puzzle.
#include "tasks/records.h"

#include "native/host.h"
#include "tasks/credit.h"

#include <inttypes.h>

void EXPORT(explain)(bool is_short, bool with_board) {
    gradoku_grid puzzle;
    gradoku_marks ruled_out;
    refusal why;
    next_puzzle(LIKE_NOTHING, &puzzle, &ruled_out, &why);
    json_subject subject = {table.variant, &puzzle, table.has_positions ? &ruled_out : NULL};
    append_explanation(&reply, the_engine(), &table.order, subject,
                       (json_style){.boards = with_board}, is_short, &why);
}

// Its texts are the puzzle, the player's grid, the player's marks, and the marks that are ruled
// out.
void EXPORT(hint)(void) {
    gradoku_grid puzzle, grid;
    written_marks notes = {0}, removed = {0};
    refusal why;
    span puzzle_text = next_text(), grid_text = next_text(), marks = next_text(),
         ruled_out = next_text();
    read_given(grid_text, LIKE_NOTHING, &grid, &why);
    read_given(puzzle_text, LIKE_NOTHING, &puzzle, &why);
    if ((marks.data && !read_given_marks(marks, &notes, &why)) ||
        (ruled_out.data && !read_given_marks(ruled_out, &removed, &why)))
        grid = (gradoku_grid){0};
    gradoku_game game = {&puzzle, &grid, &notes.digits,
                         .ruled_out = ruled_out.data ? &removed.digits : NULL};
    append_hint(&reply, the_engine(), &table.order, table.variant, &game, &why);
}

static void add_grid(const char *opening, const gradoku_grid *grid) {
    buffer_printf(&reply, "%s\"%.81s\"", opening, grid->cells);
}

// Its texts are the puzzle, if it has one, and the grid.
void EXPORT(verify)(bool has_puzzle, bool wants_credit) {
    static const char *const credits[CREDITS] = {"cells_right", "cells_wrong", "cells_blank"};
    gradoku_grid puzzle = {0}, grid, solution = {0};
    refusal why;
    judgement result;
    if (has_puzzle)
        next_puzzle(LIKE_PUZZLE, &puzzle, NULL, &why);
    next_puzzle(LIKE_FULL, &grid, NULL, &why);
    judge_grid(&result, the_engine(), has_puzzle ? &puzzle : NULL, &grid, &why);
    add_grid("{\"puzzle\":", &puzzle);
    add_grid(",\"grid\":", &grid);
    buffer_printf(&reply, ",\"verdict\":\"%s\",\"detail\":", gradoku_verdict_name(result.verdict));
    json_add_own_text(&reply, result.detail);
    if (wants_credit && has_puzzle && result.verdict != GRADOKU_VERDICT_MALFORMED)
        check_library(gradoku_fill(the_engine(), NULL, &puzzle, NULL, 1,
                                   &(gradoku_array){GRADOKU_COLUMN_SOLUTION, .values = &solution},
                                   1));
    for (int kind = 0; kind < CREDITS && !is_empty_grid(&solution); kind++)
        buffer_printf(&reply, ",\"%s\":%" PRId64, credits[kind],
                      credit_of(kind, &puzzle, &solution, &grid));
    buffer_put(&reply, '}');
}

// Finds a puzzle inside a text. It replies with that, or with why there is none.
bool EXPORT(find)(void) {
    gradoku_grid puzzle;
    refusal why;
    read_given(next_text(), LIKE_PUZZLE, &puzzle, &why);
    buffer_append(&reply,
                  is_empty_grid(&puzzle) ? span_of(why.text) : (span){puzzle.cells, GRADOKU_CELLS});
    return !is_empty_grid(&puzzle);
}
