// Colouring. Two joined cells are opposites, so along the joins a connected group falls into two
// colours, and whatever holds for one cell holds for all of its colour.
#include "passes/plain/finder.h"

#define COLOURS "{cells} take{s} one colour, and {others} the other. One colour is "
#define ONE_DIGIT "along the units with two places for {digit0}, " COLOURS "all {digit0}s"

static const char trap[] = "Simple colouring, trap: " ONE_DIGIT;
static const char wrap[] =
    "Simple colouring, wrap: " ONE_DIGIT ", but two cells of the first see each other";
static const char remote_pair[] =
    "Remote pair: along the cells that can hold only {digits}, " COLOURS
    "{digit0} and the other {digit1}";

enum { MOST_GROUPS = MAX_UNITS }; // Each has a unit of its own.

typedef struct {
    cell_set cells[2];
    cell_set sight[2]; // The cells that see one of that colour.
} group;

static group colour_group(const gk_geometry *geometry, const cell_set joined[CELLS], int start) {
    group found = {0};
    cell_set wave = only_cell(start);
    for (int colour = 0; wave; colour = !colour) {
        found.cells[colour] |= wave;
        cell_set next = 0;
        FOR_EACH_CELL(cell, wave) {
            found.sight[colour] |= geometry->peers[cell];
            next |= joined[cell];
        }
        wave = next & ~found.cells[0] & ~found.cells[1];
    }
    return found;
}

static void report_group(gk_finder *finder, const group *found, int first_colour, digit_set digits,
                         cell_set victims, const char *reason) {
    gk_step step = {.reason = {reason},
                    .type = reason == trap   ? "trap"
                            : reason == wrap ? "wrap"
                                             : NULL};
    add_cells(&step, found->cells[first_colour]);
    add_second_part(&step, found->cells[!first_colour]);
    add_digits(&step, digits);
    remove_digits(&step, digits, victims);
    gk_report_step(finder, &step);
}

// Two cells are joined if they are the digit's only places in a unit. One colour has the digit.
// Returns the number of groups.
static int colour_digit(const gk_finder *finder, int digit, group groups[MOST_GROUPS]) {
    const gk_geometry *geometry = finder->geometry;
    cell_set joined[CELLS] = {0}, left = 0;
    for (int unit = 0; unit < geometry->unit_count; unit++) {
        cell_set pair = places_in(finder, digit, unit);
        FOR_EACH_CELL(cell, is_two_cells(pair) ? pair : 0) {
            joined[cell] |= pair & ~only_cell(cell);
            left |= pair;
        }
    }
    int count = 0;
    for (; left; count++) {
        groups[count] = colour_group(geometry, joined, first_cell(left));
        left &= ~(groups[count].cells[0] | groups[count].cells[1]);
    }
    return count;
}

void gk_plain_simple_colouring(gk_finder *finder) {
    for (int digit = 0; digit < DIGITS; digit++) {
        group groups[MOST_GROUPS];
        int count = colour_digit(finder, digit, groups);
        for (const group *found = groups; found < groups + count; found++) {
            for (int colour = 0; colour < 2; colour++)
                if (found->cells[colour] & found->sight[colour])
                    report_group(finder, found, colour, 1U << digit, found->cells[colour], wrap);
            cell_set outside = ~(found->cells[0] | found->cells[1]);
            report_group(finder, found, 0, 1U << digit, found->sight[0] & found->sight[1] & outside,
                         trap);
        }
    }
}

// The colours are the step's sets: first the two that see each other, each before its opposite.
static void try_colours(gk_finder *finder, int digit, const group *one, int colour,
                        const group *other, int seen) {
    if (!(one->sight[colour] & other->cells[seen]))
        return;
    bool sees_both = one->sight[colour] & other->cells[!seen];
    const gk_set colours[] = {{one->cells[colour], 1U << digit, NO_UNIT},
                              {one->cells[!colour], 1U << digit, NO_UNIT},
                              {other->cells[seen], 1U << digit, NO_UNIT},
                              {other->cells[!seen], 1U << digit, NO_UNIT}};
    gk_step step = {.reason = {"Multi-colouring: {digit0} goes in {members0}, or else in "
                               "{members1}. It also goes in {members2}, or else in {members3}. "},
                    .sets = colours,
                    .set_count = COUNT_OF(colours)};
    add_cells(&step, one->cells[0] | one->cells[1]);
    add_second_part(&step, other->cells[0] | other->cells[1]);
    ADD(step, digit, digit);
    if (sees_both) {
        gk_step whole = step;
        whole.type = "wrap";
        whole.reason[1] = "The first of those colours sees both the third and the fourth";
        whole.removals[digit] = one->cells[colour];
        gk_report_step(finder, &whole);
    }
    step.type = "trap";
    step.reason[1] =
        "The first of those colours sees the third, which leaves the second or the fourth";
    step.removals[digit] = one->sight[!colour] & other->sight[!seen];
    gk_report_step(finder, &step);
}

void gk_plain_multi_colouring(gk_finder *finder) {
    for (int digit = 0; digit < DIGITS; digit++) {
        group groups[MOST_GROUPS];
        int colours = 2 * colour_digit(finder, digit, groups);
        for (int one = 0; one < colours; one++)
            for (int other = 0; other < colours; other++)
                if (one / 2 != other / 2)
                    try_colours(finder, digit, &groups[one / 2], one % 2, &groups[other / 2],
                                other % 2);
    }
}

// Two cells {x,y} are joined if they see each other. One colour is x, and the other y.
void gk_plain_remote_pair(gk_finder *finder) {
    cell_set joined[CELLS] = {0}, left = gk_cells_with(finder->board, 2);
    FOR_EACH_CELL(cell, left) {
        joined[cell] = left & finder->geometry->peers[cell];
        FOR_EACH_BIT(digit, gk_digits_in(finder->board, cell))
            joined[cell] &= candidates_of(finder->board, digit);
    }
    while (left) {
        group found = colour_group(finder->geometry, joined, first_cell(left));
        report_group(finder, &found, 0, gk_digits_in(finder->board, first_cell(left)),
                     found.sight[0] & found.sight[1], remote_pair);
        left &= ~(found.cells[0] | found.cells[1]);
    }
}
