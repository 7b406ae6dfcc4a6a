// A solution grid, and the puzzle that is being dug out of it.
//
// Digging takes orbits from a queue and removes each unless that would admit a second solution.
// Most removals are settled here; for the others the digging pauses, so that the questions of many
// diggings can go through the kernels together.
#pragma once

#include "generate/plan.h"
#include "grid/grid.h"
#include "grid/random.h"
#include "search/search.h"

typedef uint32_t four_words __attribute__((vector_size(16)));

typedef struct {
    // Where the solution has each digit, by word of a cell_set and then by digit, to test four at
    // once.
    four_words digit_cells[3][3];
    cell_set clues;
    cell_set doomed; // The clues still left of the orbit in hand.
    gradoku_grid solution, puzzle;
    uint8_t clue_cells[DIGITS][9]; // Where each row has the digit as a clue, or NO_CELL.
    uint8_t queue[CELLS];          // A cell of each orbit yet to try; the last goes first.
    uint8_t queued, clue_count;
    gk_candidate removed; // The latest clue to go.
    bool skips_singles;   // Whether each hidden single that goes lowers `stop` by one.
    uint8_t stop, fewest; // Digging ends at `stop` clues or below, but never below `fewest`.
} gk_digging;

// Starts from these clues of the solution, with all their orbits queued.
void gk_start_digging(gk_digging *digging, const gk_plan *plan, const gradoku_grid *solution,
                      cell_set clues, gk_random *random);

void gk_set_clues(gk_digging *digging, const gk_plan *plan, cell_set clues);

// Queues the orbits among these cells in a random sequence, ahead of any that are queued already.
void gk_queue_orbits(gk_digging *digging, const gk_plan *plan, cell_set cells, gk_random *random);

enum { DUG_AT_ONCE = 2048 }; // The most for a call of these two.

// The first `count` diggings of a list have paused, each to ask whether its removed clue is needed.
typedef struct {
    int count, fresh_count;
    gradoku_grid puzzles[DUG_AT_ONCE];
    uint16_t banned[DUG_AT_ONCE];
    uint64_t found[DUG_AT_ONCE];
    uint16_t fresh[DUG_AT_ONCE]; // The questions that the search has not begun.
    gk_backlog backlog;          // What is left of the others.
} gk_questions;

static inline void forget_questions(gk_questions *asked) {
    asked->count = asked->fresh_count = asked->backlog.count = 0;
}

// Digs on until no more than `spared` are unfinished. They are then the first `asked->count`, and
// must stay in their places for the next call.
gradoku_error gk_dig(gradoku_engine *engine, const gk_plan *plan, gk_digging **diggings, int count,
                     int spared, gk_questions *asked, gk_stopping stopping);
gradoku_error gk_dig_all(gradoku_engine *engine, const gk_plan *plan, gk_digging *diggings,
                         int count);
