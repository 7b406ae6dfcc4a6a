// What an explanation holds, as the JSON object that docs/explain.md defines.
#pragma once

#include "base/buffer.h"
#include "gradoku.h"

typedef struct {
    bool boards, no_text;
} json_style;

typedef struct {
    buffer *text;
    json_style style;
    enum { AFTER_SUMMARY, IN_ROUNDS, IN_SEARCH, AFTER_ROUNDS } place;
} explanation_json;

// Opens the object. Until the first turn, the caller may append members of its own.
explanation_json json_begin(buffer *json, json_style style, gradoku_variant variant,
                            const gradoku_grid *puzzle, const gradoku_summary *summary);

// Before any turn but a round, the caller may take the text so far out of the buffer.
void json_add_turn(explanation_json *writer, const gradoku_turn *turn);
void json_end(explanation_json *writer);

// A whole object, with the keys that a step has for its effect.
void json_append_hint(buffer *json, gradoku_variant variant, const gradoku_grid *grid,
                      const gradoku_step *hint);
