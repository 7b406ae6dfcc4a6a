// Which of a record's fields is the puzzle, and which the grid beside it. The columns of a table,
// the members of a JSON object, the attributes of a tag and the grids in a line are all fields.
#pragma once

#include "grids/judge.h"
#include "input/reader_options.h"

#define NO_FIELD SIZE_MAX

// What a header or key says of its field.
typedef enum { ROLE_NONE, ROLE_PUZZLE, ROLE_ANY_GRID, ROLE_SOLUTION, ROLE_MARKS } role;
role role_of(span name);

// Whether gradoku writes a column or key of this name.
bool is_our_name(span name);

typedef struct {
    span name, text;
    role role;
    bool is_container; // A JSON array or object.
    reading reading;
} field;

typedef LIST_OF(field) field_list;

#define FOR_EACH_FIELD(each, list)                                                                 \
    for (field *each = (list).at; each && each < (list).at + (list).count; each++)

// The field's reading is left like nothing.
field *add_field(field_list *fields, span name, span text);

typedef enum {
    AS_NAMED,
    BY_CLUES,        // Nothing says which is which, so the one with fewer clues is the puzzle.
    PUZZLE_OPTIONAL, // The partner is called "grid", and may stand alone as it does in our output.
} grid_pairing;

typedef struct {
    size_t puzzle, partner; // Either may be NO_FIELD.
    size_t rival;           // One as fit as the partner, or if there is none, as the puzzle.
    size_t marks;           // The pencil marks beside them, if those are wanted; or NO_FIELD.
    bool has_unused_marks;
    grid_pairing pairing;
    bool is_ours;       // The record is laid out as gradoku writes it.
    bool lacks_partner; // There should be one, but the record has no such field.
    int rival_claim;    // For is_rival. Zero if a name or an option decided.
    size_t accounted;   // In so many fields from the first, another puzzle needs no message.
} choice;

static inline choice only_field(size_t puzzle) {
    return (choice){.puzzle = puzzle, .partner = NO_FIELD, .rival = NO_FIELD, .marks = NO_FIELD};
}

// Any other field may be kept.
static inline bool is_chosen(const choice *chosen, size_t index) {
    return index == chosen->puzzle || index == chosen->partner || index == chosen->marks;
}

// `column` stands for the option --column, which does not apply everywhere. It may be null.
choice choose_fields(const field_list *fields, const reader_options *options, const char *column);

// The head of a table may lack any good answer, so later rows are watched. This tells whether a
// field that was not chosen could be the partner too.
bool is_rival(const choice *chosen, const reader_options *options, span name, span text);

// Whether --column or --grid-column, which may be null, gives this name.
bool option_names(const char *option, span name);
// The column that such an option gives by number, from 0; or NO_FIELD.
size_t option_number(const char *option);
// The field that it gives either way; or NO_FIELD.
size_t find_given(const field_list *fields, const char *option);
