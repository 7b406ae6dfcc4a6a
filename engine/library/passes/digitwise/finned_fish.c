// Finned fish. Suppose that a victim is true, and take away the places that see it. If k rows then
// lie within k - 1 columns, they are the base of a fish with the victim's column as its last. What
// was taken away outside those columns is its fins.
#include "passes/digitwise/digits.h"
#include "simd/counting.h"

// For victims in one column that see the same places, but for those in their own rows.
typedef struct {
    const digit_view *view;
    lanes *victims;
    int column;
    unsigned victim_rows;
    lanes left[9][9];  // The places that they do not see.
    lanes usable[9];   // Where a row has a place, but no more left than the fish has room for.
    unsigned fin_rows; // Those in which they see a cell outside their column.
} fin_search;

SPECIALISED void try_base(fin_search *search, int size, const int *rows, const lanes cover[9],
                          lanes hopeful) {
    lanes wider[9];
    UNROLLED(column, 9)
        wider[column] = cover[column] | search->left[rows[size - 1]][column];
    lanes found = hopeful & search->usable[rows[size - 1]] & ~more_than(size - 1, wider);
    if (!any_lane(found))
        return;
    lanes has_fin = NO_LANES;
    wider[search->column] = ALL_LANES;
    unsigned victim_rows = search->victim_rows;
    UNROLLED(i, size) {
        victim_rows &= ~(1U << rows[i]);
        UNROLLED(column, 9)
            has_fin |= search->view->places[rows[i]][column] & ~wider[column];
    }
    FOR_EACH_BIT(row, victim_rows)
        search->victims[cell_in_view(search->view, row, search->column)] |=
            found & has_fin & search->view->places[row][search->column];
}

SPECIALISED void try_fourth_rows(fin_search *search, int rows[4], unsigned fourths,
                                 const lanes cover[9], lanes hopeful) {
    lanes wider[9];
    UNROLLED(column, 9)
        wider[column] = cover[column] | search->left[rows[2]][column];
    hopeful &= search->usable[rows[2]] & ~more_than(3, wider);
    FOR_EACH_BIT(fourth, any_lane(hopeful) ? fourths : 0) {
        rows[3] = fourth;
        try_base(search, 4, rows, wider, hopeful);
    }
}

// The first row of a base is its first with a fin.
SPECIALISED void try_bases(fin_search *search, int size) {
    unsigned others = 0x1ff;
    FOR_EACH_BIT(first, search->fin_rows) {
        others ^= 1U << first;
        FOR_EACH_BIT(second, others) {
            int rows[4] = {first, second};
            if (size == 2) {
                try_base(search, size, rows, search->left[first], search->usable[first]);
                continue;
            }
            lanes cover[9];
            UNROLLED(column, 9)
                cover[column] = search->left[first][column] | search->left[second][column];
            lanes hopeful =
                search->usable[first] & search->usable[second] & ~more_than(size - 1, cover);
            FOR_EACH_BIT(third, any_lane(hopeful) ? others & ~1U << second : 0) {
                rows[2] = third;
                if (size == 3)
                    try_base(search, size, rows, cover, hopeful);
                else
                    try_fourth_rows(search, rows, others & ~1U << third, cover, hopeful);
            }
        }
    }
}

SPECIALISED void examine_victims(fin_search *search, int size, cell_set seen, lanes trying) {
    const digit_view *view = search->view;
    lanes with_victim = NO_LANES;
    FOR_EACH_BIT(row, search->victim_rows)
        with_victim |= trying & view->places[row][search->column];
    search->fin_rows = 0;
    for (int row = 0; row < 9; row++) {
        // The grid is the same turned as not, so `seen` needs no turning.
        unsigned in_sight = (unsigned)(seen >> 9 * row) & 0x1ff;
        lanes any = NO_LANES, *left = search->left[row];
        UNROLLED(column, 9)
            any |= left[column] = view->places[row][column];
        FOR_EACH_BIT(column, in_sight)
            left[column] = NO_LANES;
        search->usable[row] = any & with_victim & ~more_than(size - 1, left);
        search->fin_rows |= (unsigned)(in_sight != 1U << search->column) << row;
    }
    try_bases(search, size);
}

SPECIALISED void find_finned_fish(digit_batch *batch, int size) {
    const gk_geometry *geometry = batch->geometry;
    cell_set diagonals = geometry->unit_sets[DIAGONAL] | geometry->unit_sets[ANTIDIAGONAL];
    digit_view view;
    fin_search search;
    search.view = &view;
    search.victims = batch->victims;
    for (int turned = 0; turned < 2; turned++) {
        view_digits(batch, turned, &view);
        for (int box = 0; box < 9; box++) {
            for (int i = 0; i < 3; i++) {
                search.column = box % 3 * 3 + i;
                search.victim_rows = 7U << box / 3 * 3;
                examine_victims(&search, size,
                                geometry->unit_sets[FIRST_BOX + box] |
                                    geometry->unit_sets[FIRST_COLUMN + search.column],
                                batch->trying);
            }
        }
        FOR_EACH_CELL(cell, diagonals) {
            search.column = column_of(cell);
            search.victim_rows = 1U << row_of(cell);
            examine_victims(&search, size, geometry->peers[cell], batch->trying);
        }
    }
}

void gk_finned_x_wing(digit_batch *batch) {
    find_finned_fish(batch, 2);
}

void gk_finned_swordfish(digit_batch *batch) {
    find_finned_fish(batch, 3);
}

void gk_finned_jellyfish(digit_batch *batch) {
    find_finned_fish(batch, 4);
}
