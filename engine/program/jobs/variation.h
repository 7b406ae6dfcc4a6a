// The rows that `vary` makes from a block of records. One record may give any number, so they are
// made a piece at a time. An item is one copy of one record, and a piece is a range of items.
#pragma once

#include "jobs/kept_grids.h"
#include "jobs/scan.h"

// A piece ends once the kept fields of its items come to this much.
enum { PIECE_BYTES = 1 << 19 };

typedef struct {
    const char *name;
    bool is_written;
    bool is_constant; // It says the same of every disguise, though it is a grid.
    // The first record in which it has cells that could not be disguised, from 1; or zero.
    uint64_t origin, line;
    char *file;
} kept_field;

typedef struct {
    enum { VARY_NOTHING, VARY_DISGUISE, VARY_MINIMISE, VARY_NEIGHBOURS } kind;
    uint64_t copies; // Of each record. Only disguises have more than one.
    uint64_t seed;
    kept_field *kept;
    size_t kept_count, name_bytes; // Each row of JSON repeats the names.
} variation;

extern const table_kind varied_table;

// A zeroed piece is empty, and a used one keeps its memory.
typedef struct {
    size_t begin, end; // Its items.
    rows rows;
    // It has a record for each row, with the solution as its partner. It has their fields too, if
    // those are not the batch's.
    record_block made;
    record_block source; // That of the batch, but with those records.
    int64_t *origins;
    kept_grids found; // Those of the record `found_origin`, which may fill many pieces.
    int64_t found_origin;
    size_t kept_bytes;
} variant_piece;

// Gives the piece its items, from `begin` on. False if there are none left.
bool plan_piece(variant_piece *piece, const variation *how, const batch *block, size_t begin);

// The batch's rows must have their solutions, and any that is not `ok` an empty puzzle.
void make_piece(variant_piece *piece, variation *how, const batch *block, worker *self);
