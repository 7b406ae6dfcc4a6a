// Other puzzles from those that are given: disguises, and ones with fewer, more or other clues.
//
// Blocks are varied on many threads at once, each until it has as much text as may be held. What is
// left waits for the block's turn to be written, and then goes in waves that the threads share.
#include "jobs/variation.h"
#include "options/command.h"
#include "options/order_options.h"
#include "process/exit.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_BYTES_HELD = 4 << 20, PIECES_A_THREAD = 4, MOST_DISGUISES = 1000000000 };

static variation how = {.copies = 1};
static optional_number seed;

static variant_piece *of_worker, *wave;
static size_t wave_room;
static uint64_t records_done;

// The option's target is its kind of change.
static void set_change(void *target, const char *value, const option_row *option) {
    const change *wanted = target;
    if (how.change.kind != UNCHANGED && how.change.kind != wanted->kind)
        fail_usage("vary does one thing at a time; for more, pipe it into another vary");
    how.change = *wanted;
    if (wanted->kind == DISGUISED)
        set_positive(&how.copies, value, option);
    if (wanted->kind == WITH_CLUES)
        how.change.amount = (int)parse_count(value, 0, GRADOKU_CELLS, option);
    if (wanted->kind == EASED)
        how.change.amount = parse_choice(span_of(value), option);
}

#define CHANGE(kind) set_change, .into = (&(change){kind, .order = &common.table.order})

static const option_row options[] = {
    {"disguise", 0, "N", "Write N random equivalent forms of each puzzle", CHANGE(DISGUISED),
     .most = MOST_DISGUISES},
    {"minimise", 0, NULL, "Take clues out of each, at random, until none can go",
     CHANGE(MINIMISED)},
    {"minimize", 0, NULL, "The same", CHANGE(MINIMISED)},
    {"all-minimals", 0, NULL, "Write every minimal puzzle within each", CHANGE(ALL_MINIMALS)},
    {"add-clues", 0, "N", "Add N clues of its solution to each, at random", CHANGE(WITH_CLUES)},
    {"ease-to", 0, "GRADE", "Add a few clues to each, so that it has just that grade",
     CHANGE(EASED), .choice_at = grade_at},
    {"neighbours", 0, NULL,
     "Write every other puzzle that is made by taking out one clue and putting in one",
     CHANGE(NEIGHBOURS)},
    {"neighbors", 0, NULL, "The same", CHANGE(NEIGHBOURS)},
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
    read->count = pending_signal() ? 0 : read->count;
    count_rows(&block->counts, read, false);
    block->counts.kept = 0; // From here on it counts the rows that are written.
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
        if (is_too_heavy(piece) || piece->rest)
            return;
        query_match(&chosen.query, &piece->rows, self);
        size_t before = block->text.size;
        format_rows(chosen.format, &piece->rows, &block->text, self);
        if (pending_signal()) {
            block->text.size = before;
            return;
        }
        account_for(piece, block);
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

// Sifts, formats and writes pieces that have been made. False if an interrupt may have spoilt them.
static bool finish_pieces(batch *block, variant_piece *pieces, size_t count) {
    for (size_t i = 0; i < count; i++)
        query_sift(&chosen.query, &pieces[i].rows, UINT64_MAX);
    pipeline_share(block->worker, count, 1, format_wave, pieces);
    if (pending_signal())
        return false;
    for (size_t i = 0; i < count; i++) {
        write_piece(&pieces[i]);
        account_for(&pieces[i], block);
    }
    output_compress(chosen.out);
    return true;
}

// A piece with a `rest` must have all its rows before the next has any. Returns the pieces done.
static size_t finish_wave(batch *block, size_t size) {
    size_t done = 0;
    while (done < size) {
        size_t last = done;
        while (last + 1 < size && !wave[last].rest)
            last++;
        if (!finish_pieces(block, wave + done, last + 1 - done))
            break;
        done = wave[last].rest ? last : last + 1;
        if (wave[last].rest)
            make_wave(wave, last, last + 1, block->worker);
    }
    return done;
}

static void vary_rest(batch *block) {
    while (block->rows_done < block->rows.count * how.copies && !pending_signal()) {
        size_t size = 0;
        while (size < wave_room && plan_piece(&wave[size], block))
            block->rows_done = wave[size++].end;
        pipeline_share(block->worker, size, 1, make_wave, wave);
        size_t done = finish_wave(block, size);
        block->rows_done = done < size ? wave[done].begin : block->rows_done;
    }
    records_done = block->first + block->rows_done / how.copies;
}

static void check_change(void) {
    if (how.change.kind == UNCHANGED)
        fail_usage("vary needs one of --disguise N, --minimise, --all-minimals, --add-clues N, "
                   "--ease-to GRADE and --neighbours");
    gradoku_request probe = gradoku_default_request();
    probe.order = common.table.order;
    probe.grade = (int8_t)how.change.amount;
    const char *reason;
    if (how.change.kind == EASED && gradoku_request_check(common.table.variant, &probe, &reason))
        fail_usage("--ease-to: %s", reason);
}

static _Noreturn void end_interrupted(const row_counts *counts, const char *partial) {
    say("interrupted with %s done; %s written%s%s", so_many(records_done, "record").text,
        so_many(counts->kept, "puzzle").text, partial ? " to " : "", partial ? partial : "");
    end_by_signal(pending_signal());
}

static int run(void) {
    common.table.kept_are_stale = how.change.kind != DISGUISED;
    check_change();
    open_selection_to_write(&varied_table);
    how.change.seed = makes_many(&how.change) ? 0 : seed_to_use(seed);
    of_worker = allocate_zeroed((size_t)common.threads, sizeof *of_worker);
    wave_room = (size_t)common.threads * PIECES_A_THREAD;
    wave = allocate_zeroed(wave_room, sizeof *wave);

    defer_interrupts();
    scan_result scanned =
        scan_records((scan_plan){begin, .work = vary_ahead, chosen.out, vary_rest});
    scoped_buffer partial = output_close_if(chosen.out, !pending_signal());
    bool is_stale = tell_of_stale_fields();
    if (pending_signal())
        end_interrupted(&scanned.counts, partial.data);
    if (!common.quiet) {
        print_totals("Read", &scanned);
        print_dropped();
        fprintf(stderr, "Wrote %s.\n", so_many(scanned.counts.kept, "puzzle").text);
    }
    if (scanned.counts.unmet > 0)
        say("%s gave no row", so_many(scanned.counts.unmet, "puzzle").text);
    int status = strict_status(&scanned);
    return (is_stale || scanned.counts.unmet > 0) && common.strict ? EXIT_FAILURE : status;
}

const command vary_command = {
    .name = "vary",
    .operands = "[FILE...]",
    .summary = "Disguise puzzles, add or remove clues, or list their neighbours",
    .details = "Writes a CSV row for each new puzzle, with the number of the record that it came\n"
               "from. Filters apply to those rows. No FILE, or -, is standard input.\n",
    .common = OPTIONS_BATCH | OPTIONS_TABLE | OPTIONS_ORDER,
    .options = options,
    .run = run,
};
