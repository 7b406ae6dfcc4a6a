// Grids in the kept fields of a record, which must be disguised as its puzzle is. A grid's cells
// change places, each as it was written, and all the text around and between them stays.
#pragma once

#include "base/buffer.h"
#include "gradoku.h"

// What gradoku_disguise does to any grid.
typedef struct {
    uint8_t sources[GRADOKU_CELLS]; // The cell that comes to each place.
    uint8_t labels[9];              // What each digit becomes, both counted from 0.
} disguise;

disguise disguise_of(const gradoku_engine *engine, uint64_t seed, uint64_t number);

// For each record, set the first two and empty the lists.
typedef struct {
    const gradoku_grid *puzzle, *solution;
    LIST_OF(struct kept_grid) grids;
    LIST_OF(struct written_cell) cells;
} kept_grids;

// Adds the grids of one field, whose text must stay where it is. False if the rest of it seems to
// speak of cells too.
bool find_kept_grids(kept_grids *found, size_t field, span text);

// A grid keeps its length, so each is written over its place in a copy of the field's text.
void put_disguised(char *copy, const kept_grids *found, size_t field, span text,
                   const disguise *how);
