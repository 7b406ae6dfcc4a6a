#include "grid/geometry.h"

static void list_triads(gk_geometry *geometry) {
    for (int line = 0; line < geometry->unit_count; line++) {
        for (int first = 0; first < 9 && (line < FIRST_BOX || line >= DIAGONAL); first += 3) {
            const uint8_t *cells = geometry->unit_cells[line] + first;
            int box = FIRST_BOX + box_of(*cells);
            geometry->triads[geometry->triad_count++] =
                (gk_triad){geometry->unit_sets[line] & geometry->unit_sets[box],
                           (uint8_t)line,
                           (uint8_t)box,
                           {cells[0], cells[1], cells[2]}};
        }
    }
}

void gk_geometry_init(gk_geometry *geometry, gradoku_variant variant) {
    bool diagonal = variant == GRADOKU_DIAGONAL;
    *geometry =
        (gk_geometry){.unit_count = diagonal ? MAX_UNITS : CLASSIC_UNITS, .diagonal = diagonal};
    memset(geometry->cell_units, MAX_UNITS, sizeof geometry->cell_units);
    for (int unit = 0; unit < geometry->unit_count; unit++) {
        for (int position = 0; position < 9; position++) {
            int cell = cell_in_unit(unit, position);
            geometry->unit_cells[unit][position] = (uint8_t)cell;
            geometry->cell_units[cell][unit == ANTIDIAGONAL ? 4 : unit / 9] = (uint8_t)unit;
            geometry->unit_bits[cell] |= 1U << unit;
            geometry->unit_sets[unit] |= only_cell(cell);
        }
        FOR_EACH_CELL(cell, geometry->unit_sets[unit])
            geometry->peers[cell] |= geometry->unit_sets[unit] & ~only_cell(cell);
    }
    for (int cell = 0; cell < CELLS; cell++) {
        unit_census *units = geometry->units_of_byte[cell / 8];
        for (int lower = 0, bit = 1 << cell % 8; lower < bit; lower++) {
            units[bit | lower].one = units[lower].one | geometry->unit_bits[cell];
            units[bit | lower].two =
                units[lower].two | (units[lower].one & geometry->unit_bits[cell]);
        }
    }
    list_triads(geometry);
    for (unsigned byte = 0; byte < 256; byte++) {
        uint16_t *next = geometry->bits_of_byte[byte];
        FOR_EACH_BIT(bit, byte)
            *next++ = (uint16_t)bit;
    }
}
