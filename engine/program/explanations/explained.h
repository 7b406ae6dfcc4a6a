// One record of the input with its explanation, as the writers of this folder take it.
#pragma once

#include "input/records.h"

typedef struct {
    gradoku_grid puzzle;
    gradoku_marks candidates; // Of the puzzle.
    gradoku_summary summary;
    gradoku_explanation *explanation; // Null for a malformed record.
    buffer own_text;                  // The summary's, if that is not the library's.
} explained_record;

explained_record explain_puzzle(gradoku_engine *engine, const gradoku_order *order, bool is_short,
                                const gradoku_grid *puzzle);
explained_record explain_fault(fault problem);

// Leaves it zeroed. A zeroed one may be freed.
void explained_record_free(explained_record *explained);

// Null after the last. The turn lasts until the next call.
const gradoku_turn *next_turn(explained_record *explained);
