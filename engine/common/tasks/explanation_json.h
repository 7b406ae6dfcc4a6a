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

typedef struct {
    gradoku_variant variant;
    const gradoku_grid *puzzle;
    const gradoku_marks *ruled_out; // Of a position, as rule_out_others gives it. Otherwise null.
} json_subject;

// Opens the object. Until the first turn, the caller may append members of its own.
explanation_json json_begin(buffer *json, json_style style, json_subject subject,
                            const gradoku_summary *summary);

// Before any turn but a round, the caller may take the text so far out of the buffer.
void json_add_turn(explanation_json *writer, const gradoku_turn *turn);
void json_end(explanation_json *writer);

// For other objects about a puzzle, which the caller closes.
void json_open(buffer *json, json_subject subject, gradoku_status status);
void json_add_hint(buffer *json, const gradoku_advice *hint);
void json_add_own_text(buffer *json, const char *text); // As a string. It must be ASCII.
void json_add_position(buffer *json, const gradoku_position *position);
