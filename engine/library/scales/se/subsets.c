// Naked sets, hidden sets and fish, found without trying combinations.
//
// Each is a rule on a 9 x 9 matrix: a unit's cells by digits, or a digit's rows by columns. The
// solution pairs each row with one column, so give the row that column's number. Now read an entry
// (i, j) as an arrow from i to j: if row i takes column j, row j must take another. The rows that j
// leads to are then the smallest naked set around j, and those that lead to i the smallest hidden
// set around i. Either set removes the entry exactly when no path leads from j back to i.
#include "scales/se/techniques.h"

// Matrices are laid out as a grid is, so one fits in a cell_set.
static const cell_set first_column = (cell_set)0x100 << 64 | UINT64_C(0x8040201008040201);

typedef struct {
    int kind, index;  // The index is a unit or a digit.
    uint8_t lines[9]; // By matrix row: the cell, or the grid row.
    unsigned open_rows;
    cell_set arrows, paths; // A path is any run of arrows.
} matrix;

static inline unsigned matrix_row(cell_set entries, int row) {
    return (unsigned)(entries >> (9 * row)) & ALL_NINE;
}

// The rows that have an entry in this column, as entries of the first column.
static inline cell_set leading_to(cell_set entries, int column) {
    return (entries >> column) & first_column;
}

// Every entry where those rows meet these columns. The product copies the columns into each row.
static inline cell_set crossings(cell_set rows, unsigned columns) {
    return rows * columns;
}

// Returns whether some path has no way back, without which no set can remove anything.
static bool load_matrix(const se_puzzle *s, int kind, int index, matrix *table) {
    cell_set open = kind == UNIT_MATRIX ? cells_of(s, index) : s->truths[index];
    if (count_cells(open & s->board.open) < 4)
        return false;
    *table = (matrix){.kind = kind, .index = index};
    UNROLLED(i, 9) {
        int cell = cell_at(s, index, i);
        unsigned entries = kind == UNIT_MATRIX ? s->marks.digits[cell] : s->marks.spots[index][i];
        if (!entries)
            continue;
        int row = kind == UNIT_MATRIX ? true_digit(s, cell) : column_of(s->homes[index][i]);
        table->lines[row] = (uint8_t)(kind == UNIT_MATRIX ? cell : i);
        table->arrows |= (cell_set)entries << (9 * row);
        table->open_rows |= 1U << row;
    }

    cell_set paths = table->arrows, one_way = 0;
    FOR_EACH_BIT(via, table->open_rows) // Warshall's algorithm.
        paths |= crossings(leading_to(paths, via), matrix_row(paths, via));
    FOR_EACH_BIT(row, table->open_rows)
        one_way |= paths & crossings(leading_to(paths, row), ALL_NINE & ~matrix_row(paths, row));
    table->paths = paths;
    return one_way != 0;
}

static void doom_entry(const matrix *table, int row, int column, victim_set *victims) {
    if (table->kind == UNIT_MATRIX)
        victims->cells[column] |= only_cell(table->lines[row]);
    else
        victims->cells[table->index] |= only_cell(table->lines[row] * 9 + column);
}

// Dooms what the naked and the hidden sets of up to the given sizes remove.
static void apply_sets(const matrix *table, int naked, int hidden, victim_set *victims) {
    FOR_EACH_BIT(row, table->open_rows) {
        bool in_hidden_set = count_cells(leading_to(table->paths, row)) <= hidden;
        FOR_EACH_BIT(column, matrix_row(table->arrows, row)) {
            unsigned onward = matrix_row(table->paths, column);
            bool leads_back = (onward >> row) & 1;
            if (!leads_back && (in_hidden_set || count_bits(onward) <= naked))
                doom_entry(table, row, column, victims);
        }
    }
}

bool gk_se_small_subsets(se_puzzle *s) {
    victim_set victims = {0};
    for (int kind = UNIT_MATRIX; kind <= FISH_MATRIX; kind++) {
        s->quad_matrices[kind] &= ~s->stale_matrices[kind];
        FOR_EACH_BIT(index, s->stale_matrices[kind]) {
            matrix table;
            if (load_matrix(s, kind, index, &table)) {
                apply_sets(&table, 3, 3, &victims);
                s->quad_matrices[kind] |= 1U << index;
            }
        }
        s->stale_matrices[kind] = 0;
    }
    return gk_se_remove_all(s, &victims);
}

// The rows outside a set form one too, and no smaller set has victims. So a quad takes eight rows,
// and a matrix has at most one naked quad with victims, and one hidden.
static bool load_for_quads(se_puzzle *s, int kind, int index, matrix *table) {
    bool large = kind == FISH_MATRIX ? count_cells(s->board.places[index]) >= 16
                                     : open_cells_in(s, index) >= 8;
    if (large && load_matrix(s, kind, index, table))
        return true;
    s->quad_matrices[kind] ^= 1U << index;
    return false;
}

static bool apply_first_quad(se_puzzle *s, int naked, int hidden) {
    for (int turn = 0; turn < CLASSIC_UNITS && s->quad_matrices[UNIT_MATRIX]; turn++) {
        int unit = unit_in_scan(turn);
        matrix table;
        if (!((s->quad_matrices[UNIT_MATRIX] >> unit) & 1) ||
            !load_for_quads(s, UNIT_MATRIX, unit, &table))
            continue;
        victim_set victims = {0};
        apply_sets(&table, naked, hidden, &victims);
        if (gk_se_remove_all(s, &victims))
            return true;
    }
    return false;
}

// A jellyfish based on columns comes before one based on rows. Then they go by the mask of those
// lines.
static bool apply_first_jellyfish(se_puzzle *s) {
    int first = INT_MAX;
    victim_set best = {0};
    FOR_EACH_BIT(digit, s->quad_matrices[FISH_MATRIX]) {
        matrix table;
        if (!load_for_quads(s, FISH_MATRIX, digit, &table))
            continue;
        FOR_EACH_BIT(via, table.open_rows) {
            unsigned bases[2] = {
                0}; // The columns of the hidden set around it; the rows of the naked one.
            FOR_EACH_BIT(other, table.open_rows) {
                bases[0] |= (matrix_row(table.paths, other) >> via & 1) << other;
                bases[1] |= (matrix_row(table.paths, via) >> other & 1) << table.lines[other];
            }
            for (int by_rows = 0; by_rows < 2; by_rows++) {
                int turn = then_by(by_rows, (int)bases[by_rows], ALL_NINE + 1);
                if (count_bits(bases[by_rows]) != 4 || turn >= first)
                    continue;
                victim_set victims = {0};
                apply_sets(&table, by_rows ? 4 : 0, by_rows ? 0 : 4, &victims);
                if (victims.cells[digit]) {
                    first = turn;
                    best = victims;
                }
            }
        }
    }
    return gk_se_remove_all(s, &best);
}

int gk_se_quad(se_puzzle *s, scratch *room, int size) {
    (void)room, (void)size;
    if (apply_first_quad(s, 4, 0))
        return SE_NAKED_QUAD;
    if (apply_first_jellyfish(s))
        return SE_JELLYFISH;
    return apply_first_quad(s, 0, 4) ? SE_HIDDEN_QUAD : SE_NOTHING;
}

// The next larger mask with as many bits set, by Gosper's method.
static inline unsigned next_combination(unsigned mask) {
    unsigned carried = mask + (mask & -mask);
    return carried | ((mask ^ carried) >> 2 >> lowest_bit(mask));
}

bool gk_se_merged_naked_set(const se_puzzle *s, int unit, cell_set merged, unsigned extras,
                            int count, victim_set *victims) {
    cell_set others = s->board.open & cells_of(s, unit) & ~merged;
    uint8_t cells[9];
    int usable = 0;
    FOR_EACH_CELL(cell, others)
        if (count_bits(s->marks.digits[cell] | extras) <= count + 1)
            cells[usable++] = (uint8_t)cell;
    for (unsigned set = (1U << count) - 1; set < 1U << usable; set = next_combination(set)) {
        unsigned digits = extras;
        cell_set rest = others;
        FOR_EACH_BIT(i, set) {
            digits |= s->marks.digits[cells[i]];
            rest ^= only_cell(cells[i]);
        }
        if (count_bits(digits) != count + 1)
            continue;
        *victims = (victim_set){0};
        doom(victims, digits, rest);
        if (would_remove(s, victims))
            return true;
    }
    return false;
}
