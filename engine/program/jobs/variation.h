// The rows that `vary` makes from a block of records. One record may give any number, so they are
// made a piece at a time.
#ifndef GRADOKU_TASKS_VARIATION_H
#define GRADOKU_TASKS_VARIATION_H

#include "jobs/scan.h"

typedef struct {
    enum { VARY_NOTHING, VARY_DISGUISE, VARY_MINIMISE, VARY_NEIGHBOURS } kind;
    uint64_t copies; // Of each record. Only disguises have more than one.
    uint64_t seed;
} variation;

extern const table_kind varied_table;

// A zeroed piece is empty, and a used one keeps its memory.
typedef struct {
    rows rows;
    record_block source; // That of the batch, but with a record for each row.
    size_t count, capacity;
    record *records;
    gradoku_grid *puzzles, *solutions;
    int64_t *origins;
} variant_piece;

size_t count_pieces(const variation *how, const batch *block);

// The batch's rows must have their solutions, and any that is not `ok` an empty puzzle.
void make_piece(variant_piece *piece, const variation *how, const batch *block, size_t index,
                worker *self);
void free_piece(variant_piece *piece);

#endif
