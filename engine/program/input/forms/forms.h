// The reader of each form, and how the head of a file shows which form it has.
#pragma once

#include "input/forms/parse.h"

// Whether the head of a file is that of a certain kind of document. It must not be empty.
typedef enum { NOT_RECOGNISED, RECOGNISED, NEEDS_MORE_TEXT } recognition;
recognition is_json(span text, bool final);
recognition is_opensudoku(span text, bool final);

// Fills in the shape of any other file, unless that takes more text.
void detect_table_or_lines(parse *text);

void parse_lines(parse *text);
void parse_table(parse *text);
void parse_json(parse *text);

// Takes all the text. What it cannot finish stays in the shape's `xml`.
void parse_xml(parse *text);
void xml_free(struct xml_reader *xml);

// Deals with the line at `next` and any that belong with it. False if that takes more text.
bool parse_loose_line(parse *text);

// Fills `fields` with what is like a grid in a line, and returns the best likeness.
likeness find_in_line(parse *text, span line);

// After that: whether they are the items of a list in brackets, as in ['...', '...'].
bool is_list(const parse *text, span line);
