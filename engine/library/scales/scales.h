// The scale that each row of columns.inc names, in the build for one instruction set.
#pragma once

#include "scales/scale.h"
#include "simd/isa.h"

// NOLINTBEGIN(readability-redundant-declaration): a scale may fill several columns.
#define COLUMN(number, name, type, scale, ...) gk_scale gk_fill_##scale PER_ISA(gk_fill_##scale);
#include "scales/columns.inc"
// NOLINTEND(readability-redundant-declaration)
