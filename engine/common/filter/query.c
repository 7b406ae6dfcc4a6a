#include "filter/query.h"

void query_free(query *self) {
    where_free(self->condition);
    for (int list = 0; list < LIST_COUNT; list++)
        listed_free(&self->lists[list].puzzles);
    seen_free(&self->seen);
}

// Zero is no limit.
static int64_t lower_limit(int64_t one, int64_t other) {
    return one == 0 || (other > 0 && other < one) ? other : one;
}

static int64_t least_limit(const query *self, gradoku_column column) {
    int64_t limit = self->plan.table->limits[column];
    if (!self->condition || !info_of(column)->takes_limit ||
        !has_column(self->condition->columns, column))
        return limit;
    limit = lower_limit(limit, where_drops_from(self->condition, column));
    if (self->plan.needed & with_bound(column))
        return limit;
    return lower_limit(limit, where_is_alike_from(self->condition, column));
}

void query_need(query *self, column_set needed) {
    fill_plan *plan = &self->plan;
    plan->needed = needed;
    plan->used = needed | (self->condition ? self->condition->columns : 0);
    for (gradoku_column column = 0; column < GRADOKU_COLUMN_COUNT; column++)
        plan->limits[column] = least_limit(self, column);
    for (gradoku_column column = 0; column < GRADOKU_COLUMN_COUNT; column++)
        if (info_of(column)->bound)
            plan->limits[info_of(column)->bound] = plan->limits[column];
}

static size_t apply_conditions(query *self, gradoku_work work, rows *block, worker *thread) {
    if (!self->condition)
        return 0;
    where_losses lost = where_apply(self->condition, work, block, thread);
    self->unmatched += lost.rows;
    self->bounded += lost.bounded;
    return lost.rows;
}

// A rating finds the status on its way. So while a filter on the status keeps nearly every row, it
// is quicker to rate first than to solve and then rate.
static void filter_by_status(query *self, rows *block, worker *thread) {
    column_set rating = 0;
    FOR_EACH_BIT(column, self->status_drops_little ? self->plan.used & LIBRARY_COLUMNS : 0)
        if (info_of(column)->work == GRADOKU_WORK_RATING)
            rating |= only_column((gradoku_column)column);
    rows_fill(block, rating, thread);
    size_t before = block->kept_count;
    size_t dropped = apply_conditions(self, GRADOKU_WORK_SEARCH, block, thread);
    bool has_solved = has_column(block->filled, GRADOKU_COLUMN_STATUS);
    self->status_drops_little = has_solved && dropped <= before / 8;
}

void query_match(query *self, rows *block, worker *thread) {
    apply_conditions(self, GRADOKU_WORK_READING, block, thread);
    for (int list = 0; list < LIST_COUNT; list++)
        if (self->lists[list].is_used)
            self->lists[list].dropped +=
                keep_by_list(&self->lists[list].puzzles, list == LIST_IN, block, thread);
    filter_by_status(self, block, thread);
    apply_conditions(self, GRADOKU_WORK_RATING, block, thread);
    apply_conditions(self, GRADOKU_WORK_FURTHER, block, thread);
    if (self->is_unique)
        rows_fill(block, ONLY_COLUMN(CANONICAL), thread);
}

// This comes after the other filters, so that it remembers only the rows that pass them.
void query_sift(query *self, rows *block) {
    if (!self->is_unique)
        return;
    FOR_EACH_KEPT_ROW(row, block) {
        const gradoku_grid *form = row_grid(block, row, GRADOKU_COLUMN_CANONICAL);
        if (!is_empty_grid(form) && !seen_add(&self->seen, form)) {
            rows_drop(block, row);
            self->repeats++;
        }
    }
}
