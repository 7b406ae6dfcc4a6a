// The size of a book's pages, and what fits on one.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// In millimetres. The inner margin is the one that goes into the binding.
typedef struct {
    double width, height, inner_margin, outer_margin;
    size_t usual_per_page, answers_across, answers_down;
} paper;

// Unbound, and small enough for both A4 and Letter.
extern const paper loose_sheet;

// The sizes that have names, from 0, and then null.
const char *paper_name(int index);

// Reads a name, or WIDTHxHEIGHT with in, cm or mm; with no unit, that is in inches. False unless
// each side is from 8 cm to a metre.
bool read_paper(const char *text, paper *size);
