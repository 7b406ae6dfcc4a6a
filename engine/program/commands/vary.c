// Other puzzles from those that are given: disguises, minimal ones, or neighbours.
//
// Blocks are varied on many threads at once, each until it has as much text as may be held. What is
// left waits for the block's turn to be written, and then goes in waves that the threads share.
#include "jobs/variation.h"
#include "options/command.h"
#include "process/exit.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_BYTES_HELD = 4 << 20, PIECES_A_THREAD = 4, MOST_DISGUISES = 1000000000 };

static variation how;
static optional_number seed;

static variant_piece *of_worker, *wave;
static size_t wave_room;
static _Atomic uint64_t written;

static const option_row options[] = {
    {"disguise", 0, "N", "Write N random equivalent forms of each puzzle", set_positive,
     .into = &how.disguises, .most = MOST_DISGUISES},
    {"minimise", 0, NULL, "Take clues out of each, at random, until none can go", set_flag,
     .into = &how.minimise},
    {"minimize", 0, NULL, "The same", set_flag, .into = &how.minimise},
    {"neighbours", 0, NULL,
     "Write every other puzzle that is made by taking out one clue and putting in one", set_flag,
     .into = &how.neighbours},
    {"neighbors", 0, NULL, "The same", set_flag, .into = &how.neighbours},
    {"seed", 0, "N", SEED_HELP, set_optional, .into = &seed},
    {0},
};

static void begin(const reader *input) {
    complete_selection(input, 0);
    begin_variation(how);
}

static void solve_records(batch *block) {
    rows *read = &block->rows;
    rows_adopt_records(read, &chosen.query.plan, &block->input);
    rows_fill(read, only_column(GRADOKU_COLUMN_SOLUTION), block->worker);
    count_rows(&block->counts, read, false);
    for (size_t row = 0; row < read->count; row++) {
        if (row_status(read, row) == GRADOKU_OK)
            continue;
        remark_on_failure(block, row);
        memset(&read->puzzles[row], '.', sizeof(gradoku_grid));
    }
}

// One puzzle's neighbours are never split between pieces, and each has all of its kept fields.
static bool is_too_heavy(const variant_piece *piece) {
    return piece->kept_bytes > MOST_BYTES_HELD;
}

// --unique must see the rows in their sequence, so it leaves them all to the waves. The block's
// `rows_done` counts items.
static void vary_ahead(batch *block) {
    worker *self = block->worker;
    variant_piece *piece = &of_worker[self->index];
    solve_records(block);
    while (!common.unique && block->text.size < MOST_BYTES_HELD && plan_piece(piece, block)) {
        make_piece(piece, self);
        if (is_too_heavy(piece))
            return;
        query_match(&chosen.query, &piece->rows, self);
        format_rows(chosen.format, &piece->rows, &block->text, self);
        written += piece->rows.kept_count;
        block->rows_done = piece->end;
    }
}

static void make_wave(void *context, size_t begin, size_t end, worker *self) {
    variant_piece *pieces = context;
    for (variant_piece *piece = pieces + begin; piece < pieces + end; piece++) {
        make_piece(piece, self);
        query_match(&chosen.query, &piece->rows, self);
    }
}

static void format_wave(void *context, size_t begin, size_t end, worker *self) {
    variant_piece *pieces = context;
    for (variant_piece *piece = pieces + begin; piece < pieces + end; piece++) {
        piece->text.size = 0;
        if (is_too_heavy(piece))
            format_prepare(chosen.format, &piece->rows, self);
        else
            format_rows(chosen.format, &piece->rows, &piece->text, self);
    }
}

static void write_piece(variant_piece *piece) {
    written += piece->rows.kept_count;
    if (!is_too_heavy(piece)) {
        output_hand_over(chosen.out, buffer_span(&piece->text));
        return;
    }
    FOR_EACH_KEPT_ROW(row, &piece->rows) {
        piece->text.size = 0;
        format_row(chosen.format, &piece->rows, row, &piece->text);
        output_hand_over(chosen.out, buffer_span(&piece->text));
    }
}

static void vary_rest(batch *block) {
    while (block->rows_done < block->rows.count * how.copies) {
        size_t size = 0;
        while (size < wave_room && plan_piece(&wave[size], block))
            block->rows_done = wave[size++].end;
        pipeline_share(block->worker, size, 1, make_wave, wave);
        for (size_t i = 0; i < size; i++)
            query_sift(&chosen.query, &wave[i].rows);
        pipeline_share(block->worker, size, 1, format_wave, wave);
        for (size_t i = 0; i < size; i++)
            write_piece(&wave[i]);
    }
}

static int run(void) {
    int kinds = (how.disguises > 0) + how.minimise + how.neighbours;
    if (kinds != 1)
        fail_usage(kinds ? "vary does one thing at a time; for more, pipe it into another vary"
                         : "vary needs one of --disguise N, --minimise and --neighbours");
    common.table.kept_are_stale = how.disguises == 0;
    how.copies = MAX(how.disguises, 1);
    open_selection_to_write(&varied_table);
    how.seed = how.neighbours ? 0 : seed_to_use(seed);
    of_worker = allocate_zeroed((size_t)common.threads, sizeof *of_worker);
    wave_room = (size_t)common.threads * PIECES_A_THREAD;
    wave = allocate_zeroed(wave_room, sizeof *wave);

    scan_result scanned =
        scan_records((scan_plan){begin, .work = vary_ahead, chosen.out, vary_rest});
    output_close(chosen.out);
    bool is_stale = tell_of_stale_fields();
    if (!common.quiet) {
        print_totals("Read", &scanned);
        print_dropped();
        fprintf(stderr, "Wrote %s.\n", so_many(written, "puzzle").text);
    }
    int status = strict_status(&scanned);
    return is_stale && common.strict ? EXIT_FAILURE : status;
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
