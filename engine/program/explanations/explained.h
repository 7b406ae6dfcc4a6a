// One record of the input with its explanation, as the writers of this folder take it.
#pragma once

#include "input/records.h"
#include "pipeline/engines.h"

typedef struct {
    gradoku_grid puzzle;
    bool is_position;
    gradoku_marks ruled_out; // As rule_out_others gives it, for a plain grid too.
    gradoku_summary summary;
    gradoku_explanation *explanation; // Null for a malformed record.
    buffer own_text;                  // The summary's, if that is not the library's.
} explained_record;

// An explanation is of one puzzle, which wider vectors would only slow down.
engine_pool explaining_engines(void);

// By the order and the variant of the command line. `ruled_out` is null for a plain grid.
explained_record explain_puzzle(gradoku_engine *engine, bool is_short, const gradoku_grid *puzzle,
                                const gradoku_marks *ruled_out);
explained_record explain_fault(fault problem);

// Leaves it zeroed. A zeroed one may be freed.
void explained_record_free(explained_record *explained);

static inline const gradoku_marks *ruled_out_of(const explained_record *explained) {
    return explained->is_position ? &explained->ruled_out : NULL;
}

// Null after the last. The turn lasts until the next call.
const gradoku_turn *next_turn(explained_record *explained);
