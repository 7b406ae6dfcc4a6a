// The fewest guardians of any tridagon, on the board where the order `basics` stalls.
#include "passes/solo/tridagon.h"
#include "rating/job.h"
#include "scales/scales.h"

typedef struct {
    gk_rating ratings[JOB_PUZZLES];
    gk_board boards[JOB_PUZZLES];
} stalled_boards;

static void keep_fewest(void *context, const gk_board *board, cell_set cells, digit_set digits) {
    int64_t *fewest = context, count = 0;
    FOR_EACH_BIT(digit, 0x1ff & ~digits)
        count += count_cells(board->places[digit] & cells);
    *fewest = *fewest == GRADOKU_EMPTY || count < *fewest ? count : *fewest;
}

gradoku_error gk_fill_guardians(gk_fill *fill) {
    BORROW_MEMORY(stalled_boards, stalled, fill->engine);
    int64_t *guardians = take_column(fill, GRADOKU_COLUMN_GUARDIANS);
    gradoku_order basics;
    gradoku_order_parse("basics", &basics, NULL);
    gradoku_error error =
        gk_rate(fill->engine,
                &(gk_rate_job){fill->which, fill->count, &basics, fill->puzzles, stalled->ratings,
                               .known_solutions = fill->values[GRADOKU_COLUMN_SOLUTION],
                               .boards = stalled->boards, .may_take_shortcuts = true});
    FOR_EACH_PUZZLE(puzzle, fill) {
        guardians[puzzle] = GRADOKU_EMPTY;
        if (!error && stalled->ratings[puzzle].left)
            gk_visit_tridagons(&stalled->boards[puzzle], keep_fewest, &guardians[puzzle]);
    }
    return error;
}
