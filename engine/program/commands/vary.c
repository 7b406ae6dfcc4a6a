// Other puzzles from those that are given: disguises, minimal ones, or neighbours.
//
// Blocks are varied on many threads at once, each until it has as much text as may be held. What is
// left waits for the block's turn to be written, and then goes in waves that the threads share.
#include "jobs/closing.h"
#include "jobs/selection.h"
#include "jobs/variation.h"
#include "options/command.h"
#include "process/exit.h"
#include "tables/kinds.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_BYTES_HELD = 4 << 20, PIECES_A_THREAD = 4 };

static const uint64_t most_disguises = UINT64_C(1000000000);

typedef struct {
    variant_piece piece;
    buffer text;
} wave_piece;

typedef struct {
    settings common;
    variation how;
    optional_number seed;
    selection chosen;
    variant_piece *of_worker;
    row_counts read;
    _Atomic uint64_t written;

    wave_piece *wave;
    size_t wave_room;
    const batch *waving;
} varying;

// The option's initial tells the kind.
static void set_kind(void *target, const char *value, const option_row *option) {
    variation *how = target;
    unsigned kind = *option->name == 'd'   ? VARY_DISGUISE
                    : *option->name == 'm' ? VARY_MINIMISE
                                           : VARY_NEIGHBOURS;
    if (how->kind != VARY_NOTHING && how->kind != kind)
        fail_usage("vary does one thing at a time; for more, pipe it into another vary");
    how->kind = kind;
    how->copies = kind == VARY_DISGUISE ? parse_count(value, 1, most_disguises, option) : 1;
}

#define AT(member) .offset = offsetof(varying, member)

static const option_row options[] = {
    {"disguise", 0, "N", "Write N random equivalent forms of each puzzle", set_kind, AT(how)},
    {"minimise", 0, NULL, "Take clues out of each, at random, until none can go", set_kind,
     AT(how)},
    {"minimize", 0, NULL, "The same", set_kind, AT(how)},
    {"neighbours", 0, NULL,
     "Write every other puzzle that is made by taking out one clue and putting in one", set_kind,
     AT(how)},
    {"neighbors", 0, NULL, "The same", set_kind, AT(how)},
    {"seed", 0, "N", SEED_HELP, set_optional, AT(seed)},
    {0},
};

static void begin(void *context, const reader *input) {
    varying *job = context;
    selection_begin(&job->chosen, input);
    selection_write_header(&job->chosen);
    const table *layout = job->chosen.layout;
    variation *how = &job->how;
    how->kept_count = layout->schema.fields.count - layout->first_kept;
    how->kept = allocate_zeroed(how->kept_count, sizeof *how->kept);
    for (size_t i = 0; i < how->kept_count; i++) {
        const char *name = layout->schema.fields.at[layout->first_kept + i].name;
        bool is_canonical = strcasestr(name, info_of(GRADOKU_COLUMN_CANONICAL)->name);
        bool is_written = find_field(&layout->listed, span_of(name)) && !layout->options.bare;
        how->kept[i] = (kept_field){name, .is_constant = is_canonical, .is_written = is_written};
        how->name_bytes += strlen(name);
    }
}

static void solve_records(varying *job, batch *block, worker *self) {
    rows *read = &block->rows;
    rows_adopt_records(read, &job->chosen.query.plan, &block->input);
    rows_fill(read, only_column(GRADOKU_COLUMN_SOLUTION), self);
    for (size_t row = 0; row < read->count; row++) {
        if (row_status(read, row) == GRADOKU_OK)
            continue;
        remark_on_failure(block, row, self);
        memset(&read->puzzles[row], '.', sizeof(gradoku_grid));
    }
}

// One puzzle's neighbours are never split between pieces, and each has all of its kept fields.
static bool is_too_heavy(const variant_piece *piece) {
    return piece->kept_bytes > MOST_BYTES_HELD;
}

static void append_rows(varying *job, variant_piece *piece, buffer *text, worker *self) {
    format_rows(job->chosen.format, &piece->rows, text, self);
    job->written += piece->rows.kept_count;
}

// --unique must see the rows in their sequence, so it leaves them all to the waves. The block's
// `rows_done` counts items.
static void vary_ahead(void *context, batch *block, worker *self) {
    varying *job = context;
    variant_piece *piece = &job->of_worker[self->index];
    solve_records(job, block, self);
    while (!job->common.unique && block->text.size < MOST_BYTES_HELD &&
           plan_piece(piece, &job->how, block, block->rows_done)) {
        make_piece(piece, &job->how, block, self);
        if (is_too_heavy(piece))
            return;
        query_match(&job->chosen.query, &piece->rows, self);
        append_rows(job, piece, &block->text, self);
        block->rows_done = piece->end;
    }
}

static void make_wave(void *context, size_t begin, size_t end, worker *self) {
    varying *job = context;
    for (wave_piece *each = job->wave + begin; each < job->wave + end; each++) {
        make_piece(&each->piece, &job->how, job->waving, self);
        query_match(&job->chosen.query, &each->piece.rows, self);
    }
}

static void format_wave(void *context, size_t begin, size_t end, worker *self) {
    varying *job = context;
    for (wave_piece *each = job->wave + begin; each < job->wave + end; each++) {
        each->text.size = 0;
        if (is_too_heavy(&each->piece))
            format_prepare(job->chosen.format, &each->piece.rows, self);
        else
            append_rows(job, &each->piece, &each->text, self);
    }
}

static void write_piece(varying *job, wave_piece *each) {
    if (!is_too_heavy(&each->piece)) {
        output_hand_over(job->chosen.out, buffer_span(&each->text));
        return;
    }
    FOR_EACH_KEPT_ROW(row, &each->piece.rows) {
        each->text.size = 0;
        format_row(job->chosen.format, &each->piece.rows, row, &each->text);
        output_hand_over(job->chosen.out, buffer_span(&each->text));
        job->written++;
    }
}

// Returns the number of pieces.
static size_t plan_wave(varying *job, batch *block) {
    size_t size = 0;
    while (size < job->wave_room &&
           plan_piece(&job->wave[size].piece, &job->how, block, block->rows_done))
        block->rows_done = job->wave[size++].piece.end;
    job->waving = block;
    return size;
}

static void vary_rest(void *context, batch *block, worker *self) {
    varying *job = context;
    count_rows(&job->read, &block->rows, false);
    for (size_t size; (size = plan_wave(job, block)) > 0;) {
        pipeline_share(self, size, 1, make_wave, job);
        for (size_t i = 0; i < size; i++)
            query_sift(&job->chosen.query, &job->wave[i].piece.rows);
        pipeline_share(self, size, 1, format_wave, job);
        for (size_t i = 0; i < size; i++)
            write_piece(job, &job->wave[i]);
    }
}

// Returns whether there were any.
static bool tell_of_stale_fields(const variation *how) {
    bool any = false;
    for (const kept_field *field = how->kept; field < how->kept + how->kept_count; field++) {
        if (field->file && field->is_written)
            say("warning: %s:%" PRIu64
                ": '%s' has cells that make no grid in a known notation. They are not disguised, "
                "so here and in any record like it they no longer match the puzzle",
                display_name(field->file), field->line, field->name);
        any |= field->file && field->is_written;
    }
    return any;
}

static void print_summary(const varying *job, scan_result scanned) {
    print_totals("Read", &job->read, scanned.seconds);
    print_skipped_lines(scanned.skipped_lines, "puzzle");
    selection_print(&job->chosen);
    fprintf(stderr, "Wrote %s.\n", so_many(job->written, "puzzle").text);
}

static int run(const command *self, int argc, char **argv) {
    static varying job;
    settings *common = parse_options(self, argc, argv, &job.common);
    if (job.how.kind == VARY_NOTHING)
        fail_usage("vary needs one of --disguise N, --minimise and --neighbours");
    common->table.kept_are_stale = job.how.kind != VARY_DISGUISE;
    selection_open_to_write(&job.chosen, common, &varied_table);
    job.how.seed = job.how.kind == VARY_NEIGHBOURS ? 0 : seed_to_use(job.seed);
    job.of_worker = allocate_zeroed((size_t)common->threads, sizeof *job.of_worker);
    job.wave_room = (size_t)common->threads * PIECES_A_THREAD;
    job.wave = allocate_zeroed(job.wave_room, sizeof *job.wave);

    scan_result scanned = scan_records(
        &(scan_plan){common, job.chosen.out, &job, begin, vary_ahead, vary_rest, NULL});
    output_close(job.chosen.out);
    bool is_stale = tell_of_stale_fields(&job.how);
    if (!common->quiet)
        print_summary(&job, scanned);
    int status = strict_status(common, job.read.rows - job.read.statuses[GRADOKU_OK]);
    return is_stale && common->strict ? EXIT_FAILURE : status;
}

const command vary_command = {
    .name = "vary",
    .operands = "[FILE...]",
    .summary = "Disguise or minimise puzzles, or list their neighbours",
    .details = "Writes a CSV row for each new puzzle, with the number of the record that it came\n"
               "from. Filters apply to those rows. No FILE, or -, is standard input.\n",
    .common = OPTIONS_BATCH | OPTIONS_TABLE | OPTIONS_ORDER,
    .options = options,
    .run = run,
};
