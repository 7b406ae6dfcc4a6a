// What a JSON value is, given where it stands: one record, a list of them, or neither.
#pragma once

#include "input/forms/parse.h"

typedef struct {
    span name;          // Its key, if it is in an object.
    const char *column; // --column, unless that has already led here.
    bool in_list;       // Its neighbours are records, so it has a row however bad it is.
    bool in_array, in_object;
} json_place;

typedef enum {
    AS_RECORD,
    AS_LIST,   // Some of its members are records.
    AS_GROUP,  // Any other array or object. There may be records further down.
    AS_COLUMN, // It goes with the puzzles, as their solutions or their levels do.
    AS_OTHER,
} json_use;

// The parse's `members` must be those of the value, and its `fields` are made from them. A value
// that is not `whole` is too large to hold. For a record, `chosen` says which fields hold its
// grids.
json_use classify_json(parse *text, span value, bool whole, json_place place, choice *chosen);

// Counts, up to two, the arrays and objects among the parse's `members` that are records with a
// puzzle, and learns their key.
size_t count_records(const parse *text, const char *column);

// Gives the shape its `puzzle_key`, if this is the first good puzzle to be seen.
void learn_puzzle_key(const parse *text, const field *puzzle);
