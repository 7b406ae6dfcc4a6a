#include "filter/query.h"

// --- Lists of puzzles ---
//
// A canonical form can cost more than a rating. So each puzzle first gets a signature that its
// disguises share, and needs its form only if some listed puzzle has that signature too.

enum { SIGNATURE_BITS = 24 };

// A disguise moves the clues about, but each keeps as many others in its row, column, box and
// digit. Row and column may change places.
static size_t signature_of(const gradoku_grid *puzzle) {
    struct {
        uint8_t row, column, box, digit;
    } clues[GRADOKU_CELLS];
    uint8_t in_row[9] = {0}, in_column[9] = {0}, in_box[9] = {0}, of_digit[16] = {0};
    int count = 0;
    for (uint8_t row = 0; row < 9; row++) {
        for (uint8_t column = 0; column < 9; column++) {
            char cell = puzzle->cells[row * 9 + column];
            clues[count].row = row;
            clues[count].column = column;
            clues[count].box = (uint8_t)(row / 3 * 3 + column / 3);
            clues[count].digit = cell & 15;
            count += cell != '.';
        }
    }
    for (int i = 0; i < count; i++)
        in_row[clues[i].row]++, in_column[clues[i].column]++, in_box[clues[i].box]++,
            of_digit[clues[i].digit]++;
    uint64_t sum = 0;
    for (int i = 0; i < count; i++) {
        uint64_t lines = (1U << 2 * in_row[clues[i].row]) + (1U << 2 * in_column[clues[i].column]);
        sum += random_next(&(gk_random){lines << 16 | (uint64_t)in_box[clues[i].box] << 8 |
                                        of_digit[clues[i].digit]});
    }
    return sum >> (64 - SIGNATURE_BITS);
}

void listed_add(listed_set *listed, const gradoku_grid *canonical_form) {
    if (!listed->signatures)
        listed->signatures = allocate_zeroed((1 << SIGNATURE_BITS) / 8, 1);
    size_t signature = signature_of(canonical_form);
    listed->signatures[signature / 8] |= (uint8_t)(1U << signature % 8);
    seen_add(&listed->forms, canonical_form);
}

static bool may_be_listed(const listed_set *listed, const gradoku_grid *puzzle) {
    size_t signature = signature_of(puzzle);
    return listed->signatures && (listed->signatures[signature / 8] >> signature % 8) & 1;
}

static bool is_listed(const listed_set *listed, const gradoku_grid *puzzle,
                      gradoku_engine *engine) {
    if (is_empty_grid(puzzle) || !may_be_listed(listed, puzzle))
        return false;
    gradoku_grid form;
    check_library(gradoku_canonical(engine, puzzle, 1, &form));
    return seen_has(&listed->forms, &form);
}

// Keeps the rows that are in the set, even in disguise, or else those that are not. Returns how
// many it dropped.
static size_t keep_by_list(const listed_set *listed, bool if_listed, rows *block,
                           const gradoku_grid *likenesses, worker *self) {
    gradoku_engine *engine = engine_for(block->plan->engines, self);
    size_t before = block->kept_count;
    FOR_EACH_KEPT_ROW(row, block)
        if (is_listed(listed, &likenesses[row], engine) != if_listed)
            rows_drop(block, row);
    return before - block->kept_count;
}

// --- The query ---

void query_free(query *self) {
    where_free(self->condition);
    for (int list = 0; list < LIST_COUNT; list++) {
        seen_free(&self->lists[list].puzzles.forms);
        free(self->lists[list].puzzles.signatures);
    }
    seen_free(&self->seen);
}

void query_need(query *self, column_set needed) {
    fill_plan *plan = &self->plan;
    plan->needed = needed;
    plan->used = needed | (self->condition ? self->condition->columns : 0);
    for (gradoku_column column = 0; column < GRADOKU_COLUMN_COUNT; column++)
        plan->limits[column] =
            where_limit(self->condition, column, plan->table->limits[column], needed);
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

// The grids that stand for the rows that are kept.
static gradoku_grid *find_likenesses(const query *self, rows *block, worker *thread) {
    if (self->same_by == SAME_FORM)
        return block->puzzles;
    if (!block->likenesses)
        block->likenesses = allocate_zeroed(block->capacity, sizeof(gradoku_grid));
    memcpy(block->likenesses, block->puzzles, block->count * sizeof(gradoku_grid));
    rows_check(block, put_likenesses(self->same_by, engine_for(self->plan.engines, thread),
                                     block->likenesses, block->kept, block->count));
    return block->likenesses;
}

static void find_forms(const query *self, rows *block, gradoku_grid *likenesses, worker *thread) {
    if (self->same_by == SAME_FORM) {
        rows_fill(block, ONLY_COLUMN(CANONICAL), thread);
        return;
    }
    gradoku_engine *engine = engine_for(self->plan.engines, thread);
    FOR_EACH_KEPT_ROW(row, block)
        if (!is_empty_grid(&likenesses[row]))
            check_library(gradoku_canonical(engine, &likenesses[row], 1, &likenesses[row]));
}

void query_match(query *self, rows *block, worker *thread) {
    apply_conditions(self, GRADOKU_WORK_READING, block, thread);
    gradoku_grid *likenesses = NULL;
    for (list_filter *list = self->lists; list < self->lists + LIST_COUNT; list++) {
        if (!list->is_used)
            continue;
        likenesses = likenesses ? likenesses : find_likenesses(self, block, thread);
        list->dropped +=
            keep_by_list(&list->puzzles, list == &self->lists[LIST_IN], block, likenesses, thread);
    }
    filter_by_status(self, block, thread);
    apply_conditions(self, GRADOKU_WORK_RATING, block, thread);
    apply_conditions(self, GRADOKU_WORK_FURTHER, block, thread);
    if (self->is_unique)
        find_forms(self, block, likenesses ? likenesses : find_likenesses(self, block, thread),
                   thread);
}

// This comes after the other filters, so that it remembers only the rows that pass them.
void query_sift(query *self, rows *block, uint64_t most) {
    if (!self->is_unique)
        return;
    FOR_EACH_KEPT_ROW(row, block) {
        const gradoku_grid *form = self->same_by == SAME_FORM
                                       ? row_grid(block, row, GRADOKU_COLUMN_CANONICAL)
                                       : &block->likenesses[row];
        if (most > 0 && (is_empty_grid(form) || seen_add(&self->seen, form))) {
            most--;
        } else {
            rows_drop(block, row);
            self->repeats += most > 0;
        }
    }
}
