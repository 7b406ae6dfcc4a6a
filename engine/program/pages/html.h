// What every HTML page needs: escaping, and templates.
#pragma once

#include "base/buffer.h"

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
