#include "passes/plain/almost_locked.h"

// Extends the `chosen` cells by those of `rest` in every way, and returns the end of the list.
static subset *extend(const uint16_t digits_at[9], subset chosen, unsigned rest, int room,
                      subset *end) {
    FOR_EACH_BIT(position, room > 0 ? rest : 0) {
        rest &= ~(1U << position);
        *end = (subset){(uint16_t)(chosen.positions | 1U << position),
                        chosen.digits | digits_at[position]};
        end = extend(digits_at, *end, rest, room - 1, end + 1);
    }
    return end;
}

int gk_list_subsets(const gk_finder *finder, int unit, cell_set among, int largest,
                    subset list[MOST_SETS]) {
    uint16_t digits_at[9];
    unsigned open = 0;
    for (int position = 0; position < 9; position++) {
        int cell = finder->geometry->unit_cells[unit][position];
        digits_at[position] = (uint16_t)gk_digits_in(finder->board, cell);
        open |= (unsigned)has_cell(among & finder->board->open, cell) << position;
    }
    return (int)(extend(digits_at, (subset){0}, open, largest, list) - list);
}

static bool is_in_earlier_unit(const gk_geometry *geometry, cell_set cells, int unit) {
    while (unit-- > 0)
        if (!(cells & ~geometry->unit_sets[unit]))
            return true;
    return false;
}

int gk_find_almost_locked(const gk_finder *finder, int unit, int largest, subset list[MOST_SETS]) {
    int count = 0;
    for (int i = 0, all = gk_list_subsets(finder, unit, ALL_CELLS, largest, list); i < all; i++)
        if (__builtin_popcount(list[i].digits) == __builtin_popcount(list[i].positions) + 1 &&
            !is_in_earlier_unit(finder->geometry,
                                cells_at(finder->geometry, unit, list[i].positions), unit))
            list[count++] = list[i];
    return count;
}
