// Trial depth and braid ratings, straight from the definitions in docs/braids.md. It shares no code
// with the library, and does not use the solution.
#pragma once

#include "gradoku.h"

// The puzzle must be classic, with one solution.
int plain_depth(const gradoku_grid *puzzle);

// For a puzzle of that depth, which is 3 or less.
int plain_braid(const gradoku_grid *puzzle, int depth);
