// The least form is built row by row, keeping only the arrangements that tie for the least rows so
// far. Digits need no search: labelling them as they first appear is always least.
#include "grid/transform.h"

// Here a blank is 0 and digits are 1 to 9.
typedef struct {
    uint8_t values[9][9];
    unsigned clues[9]; // For each row, the columns that have one.
} view;

typedef struct {
    uint8_t of_value[DIGITS + 1];
    uint8_t used;
} labelling;

// A row of a form is a number with a hexadecimal digit for each cell.
typedef struct {
    uint64_t rows[9];
    int known; // Rows from here on are stale: an earlier one has been bettered since.
} least_form;

static inline uint64_t spell_row(const uint8_t values[9], const uint8_t columns[9],
                                 labelling *labels) {
    uint64_t text = 0;
    unsigned used = labels->used;
    for (int place = 0; place < 9; place++) {
        uint8_t value = values[columns[place]];
        unsigned label = labels->of_value[value];
        if (used < DIGITS) {
            unsigned fresh = (value != 0) & (label == 0);
            used += fresh;
            label |= used & -fresh;
            labels->of_value[value] = (uint8_t)label;
        }
        text = text << 4 | label;
    }
    labels->used = (uint8_t)used;
    return text;
}

typedef enum { BEHIND, TIED, AHEAD } standing;

// Offers the next row of a form that has tied with the least so far.
static inline standing offer_row(least_form *least, int depth, uint64_t text) {
    if (depth < least->known && text >= least->rows[depth])
        return text == least->rows[depth] ? TIED : BEHIND;
    least->rows[depth] = text;
    least->known = depth + 1;
    return AHEAD;
}

// Classic. Columns that have been blank in every row so far are free to change places, and so are
// stacks of them. They stay leftmost, and settle only when a row has a clue in one. That keeps a
// sparse puzzle to some dozens of arrangements, out of 3,359,232.
typedef struct {
    labelling labels;
    uint8_t columns[9]; // The source of each column.
    uint8_t view, row;  // The source of the latest row.
    uint16_t rows_used;
    uint16_t settled; // Source columns.
} arrangement;

enum { MOST_TIES = 64 };

typedef struct {
    const view *views;
    least_form *least;
    arrangement ties[9][MOST_TIES]; // By depth: those that wait for their next row.
    int tie_count[9];
} search;

// The orders, as a set of indices, that put three things in rising rank. Those of rank 0 are alike,
// so they keep their sequence.
static inline unsigned rising_orders(int a, int b, int c) {
    unsigned a_first = 0x13, b_first = 0x0d, a_before_c = 0x07, all = 0x3f;
    unsigned allowed = a < b || (a | b) == 0 ? a_first : a > b ? all & ~a_first : all;
    allowed &= b < c || (b | c) == 0 ? b_first : b > c ? all & ~b_first : all;
    return allowed & (a < c || (a | c) == 0 ? a_before_c : a > c ? all & ~a_before_c : all);
}

// Of a set of columns, those in the same stack as `column`, as three bits.
static inline unsigned in_stack_of(unsigned columns, int column) {
    return (columns >> (column / 3 * 3)) & 7;
}

static inline int count_of_three(unsigned bits) {
    return (int)(bits - (bits >> 1) - (bits >> 2));
}

static void extend_ties(search *at, int depth);

static inline void finish_row(search *at, int depth, const arrangement *laid) {
    labelling labels = laid->labels;
    uint64_t text = spell_row(at->views[laid->view].values[laid->row], laid->columns, &labels);
    standing result = offer_row(at->least, depth, text);
    if (result == BEHIND || depth == 8)
        return;
    if (result == AHEAD)
        at->tie_count[depth] = 0;
    if (at->tie_count[depth] == MOST_TIES)
        extend_ties(at, depth);
    arrangement *tie = &at->ties[depth][at->tie_count[depth]++];
    *tie = *laid;
    tie->labels = labels;
    tie->settled |= (uint16_t)at->views[laid->view].clues[laid->row];
}

// Within each stack from `place` on: free blanks, then free clues in any sequence, then the rest.
static void order_columns(search *at, int depth, const arrangement *so_far, int place) {
    unsigned newcomers = at->views[so_far->view].clues[so_far->row] & ~(unsigned)so_far->settled;
    while (place < 9 && !in_stack_of(newcomers, so_far->columns[place]))
        place += 3;
    if (place == 9) {
        finish_row(at, depth, so_far);
        return;
    }
    const uint8_t *columns = so_far->columns + place;
    int ranks[3];
    for (int i = 0; i < 3; i++)
        ranks[i] =
            (int)((newcomers >> columns[i]) & 1) + ((so_far->settled >> columns[i]) & 1) * (2 + i);
    arrangement next = *so_far;
    FOR_EACH_BIT(order, rising_orders(ranks[0], ranks[1], ranks[2])) {
        for (int i = 0; i < 3; i++)
            next.columns[place + i] = columns[orders_of_three[order][i]];
        order_columns(at, depth, &next, place + 3);
    }
}

// Among free stacks, one with fewer clues in this row starts with more blanks.
static void order_stacks(search *at, int depth, const arrangement *so_far) {
    if (in_stack_of(so_far->settled, so_far->columns[3])) {
        order_columns(at, depth, so_far, 0);
        return;
    }
    unsigned clues = at->views[so_far->view].clues[so_far->row];
    int ranks[3];
    for (int i = 0; i < 3; i++) {
        int column = so_far->columns[3 * i];
        ranks[i] =
            in_stack_of(so_far->settled, column) ? 4 : count_of_three(in_stack_of(clues, column));
    }
    arrangement next = *so_far;
    FOR_EACH_BIT(order, rising_orders(ranks[0], ranks[1], ranks[2])) {
        for (int i = 0; i < 3; i++)
            memcpy(next.columns + 3 * i, so_far->columns + 3 * orders_of_three[order][i], 3);
        order_columns(at, depth, &next, 0);
    }
}

// Whether the row is the same as an earlier one of these `rows` in its band, and so adds nothing.
static inline bool repeats_in_band(const view *source, unsigned rows, int row) {
    for (int earlier = row / 3 * 3; earlier < row; earlier++)
        if (source->clues[earlier] == source->clues[row] && ((rows >> earlier) & 1) &&
            memcmp(source->values[earlier], source->values[row], 9) == 0)
            return true;
    return false;
}

static void try_row(search *at, int depth, arrangement next, int row) {
    next.row = (uint8_t)row;
    next.rows_used |= (uint16_t)(1U << row);
    order_stacks(at, depth, &next);
}

// Takes the ties at one depth all the way down, and forgets them.
static void extend_ties(search *at, int depth) {
    for (int i = 0; i < at->tie_count[depth]; i++) {
        const arrangement *tie = &at->ties[depth][i];
        unsigned allowed = depth % 3 == 2 ? 0x1ffU : 7U << (tie->row / 3 * 3);
        unsigned rows = allowed & ~(unsigned)tie->rows_used;
        FOR_EACH_BIT(row, rows)
            if (!repeats_in_band(&at->views[tie->view], rows, row))
                try_row(at, depth + 1, *tie, row);
    }
    at->tie_count[depth] = 0;
    if (depth < 7)
        extend_ties(at, depth + 1);
}

// The blanks with which a row can start, if it comes first.
static int leading_blanks(unsigned clues) {
    int blanks = 0, most_of_the_rest = 0;
    for (int column = 0; column < 9; column += 3) {
        int count = 3 - count_of_three(in_stack_of(clues, column));
        blanks += count == 3 ? 3 : 0;
        most_of_the_rest = count < 3 && count > most_of_the_rest ? count : most_of_the_rest;
    }
    return blanks + most_of_the_rest;
}

static void search_classic(const view views[2], least_form *least) {
    int blanks[2][9], most = 0;
    for (int side = 0; side < 2; side++) {
        for (int row = 0; row < 9; row++) {
            blanks[side][row] = leading_blanks(views[side].clues[row]);
            most = blanks[side][row] > most ? blanks[side][row] : most;
        }
    }
    search at; // Not zeroed, since most of it is never used.
    at.views = views;
    at.least = least;
    memset(at.tie_count, 0, sizeof at.tie_count);
    for (uint8_t side = 0; side < 2; side++) {
        const arrangement start = {.columns = {0, 1, 2, 3, 4, 5, 6, 7, 8}, .view = side};
        for (int row = 0; row < 9; row++)
            if (blanks[side][row] == most && !repeats_in_band(&views[side], 0x1ff, row))
                try_row(&at, 0, start, row);
    }
    extend_ties(&at, 0);
}

static void try_arrangement(const view *source, const uint8_t rows[9], const uint8_t columns[9],
                            least_form *least) {
    labelling labels = {0};
    for (int depth = 0; depth < 9; depth++)
        if (offer_row(least, depth, spell_row(source->values[rows[depth]], columns, &labels)) ==
            BEHIND)
            return;
}

// Diagonal. There are only the 96 rearrangements of grid/transform.c, so each is tried.
static void search_diagonal(const view views[2], least_form *least) {
    for (int index = 0; index < 24; index++) {
        uint8_t lines[9] = {[3] = index < 12 ? 3 : 5, [4] = 4}, mirrored[9];
        for (int i = 0; i < 3; i++)
            lines[i] = (uint8_t)(index / 6 % 2 * 6 + orders_of_three[index % 6][i]);
        for (int i = 0; i < 4; i++)
            lines[8 - i] = (uint8_t)(8 - lines[i]);
        for (int i = 0; i < 9; i++)
            mirrored[i] = lines[8 - i];
        for (int way = 0; way < 4; way++)
            try_arrangement(&views[way / 2], lines, way % 2 ? mirrored : lines, least);
    }
}

// As given, and transposed. They start zeroed.
static inline void read_views(const gradoku_grid *grid, view views[2]) {
    for (int row = 0; row < 9; row++) {
        for (int column = 0; column < 9; column++) {
            uint8_t value = (uint8_t)(grid->cells[row * 9 + column] - '0');
            value &= (uint8_t)(0 - (value <= DIGITS));
            views[0].values[row][column] = views[1].values[column][row] = value;
            views[0].clues[row] |= (unsigned)(value != 0) << column;
            views[1].clues[column] |= (unsigned)(value != 0) << row;
        }
    }
}

static inline gradoku_grid grid_of(const least_form *least) {
    gradoku_grid form;
    for (int row = 0; row < 9; row++)
        for (int column = 0; column < 9; column++)
            form.cells[row * 9 + column] =
                ".123456789"[(least->rows[row] >> 4 * (8 - column)) & 15];
    return form;
}

gradoku_grid gk_canonical_form(gradoku_variant variant, const gradoku_grid *grid) {
    view views[2] = {0};
    read_views(grid, views);
    least_form least = {0};
    if (variant == GRADOKU_DIAGONAL)
        search_diagonal(views, &least);
    else
        search_classic(views, &least);
    return grid_of(&least);
}

// A classic solution. Every first row spells 123456789 in all 1,296 orders of the columns, so ties
// would abound. But then a cell's label is the place of the column that has its digit in the first
// row, and the second row leaves few choices. A box holds each digit once, so at least two of the
// digits in one stack of the second row come from one other stack of the first. The row can
// therefore always start with 45, and those two rows and its first three columns decide the rest.

static bool keeps_the_rules(const view *source) {
    unsigned found[3][9] = {0}, in_all = 0x3fe;
    for (int row = 0; row < 9; row++) {
        for (int column = 0; column < 9; column++) {
            unsigned digit = 1U << source->values[row][column];
            found[0][row] |= digit;
            found[1][column] |= digit;
            found[2][row / 3 * 3 + column / 3] |= digit;
        }
    }
    for (int unit = 0; unit < 27; unit++)
        in_all &= found[unit / 9][unit % 9];
    return in_all == 0x3fe;
}

// Of three lines in a band or stack, the one that is neither of these.
static inline uint8_t third_line(int one, int other) {
    return (uint8_t)(one / 3 * 9 + 3 - one - other);
}

// Puts the rows below the first band in order, by the labels that they start with, which differ.
static void order_lower_rows(const view *source, const uint8_t columns[9], uint8_t rows[9]) {
    uint8_t row_with[DIGITS + 1];
    for (uint8_t row = 0; row < 9; row++)
        row_with[source->values[row][columns[0]]] = row;
    int next_place[3] = {0}, next_band = 3;
    for (int place = 0; place < 9; place++) {
        uint8_t row = row_with[source->values[rows[0]][columns[place]]];
        if (row / 3 == rows[0] / 3)
            continue;
        if (!next_place[row / 3]) {
            next_place[row / 3] = next_band;
            next_band += 3;
        }
        rows[next_place[row / 3]++] = row;
    }
}

// Given the first three columns, finds the others and returns the second row. For each column,
// `home` is the one in which the first row has the second row's digit.
static inline uint64_t complete_columns(const uint8_t home[9], uint8_t columns[10]) {
    columns[3] = home[columns[0]];
    columns[4] = home[columns[1]];
    columns[5] = third_line(columns[3], columns[4]);
    // The next four cells name every column of the last stack, and are least in that order.
    int last_stack = 3 - columns[0] / 3 - columns[3] / 3, placed = 6;
    UNROLLED(cell, 4) {
        uint8_t named = columns[placed] = home[columns[2 + cell]];
        placed += named / 3 == last_stack;
    }
    uint8_t labels[9];
    UNROLLED(place, 9)
        labels[columns[place]] = (uint8_t)(place + 1);
    uint64_t text = 0x45;
    UNROLLED(cell, 7)
        text = text << 4 | labels[home[columns[2 + cell]]];
    return text;
}

static void try_first_rows(const view *source, uint8_t first, uint8_t second, least_form *least) {
    uint8_t column_of_digit[DIGITS + 1], home[9];
    UNROLLED(column, 9)
        column_of_digit[source->values[first][column]] = (uint8_t)column;
    UNROLLED(column, 9)
        home[column] = column_of_digit[source->values[second][column]];
    unsigned starts = 0; // By stack and order: those that give 45.
    UNROLLED(stack, 3) {
        UNROLLED(order, 6) {
            const uint8_t *homes = home + 3 * stack, *places = orders_of_three[order];
            starts |= (unsigned)(homes[places[0]] / 3 == homes[places[1]] / 3)
                      << (8 * stack + order);
        }
    }
    FOR_EACH_BIT(start, starts) {
        uint8_t columns[10]; // The tenth takes a stray write.
        UNROLLED(i, 3)
            columns[i] = (uint8_t)(start / 8 * 3 + orders_of_three[start % 8][i]);
        if (complete_columns(home, columns) > least->rows[1] && least->known > 1)
            continue;
        uint8_t rows[9] = {first, second, third_line(first, second)};
        order_lower_rows(source, columns, rows);
        try_arrangement(source, rows, columns, least);
    }
}

bool gk_form_of_solution(const gradoku_grid *grid, gradoku_grid *form) {
    for (int cell = 0; cell < CELLS; cell++)
        if (digit_at(grid, cell) == BLANK)
            return false;
    view views[2] = {0};
    read_views(grid, views);
    if (!keeps_the_rules(&views[0]))
        return false;
    least_form least = {0};
    for (int side = 0; side < 2; side++)
        for (uint8_t first = 0; first < 9; first++)
            for (int step = 1; step < 3; step++)
                try_first_rows(&views[side], first, (uint8_t)(first / 3 * 3 + (first + step) % 3),
                               &least);
    *form = grid_of(&least);
    return true;
}
