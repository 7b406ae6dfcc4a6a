// The sliced passes that only the Sudoku Explainer scale has. A direct technique finds a pattern
// whose removals would uncover a hidden single. It places that digit, but makes no removal.
#pragma once

#include "passes/sliced/boards.h"

sliced_pass gk_se_last_value PER_ISA(gk_se_last_value);
sliced_pass gk_se_box_single PER_ISA(gk_se_box_single);
sliced_pass gk_se_direct_pointing PER_ISA(gk_se_direct_pointing);
sliced_pass gk_se_direct_pair PER_ISA(gk_se_direct_pair);
sliced_pass gk_se_direct_triplet PER_ISA(gk_se_direct_triplet);
