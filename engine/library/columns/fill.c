// gradoku_fill_batch: works out which scales the columns need, and runs them on one job after
// another.
#include "columns/info.h"
#include "columns/kernels.h"

typedef struct {
    uint16_t selected[JOB_PUZZLES], ok[JOB_PUZZLES], not_ok[JOB_PUZZLES];
    int ok_count, not_ok_count;
} puzzle_lists;

static bool is_valid_batch(const gradoku_batch *batch) {
    return IS_ZEROED(batch->reserved) && (batch->puzzles || batch->count == 0) &&
           (!batch->order || gk_order_is_valid(batch->order));
}

static bool is_valid_array(const gradoku_array *array, const gradoku_engine *engine,
                           const gradoku_batch *batch) {
    const gradoku_column_info *info = gradoku_describe_column((gradoku_column)array->column);
    return info && (array->values || batch->count == 0) && array->limit >= 0 &&
           !(info->only_classic && engine->geometry.diagonal) &&
           !(info->only_grids && batch->ruled_out);
}

// The columns that must be filled on the way to the `missing` ones, with those.
static column_set with_needs(column_set missing, column_set filled) {
    for (column_set before = 0; before != missing;) {
        before = missing;
        FOR_EACH_BIT(column, before) {
            missing |= gk_column_needs[column];
            if (gk_columns[column].only_ok)
                missing |= only_column(GRADOKU_COLUMN_STATUS);
        }
        missing &= ~filled;
    }
    return missing;
}

// A rating finds the status and the solution on its way, so it goes ahead of the search. All else
// comes after both, and after any other column that it needs.
static gradoku_column next_column(column_set missing) {
    FOR_EACH_BIT(column, missing)
        if (gk_columns[column].work == GRADOKU_WORK_RATING)
            return (gradoku_column)column;
    FOR_EACH_BIT(column, missing)
        if (gk_columns[column].work == GRADOKU_WORK_SEARCH)
            return (gradoku_column)column;
    while (gk_column_needs[__builtin_ctzll(missing)] & missing)
        missing &= gk_column_needs[__builtin_ctzll(missing)];
    return (gradoku_column)__builtin_ctzll(missing);
}

static void sort_by_status(const gk_fill *fill, puzzle_lists *lists) {
    const int64_t *statuses = fill->values[GRADOKU_COLUMN_STATUS];
    int ok = 0, not_ok = 0;
    FOR_EACH_PUZZLE(puzzle, fill) {
        if (statuses[puzzle] == GRADOKU_OK)
            lists->ok[ok++] = (uint16_t)puzzle;
        else
            lists->not_ok[not_ok++] = (uint16_t)puzzle;
    }
    lists->ok_count = ok;
    lists->not_ok_count = not_ok;
}

static gradoku_error fill_job(gk_fill *fill, puzzle_lists *lists) {
    const gk_fill whole = *fill;
    bool is_sorted = false;
    for (;;) {
        if (!is_sorted && has_column(fill->filled, GRADOKU_COLUMN_STATUS)) {
            sort_by_status(&whole, lists);
            is_sorted = true;
        }
        if (!fill->missing)
            break;
        gradoku_column column = next_column(fill->missing);
        bool only_ok = is_sorted && gk_columns[column].work > GRADOKU_WORK_SEARCH;
        fill->which = only_ok ? lists->ok : whole.which;
        fill->count = only_ok ? lists->ok_count : whole.count;
        gradoku_error error = fill->engine->kernels->scales[column](fill);
        if (error)
            return error;
    }
    FOR_EACH_BIT(column, whole.missing)
        for (int i = 0; gk_columns[column].only_ok && i < lists->not_ok_count; i++)
            empty_value(&gk_columns[column], fill->values[column], lists->not_ok[i]);
    return GRADOKU_SUCCESS;
}

// Gives memory of the engine's to the columns that are needed, but were not asked for.
static gradoku_error add_needed_columns(gk_fill *fill) {
    column_set asked = fill->missing;
    fill->missing = with_needs(asked, fill->filled);
    FOR_EACH_BIT(column, fill->missing & ~asked) {
        const gradoku_column_info *row = &gk_columns[column];
        fill->values[column] = gk_engine_memory(fill->engine, row, JOB_PUZZLES * row->size);
        if (!fill->values[column])
            return GRADOKU_ERROR_MEMORY;
    }
    return GRADOKU_SUCCESS;
}

static void select_puzzles(gk_fill *fill, const uint8_t *selected, puzzle_lists *lists) {
    if (!memchr(selected, 0, (size_t)fill->count))
        return;
    int count = 0;
    for (int puzzle = 0; puzzle < fill->count; puzzle++) {
        lists->selected[count] = (uint16_t)puzzle;
        count += selected[puzzle] != 0;
    }
    fill->which = lists->selected;
    fill->count = count;
}

gradoku_error gradoku_fill_batch(gradoku_engine *engine, const gradoku_batch *batch,
                                 const gradoku_array *arrays, size_t array_count) {
    if (!engine || !batch || !is_valid_batch(batch) || (array_count > 0 && !arrays))
        return GRADOKU_ERROR_ARGUMENT;
    gradoku_order order = batch->order ? *batch->order : gk_standard_order();
    gk_fill plan = {engine, &order, batch->profile, .which = engine->every_puzzle};
    column_set listed = 0;
    for (const gradoku_array *array = arrays; array_count > 0 && array < arrays + array_count;
         array++) {
        gradoku_column column = (gradoku_column)array->column;
        if (!is_valid_array(array, engine, batch) || has_column(listed, column))
            return GRADOKU_ERROR_ARGUMENT;
        listed |= only_column(column);
        if (!array->known)
            plan.missing |= only_column(column);
        else if (array->limit > 0 && gk_columns[column].takes_limit)
            continue; // No scale may build on a value that was cut short.
        else
            plan.filled |= only_column(column);
        plan.limits[column] = array->limit;
    }
    BORROW_MEMORY(puzzle_lists, lists, engine);
    gradoku_error error = add_needed_columns(&plan);

    for (size_t done = 0; done < batch->count && !error; done += JOB_PUZZLES) {
        gk_fill job = plan;
        job.puzzles =
            (gk_puzzles){batch->puzzles + done, batch->ruled_out ? batch->ruled_out + done : NULL};
        job.count = job_size(done, batch->count);
        for (size_t i = 0; i < array_count; i++)
            job.values[arrays[i].column] =
                (char *)arrays[i].values + done * gk_columns[arrays[i].column].size;
        if (batch->selected)
            select_puzzles(&job, batch->selected + done, lists);
        error = gk_should_stop(engine) ? GRADOKU_ERROR_STOPPED : fill_job(&job, lists);
    }
    return error;
}
