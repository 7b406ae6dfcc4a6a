#include "jobs/scan.h"

#include "output/progress.h"
#include "pipeline/pace.h"
#include "process/exit.h"
#include "process/threads.h"
#include "tables/kinds.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

enum { MESSAGES_SHOWN = 20, SLIGHT_INPUT = 512 };

// Messages, shown or not, about what may be a puzzle and is in no row. All scans add to it.
static uint64_t unread;

typedef struct {
    batch shown; // To the hooks.
    size_t records;
    double seconds, records_left;
} scan_block;

typedef struct {
    const scan_plan *plan;
    reader *input; // Null if there is a `supply`.
    record_supply *supply;
    atomic_size_t block_size;
    bool starts_warily, begun;
    uint64_t settled, written, messages, warnings, hidden;
    _Atomic uint64_t full, full_and_kept, with_blanks;
    // Engines redraw the bar in the middle of a block. The lock guards it and its figures.
    pthread_mutex_t drawing;
    progress bar;
    double fraction_written;
} scan;

static bool fill(void *context, void *data, worker *self) {
    (void)self;
    scan *job = context;
    return reader_fill(job->input, &((scan_block *)data)->shown.input, job->block_size);
}

static bool parse(void *context, void *data, worker *self) {
    (void)context, (void)self;
    reader_parse(&((scan_block *)data)->shown.input);
    return true;
}

static void begin_once(scan *job) {
    if (!job->begun && job->plan->begin)
        job->plan->begin(job->plan->context, job->input);
    job->begun = true;
}

// Of the whole job, when `records` have been taken and this is the latest block.
static double fraction_done(const scan *job, const record_block *block, uint64_t records) {
    const reader_options *options = &job->plan->settings->input;
    double of_limit = options->limit > 0 ? (double)records / (double)options->limit : -1;
    return of_limit > block->fraction_read ? of_limit : block->fraction_read;
}

static void count_records(scan *job, scan_block *block) {
    block->records = block->shown.input.count;
    block->shown.text.size = block->shown.rows_done = 0;
    block->seconds = 0;
    block->shown.first = job->plan->settings->input.skip + job->settled;
    job->settled += block->records;
    double fraction = fraction_done(job, &block->shown.input, job->settled);
    block->records_left = fraction > 0 ? (double)job->settled * (1 - fraction) / fraction : -1;
}

static bool settle(void *context, void *data, worker *self) {
    (void)self;
    scan *job = context;
    scan_block *block = data;
    bool more = reader_settle(job->input, &block->shown.input);
    count_records(job, block);
    if (block->records > 0)
        begin_once(job);
    return more;
}

static bool take_supplied(void *context, void *data, worker *self) {
    (void)self;
    scan *job = context;
    scan_block *block = data;
    bool more = job->supply(job->plan->context, &block->shown.input, job->block_size);
    count_records(job, block);
    return more;
}

// The stop check of the engines. It never stops them, since a signal ends the program at once.
static int keep_bar_moving(void *context) {
    scan *job = context;
    if (pthread_mutex_trylock(&job->drawing) == 0) {
        progress_update(&job->bar, job->written, job->fraction_written, NULL);
        pthread_mutex_unlock(&job->drawing);
    }
    return 0;
}

static bool has_slow_columns(const scan_plan *plan) {
    return plan->query && has_slow_column(plan->query->plan.used);
}

// Hooks see no block from before `begin`.
static void run_hook(scan *job, batch_hook *hook, void *context, scan_block *block, worker *self) {
    if (!hook || block->records == 0)
        return;
    if (job->bar.shown && has_slow_columns(job->plan))
        gradoku_engine_stop_when(engine_for(job->plan->query->plan.engines, self), keep_bar_moving,
                                 job);
    double start = thread_seconds();
    hook(context, &block->shown, self);
    block->seconds += thread_seconds() - start;
}

static void match_rows(void *context, batch *block, worker *self) {
    const scan *job = context;
    rows_adopt_records(&block->rows, &job->plan->query->plan, &block->input);
    if (job->input)
        query_match(job->plan->query, &block->rows, self);
}

static bool match(void *context, void *data, worker *self) {
    run_hook(context, match_rows, context, data, self);
    return true;
}

static bool sift(void *context, void *data, worker *self) {
    (void)self;
    scan_block *block = data;
    if (block->records > 0)
        query_sift(((scan *)context)->plan->query, &block->shown.rows);
    return true;
}

static void pace(scan *job, const scan_block *block) {
    const settings *common = job->plan->settings;
    column_set filled = block->shown.rows.filled;
    double left = common->threads > 1 ? block->records_left / common->threads : -1;
    if (block->records == 0) {
        job->block_size = job->starts_warily ? SMALLEST_BLOCK : CACHED_BLOCK;
        return;
    }
    size_t size = has_slow_columns(job->plan)
                      ? next_wary_block_size(block->records, block->seconds, left)
                      : next_block_size(block->records, block->seconds, left,
                                        has_column(filled, GRADOKU_COLUMN_REQUIRED));
    job->block_size =
        most_work(filled) < GRADOKU_WORK_RATING && size > CACHED_BLOCK ? CACHED_BLOCK : size;
}

// The first sixteen cells nearly always tell.
static bool has_blank(const gradoku_grid *grid) {
    return any_byte((byte_vector)(load_bytes(grid->cells) == '.')) ||
           memchr(grid->cells, '.', GRADOKU_CELLS);
}

// A full grid is a valid puzzle, but far more often it is a solution that was read by mistake.
// `filtered` counts only if it was made of these records.
static void count_full_grids(scan *job, const record_block *input, const rows *filtered) {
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
    job->full += full;
    job->full_and_kept += kept;
    job->with_blanks += with_blanks;
}

// Says nothing if the filters have dropped them and there were puzzles too.
static void warn_of_full_grids(const scan *job, const char *side_option) {
    uint64_t full = job->full;
    if (full == 0 || (job->with_blanks > 0 && (job->full_and_kept == 0 || side_option)))
        return;
    if (side_option)
        say("warning: a file of %s has only full grids, which may be solutions and not puzzles",
            side_option);
    else if (job->with_blanks == 0)
        say("warning: only full grids were found, which may be solutions. If the puzzles are in "
            "another field, or inside its text, name it with --column. To check grids, use "
            "'gradoku verify'.");
    else
        say("warning: %s of the %s records %s. rate --where 'clues < 81' drops such rows; if the "
            "puzzles are in another field, name it with --column.",
            grouped(full).text, grouped(job->written).text,
            full == 1 ? "is a full grid, perhaps a solution" : "are full grids, perhaps solutions");
}

static bool work(void *context, void *data, worker *self) {
    scan *job = context;
    scan_block *block = data;
    run_hook(job, job->plan->work, job->plan->context, block, self);
    pace(job, block);
    if (block->records > 0 && !job->plan->settings->input.want_partners)
        count_full_grids(job, &block->shown.input, &block->shown.rows);
    return true;
}

static int by_place(const void *one, const void *other) {
    const remark *first = one, *second = other;
    if (first->file != second->file)
        return first->file - second->file;
    return (first->line > second->line) - (first->line < second->line);
}

// Warnings are counted apart, so that messages about bad records cannot crowd them out.
static void show_remarks(scan *job, record_block *block) {
    if ((job->messages < MESSAGES_SHOWN || job->warnings < MESSAGES_SHOWN) &&
        block->remark_count > 1)
        qsort(block->remarks, block->remark_count, sizeof(remark), by_place);
    for (size_t i = 0; i < block->remark_count; i++) {
        const remark *note = &block->remarks[i];
        uint64_t *count = note->fault.kind >= FIRST_UNREAD ? &job->warnings : &job->messages;
        unread += tells_of_unread(note);
        if ((*count)++ >= MESSAGES_SHOWN) {
            job->hidden++;
            continue;
        }
        scoped_buffer cause = {0};
        describe_remark(note, &cause);
        say("%s:%" PRIu64 ": %s", display_name(record_file(block, note->file)), note->line,
            buffer_string(&cause));
    }
}

static bool emit(void *context, void *data, worker *self) {
    scan *job = context;
    scan_block *block = data;
    pthread_mutex_lock(&job->drawing);
    // Until a block has records, `begin` may be writing on another thread.
    if (job->plan->out && block->records > 0)
        output_hand_over(job->plan->out, buffer_span(&block->shown.text));
    if (job->plan->finish) {
        run_hook(job, job->plan->finish, job->plan->context, block, self);
        pace(job, block);
    }
    show_remarks(job, &block->shown.input);
    job->written += block->records;
    job->fraction_written = fraction_done(job, &block->shown.input, job->written);
    progress_update(&job->bar, job->written, job->fraction_written, NULL);
    pthread_mutex_unlock(&job->drawing);
    return true;
}

static bool compress(void *context, void *data, worker *self) {
    (void)data, (void)self;
    output_compress(((scan *)context)->plan->out);
    return true;
}

static void release(void *data) {
    scan_block *block = data;
    block_free(&block->shown.input);
    rows_free(&block->shown.rows);
    buffer_free(&block->shown.text);
}

static bool is_slight(const void *data) {
    return ((const scan_block *)data)->shown.input.text.size <= SLIGHT_INPUT;
}

// What a job needs is not settled until the first block has been read, and with kept fields nor is
// what its filter names.
static bool may_have_slow_columns(const scan_plan *plan) {
    if (!plan->query)
        return false;
    if (has_slow_columns(plan) || (plan->settings->table.keep && plan->settings->where))
        return true;
    const field_list *fields = &plan->query->plan.table->fields;
    column_set columns = 0;
    for (size_t i = 0; i < fields->count; i++)
        columns |= columns_of_field(&fields->at[i]);
    return has_slow_column(columns);
}

// Set the job's plan and its source of records, and zero the rest.
static scan_result run_stages(scan *job, bool shows_no_progress) {
    const scan_plan *plan = job->plan;
    job->starts_warily = may_have_slow_columns(plan);
    job->block_size = job->starts_warily ? 1 : SMALLEST_BLOCK;
    job->drawing = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    job->bar = progress_start(shows_no_progress);
    job->fraction_written = -1;
    pipeline_plan stages = {
        .stages = {{job->input ? fill : take_supplied, true},
                   {job->input ? parse : NULL, false},
                   {job->input ? settle : NULL, true},
                   {plan->query ? match : NULL, false},
                   {plan->query && plan->query->is_unique && job->input ? sift : NULL, true},
                   {work, false},
                   {emit, true},
                   {plan->out && output_is_gzip(plan->out) ? compress : NULL, false}},
        .context = job,
        .threads = plan->settings->threads,
        .block_size = sizeof(scan_block),
        .release = release,
        .is_slight = job->starts_warily || !job->input ? NULL : is_slight,
    };
    pipeline_run(&stages, &openmp_crew);
    scan_result result = {job->written, .seconds = progress_end(&job->bar)};
    if (job->hidden > 0)
        say("%s not shown", so_many(job->hidden, "more message").text);
    return result;
}

scan_result scan_records(const scan_plan *plan) {
    const settings *common = plan->settings;
    bool typed = reads_standard_input(&common->input) && isatty(STDIN_FILENO);
    if (typed && !common->quiet)
        say("reading puzzles from the keyboard; Ctrl-D ends them");
    scan job = {plan, .input = reader_open(&common->input)};
    scan_result result = run_stages(&job, common->quiet || typed);
    result.skipped_lines = reader_skipped_lines(job.input);
    if (reader_error(job.input))
        fail("%s", reader_error(job.input));
    warn_of_full_grids(&job, common->input.side_option);
    begin_once(&job);
    reader_close(job.input);
    return result;
}

uint64_t count_unread(void) {
    return unread;
}

scan_result scan_supplied(const scan_plan *plan, record_supply *supply) {
    return run_stages(&(scan){plan, .supply = supply}, plan->settings->quiet);
}

void remark_on_conflict(batch *block, size_t row, worker *self) {
    int cells[2];
    const record *entry = &block->input.records[row];
    if (!gradoku_find_clash(engine_for(block->rows.plan->engines, self), &block->input.puzzles[row],
                            cells))
        return;
    fault clash = {FAULT_CONFLICT, (uint32_t)(256 * cells[0] + cells[1])};
    block_add_remark(&block->input, entry->line, clash)->file = entry->file;
}

void remark_on_failure(batch *block, size_t row, worker *self) {
    gradoku_status status = row_status(&block->rows, row);
    const record *entry = &block->input.records[row];
    if (status == GRADOKU_CONFLICT)
        remark_on_conflict(block, row, self);
    else if (status != GRADOKU_MALFORMED)
        block_add_remark(&block->input, entry->line, (fault){FAULT_SOLUTION_COUNT, status})->file =
            entry->file;
}
