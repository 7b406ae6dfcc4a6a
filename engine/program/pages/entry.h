// One puzzle laid out for people: as a grid of text, or as a picture.
#pragma once

#include "columns/rows.h"

// An entry is bytes, so that it can be held and sorted like any row. It has the puzzle and the
// solution of a row, which must be filled, and the name of its level.
void append_entry(buffer *bytes, const rows *block, size_t row, span level);

typedef struct {
    const char *puzzle, *solution; // Blanks are '.'.
    span level;
} book_entry;

book_entry read_entry(span bytes);

// A title, which readers of puzzles take for a comment, and nine rows with rules between the boxes.
void append_ruled_grid(buffer *text, book_entry entry, uint64_t number, gradoku_variant variant);

// The lines of a grid, as a group of SVG with cells of size 10.
void append_rules(buffer *page, gradoku_variant variant);

// A whole SVG file.
void append_picture(buffer *file, book_entry entry, bool answer, gradoku_variant variant, span css);
