// What every HTML page needs: escaping, templates, and the digits of a grid.
#pragma once

#include "base/buffer.h"
#include "gradoku.h"

// Appends any bytes, by way of as_utf8, so that they stay text in an element or a quoted attribute.
// Control characters other than white space are spelt out.
void html_append_text(buffer *page, span text);

// A list of these ends with one that has no name.
typedef struct {
    const char *name;
    span markup;
} html_slot;

// Appends a template of ours, with each {{name}} replaced by that slot's markup, as it stands.
void html_append_template(buffer *page, span template, const html_slot *slots);

// For an SVG with cells of size 10: the clues, or if there is a `solution`, its other digits.
void html_append_digits(buffer *page, const char puzzle[GRADOKU_CELLS], const char *solution);
