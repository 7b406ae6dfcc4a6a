// Four open cells in two rows, two columns and two boxes cannot all end up x or y: the two digits
// could be swapped, which would give a second solution. So some corner takes one of its extras, the
// candidates besides x and y. A corner with none is plain.
#include "passes/plain/finder.h"

// Beside the types that players number.
enum { HIDDEN_TYPE };

#define CONFINED                                                                                   \
    " can hold nothing else, and in {unit0} and {unit1}, {digit0} fits only in the rectangle"

static const struct {
    const char *code, *name, *cause;
} types[] = {
    {"hidden", "Hidden unique rectangle", "One corner" CONFINED},
    {"1", "Unique rectangle, type 1", "Three of them can hold nothing else"},
    {"2", "Unique rectangle, type 2", "One of them must take their only other candidate, {digit2}"},
    {"3", "Unique rectangle, type 3",
     "One of the two in {unit0} must take another digit, and with {others} that uses up {set1}"},
    {"4", "Unique rectangle, type 4",
     "Two of them can hold nothing else, and the others have the {digit0} of {unit0}"},
    {"5", "Unique rectangle, type 5", "One of them must take their only other candidate, {digit2}"},
    {"6", "Unique rectangle, type 6", "Two opposite corners" CONFINED},
};

enum { MOST_FURTHER_CELLS = 3 };

typedef struct {
    gk_finder *finder;
    // In reading order. So i ^ 1 is in the row of corner i, i ^ 2 in its column, and i ^ 3
    // opposite.
    int corners[4];
    cell_set cells, plain;
    digit_set pair, extras;
    gk_set as_set;
} rectangle;

static cell_set corner_at(const rectangle *shape, int index) {
    return only_cell(shape->corners[index]);
}

static int partner_of(const rectangle *shape, int x) {
    return __builtin_ctz(shape->pair & ~(1U << x));
}

static bool is_confined(const rectangle *shape, int digit, int unit) {
    return !(places_in(shape->finder, digit, unit) & ~shape->cells);
}

static gk_step start_step(const rectangle *shape, int type, int x) {
    gk_step step = {.reason = {types[type].name,
                               ": if {cells} held only {set0}, there would be two solutions. ",
                               types[type].cause},
                    .type = types[type].code,
                    .sets = &shape->as_set,
                    .set_count = 1};
    add_cells(&step, shape->cells);
    ADD(step, digit, x, partner_of(shape, x));
    return step;
}

static void find_type_1(const rectangle *shape) {
    if (count_cells(shape->plain) != 3)
        return;
    gk_step step = start_step(shape, 1, __builtin_ctz(shape->pair));
    remove_digits(&step, shape->pair, shape->cells & ~shape->plain);
    gk_report_step(shape->finder, &step);
}

// It is type 5 unless the corners with the extra lie in one line.
static void find_types_2_and_5(const rectangle *shape) {
    if (__builtin_popcount(shape->extras) != 1)
        return;
    cell_set holders = shape->cells & ~shape->plain;
    int first = first_cell(holders), last = last_cell(holders), z = __builtin_ctz(shape->extras);
    bool in_line = count_cells(holders) <= 2 &&
                   (row_of(first) == row_of(last) || column_of(first) == column_of(last));
    gk_step step = start_step(shape, in_line ? 2 : 5, __builtin_ctz(shape->pair));
    ADD(step, digit, z);
    step.removals[z] = seeing_all(shape->finder->geometry, holders, ALL_CELLS);
    gk_report_step(shape->finder, &step);
}

// The two corners with extras act as one cell that has those, and so can be part of a naked subset.
// This extends the `chosen` cells, with their `digits`, by those of `rest` in every way.
static void find_type_3(const rectangle *shape, int unit, cell_set chosen, digit_set digits,
                        cell_set rest) {
    int count = count_cells(chosen);
    if (count > 0 && __builtin_popcount(digits) == count + 1) {
        gk_step step = start_step(shape, 3, __builtin_ctz(shape->pair));
        add_second_part(&step, chosen);
        ADD(step, unit, unit);
        step.sets = (gk_set[]){shape->as_set, {chosen, digits, unit}};
        step.set_count = 2;
        add_digits(&step, digits);
        remove_digits(&step, digits,
                      shape->finder->geometry->unit_sets[unit] & ~shape->cells & ~chosen);
        gk_report_step(shape->finder, &step);
    }
    FOR_EACH_CELL(cell, count < MOST_FURTHER_CELLS ? rest : 0) {
        rest &= ~only_cell(cell);
        find_type_3(shape, unit, chosen | only_cell(cell),
                    digits | gk_digits_in(shape->finder->board, cell), rest);
    }
}

static void find_type_4(const rectangle *shape, int unit, int x) {
    if (!is_confined(shape, x, unit))
        return;
    gk_step step = start_step(shape, 4, x);
    ADD(step, unit, unit);
    step.removals[partner_of(shape, x)] = shape->cells & ~shape->plain;
    gk_report_step(shape->finder, &step);
}

// Two opposite corners share no unit, so for those the loop finds nothing.
static void find_types_3_and_4(const rectangle *shape) {
    const gk_geometry *geometry = shape->finder->geometry;
    cell_set others = shape->cells & ~shape->plain;
    for (int unit = 0; is_two_cells(others) && unit < geometry->unit_count; unit++) {
        if (others & ~geometry->unit_sets[unit])
            continue;
        FOR_EACH_BIT(x, shape->pair)
            find_type_4(shape, unit, x);
        find_type_3(shape, unit, 0, shape->extras,
                    geometry->unit_sets[unit] & shape->finder->board->open & ~shape->cells);
    }
}

// If x is confined to the corners in both units, reports that the victims lose `digit`.
static void report_if_confined(const rectangle *shape, int type, int x, const int units[2],
                               int digit, cell_set victims) {
    if (!is_confined(shape, x, units[0]) || !is_confined(shape, x, units[1]))
        return;
    gk_step step = start_step(shape, type, x);
    ADD(step, unit, units[0], units[1]);
    step.removals[digit] = victims;
    gk_report_step(shape->finder, &step);
}

static void find_type_6(const rectangle *shape, int x) {
    int first = shape->corners[0], last = shape->corners[3];
    for (int top = 0; top < 2; top++) {
        cell_set opposites = corner_at(shape, top) | corner_at(shape, top ^ 3);
        if (opposites & ~shape->plain)
            continue;
        const int rows[] = {FIRST_ROW + row_of(first), FIRST_ROW + row_of(last)};
        const int columns[] = {FIRST_COLUMN + column_of(first), FIRST_COLUMN + column_of(last)};
        report_if_confined(shape, 6, x, rows, x, shape->cells & ~opposites);
        report_if_confined(shape, 6, x, columns, x, shape->cells & ~opposites);
    }
}

static void find_hidden_type(const rectangle *shape, int x) {
    for (int i = 0; i < 4; i++) {
        int opposite = shape->corners[i ^ 3];
        const int lines[] = {FIRST_ROW + row_of(opposite), FIRST_COLUMN + column_of(opposite)};
        if (shape->plain & corner_at(shape, i))
            report_if_confined(shape, HIDDEN_TYPE, x, lines, partner_of(shape, x),
                               only_cell(opposite));
    }
}

// The simplest types go first, since a removal is told with the first that gives it.
static void try_pair(rectangle shape, int x, int y) {
    shape.pair = 1U << x | 1U << y;
    shape.as_set = (gk_set){shape.cells, shape.pair, NO_UNIT};
    for (int i = 0; i < 4; i++) {
        digit_set extras = gk_digits_in(shape.finder->board, shape.corners[i]) & ~shape.pair;
        shape.extras |= extras;
        shape.plain |= extras ? 0 : corner_at(&shape, i);
    }
    find_type_1(&shape);
    find_types_2_and_5(&shape);
    find_types_3_and_4(&shape);
    FOR_EACH_BIT(digit, shape.pair)
        find_type_6(&shape, digit);
    FOR_EACH_BIT(digit, shape.pair)
        find_hidden_type(&shape, digit);
}

// A swap would change a digit on a long diagonal, so no corner may lie on one.
static void try_rectangle(gk_finder *finder, int first, int last) {
    int width = column_of(last) - column_of(first);
    rectangle shape = {finder, {first, first + width, last - width, last}, .cells = 0};
    bool spans_stacks = box_of(first) != box_of(first + width);
    bool spans_bands = box_of(first) != box_of(last - width);
    if (spans_stacks == spans_bands)
        return;
    digit_set shared = (1U << DIGITS) - 1;
    for (int i = 0; i < 4; i++) {
        shape.cells |= corner_at(&shape, i);
        shared &= gk_digits_in(finder->board, shape.corners[i]);
    }
    const cell_set *units = finder->geometry->unit_sets;
    if (shape.cells & (units[DIAGONAL] | units[ANTIDIAGONAL]))
        return;
    FOR_EACH_BIT(y, shared)
        FOR_EACH_BIT(x, shared & ((1U << y) - 1))
            try_pair(shape, x, y);
}

void gk_plain_unique_rectangle(gk_finder *finder) {
    FOR_EACH_CELL(first, finder->board->open)
        FOR_EACH_CELL(last, finder->board->open)
            if (row_of(first) < row_of(last) && column_of(first) < column_of(last))
                try_rectangle(finder, first, last);
}
