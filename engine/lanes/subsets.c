// Subsets and fish, which are one rule on a 9 x 9 matrix of candidates in which every row and every
// column must end up with exactly one: k rows that together cover only k columns use those columns
// up, and the other rows lose them.
//
// With n rows still open, k such rows and the other n - k columns are the same finding seen from
// two sides. So once the transposed rule has found nothing up to size m, only a matrix with more
// than k + m open rows can yield anything. That spares most of the larger sizes' work.
#include "lanes/boards.h"
#include "lanes/counting.h"

typedef enum { NAKED, HIDDEN, FISH } family;

enum { LARGEST = 4 };

// Entry (row, column) is the plane rows[row] + columns[column] of the batch's places.
typedef struct {
    int rows[9], columns[9];
} matrix_layout;

typedef struct {
    lanes entries[9][9]; // Open candidates only.
    lanes usable[9];     // Where a row is open and small enough to be part of a subset.
    lanes *victims;
    const matrix_layout *layout;
} matrix;

// The pass of each size whose matrices are the transposes of this family's.
static const gradoku_pass transposed_passes[][LARGEST] = {
    [NAKED] = {GRADOKU_HIDDEN_SINGLE, GRADOKU_HIDDEN_PAIR, GRADOKU_HIDDEN_TRIPLE,
               GRADOKU_HIDDEN_QUAD},
    [HIDDEN] = {GRADOKU_NAKED_SINGLE, GRADOKU_NAKED_PAIR, GRADOKU_NAKED_TRIPLE, GRADOKU_NAKED_QUAD},
    [FISH] = {GRADOKU_HIDDEN_SINGLE, GRADOKU_X_WING, GRADOKU_SWORDFISH, GRADOKU_JELLYFISH},
};

static int fewest_open_rows(family kind, int size, pass_set settled) {
    int ruled_out = 0;
    while (ruled_out < LARGEST && ((settled >> transposed_passes[kind][ruled_out]) & 1))
        ruled_out++;
    return size + ruled_out + 1;
}

// Where the `chosen` rows are a subset, dooms the columns that they `cover` in all the others.
static void doom_columns(const matrix *m, unsigned chosen, const lanes cover[9], lanes subset) {
    lanes used[9];
    UNROLLED(column, 9)
        used[column] = cover[column] & subset;
    FOR_EACH_BIT(row, 0x1ff & ~chosen) {
        lanes *victims = m->victims + m->layout->rows[row];
        UNROLLED(column, 9)
            victims[m->layout->columns[column]] |= used[column] & m->entries[row][column];
    }
}

// Adds a row to those that `cover` some columns, and returns where the rows may still be a subset.
SPECIALISED lanes add_row(const matrix *m, int size, int row, lanes hopeful, const lanes cover[9],
                          lanes wider[9]) {
    UNROLLED(column, 9)
        wider[column] = cover[column] | m->entries[row][column];
    return hopeful & m->usable[row] & ~more_than(size, wider);
}

// On a solvable board k open rows never cover fewer than k columns, so "at most" is "exactly".
SPECIALISED void find_subsets(const matrix *m, int size) {
    for (int a = 0; a + size <= 9; a++) {
        for (int b = a + 1; b + size - 1 <= 9; b++) {
            lanes two[9];
            lanes pair = add_row(m, size, b, m->usable[a], m->entries[a], two);
            if (!any_lane(pair))
                continue;
            if (size == 2)
                doom_columns(m, 1U << a | 1U << b, two, pair);
            for (int c = b + 1; size > 2 && c + size - 2 <= 9; c++) {
                lanes three[9];
                lanes triple = add_row(m, size, c, pair, two, three);
                if (!any_lane(triple))
                    continue;
                if (size == 3)
                    doom_columns(m, 1U << a | 1U << b | 1U << c, three, triple);
                for (int d = c + 1; size > 3 && d < 9; d++) {
                    lanes four[9];
                    lanes quad = add_row(m, size, d, triple, three, four);
                    if (any_lane(quad))
                        doom_columns(m, 1U << a | 1U << b | 1U << c | 1U << d, four, quad);
                }
            }
        }
    }
}

SPECIALISED void search_matrix(board_batch *batch, const matrix_layout *layout, int size,
                               int fewest_open, lanes trying) {
    matrix m;
    m.victims = batch->victims[0];
    m.layout = layout;
    const lanes *places = batch->places[0];
    lanes open_rows[4] = {0};
    for (int row = 0; row < 9; row++) {
        lanes open = NO_LANES;
        UNROLLED(column, 9) {
            int plane = layout->rows[row] + layout->columns[column];
            m.entries[row][column] = places[plane] & batch->open[plane % SET_PLANES];
            open |= m.entries[row][column];
        }
        m.usable[row] = open;
        increment(open_rows, 4, open);
    }
    trying &= at_least(open_rows, 4, fewest_open);
    if (!any_lane(trying))
        return;
    for (int row = 0; row < 9; row++)
        m.usable[row] &= trying;
    find_subsets(&m, size);
}

static matrix_layout layout_of(family kind, const gk_geometry *geometry, int index) {
    matrix_layout layout;
    for (int i = 0; i < 9; i++) {
        if (kind == FISH) { // Each digit twice: by grid rows, then by grid columns.
            int digit = index / 2 * SET_PLANES;
            layout.rows[i] = digit + (index % 2 ? i : i * 9);
            layout.columns[i] = index % 2 ? i * 9 : i;
        } else {
            int cell = geometry->unit_cells[index][i];
            layout.rows[i] = kind == NAKED ? cell : i * SET_PLANES;
            layout.columns[i] = kind == NAKED ? i * SET_PLANES : cell;
        }
    }
    return layout;
}

static lanes remove_victims(board_batch *batch) {
    lanes fired = NO_LANES;
    for (int digit = 0; digit < DIGITS; digit++) {
        for (int cell = 0; cell < CELLS; cell++) {
            fired |= batch->victims[digit][cell];
            batch->places[digit][cell] &= ~batch->victims[digit][cell];
            batch->victims[digit][cell] = NO_LANES;
        }
    }
    return fired;
}

static lanes apply_rule(board_batch *batch, family kind, int size, lanes trying, pass_set settled) {
    int fewest_open = fewest_open_rows(kind, size, settled);
    int matrices = kind == FISH ? 2 * DIGITS : batch->geometry->unit_count;
    for (int index = 0; index < matrices; index++) {
        matrix_layout layout = layout_of(kind, batch->geometry, index);
        if (size == 2)
            search_matrix(batch, &layout, 2, fewest_open, trying);
        else if (size == 3)
            search_matrix(batch, &layout, 3, fewest_open, trying);
        else
            search_matrix(batch, &layout, 4, fewest_open, trying);
    }
    return remove_victims(batch);
}

#define SUBSET_PASS(name, kind, size)                                                              \
    lanes name(board_batch *batch, lanes trying, pass_set settled) {                               \
        return apply_rule(batch, kind, size, trying, settled);                                     \
    }

SUBSET_PASS(gk_naked_pair, NAKED, 2)
SUBSET_PASS(gk_naked_triple, NAKED, 3)
SUBSET_PASS(gk_naked_quad, NAKED, 4)
SUBSET_PASS(gk_hidden_pair, HIDDEN, 2)
SUBSET_PASS(gk_hidden_triple, HIDDEN, 3)
SUBSET_PASS(gk_hidden_quad, HIDDEN, 4)
SUBSET_PASS(gk_x_wing, FISH, 2)
SUBSET_PASS(gk_swordfish, FISH, 3)
SUBSET_PASS(gk_jellyfish, FISH, 4)
