// A full grid is a valid puzzle, but far more often it is a solution that was read by mistake.
#ifndef GRADOKU_JOBS_FULL_GRIDS_H
#define GRADOKU_JOBS_FULL_GRIDS_H

#include "columns/rows.h"
#include "input/records.h"

#include <stdatomic.h>

typedef struct {
    _Atomic uint64_t full, full_and_kept, with_blanks;
} full_grid_count;

// May run on many blocks at once. `filtered` counts only if it was made of these records.
void count_full_grids(full_grid_count *count, const record_block *input, const rows *filtered);

// Says nothing if the filters have dropped them and there were puzzles too. `side_option` may be
// null; see reader_options.
void warn_of_full_grids(const full_grid_count *count, uint64_t records, const char *side_option);

#endif
