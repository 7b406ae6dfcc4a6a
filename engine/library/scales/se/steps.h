// Sudoku Explainer's loop, for the puzzles that the basics leave open.
#pragma once

#include "grid/grid.h"
#include "simd/isa.h"
#include "work/engine.h"

// `which` lists numbers that index the other arrays.
typedef struct {
    const uint16_t *which;
    const gk_board *boards;
    const gradoku_grid *solutions;
    bool is_sukaku;
    int limit; // A rating is not followed past this. Zero if none is wanted.
    int64_t *tenths, *bounds;
    int64_t *first_placement, *first_step; // EP and ED, or null. Zero until they are found.
} se_job;

// The work is an se_job.
gk_slice_task gk_se_take_steps PER_ISA(gk_se_take_steps);
