// Puzzles laid out for people: as grids of text, and as pages to print.
#pragma once

#include "arranging/sorting.h"

// An entry is bytes, so that it can be held and sorted like any row. It has the puzzle and the
// solution of a row, which must be filled, and the name of its level.
void booklet_append_entry(buffer *entry, const rows *block, size_t row, span level);

// A title, which readers of puzzles take for a comment, and nine rows with rules between the boxes.
void booklet_append_grid(buffer *text, span entry, uint64_t number, gradoku_variant variant);

// The first fits both A4 and Letter.
typedef enum { PAPER_ANY, PAPER_A4, PAPER_LETTER, PAPER_6X9 } booklet_paper;

// Zero is the default for each.
typedef struct {
    gradoku_variant variant;
    const char *title; // With one, there is a title page.
    booklet_paper paper;
    uint8_t per_page; // 1, 2, 4 or 6.
    bool no_answers;
} booklet_style;

// A whole HTML file: the puzzles, numbered from 1, and then their answers. Each level starts a
// page. False if the levels are too mixed for that, and so share pages.
bool booklet_write_pages(output *out, const sorted_rows *entries, booklet_style style);
