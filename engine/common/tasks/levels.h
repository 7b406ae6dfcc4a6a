// The levels of a generated set. Each is a name, a count, and a filter that says what to make.
#pragma once

#include "filter/query.h"

typedef struct {
    char *name, *filter; // Both are null in a set without levels, which has one of these.
    uint64_t wanted;

    // Set by fit_levels.
    size_t place;
    where *condition; // Its filter, together with that of the whole set. May be null.
    gradoku_request request;

    atomic_uint_least64_t found;
    atomic_uint_least64_t attempts, hits; // Of the blocks that ran to their end.
} set_level;

typedef LIST_OF(set_level) level_list;

// Each returns false, with the reason in `error`, if a level is wrong.
bool add_level(level_list *levels, span name, span filter, uint64_t wanted, buffer *error);
// The text has lines of NAME:FILTER, and `origin` names it in messages.
bool add_levels(level_list *levels, span text, const char *origin, uint64_t wanted, buffer *error);

void levels_free(level_list *levels);

// The built-in sets. Each gives null if there is no such set.
const char *level_set_name(int index);
const char *level_set_text(const char *name);

// The `source` of a generated block is its level.
extern const own_column level_column;
