// Subsets and fish are one rule on a 9 x 9 matrix of candidates. Each non-empty row needs a column
// to itself, so k rows that cover only k columns use those up, and no other row can have them.
#include "passes/plain/finder.h"

typedef struct {
    gk_finder *finder;
    enum { NAKED, HIDDEN, FISH } kind;
    int unit;  // For subsets. For fish: the first of the lines that serve as rows.
    int digit; // For fish.
    unsigned rows[9];
} matrix;

// The candidate that an entry stands for.
static inline gk_candidate entry_at(const matrix *view, int row, int column) {
    const uint8_t(*cells)[9] = &view->finder->geometry->unit_cells[view->unit];
    return view->kind == NAKED    ? candidate_at(cells[0][row], column)
           : view->kind == HIDDEN ? candidate_at(cells[0][column], row)
                                  : candidate_at(cells[row][column], view->digit);
}

static void report_subset(const matrix *view, unsigned rows, unsigned columns) {
    gk_step step = {.reason = {view->kind == NAKED ? "{cells} of {unit0} can hold only {digits}"
                               : view->kind == HIDDEN
                                   ? "{digits} fit only in {cells} of {unit0}"
                                   : "In {lines0}, {digit0} fits only in {lines1}"}};
    cell_set cells = 0;
    digit_set digits = 0;
    for (int row = 0; row < 9; row++) {
        FOR_EACH_BIT(column, view->rows[row] & columns) {
            gk_candidate entry = entry_at(view, row, column);
            if (rows >> row & 1) {
                cells |= only_cell(entry.cell);
                digits |= 1U << entry.digit;
            } else {
                step.removals[entry.digit] |= only_cell(entry.cell);
            }
        }
    }
    add_cells(&step, cells);
    add_digits(&step, digits);
    if (view->kind == FISH) {
        step.reason[1] = ". That uses up the {digit0}s of those {across}s";
        add_lines(&step, view->unit, rows);
        add_lines(&step, view->unit == FIRST_ROW ? FIRST_COLUMN : FIRST_ROW, columns);
    } else {
        ADD(step, unit, view->unit);
    }
    gk_report_step(view->finder, &step);
}

// Extends the chosen rows by `wanted` more in every way, from row `next` on.
static void choose_rows(const matrix *view, int next, int wanted, unsigned rows, unsigned columns) {
    int covered = __builtin_popcount(columns);
    if (wanted == 0 && covered == view->finder->size)
        report_subset(view, rows, columns);
    if (wanted == 0 || covered > view->finder->size)
        return;
    for (int row = next; row < 9; row++)
        if (view->rows[row])
            choose_rows(view, row + 1, wanted - 1, rows | 1U << row, columns | view->rows[row]);
}

static void search_matrix(matrix view) {
    for (int row = 0; row < 9; row++)
        for (int column = 0; column < 9; column++)
            if (has_candidate(view.finder->board, entry_at(&view, row, column)))
                view.rows[row] |= 1U << column;
    choose_rows(&view, 0, view.finder->size, 0, 0);
}

void gk_plain_naked_subset(gk_finder *finder) {
    for (int unit = 0; unit < finder->geometry->unit_count; unit++)
        search_matrix((matrix){finder, NAKED, .unit = unit});
}

void gk_plain_hidden_subset(gk_finder *finder) {
    for (int unit = 0; unit < finder->geometry->unit_count; unit++)
        search_matrix((matrix){finder, HIDDEN, .unit = unit});
}

void gk_plain_fish(gk_finder *finder) {
    for (int digit = 0; digit < DIGITS; digit++) {
        search_matrix((matrix){finder, FISH, FIRST_ROW, .digit = digit});
        search_matrix((matrix){finder, FISH, FIRST_COLUMN, .digit = digit});
    }
}
