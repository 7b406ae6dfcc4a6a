// A batch of boards, one in each lane, and the passes that work on all of them at once.
#pragma once

#include "passes/kernels.h"
#include "simd/transpose.h"

// What is kept about a puzzle with one solution.
typedef struct {
    cell_set truths[DIGITS];
    // For each stage of digitwise passes: how many places each digit had when it last found nothing
    // there. Places only ever go, so the same number means the same places.
    uint8_t places_seen[DIGITWISE_PASSES][DIGITS];
    uint16_t rivals_at_stall; // See a position.
} proved_puzzle;

// The planes of a gk_board: a filled cell stays among the places of its own digit.
typedef struct board_batch {
    union {
        lanes sets[DIGITS + 1][SET_PLANES];
        struct {
            lanes places[DIGITS][SET_PLANES];
            lanes open[SET_PLANES];
        };
    };
    // What a pass has found and not yet removed, since it must judge the board as it first stood.
    // All clear between passes.
    lanes victims[DIGITS][SET_PLANES];
    const gk_geometry *geometry;

    // The rest serves the passes that use the solution. Unless `proved` is null, a lane that is
    // still trying passes has not been changed since it was loaded.
    const uint16_t *puzzles; // By lane.
    int count;

    proved_puzzle *proved; // By puzzle.
    bool has_truths;
    lanes truths[DIGITS][SET_PLANES];
    uint64_t screened; // Which entries of `suspect` are known. See subsets.c.
    lanes suspect[MAX_UNITS];
} board_batch;

static inline grid_planes planes_of_batch(board_batch *batch) {
    return (grid_planes){ALL_PLANES(batch->places), SET_PLANES, 1};
}

// Starts the puzzles listed in `which` in the first `count` lanes, with their clues placed.
void gk_start_boards(board_batch *batch, gk_puzzles puzzles, const uint16_t *which, int count)
    PER_ISA(gk_start_boards);

// Loads boards[which[lane]] into the first `count` lanes. `proved` is null if passes are to run
// again on lanes that they have changed, or if the solutions are not known.
void gk_load_boards(board_batch *batch, const gk_board *boards, proved_puzzle *proved,
                    const uint16_t *which, int count) PER_ISA(gk_load_boards);

// Stores each `wanted` lane to boards[which[lane]].
void gk_store_boards(const board_batch *batch, lanes wanted, gk_board *boards,
                     const uint16_t *which) PER_ISA(gk_store_boards);

// Sets up proved[n] from solutions[n], for each of the `count` puzzles listed in `which`.
void gk_record_solutions(board_batch *batch, proved_puzzle *proved, const gradoku_grid *solutions,
                         const uint16_t *which, int count) PER_ISA(gk_record_solutions);

// Fills `truths` with the solutions of the loaded boards, unless that is done.
void gk_load_truths(board_batch *batch) PER_ISA(gk_load_truths);

// Applies and clears `victims`, and returns the lanes that lost a candidate.
lanes gk_remove_victims(board_batch *batch) PER_ISA(gk_remove_victims);

// Removes the digit of each `filled` cell, which has just one, from its peers.
void gk_place_filled(board_batch *batch, const lanes filled[CELLS]) PER_ISA(gk_place_filled);
