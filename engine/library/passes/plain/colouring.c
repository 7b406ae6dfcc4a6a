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
static void colour_digit(gk_finder *finder, int digit) {
    const gk_geometry *geometry = finder->geometry;
    cell_set joined[CELLS] = {0}, left = 0;
    for (int unit = 0; unit < geometry->unit_count; unit++) {
        cell_set pair = places_in(finder, digit, unit);
        FOR_EACH_CELL(cell, is_two_cells(pair) ? pair : 0) {
            joined[cell] |= pair & ~only_cell(cell);
            left |= pair;
        }
    }
    while (left) {
        group found = colour_group(geometry, joined, first_cell(left));
        cell_set outside = ~(found.cells[0] | found.cells[1]);
        for (int colour = 0; colour < 2; colour++)
            if (found.cells[colour] & found.sight[colour])
                report_group(finder, &found, colour, 1U << digit, found.cells[colour], wrap);
        report_group(finder, &found, 0, 1U << digit, found.sight[0] & found.sight[1] & outside,
                     trap);
        left &= outside;
    }
}

void gk_plain_simple_colouring(gk_finder *finder) {
    for (int digit = 0; digit < DIGITS; digit++)
        colour_digit(finder, digit);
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
