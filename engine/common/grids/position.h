// The position that some pencil marks stand for.
#pragma once

#include "grids/marks.h"

// Reads a position from the `text` of a puzzle, which was first read `as_grid`, and from any marks
// `beside` it. Either may be missing, which for the text is FAULT_EMPTY.
fault read_position(span text, const reading *as_grid, const written_marks *beside,
                    gradoku_variant variant, gradoku_grid *grid, gradoku_marks *ruled_out);

// Gives all that each cell does not have, as its digit or as a candidate. A candidate is one of the
// `marks` that no filled cell in sight has. With null for those, it is a plain grid.
void rule_out_others(const gradoku_grid *grid, const gradoku_marks *marks, gradoku_variant variant,
                     gradoku_marks *ruled_out);
