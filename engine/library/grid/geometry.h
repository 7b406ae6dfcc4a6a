// Which cells make up each unit, and which see each other, under one variant's rules.
#pragma once

#include "grid/cells.h"

// How many of a cell's `cell_units` may be real.
enum { CLASSIC_UNITS_EACH = 3, DIAGONAL_UNITS_EACH = 5 };

// The units that hold at least one of some cells, and at least two.
typedef struct {
    uint32_t one, two;
} unit_census;

// The three cells where a line meets a box.
typedef struct {
    cell_set cells;
    uint8_t line, box, members[3];
} gk_triad;

enum { MAX_TRIADS = 3 * (MAX_UNITS - 9) };

typedef struct {
    cell_set unit_sets[MAX_UNITS + 1]; // The last is empty.
    cell_set peers[CELLS];             // A cell is not its own peer.
    uint8_t unit_cells[MAX_UNITS][9];
    // Row, column, box, diagonal and antidiagonal; MAX_UNITS for a diagonal that does not apply.
    uint8_t cell_units[CELLS][DIAGONAL_UNITS_EACH];
    uint32_t unit_bits[CELLS];                 // The same, with bit n for unit n.
    unit_census units_of_byte[SET_BYTES][256]; // For any cells of one byte of a cell_set.
    uint16_t bits_of_byte[256][8];             // The numbers of its set bits, listed.
    int unit_count, triad_count;
    bool diagonal;
    gk_triad triads[MAX_TRIADS];
} gk_geometry;

void gk_geometry_init(gk_geometry *geometry, gradoku_variant variant);

static inline unit_census census_of_units(const gk_geometry *geometry, cell_set cells) {
    unit_census all = {0};
    UNROLLED(byte, SET_BYTES) {
        unit_census some = geometry->units_of_byte[byte][(uint8_t)(cells >> 8 * byte)];
        all = (unit_census){all.one | some.one, all.two | some.two | (all.one & some.one)};
    }
    return all;
}

// The units that hold any of the cells.
static inline uint32_t units_of(const gk_geometry *geometry, cell_set cells) {
    return census_of_units(geometry, cells).one;
}

static inline gradoku_variant variant_of(const gk_geometry *geometry) {
    return geometry->diagonal ? GRADOKU_DIAGONAL : GRADOKU_CLASSIC;
}
