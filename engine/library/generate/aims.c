// Measures puzzles against a plan's aims.
#include "columns/info.h"
#include "generate/attempt.h"

typedef struct {
    int64_t statuses[MOST_AIMED];
    int64_t values[MOST_AIMED];
} aimed_columns;

static bool has_upper_end(const gradoku_aim *aim) {
    return aim->range.most < UINT16_MAX;
}

// Slow columns stop once the answer is known.
static int64_t limit_for(const gradoku_aim *aim) {
    if (!gk_columns[aim->column].takes_limit)
        return 0;
    return has_upper_end(aim) ? aim->range.most + 1 : aim->range.least;
}

gradoku_error gk_check_aims(gradoku_engine *engine, const gk_plan *plan,
                            const gradoku_grid *puzzles, gradoku_grid *solutions, uint8_t *selected,
                            size_t count, gk_aim_miss *misses) {
    BORROW_MEMORY(aimed_columns, columns, engine);
    for (size_t i = 0; i < count; i++) {
        columns->statuses[i] = GRADOKU_OK;
        misses[i] = (gk_aim_miss){0};
    }
    for (int tried = 0; tried < plan->aim_count; tried++) {
        const gradoku_aim *aim = &plan->aims[tried];
        const gradoku_array arrays[] = {
            {GRADOKU_COLUMN_STATUS, .known = true, .values = columns->statuses},
            {GRADOKU_COLUMN_SOLUTION, .known = true, .values = solutions},
            {aim->column, false, columns->values, limit_for(aim)}};
        gradoku_batch batch = {puzzles, count, selected, .order = &plan->order};
        gradoku_error error = gradoku_fill_batch(engine, &batch, arrays, COUNT_OF(arrays));
        if (error)
            return error;
        gk_span wanted = {aim->range.least, has_upper_end(aim) ? aim->range.most : INT32_MAX};
        for (size_t i = 0; i < count; i++) {
            int distance = selected[i] ? outside((int)columns->values[i], wanted) : 0;
            if (distance > 0) {
                misses[i] = (gk_aim_miss){plan->aim_count - tried, distance};
                selected[i] = false;
            }
        }
    }
    return GRADOKU_SUCCESS;
}
