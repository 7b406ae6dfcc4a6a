// Patterns on one digit in which one of two places must have it. Players know each by its shape.
#include "passes/plain/finder.h"

// The cell's row if `first` is FIRST_ROW, and its column if that is FIRST_COLUMN.
static int line_of(int cell, int first) {
    return first + (first == FIRST_ROW ? row_of(cell) : column_of(cell));
}

static int across(int first) {
    return first == FIRST_ROW ? FIRST_COLUMN : FIRST_ROW;
}

// The lines have the digit only in {a, b} and {c, d}. b and c share the unit `joint`, so one of
// them lacks it, and a or d has it.
static void report_two_links(gk_finder *finder, int digit, const int lines[2], int b, int c,
                             int joint) {
    int a = first_cell(places_in(finder, digit, lines[0]) & ~only_cell(b));
    int d = first_cell(places_in(finder, digit, lines[1]) & ~only_cell(c));
    const gk_link links[] = {
        strong_link(candidate_at(a, digit), candidate_at(b, digit), lines[0]),
        {candidate_at(b, digit), candidate_at(c, digit), (int8_t)joint, .strong = false},
        strong_link(candidate_at(c, digit), candidate_at(d, digit), lines[1]),
    };
    gk_step step = {.links = links, .link_count = (int)COUNT_OF(links)};
    step.reason[0] = finder->pass == GRADOKU_SKYSCRAPER ? "Skyscraper" : "Two-string kite";
    step.reason[1] = ": {digit0} fits only in {cell0} and {cell1} of {unit0}, and in {cell2} and "
                     "{cell3} of {unit1}. As {cell1} and {cell2} share {link1}, {cell0} or {cell3} "
                     "is {digit0}";
    ADD(step, cell, a, b, c, d);
    ADD(step, digit, digit);
    ADD(step, unit, lines[0], lines[1]);
    step.removals[digit] = finder->geometry->peers[a] & finder->geometry->peers[d];
    gk_report_step(finder, &step);
}

// Two parallel lines are joined by a line across them, and a row and a column by a box.
static void join_lines(gk_finder *finder, int digit, int one, int other) {
    cell_set first = places_in(finder, digit, one), second = places_in(finder, digit, other);
    if (!is_two_cells(first) || !is_two_cells(second) || (first & second))
        return;
    int kind = one - one % 9;
    bool are_parallel = other - other % 9 == kind;
    FOR_EACH_CELL(b, first) {
        int joint = are_parallel ? line_of(b, across(kind)) : FIRST_BOX + box_of(b);
        FOR_EACH_CELL(c, second & finder->geometry->unit_sets[joint])
            report_two_links(finder, digit, (int[]){one, other}, b, c, joint);
    }
}

void gk_plain_two_links(gk_finder *finder) {
    for (int digit = 0; digit < DIGITS; digit++)
        for (int one = FIRST_ROW; one < FIRST_BOX; one++)
            for (int other = one + 1; other < FIRST_BOX; other++)
                if ((one / 9 == other / 9) == (finder->pass == GRADOKU_SKYSCRAPER))
                    join_lines(finder, digit, one, other);
}

// The box has the digit in the line `arm` or in the line `leg`, which cross. A line parallel to the
// leg has two places for it, one in the arm. Either the other has it, or the leg does in the box.
static void find_outer_pairs(gk_finder *finder, int digit, int box, int arm, int leg) {
    const cell_set *units = finder->geometry->unit_sets;
    int kind = leg - leg % 9;
    for (int line = kind; line < kind + 9; line++) {
        cell_set pair = places_in(finder, digit, line);
        if ((units[line] & units[box]) || !is_two_cells(pair) || !(pair & units[arm]))
            continue;
        int far = first_cell(pair & ~units[arm]);
        cell_set far_line = units[line_of(far, across(kind))];
        if (far_line & units[box])
            continue;
        gk_step step = {.second_count = 2};
        step.reason[0] = "Empty rectangle: in {unit0}, {digit0} fits only in {unit1} and {unit2}. "
                         "In {unit3}, either {other1} is {digit0}; or {other0} is, and then "
                         "{unit0} has its {digit0} in {unit2}";
        add_cells(&step, places_in(finder, digit, box));
        ADD(step, cell, first_cell(pair & units[arm]), far);
        ADD(step, digit, digit);
        ADD(step, unit, box, arm, leg, line);
        step.removals[digit] = far_line & units[leg];
        gk_report_step(finder, &step);
    }
}

void gk_plain_empty_rectangle(gk_finder *finder) {
    const cell_set *units = finder->geometry->unit_sets;
    for (int digit = 0; digit < DIGITS; digit++) {
        for (int crossing = 0; crossing < CELLS; crossing++) {
            int row = line_of(crossing, FIRST_ROW), column = line_of(crossing, FIRST_COLUMN);
            int box = FIRST_BOX + box_of(crossing);
            cell_set places = places_in(finder, digit, box);
            cell_set off_row = places & ~units[row], off_column = places & ~units[column];
            if (!off_row || !off_column || (off_row & off_column))
                continue;
            find_outer_pairs(finder, digit, box, row, column);
            find_outer_pairs(finder, digit, box, column, row);
        }
    }
}
