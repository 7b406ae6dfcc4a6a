// A line of play: a board under some assumptions, and the moves that led to it.
#pragma once

#include "passes/plain/step.h"

// Every move uses up a candidate.
enum { MAX_MOVES = CANDIDATES };

// To branch, copy the struct. The copy shares `moves` but writes only past the original's `length`,
// so the original stays valid.
typedef struct {
    const gk_geometry *geometry;
    gk_board board;
    gk_move *moves; // Room for MAX_MOVES.
    int length;
    gk_group contradiction; // Once one is found.
} gk_line;

void gk_line_play(gk_line *line, gk_move move);

// Places singles until none is left. Returns false when it meets a contradiction.
bool gk_line_settle(gk_line *line);

static inline void assume(gk_line *line, gk_candidate candidate) {
    gk_line_play(line, (gk_move){candidate, GRADOKU_MOVE_ASSUMED, NO_UNIT});
}
