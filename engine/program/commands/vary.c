// Other puzzles from those that are given: disguises, minimal ones, or neighbours.
//
// Blocks are varied on many threads at once, each until it has as much text as may be held. What is
// left waits for the block's turn to be written, and then goes in waves that the threads share.
#include "jobs/closing.h"
#include "jobs/table_writer.h"
#include "jobs/variation.h"
#include "options/command.h"
#include "options/seeds.h"
#include "process/exit.h"
#include "tables/kinds.h"

#include <stdio.h>
#include <stdlib.h>

extern const command vary_command;

enum { MOST_BYTES_HELD = 4 << 20, PIECES_A_THREAD = 4 };

static const uint64_t most_disguises = UINT64_C(1000000000);

typedef struct {
    variant_piece piece;
    buffer text;
} wave_piece;

typedef struct {
    variation how;
    optional_number seed;
    settings common;
    table_writer writer;
    variant_piece *of_worker;
    row_counts read;
    _Atomic uint64_t written;

    wave_piece *wave;
    size_t wave_room;
    const batch *waving; // Its `rows_done` counts the pieces before the wave.
} varying;

static void choose_kind(variation *how, unsigned kind) {
    if (how->kind != VARY_NOTHING && how->kind != kind)
        fail_usage("vary does one thing at a time; for more, pipe it into another vary");
    how->kind = kind;
}

static void set_disguise(void *target, const char *value, const option_row *option) {
    choose_kind(target, VARY_DISGUISE);
    ((variation *)target)->copies = parse_count(value, 1, most_disguises, option);
}

static void set_minimise(void *target, const char *value, const option_row *option) {
    (void)value, (void)option;
    choose_kind(target, VARY_MINIMISE);
}

static void set_neighbours(void *target, const char *value, const option_row *option) {
    (void)value, (void)option;
    choose_kind(target, VARY_NEIGHBOURS);
}

#define AT(member) .offset = offsetof(varying, member)

static const option_row options[] = {
    {"disguise", 0, "N", "Write N random equivalent forms of each puzzle", set_disguise, AT(how)},
    {"minimise", 0, NULL, "Take clues out of each, at random, until none can go", set_minimise,
     AT(how)},
    {"minimize", 0, NULL, "The same", set_minimise, AT(how)},
    {"neighbours", 0, NULL,
     "Write every other puzzle that is made by taking out one clue and putting in one",
     set_neighbours, AT(how)},
    {"neighbors", 0, NULL, "The same", set_neighbours, AT(how)},
    {"seed", 0, "N", SEED_HELP, set_seed, AT(seed)},
    {0},
};

static void begin(void *context, const reader *input) {
    table_writer_begin(&((varying *)context)->writer, input);
}

static void solve_records(void *context, batch *block, worker *self) {
    rows *read = &block->rows;
    rows_adopt_records(read, &((varying *)context)->writer.chosen.query.plan, &block->input);
    rows_fill(read, only_column(GRADOKU_COLUMN_SOLUTION), self);
    block->rows_done = 0;
    for (size_t row = 0; row < read->count; row++) {
        if (row_status(read, row) == GRADOKU_OK)
            continue;
        remark_on_failure(block, row, self);
        memset(&read->puzzles[row], '.', sizeof(gradoku_grid));
    }
}

static void make_and_match(varying *job, variant_piece *piece, const batch *block, size_t index,
                           worker *self) {
    make_piece(piece, &job->how, block, index, self);
    query_match(&job->writer.chosen.query, &piece->rows, self);
}

static void append_rows(varying *job, variant_piece *piece, buffer *text, worker *self) {
    format_rows(job->writer.format, &piece->rows, text, self);
    job->written += piece->rows.kept_count;
}

// --unique must see the rows in their sequence, so it leaves them all to the waves.
static void vary_ahead(void *context, batch *block, worker *self) {
    varying *job = context;
    variant_piece *piece = &job->of_worker[self->index];
    while (!job->common.unique && block->text.size < MOST_BYTES_HELD &&
           block->rows_done < count_pieces(&job->how, block)) {
        make_and_match(job, piece, block, block->rows_done++, self);
        append_rows(job, piece, &block->text, self);
    }
}

static void make_wave(void *context, size_t begin, size_t end, worker *self) {
    varying *job = context;
    for (size_t i = begin; i < end; i++)
        make_and_match(job, &job->wave[i].piece, job->waving, job->waving->rows_done + i, self);
}

static void format_wave(void *context, size_t begin, size_t end, worker *self) {
    varying *job = context;
    for (wave_piece *each = job->wave + begin; each < job->wave + end; each++) {
        each->text.size = 0;
        append_rows(job, &each->piece, &each->text, self);
    }
}

static void vary_rest(void *context, batch *block, worker *self) {
    varying *job = context;
    count_rows(&job->read, &block->rows, false);
    job->waving = block;
    for (size_t left; (left = count_pieces(&job->how, block) - block->rows_done) > 0;) {
        size_t size = left < job->wave_room ? left : job->wave_room;
        pipeline_share(self, size, 1, make_wave, job);
        for (size_t i = 0; i < size; i++)
            query_sift(&job->writer.chosen.query, &job->wave[i].piece.rows);
        pipeline_share(self, size, 1, format_wave, job);
        for (size_t i = 0; i < size; i++)
            output_hand_over(job->writer.out, buffer_span(&job->wave[i].text));
        block->rows_done += size;
    }
}

static void print_summary(const varying *job, scan_result scanned) {
    print_totals("Read", &job->read, scanned.seconds);
    print_skipped_lines(scanned.skipped_lines);
    selection_print(&job->writer.chosen);
    fprintf(stderr, "Wrote %s puzzle%s.\n", grouped(job->written).text, plural(job->written));
}

static void free_pieces(varying *job) {
    for (int i = 0; i < job->common.threads; i++)
        free_piece(&job->of_worker[i]);
    for (wave_piece *each = job->wave; each < job->wave + job->wave_room; each++) {
        free_piece(&each->piece);
        buffer_free(&each->text);
    }
    free(job->of_worker);
    free(job->wave);
}

static int run(int argc, char **argv) {
    varying job = {.how.copies = 1};
    settings *common = &job.common;
    parse_options(&vary_command, argc, argv, common, &job);
    if (job.how.kind == VARY_NOTHING)
        fail_usage("vary needs one of --disguise N, --minimise and --neighbours");
    common->table.kind = &varied_table;
    common->table.kept_are_stale = job.how.kind != VARY_DISGUISE;
    table_writer_open(&job.writer, common);
    job.how.seed = job.how.kind == VARY_NEIGHBOURS ? 0 : seed_to_use(job.seed);
    job.of_worker = allocate_zeroed((size_t)common->threads, sizeof *job.of_worker);
    job.wave_room = (size_t)common->threads * PIECES_A_THREAD;
    job.wave = allocate_zeroed(job.wave_room, sizeof *job.wave);

    scan_result scanned =
        scan_records(&(scan_plan){common, job.writer.out, &job, begin, solve_records,
                                  .format = vary_ahead, .finish = vary_rest});
    output_close(job.writer.out);
    if (!common->quiet)
        print_summary(&job, scanned);
    int status = strict_status(common, job.read.rows - job.read.statuses[GRADOKU_OK]);
    free_pieces(&job);
    table_writer_free(&job.writer);
    settings_free(common);
    return status;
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
