// A batch of boards, one in each lane, and the passes that work on all of them at once.
#ifndef GRADOKU_LANES_BOARDS_H
#define GRADOKU_LANES_BOARDS_H

#include "core/grid.h"
#include "lanes/grids.h"

// A cell_set is sliced in whole bytes.
enum { SET_BYTES = (CELLS + 7) / 8, SET_PLANES = SET_BYTES * 8 };

// The planes of a gk_board: a filled cell stays among the places of its own digit.
typedef struct {
    lanes places[DIGITS][SET_PLANES];
    lanes open[SET_PLANES];
    // What a pass has found and not yet removed, since it must judge the board as it first stood.
    // All clear between passes.
    lanes victims[DIGITS][SET_PLANES];
    const gk_geometry *geometry;
} board_batch;

static inline grid_planes planes_of_batch(board_batch *batch) {
    return (grid_planes){batch->places[0], SET_PLANES, 1};
}

// Starts the puzzles listed in `which` in the first `count` lanes, with their clues placed.
void gk_start_boards(board_batch *batch, const gradoku_grid *puzzles, const uint16_t *which,
                     int count) PER_ISA(gk_start_boards);

// Loads boards[which[lane]] into the first `count` lanes.
void gk_load_boards(board_batch *batch, const gk_board *boards, const uint16_t *which, int count)
    PER_ISA(gk_load_boards);

// Stores each `wanted` lane to boards[which[lane]].
void gk_store_boards(const board_batch *batch, lanes wanted, gk_board *boards,
                     const uint16_t *which) PER_ISA(gk_store_boards);

// A set of passes: bit n stands for gradoku_pass n.
typedef uint32_t pass_set;

// Applies a pass in the lanes that are `trying` it, and returns those in which it fired. The
// `settled` passes are known to find nothing there, which may rule out some patterns.
//
// On a board without a solution a pass may do anything but add a candidate or open a cell.
typedef lanes sliced_pass(board_batch *batch, lanes trying, pass_set settled);

sliced_pass gk_hidden_single PER_ISA(gk_hidden_single);
sliced_pass gk_naked_single PER_ISA(gk_naked_single);
sliced_pass gk_pointing PER_ISA(gk_pointing);
sliced_pass gk_claiming PER_ISA(gk_claiming);
sliced_pass gk_naked_pair PER_ISA(gk_naked_pair);
sliced_pass gk_hidden_pair PER_ISA(gk_hidden_pair);
sliced_pass gk_naked_triple PER_ISA(gk_naked_triple);
sliced_pass gk_hidden_triple PER_ISA(gk_hidden_triple);
sliced_pass gk_naked_quad PER_ISA(gk_naked_quad);
sliced_pass gk_hidden_quad PER_ISA(gk_hidden_quad);
sliced_pass gk_x_wing PER_ISA(gk_x_wing);
sliced_pass gk_swordfish PER_ISA(gk_swordfish);
sliced_pass gk_jellyfish PER_ISA(gk_jellyfish);

// Removes the digit of each `filled` cell, which has just one, from its peers.
void gk_place_filled(board_batch *batch, const lanes filled[CELLS]) PER_ISA(gk_place_filled);

#endif
