#include "core/geometry.h"

void gk_geometry_init(gk_geometry *geometry, gradoku_variant variant) {
    bool diagonal = variant == GRADOKU_DIAGONAL;
    *geometry =
        (gk_geometry){.unit_count = diagonal ? MAX_UNITS : CLASSIC_UNITS, .diagonal = diagonal};
    for (int unit = 0; unit < geometry->unit_count; unit++) {
        for (int position = 0; position < 9; position++) {
            int cell = cell_in_unit(unit, position);
            geometry->unit_cells[unit][position] = (uint8_t)cell;
            geometry->unit_sets[unit] |= only_cell(cell);
        }
        FOR_EACH_CELL(cell, geometry->unit_sets[unit])
            geometry->peers[cell] |= geometry->unit_sets[unit] & ~only_cell(cell);
    }
}
