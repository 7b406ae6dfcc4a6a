#include "generating/generator.h"
#include "options/command.h"
#include "pages/booklet.h"
#include "pipeline/pace.h"
#include "process/exit.h"
#include "process/threads.h"

#include <stdlib.h>

static int is_interrupted(void *context) {
    (void)context;
    return pending_signal();
}

static void fill_columns(void *context, rows *block, buffer *text, worker *self) {
    (void)context, (void)text;
    format_prepare(chosen.format, block, self);
}

static void write_puzzle(span content) {
    static uint64_t number;
    scoped_buffer grid = {0};
    if (wish.format == FORMAT_GRID)
        booklet_append_grid(&grid, content, ++number, common.table.variant);
    output_write(chosen.out, grid.size > 0 ? buffer_span(&grid) : content);
}

// Puzzles wait in memory if they must be sorted, or have their answers at the back.
static void collect(void *context, const rows *block, span text) {
    (void)context, (void)text;
    scoped_buffer content = {0};
    FOR_EACH_KEPT_ROW(row, block) {
        gradoku_grade grade = (gradoku_grade)row_value(block, row, GRADOKU_COLUMN_GRADE);
        content.size = 0;
        if (wish.format == FORMAT_GRID || wish.format == FORMAT_HTML)
            booklet_append_entry(&content, block, row, span_of(gradoku_grade_name(grade)));
        else
            format_row(chosen.format, block, row, &content);
        if (common.sort || wish.format == FORMAT_HTML)
            hold_row(&chosen.sorted.held, &chosen.sort, block, row, buffer_span(&content));
        else
            write_puzzle(buffer_span(&content));
    }
    if (!output_is_file(chosen.out)) // Somebody may be waiting for each puzzle.
        output_flush(chosen.out);
}

static void write_held_puzzles(void) {
    sort_rows(&chosen.sorted);
    if (wish.format == FORMAT_HTML)
        booklet_write_pages(chosen.out, &chosen.sorted,
                            (booklet_style){.variant = common.table.variant});
    for (size_t i = 0; wish.format != FORMAT_HTML && i < chosen.sorted.count; i++)
        write_puzzle(sorted_content(&chosen.sorted, i));
}

static int run(void) {
    static const char *const formats[] = {[FORMAT_CSV] = "csv", "jsonl", "text", "text", "html"};
    settle_wishes();
    double deadline = clock_seconds() + wish.time_limit;
    chosen.out = output_open(common.output, formats[wish.format]);
    complete_selection(NULL, 0);
    read_lists();
    uint64_t seed = seed_to_use(wish.seed);
    for (int part = 0; part < wish.part_count; part++)
        wish.parts[part].request.seed = seed;

    defer_interrupts();
    start_watch();
    generate_parts(&(generation){&chosen.query, &openmp_crew, common.threads, deadline, NULL,
                                 is_interrupted, fill_columns, watch_block, collect},
                   wish.parts, wish.part_count);
    bool is_complete = end_watch() == wish.total;
    write_held_puzzles();
    scoped_buffer partial = {0};
    if (is_complete || !output_is_file(chosen.out))
        output_close(chosen.out);
    else
        partial = output_close_beside(chosen.out, ".partial");
    tell_of_made(seed, partial.data);
    if (pending_signal())
        end_by_signal(pending_signal());
    return is_complete ? EXIT_SUCCESS : EXIT_FAILURE;
}

const command generate_command = {
    .name = "generate",
    .summary = "Make graded puzzles",
    .details = "Each has one solution, is finished by the order, and is no other in disguise.\n"
               "They are minimal unless a grade, a pass, a pattern or a range of clues is asked\n"
               "for, and then easy ones have 32 clues or more by default.\n",
    .common = OPTIONS_BATCH | OPTIONS_ORDER | OPTIONS_RATING | OPTIONS_HEADER | OPTIONS_FILTER |
              OPTIONS_COLUMNS,
    .ignored = OPTIONS_STRICT,
    .options = generate_options,
    .set_defaults = set_generate_defaults,
    .run = run,
};
