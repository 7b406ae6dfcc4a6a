// Patterns of strong links, in one digit of one board.
#pragma once

#include "grid/geometry.h"
#include "simd/isa.h"

// Given the digit's open places, returns cells that lose it. Some may not have it.
typedef cell_set victim_finder(const gk_geometry *geometry, cell_set truths, cell_set rivals);

victim_finder gk_find_skyscrapers PER_ISA(gk_find_skyscrapers);
victim_finder gk_find_kites PER_ISA(gk_find_kites);
victim_finder gk_colour_groups PER_ISA(gk_colour_groups);
victim_finder gk_join_groups PER_ISA(gk_join_groups);
