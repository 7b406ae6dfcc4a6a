// The passes that rule out whatever would leave a second solution. docs/passes.md has their rules.
#include "passes/solo/position.h"
#include "passes/solo/rectangle.h"

// One cell has three candidates, and all the rest two. The candidate z that keeps the board from
// having two solutions can only be that cell's truth, so no other is tried.
bool gk_bug(position *at) {
    const pair_cells *pairs = pairs_at(at);
    if (!pairs)
        return apply_plainly(at, GRADOKU_BUG);
    cell_set crowded = at->board->open & ~(cell_set)pairs->cells;
    if (count_cells(crowded) != 1 || crowded != (cell_set)pairs->triples)
        return false;
    int z = digit_at(at->solution, first_cell(crowded));
    cell_vector victims[DIGITS];
    for (int digit = 0; digit < DIGITS; digit++) {
        victims[digit] = (cell_vector)(digit == z ? 0 : crowded);
        cell_set places = candidates_of(at->board, digit) & ~(digit == z ? crowded : 0);
        for (int unit = 0; unit < at->geometry->unit_count; unit++) {
            int count = count_cells(places & at->geometry->unit_sets[unit]);
            if (count != 0 && count != 2)
                return false;
        }
    }
    return remove_victims(at, victims);
}

// Four cells in two boxes that all hold a `pair` of digits. A corner's other digits are its extras,
// and a corner with none is plain. The near corner always is.
enum { NEAR, SAME_ROW, SAME_COLUMN, FAR };

typedef struct {
    const gk_geometry *geometry;
    const gk_board *board;
    cell_vector *victims;
    unsigned pair;
    int corners[4];
    unsigned extras[4];
    cell_set cells;
} rectangle;

static void doom(const rectangle *rect, unsigned digits, cell_set cells) {
    FOR_EACH_BIT(digit, digits)
        rect->victims[digit] |= (cell_vector)cells;
}

// Whether the digit has no place in the unit besides the corners.
static bool is_confined(const rectangle *rect, int digit, int unit) {
    return !(rect->board->places[digit] & rect->geometry->unit_sets[unit] & ~rect->cells);
}

// Type 3: the two corners act as one cell that holds their extras.
static void use_naked_sets(const rectangle *rect, int unit, unsigned extras) {
    enum { MOST_FURTHER = 3 };
    cell_set others = rect->board->open & rect->geometry->unit_sets[unit] & ~rect->cells;
    struct {
        cell_set cells;
        unsigned digits;
        int size;
    } sets[64] = {{0, extras, 0}};
    int count = 1;
    if (__builtin_popcount(extras) > MOST_FURTHER + 1)
        return;
    FOR_EACH_CELL(cell, others) { // Each cell joins each of the sets so far.
        unsigned own = digits_in(rect->board, cell);
        for (int i = 0, before = count; i < before; i++) {
            unsigned digits = sets[i].digits | own;
            int size = sets[i].size + 1, digit_count = __builtin_popcount(digits);
            cell_set cells = sets[i].cells | only_cell(cell);
            if (digit_count == size + 1)
                doom(rect, digits, others & ~cells);
            if (size < MOST_FURTHER && digit_count <= MOST_FURTHER + 1) {
                sets[count].cells = cells;
                sets[count].digits = digits;
                sets[count++].size = size;
            }
        }
    }
}

// Types 3 and 4, where just two corners have extras: the far one, and one `beside` it.
static void use_roof(const rectangle *rect, int beside) {
    const uint32_t *units = rect->geometry->unit_bits;
    FOR_EACH_BIT(unit, units[rect->corners[FAR]] & units[rect->corners[beside]]) {
        use_naked_sets(rect, unit, rect->extras[FAR] | rect->extras[beside]);
        FOR_EACH_BIT(x, rect->pair)
            if (is_confined(rect, x, unit))
                doom(rect, rect->pair ^ 1U << x,
                     only_cell(rect->corners[FAR]) | only_cell(rect->corners[beside]));
    }
}

static void use_rectangle(const rectangle *rect) {
    const gk_geometry *geometry = rect->geometry;
    unsigned extras = 0, with_extras = 0;
    cell_set seeing_all = ALL_CELLS, crowded = 0;
    UNROLLED(i, 4) {
        extras |= rect->extras[i];
        with_extras |= (unsigned)(rect->extras[i] != 0) << i;
        seeing_all &= rect->extras[i] ? geometry->peers[rect->corners[i]] : ALL_CELLS;
        crowded |= rect->extras[i] ? only_cell(rect->corners[i]) : 0;
    }
    if (__builtin_popcount(with_extras) == 1) // Type 1.
        doom(rect, rect->pair, crowded);
    if (__builtin_popcount(extras) == 1) // Types 2 and 5.
        doom(rect, extras, seeing_all);
    if (with_extras == (1 << FAR | 1 << SAME_ROW) || with_extras == (1 << FAR | 1 << SAME_COLUMN))
        use_roof(rect, __builtin_ctz(with_extras));
    const uint8_t *near = geometry->cell_units[rect->corners[NEAR]],
                  *far = geometry->cell_units[rect->corners[FAR]];
    FOR_EACH_BIT(x, rect->pair) {
        bool in_row = is_confined(rect, x, far[0]), in_column = is_confined(rect, x, far[1]);
        if (in_row && in_column) // The hidden type.
            doom(rect, rect->pair ^ 1U << x, only_cell(rect->corners[FAR]));
        bool in_two_lines = !rect->extras[FAR] && ((in_row && is_confined(rect, x, near[0])) ||
                                                   (in_column && is_confined(rect, x, near[1])));
        if (in_two_lines) // Type 6.
            doom(rect, 1U << x,
                 only_cell(rect->corners[SAME_ROW]) | only_cell(rect->corners[SAME_COLUMN]));
    }
}

void gk_use_rectangle(const gk_geometry *geometry, const gk_board *board, int near, int far,
                      cell_vector victims[DIGITS]) {
    int across = column_of(far) - column_of(near);
    rectangle rect = {geometry, board, victims, digits_in(board, near),
                      .corners = {near, near + across, far - across, far}};
    UNROLLED(k, 4) {
        rect.extras[k] = k ? digits_in(board, rect.corners[k]) ^ rect.pair : 0;
        rect.cells |= only_cell(rect.corners[k]);
    }
    use_rectangle(&rect);
}

static unsigned columns_in(cell_set cells, int row) {
    return (unsigned)(cells >> 9 * row) & 0x1ff;
}

// A rectangle with no plain corner removes nothing, as no cell sees all four.
bool gk_unique_rectangle(position *at) {
    const pair_cells *pairs = pairs_at(at);
    if (!pairs)
        return apply_plainly(at, GRADOKU_UNIQUE_RECTANGLE);
    const cell_set *units = at->geometry->unit_sets, *places = at->board->places;
    cell_vector victims[DIGITS] = {0};
    cell_set usable = ~(units[DIAGONAL] | units[ANTIDIAGONAL]);
    for (size_t i = 0; i < pairs->count; i++) {
        int cell = pairs->cell[i], row = row_of(cell), column = column_of(cell);
        cell_set holders = places[pairs->truth[i]] & places[pairs->rival[i]] & usable;
        unsigned stack = 7U << column / 3 * 3, beside = columns_in(holders, row) & ~(1U << column);
        if (!beside || !has_cell(holders, cell))
            continue;
        FOR_EACH_CELL(below, holders & units[FIRST_COLUMN + column] & ~only_cell(cell)) {
            // To lie in just two boxes, the corners share either a band or a stack.
            unsigned columns = below / 27 == cell / 27 ? ~stack : stack;
            FOR_EACH_BIT(other, beside & columns_in(holders, row_of(below)) & columns)
                gk_use_rectangle(at->geometry, at->board, cell, below - column + other, victims);
        }
    }
    return remove_victims(at, victims);
}
