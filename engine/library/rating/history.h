// How each cell came to be filled. Every kind of visit adds to a puzzle's gk_history, and the
// columns are read off that at the end.
#pragma once

#include "rating/job.h"
#include "simd/vector.h"

static inline void note_round(gk_history *history, gradoku_pass fired) {
    history->passes[history->rounds++] = (uint8_t)fired;
}

// What one visit to a sliced stage adds to the `waves` of its lanes. A cell's number follows its
// lane's count for as long as the cell is open.
typedef struct {
    lanes count[8];
    lanes of_cell[(CELLS + PIECE_BYTES - 1) / PIECE_BYTES * PIECE_BYTES][8];
} wave_planes;

// After a wave in the lanes that `fired`, and at the start of a puzzle.
void gk_count_wave(wave_planes *planes, const lanes open[CELLS], lanes fired)
    PER_ISA(gk_count_wave);

// Adds the planes to the histories of the first `count` lanes, or else starts those with them. The
// planes are left clear.
void gk_add_waves(wave_planes *planes, gk_history *histories, const uint16_t *puzzles, int count,
                  bool starting) PER_ISA(gk_add_waves);

// Once the job's statuses are known.
void gk_write_cell_columns(const gk_rate_job *job) PER_ISA(gk_write_cell_columns);
