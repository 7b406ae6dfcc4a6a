// Turns what a form's reader has found into a record of the block.
#pragma once

#include "input/forms/parse.h"

// The record starts on the line at `next`, and `own` has its puzzle. `partner` may be null, and the
// text of the `marks` beside the two may be empty.
void add_record(parse *text, const field *own, const reading *partner, grid_pairing pairing,
                span marks);

// Tells of a second puzzle in some other text of the record that is about to be added.
void check_beside(parse *text, span other, span name, const reading *puzzle);

// False, with the parse failed, if the choice is in doubt.
bool is_decided(parse *text, uint64_t line, choice chosen);

// How to give --column, for a message.
const char *column_advice(const parse *text);

// Makes a record of the parse's `fields`, and accounts for those that were not chosen.
void take_fields(parse *text, choice chosen);

// The same, and keeps the other fields, each under its name in the file's first record.
void take_named_fields(parse *text, choice chosen);

// Remarks on the value of a `variant` field if the command line says otherwise.
void check_variant(parse *text, span value);
