// Search nodes outside the lanes, in terms that no instruction set affects.
#pragma once

#include <stdint.h>

typedef struct {
    uint8_t candidates[92]; // Bit 9 * cell + digit.
    uint16_t guess;         // The cell to branch on.
    uint16_t puzzle;
} search_node;

// Nodes that wait for the next job, whose new puzzles help to fill the lanes.
typedef struct {
    int count;
    search_node nodes[2048];
} gk_backlog;
