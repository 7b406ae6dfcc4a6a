// The plain implementation: one puzzle at a time, and a literal reading of docs/passes.md.
//
// It shares nothing with the fast path but grid/, and never looks at the solution, so each of the
// two is a check on the other. It also names every pattern it finds, which is what explains a
// puzzle.
#pragma once

#include "passes/plain/step.h"

// Applies every deduction that the pass finds on the board, and says whether there was one.
// The listener may be null.
//
// On a board without a solution, two placements of a round can clash. The later is then left out,
// so the clash shows as a group without candidates, which gk_find_contradiction finds.
bool gk_plain_pass(const gk_geometry *geometry, gradoku_pass pass, gk_board *board,
                   const gk_listener *listener);

// Tells each step of the pass that would place or remove a candidate of `targets`, with its whole
// effect on the board, and says whether there was one.
bool gk_plain_steps(const gk_geometry *geometry, gradoku_pass pass, const gk_board *board,
                    const gk_board *targets, const gk_listener *listener);

// Plays one round. Returns the pass that fired, or GRADOKU_NONE.
gradoku_pass gk_plain_round(const gk_geometry *geometry, const gradoku_order *order,
                            gk_board *board, const gk_listener *listener);
