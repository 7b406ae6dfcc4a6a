// Puzzles laid out as pages to print.
#pragma once

#include "arranging/sorting.h"
#include "pages/entry.h"
#include "pages/paper.h"

// What a book says in words of its own.
typedef enum {
    WORD_SUDOKU,
    WORD_PUZZLES,
    WORD_PAGE,
    WORD_ANSWERS,
    WORD_RULE,
    WORD_LANGUAGE,
    WORDS
} book_word;

// The name of each, and then null.
const char *book_word_name(int word);

// Zero is the default for each.
typedef struct {
    gradoku_variant variant;
    const char *title; // With one, there is a title page.
    paper paper;       // With this or a title, it is a book, and will be printed on both sides.
    uint8_t per_page;  // 1, 2, 4 or 6.
    enum { ANSWERS_BACK, ANSWERS_NONE, ANSWERS_ONLY } answers;
    uint64_t puzzles_before, pages_before; // In earlier volumes. The second is even.
    const char *words[WORDS];
    span css;
} booklet_style;

// A whole HTML file of such entries: the puzzles, and then their answers. Each level starts a page,
// which in a book is a right-hand one. False if the levels are too mixed for that, and so share
// pages.
bool booklet_write_pages(output *out, const sorted_rows *entries, booklet_style style);
