// Other puzzles from those that are given: disguises, minimal ones, or neighbours.
//
// Blocks are varied on many threads at once, each until it has as much text as may be held. What is
// left waits for the block's turn to be written, and then goes in waves that the threads share.
#include "jobs/selection.h"
#include "jobs/variation.h"
#include "options/command.h"
#include "process/exit.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_BYTES_HELD = 4 << 20, PIECES_A_THREAD = 4 };

static const uint64_t most_disguises = UINT64_C(1000000000);

typedef struct {
    variant_piece piece;
    buffer text;
} wave_piece;

static variation how;
static optional_number seed;

static variant_piece *of_worker;
static wave_piece *wave;
static size_t wave_room;
static _Atomic uint64_t written;

// The option's initial tells the kind.
static void set_kind(void *target, const char *value, const option_row *option) {
    (void)target;
    unsigned kind = *option->name == 'd'   ? VARY_DISGUISE
                    : *option->name == 'm' ? VARY_MINIMISE
                                           : VARY_NEIGHBOURS;
    if (how.kind != VARY_NOTHING && how.kind != kind)
        fail_usage("vary does one thing at a time; for more, pipe it into another vary");
    how.kind = kind;
    how.copies = kind == VARY_DISGUISE ? parse_count(value, 1, most_disguises, option) : 1;
}

static const option_row options[] = {
    {"disguise", 0, "N", "Write N random equivalent forms of each puzzle", .set = set_kind},
    {"minimise", 0, NULL, "Take clues out of each, at random, until none can go", .set = set_kind},
    {"minimize", 0, NULL, "The same", .set = set_kind},
    {"neighbours", 0, NULL,
     "Write every other puzzle that is made by taking out one clue and putting in one",
     .set = set_kind},
    {"neighbors", 0, NULL, "The same", .set = set_kind},
    {"seed", 0, "N", SEED_HELP, set_optional, .into = &seed},
    {0},
};

static void begin(const reader *input) {
    complete_selection(input, 0);
    const table *layout = chosen.layout;
    how.kept_count = layout->schema.fields.count - layout->first_kept;
    how.kept = allocate_zeroed(how.kept_count, sizeof *how.kept);
    for (size_t i = 0; i < how.kept_count; i++) {
        const char *name = layout->schema.fields.at[layout->first_kept + i].name;
        bool is_canonical = strcasestr(name, info_of(GRADOKU_COLUMN_CANONICAL)->name);
        bool is_written = find_field(&layout->listed, span_of(name)) && !layout->options.bare;
        how.kept[i] = (kept_field){name, .is_constant = is_canonical, .is_written = is_written};
        how.name_bytes += strlen(name);
    }
}

static void solve_records(batch *block) {
    rows *read = &block->rows;
    rows_adopt_records(read, &chosen.query.plan, &block->input);
    rows_fill(read, only_column(GRADOKU_COLUMN_SOLUTION), block->worker);
    count_rows(&block->counts, read);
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

static void append_rows(variant_piece *piece, buffer *text, worker *self) {
    format_rows(chosen.format, &piece->rows, text, self);
    written += piece->rows.kept_count;
}

// --unique must see the rows in their sequence, so it leaves them all to the waves. The block's
// `rows_done` counts items.
static void vary_ahead(batch *block) {
    worker *self = block->worker;
    variant_piece *piece = &of_worker[self->index];
    solve_records(block);
    while (!common.unique && block->text.size < MOST_BYTES_HELD &&
           plan_piece(piece, &how, block, block->rows_done)) {
        make_piece(piece, &how, block, self);
        if (is_too_heavy(piece))
            return;
        query_match(&chosen.query, &piece->rows, self);
        append_rows(piece, &block->text, self);
        block->rows_done = piece->end;
    }
}

static void make_wave(void *block, size_t begin, size_t end, worker *self) {
    for (wave_piece *each = wave + begin; each < wave + end; each++) {
        make_piece(&each->piece, &how, block, self);
        query_match(&chosen.query, &each->piece.rows, self);
    }
}

static void format_wave(void *block, size_t begin, size_t end, worker *self) {
    (void)block;
    for (wave_piece *each = wave + begin; each < wave + end; each++) {
        each->text.size = 0;
        if (is_too_heavy(&each->piece))
            format_prepare(chosen.format, &each->piece.rows, self);
        else
            append_rows(&each->piece, &each->text, self);
    }
}

static void write_piece(wave_piece *each) {
    if (!is_too_heavy(&each->piece)) {
        output_hand_over(chosen.out, buffer_span(&each->text));
        return;
    }
    FOR_EACH_KEPT_ROW(row, &each->piece.rows) {
        each->text.size = 0;
        format_row(chosen.format, &each->piece.rows, row, &each->text);
        output_hand_over(chosen.out, buffer_span(&each->text));
        written++;
    }
}

// Returns the number of pieces.
static size_t plan_wave(batch *block) {
    size_t size = 0;
    while (size < wave_room && plan_piece(&wave[size].piece, &how, block, block->rows_done))
        block->rows_done = wave[size++].piece.end;
    return size;
}

static void vary_rest(batch *block) {
    for (size_t size; (size = plan_wave(block)) > 0;) {
        pipeline_share(block->worker, size, 1, make_wave, block);
        for (size_t i = 0; i < size; i++)
            query_sift(&chosen.query, &wave[i].piece.rows);
        pipeline_share(block->worker, size, 1, format_wave, block);
        for (size_t i = 0; i < size; i++)
            write_piece(&wave[i]);
    }
}

// Returns whether there were any.
static bool tell_of_stale_fields(void) {
    bool any = false;
    for (const kept_field *field = how.kept; field < how.kept + how.kept_count; field++) {
        if (field->file && field->is_written)
            say("warning: %s:%" PRIu64
                ": '%s' has cells that make no grid in a known notation. They are not disguised, "
                "so here and in any record like it they no longer match the puzzle",
                display_name(field->file), field->line, field->name);
        any |= field->file && field->is_written;
    }
    return any;
}

static int run(void) {
    if (how.kind == VARY_NOTHING)
        fail_usage("vary needs one of --disguise N, --minimise and --neighbours");
    common.table.kept_are_stale = how.kind != VARY_DISGUISE;
    open_selection_to_write(&varied_table);
    how.seed = how.kind == VARY_NEIGHBOURS ? 0 : seed_to_use(seed);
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
    int status = strict_status(count_failures(&scanned.counts));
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
