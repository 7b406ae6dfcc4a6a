// An explanation as text for people.
#pragma once

#include "explanations/explained.h"
#include "output/output.h"

typedef struct {
    output *out;
    bool colour;
    bool boards;       // Draws the pencil marks before each turn, and at the end.
    int width;         // To wrap at, or zero.
    uint64_t delay_ms; // After each step.
} logger;

// Uses up the record's turns. For one thread at a time.
void write_log(const logger *self, explained_record *explained);

// The board before that turn, in a form that --marks reads.
void write_position(const logger *self, const explained_record *explained,
                    const gradoku_turn *turn);
