// The plain implementation as a whole, against which the fast one is checked.
#pragma once

#include "explain/solver.h"
#include "passes/plain/rounds.h"

// What gradoku_rate gives for one puzzle. `solution` may be null.
gradoku_rating gk_plain_rate(const gk_geometry *geometry, const gradoku_order *order,
                             const gradoku_grid *puzzle, gradoku_grid *solution);
