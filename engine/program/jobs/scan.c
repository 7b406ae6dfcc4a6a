#include "jobs/scan.h"

#include "output/progress.h"
#include "pipeline/pace.h"
#include "process/exit.h"
#include "process/threads.h"
#include "tables/kinds.h"

#include <inttypes.h>
#include <math.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

enum { MESSAGES_SHOWN = 20, SLIGHT_INPUT = 512 };

static struct scan {
    scan_plan plan;
    reader *input; // Null if there is a `supply`.
    atomic_size_t block_size;
    bool starts_warily, begun;
    uint64_t settled, messages, warnings, hidden;
    _Atomic uint64_t full, full_and_kept, with_blanks;
    // Engines redraw the bar in the middle of a block. The lock guards it and its figures.
    pthread_mutex_t drawing;
    progress bar;
    scan_result done;
    double fraction_written;
} scan;

void count_rows(row_counts *counts, const rows *block, bool with_grades) {
    counts->rows += block->count;
    counts->kept += block->kept_count;
    if (!has_column(block->filled, GRADOKU_COLUMN_STATUS)) {
        for (size_t row = 0; block->has_malformed && row < block->count; row++)
            counts->statuses[GRADOKU_MALFORMED] += is_empty_grid(&block->puzzles[row]);
        return;
    }
    const int64_t *statuses = block->values[GRADOKU_COLUMN_STATUS];
    for (size_t row = 0, count = block->count; row < count; row++)
        counts->statuses[statuses[row]]++;
    if (!with_grades || !has_column(block->filled, GRADOKU_COLUMN_GRADE))
        return;
    FOR_EACH_KEPT_ROW(row, block)
        if (statuses[row] == GRADOKU_OK)
            counts->grades[row_value(block, row, GRADOKU_COLUMN_GRADE)]++;
}

static void add_counts(row_counts *counts, const row_counts *more) {
    counts->rows += more->rows;
    counts->kept += more->kept;
    counts->unmet += more->unmet;
    for (gradoku_status status = 0; status <= GRADOKU_MALFORMED; status++)
        counts->statuses[status] += more->statuses[status];
    for (gradoku_grade grade = 0; grade <= GRADOKU_BEYOND; grade++)
        counts->grades[grade] += more->grades[grade];
}

void remark_on_failure(batch *block, size_t row) {
    const record *entry = &block->input.records[row];
    fault problem = {FAULT_SOLUTION_COUNT, row_status(&block->rows, row)};
    int cells[2];
    if (problem.detail == GRADOKU_MALFORMED)
        return;
    if (problem.detail == GRADOKU_CONFLICT &&
        gradoku_find_clash(engine_for(block->rows.plan->engines, block->worker),
                           &block->input.puzzles[row], cells))
        problem = (fault){FAULT_CONFLICT, (uint32_t)(256 * cells[0] + cells[1])};
    block_add_remark(&block->input, entry->line, problem)->file = entry->file;
}

static bool fill(void *context, void *data, worker *self) {
    (void)context, (void)self;
    record_block *records = &((batch *)data)->input;
    return scan.input ? reader_fill(scan.input, records, scan.block_size)
                      : scan.plan.supply(records, scan.block_size);
}

static bool parse(void *context, void *data, worker *self) {
    (void)context, (void)self;
    reader_parse(&((batch *)data)->input);
    return true;
}

static void begin_once(void) {
    if (!scan.begun && scan.plan.begin)
        scan.plan.begin(scan.input);
    scan.begun = true;
}

// Of the whole job, when `records` have been taken and this is the latest block.
static double fraction_done(const batch *block, uint64_t records) {
    uint64_t limit = scan.plan.input->limit;
    return fmax(limit > 0 ? (double)records / (double)limit : -1, block->input.fraction_read);
}

static bool settle(void *context, void *data, worker *self) {
    (void)context, (void)self;
    batch *block = data;
    bool more = !scan.input || reader_settle(scan.input, &block->input);
    block->text.size = block->rows_done = 0;
    block->counts = (row_counts){0};
    block->seconds = 0;
    block->first = scan.plan.input->skip + scan.settled;
    scan.settled += block->input.count;
    double fraction = fraction_done(block, scan.settled);
    block->records_left = fraction > 0 ? (double)scan.settled * (1 - fraction) / fraction : -1;
    if (block->input.count > 0 && scan.input)
        begin_once();
    return more;
}

// The stop check of the engines. It never stops them, since a signal ends the program at once.
static int keep_bar_moving(void *context) {
    (void)context;
    if (pthread_mutex_trylock(&scan.drawing) == 0) {
        progress_update(&scan.bar, scan.done.counts.rows, scan.fraction_written, NULL);
        pthread_mutex_unlock(&scan.drawing);
    }
    return 0;
}

static bool has_slow_columns(void) {
    return scan.plan.query && has_slow_column(scan.plan.query->plan.used);
}

// Hooks see no block from before `begin`.
static void run_hook(batch_hook *hook, batch *block, worker *self) {
    if (block->input.count == 0)
        return;
    if (scan.bar.shown && has_slow_columns())
        gradoku_engine_stop_when(engine_for(scan.plan.query->plan.engines, self), keep_bar_moving,
                                 NULL);
    double start = thread_seconds();
    block->worker = self;
    hook(block);
    block->seconds += thread_seconds() - start;
}

static void match_rows(batch *block) {
    rows_adopt_records(&block->rows, &scan.plan.query->plan, &block->input);
    if (scan.input)
        query_match(scan.plan.query, &block->rows, block->worker);
}

static bool match(void *context, void *data, worker *self) {
    (void)context;
    run_hook(match_rows, data, self);
    return true;
}

static bool sift(void *context, void *data, worker *self) {
    (void)context, (void)self;
    batch *block = data;
    if (block->input.count > 0)
        query_sift(scan.plan.query, &block->rows, UINT64_MAX);
    return true;
}

static void pace(const batch *block) {
    size_t records = block->input.count;
    column_set filled = block->rows.filled;
    double left = common.threads > 1 ? block->records_left / common.threads : -1;
    if (records == 0) {
        scan.block_size = scan.starts_warily ? SMALLEST_BLOCK : CACHED_BLOCK;
        return;
    }
    size_t size = has_slow_columns() ? next_wary_block_size(records, block->seconds, left)
                                     : next_block_size(records, block->seconds, left,
                                                       has_column(filled, GRADOKU_COLUMN_REQUIRED));
    scan.block_size = most_work(filled) < GRADOKU_WORK_RATING ? MIN(size, CACHED_BLOCK) : size;
}

// The first sixteen cells nearly always tell.
static bool has_blank(const gradoku_grid *grid) {
    return any_byte((byte_vector)(load_bytes(grid->cells) == '.')) ||
           memchr(grid->cells, '.', GRADOKU_CELLS);
}

// A full grid is a valid puzzle, but far more often it is a solution that was read by mistake.
// `filtered` counts only if it was made of these records.
static void count_full_grids(const record_block *input, const rows *filtered) {
    uint64_t full = 0, kept = 0, with_blanks = 0;
    for (size_t i = 0; i < input->count; i++) {
        if (input->has_malformed && input->records[i].fault.kind != FAULT_NONE)
            continue;
        if (has_blank(&input->puzzles[i])) {
            with_blanks++;
        } else {
            full++;
            kept += filtered->source != input || filtered->kept[i];
        }
    }
    scan.full += full;
    scan.full_and_kept += kept;
    scan.with_blanks += with_blanks;
}

// Says nothing if the filters have dropped them and there were puzzles too.
static void warn_of_full_grids(const char *side_option) {
    uint64_t full = scan.full;
    if (full == 0 || (scan.with_blanks > 0 && (scan.full_and_kept == 0 || side_option)))
        return;
    if (side_option)
        say("warning: a file of %s has only full grids, which may be solutions and not puzzles",
            side_option);
    else if (scan.with_blanks == 0)
        say("warning: only full grids were found, which may be solutions. If the puzzles are in "
            "another field, or inside its text, name it with --column. To check grids, use "
            "'gradoku verify'.");
    else
        say("warning: %s of the %s records %s. rate --where 'clues < 81' drops such rows; if the "
            "puzzles are in another field, name it with --column.",
            grouped(full).text, grouped(scan.done.counts.rows).text,
            full == 1 ? "is a full grid, perhaps a solution" : "are full grids, perhaps solutions");
}

static void work_on_rows(batch *block) {
    if (scan.plan.query) {
        rows_fill(&block->rows, block->rows.plan->needed, block->worker);
        count_rows(&block->counts, &block->rows, !common.quiet);
    }
    bool has_conflicts = scan.plan.names_conflicts && block->counts.statuses[GRADOKU_CONFLICT] > 0;
    for (size_t row = 0; has_conflicts && row < block->rows.count; row++)
        if (row_status(&block->rows, row) == GRADOKU_CONFLICT)
            remark_on_failure(block, row);
    if (scan.plan.work)
        scan.plan.work(block);
}

static bool work(void *context, void *data, worker *self) {
    (void)context;
    batch *block = data;
    run_hook(work_on_rows, block, self);
    pace(block);
    if (block->input.count > 0 && scan.input && !scan.plan.input->want_partners)
        count_full_grids(&block->input, &block->rows);
    return true;
}

static int by_place(const void *one, const void *other) {
    const remark *first = one, *second = other;
    if (first->file != second->file)
        return first->file - second->file;
    return (first->line > second->line) - (first->line < second->line);
}

// Warnings are counted apart, so that messages about bad records cannot crowd them out.
static void show_remarks(record_block *block) {
    if ((scan.messages < MESSAGES_SHOWN || scan.warnings < MESSAGES_SHOWN) &&
        block->remark_count > 1)
        qsort(block->remarks, block->remark_count, sizeof(remark), by_place);
    for (size_t i = 0; i < block->remark_count; i++) {
        const remark *note = &block->remarks[i];
        uint64_t *count = note->fault.kind >= FIRST_UNREAD ? &scan.warnings : &scan.messages;
        scan.done.unread += tells_of_unread(note);
        if ((*count)++ >= MESSAGES_SHOWN) {
            scan.hidden++;
            continue;
        }
        scoped_buffer cause = {0};
        describe_remark(note, &cause);
        say("%s:%" PRIu64 ": %s", display_name(record_file(block, note->file)), note->line,
            buffer_string(&cause));
    }
}

static bool emit(void *context, void *data, worker *self) {
    (void)context;
    batch *block = data;
    pthread_mutex_lock(&scan.drawing);
    // Until a block has records, `begin` may be writing on another thread.
    if (scan.plan.out && block->input.count > 0)
        output_hand_over(scan.plan.out, buffer_span(&block->text));
    if (scan.plan.finish) {
        run_hook(scan.plan.finish, block, self);
        pace(block);
    }
    show_remarks(&block->input);
    block->counts.rows = block->input.count;
    add_counts(&scan.done.counts, &block->counts);
    scan.fraction_written = fraction_done(block, scan.done.counts.rows);
    progress_update(&scan.bar, scan.done.counts.rows, scan.fraction_written, NULL);
    pthread_mutex_unlock(&scan.drawing);
    return !pending_signal();
}

static bool compress(void *context, void *data, worker *self) {
    (void)context, (void)data, (void)self;
    output_compress(scan.plan.out);
    return true;
}

static void release(void *data) {
    batch *block = data;
    block_free(&block->input);
    rows_free(&block->rows);
    buffer_free(&block->text);
}

static bool is_slight(const void *data) {
    return ((const batch *)data)->input.text.size <= SLIGHT_INPUT;
}

// What a job needs is not settled until the first block has been read, and with kept fields nor is
// what its filter names.
static bool may_have_slow_columns(const query *wanted) {
    const field_list *fields = &wanted->plan.table->fields;
    column_set columns = wanted->plan.used;
    for (size_t i = 0; i < fields->count; i++)
        columns |= columns_of_field(&fields->at[i]);
    return has_slow_column(columns) || (common.table.keep && common.where);
}

static void run_stages(const scan_plan *plan) {
    scan.starts_warily = plan->query && may_have_slow_columns(plan->query);
    scan.block_size = scan.starts_warily ? 1 : SMALLEST_BLOCK;
    pipeline_plan stages = {
        .stages = {{fill, true},
                   {scan.input ? parse : NULL, false},
                   {settle, true},
                   {plan->query ? match : NULL, false},
                   {plan->query && plan->query->is_unique && scan.input ? sift : NULL, true},
                   {work, false},
                   {emit, true},
                   {plan->out && output_is_gzip(plan->out) ? compress : NULL, false}},
        .threads = common.threads,
        .block_size = sizeof(batch),
        .release = release,
        .is_slight = scan.starts_warily || !scan.input ? NULL : is_slight,
    };
    pipeline_run(&stages, &openmp_crew);
}

scan_result scan_records(scan_plan plan) {
    plan.input = plan.input ? plan.input : &common.input;
    bool typed = !plan.supply && reads_standard_input(plan.input) && isatty(STDIN_FILENO);
    if (typed && !common.quiet)
        say("reading puzzles from the keyboard; Ctrl-D ends them");
    scan = (struct scan){plan, plan.supply ? NULL : reader_open(plan.input),
                         .drawing = PTHREAD_MUTEX_INITIALIZER,
                         .bar = progress_start(common.quiet || typed), .fraction_written = -1};
    run_stages(&plan);
    scan.done.seconds = progress_end(&scan.bar);
    if (scan.hidden > 0)
        say("%s not shown", so_many(scan.hidden, "more message").text);
    if (plan.supply)
        return scan.done;
    scan.done.skipped_lines = reader_skipped_lines(scan.input);
    if (reader_error(scan.input))
        fail("%s", reader_error(scan.input));
    warn_of_full_grids(plan.input->side_option);
    begin_once();
    reader_close(scan.input);
    return scan.done;
}
