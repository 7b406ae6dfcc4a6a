// What the packages say of one given puzzle. Each takes an empty grid for a malformed one, and then
// `why`.
#pragma once

#include "grids/given.h"
#include "tasks/explanation_json.h"

// These two append an object of JSON.
void append_explanation(buffer *json, gradoku_engine *engine, const gradoku_order *order,
                        json_subject subject, json_style style, bool is_short, const refusal *why);
void append_hint(buffer *json, gradoku_engine *engine, const gradoku_order *order,
                 gradoku_variant variant, const gradoku_game *game, const refusal *why);

typedef struct {
    uint8_t verdict;
    char detail[sizeof(refusal) + 16];
} judgement;

// The puzzle may be null.
void judge_grid(judgement *result, const gradoku_engine *engine, const gradoku_grid *puzzle,
                const gradoku_grid *grid, const refusal *why);
