// The rows that `vary` makes from a block of records. One record may give any number, so they are
// made a piece at a time. An item is one copy of one record, and a piece is a range of items.
#pragma once

#include "jobs/kept_grids.h"
#include "jobs/selection.h"
#include "tasks/changes.h"

typedef struct {
    change change;
    uint64_t copies; // Of each record.
} variation;

extern const table_kind varied_table;

// Once the selection is complete, and before any piece is planned.
void begin_variation(variation wanted);

// A zeroed piece is empty, and a used one keeps its memory.
typedef struct {
    const batch *block;
    size_t begin, end; // Its items.
    rows rows;
    size_t kept_bytes; // In the fields of those.
    buffer text;       // For the command.

    // It has a record for each row, with the solution as its partner. It has their fields too, if
    // those are not the batch's.
    record_block made;
    record_block source; // That of the batch, but with those records.
    int64_t *origins;
    kept_grids found; // Those of the record `found_origin`, which may fill many pieces.
    int64_t found_origin;
    gradoku_minimals *rest; // Unless it is null, the item has more rows to come.
} variant_piece;

// Gives the piece its items, from the block's `rows_done` on. False if there are none left.
bool plan_piece(variant_piece *piece, const batch *block);

// The batch's rows must have their solutions, and any that is not `ok` an empty puzzle. If the
// piece has a `rest`, this makes its next rows. After an interrupt, the rows mean nothing.
void make_piece(variant_piece *piece, worker *self);

// Counts the piece's rows as written, and adds a remark for each item that had no result.
void account_for(const variant_piece *piece, batch *block);

// Warns of the written fields that have cells which could not be disguised. False if none has.
bool tell_of_stale_fields(void);
