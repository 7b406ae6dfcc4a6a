// The inner search for simple chains: cycles and forcing chains, as one pool.
#pragma once

#include "scales/se/inner.h"
#include "scales/se/screen.h"
#include "scales/se/walk.h"

void gk_se_find_simple_chains(const trace *t, link_screen *screen, walker *w, inner_chains *found)
    PER_ISA(gk_se_find_simple_chains);
