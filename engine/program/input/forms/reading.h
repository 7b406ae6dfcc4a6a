// Whether a piece of text is a puzzle, or was meant to be one.
#ifndef GRADOKU_INPUT_FORMS_READING_H
#define GRADOKU_INPUT_FORMS_READING_H

#include "idioms.h"
#include "input/records.h"

// A 16 x 16 puzzle is known only so that a message can say what it is.
enum { SIDE = 9, CELLS = GRADOKU_CELLS, CANDIDATES = SIDE * CELLS, WIDE_SIDE = 16 };

// In rising order of the claim to be a record's puzzle.
typedef enum {
    LIKE_NOTHING,
    LIKE_NUMBER, // A long one: the start of a puzzle, or an id.
    LIKE_FULL,   // 81 digits, which may be a solution.
    LIKE_BROKEN,
    LIKE_PUZZLE,
} likeness;

typedef struct {
    likeness likeness;
    fault fault; // FAULT_NONE if `grid` holds the cells.
    gradoku_grid grid;
} reading;

// For a run of cells of the wrong length.
fault fault_of_count(size_t cells);

// Reads text that should be a puzzle and nothing else, though it may be quoted or spaced out.
void read_whole(span text, reading *result);

// Finds the next thing in `rest` that is like a puzzle at all, and moves `rest` past it.
bool read_next(span *rest, span *found, reading *result);

// The length of the character at `at` if it is a space, quote or rule from outside ASCII; else 0.
size_t wide_separator(const char *at, const char *end);

// Without spaces of any kind, or a byte-order mark, at either end.
span trim_wide(span text);

// The text of a field that holds one cell, trimmed. Programs write 5 as 5.0, and nothing as NaN.
span trim_cell(span text);

// Whether a comment begins here.
static inline bool starts_comment(const char *at, const char *end) {
    return at < end && (*at == '#' || *at == '%' || (*at == '/' && at + 1 < end && at[1] == '/'));
}

static inline bool is_comment_line(span line) {
    span content = trim_wide(line);
    return starts_comment(content.data, span_end(content));
}

// Whether the text starts with the mark that Markdown puts above and below code.
static inline bool is_fence(span text) {
    return span_starts_with(text, "```");
}

// Where the text's comment begins, or else its end.
static inline const char *find_comment(span text) {
    const char *at = text.data;
    while (at < span_end(text) && !starts_comment(at, span_end(text)))
        at++;
    return at;
}

#endif
