#include "generating/wishes.h"
#include "options/command.h"
#include "output/progress.h"
#include "pages/booklet.h"
#include "pipeline/pace.h"
#include "process/exit.h"
#include "process/threads.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

static const double first_notice_seconds = 5, first_notice_of_climbs = 60;

static progress bar;
static row_counts made;
static uint64_t *kept_of_level;

// "hit rate 12%": the share of fresh grids that gave a puzzle. Empty before any block has ended.
static short_text hit_rate(void) {
    double hits = 0, attempts = 0;
    for (size_t i = 0; i < wish.levels.count; i++) {
        hits += (double)wish.levels.at[i].hits;
        attempts += (double)wish.levels.at[i].attempts;
    }
    return attempts > 0 ? short_printf("hit rate %s%%", rounded(100 * hits / attempts).text)
                        : (short_text){0};
}

// A run that finds nothing says so, at ever longer intervals.
static void notice_drought(const set_level *level, double seconds) {
    static int notices;
    if (seconds < ldexp(first_notice_seconds, notices))
        return;
    bool is_aimed = level->request.aims[0].column;
    bool only_climbs = gradoku_request_grain(common.table.variant, &level->request) == 1;
    if ((is_aimed || only_climbs) && seconds < ldexp(first_notice_of_climbs, notices))
        return;
    say("no puzzle in the last %s, and %s from %s %s in all; the request is very rare or "
        "impossible%s",
        duration(seconds).text, grouped(level->found).text, grouped(level->attempts).text,
        only_climbs ? "climbs" : "grids",
        (common.where || wish.names_levels) && !is_aimed ? " (the filter does not steer the search)"
                                                         : "");
    notices++;
}

static void watch_block(void *context, const set_level *level, const rows *block) {
    (void)context;
    static size_t latest = SIZE_MAX; // The place of the level that had the last block.
    static double last_find;
    double now = clock_seconds();
    if (level->place != latest || block->kept_count > 0)
        last_find = now;
    latest = level->place;
    notice_drought(level, now - last_find);
    kept_of_level[level->place] += block->kept_count;
    count_rows(&made, block, true);
    progress_update(&bar, made.kept, (double)made.kept / (double)wish.total, hit_rate().text);
}

static void write_puzzle(span content) {
    static uint64_t number;
    scoped_buffer grid = {0};
    if (wish.format == FORMAT_GRID)
        append_ruled_grid(&grid, read_entry(content), ++number, common.table.variant);
    output_write(chosen.out, grid.size > 0 ? buffer_span(&grid) : content);
}

// Puzzles wait in memory if they must be sorted, or have their answers at the back.
static void collect(void *context, const rows *block) {
    (void)context;
    const set_level *level = block->source;
    scoped_buffer content = {0};
    FOR_EACH_KEPT_ROW(row, block) {
        gradoku_grade grade = (gradoku_grade)row_value(block, row, GRADOKU_COLUMN_GRADE);
        const char *label = level->name ? level->name : gradoku_grade_name(grade);
        content.size = 0;
        if (wish.format == FORMAT_GRID || wish.format == FORMAT_HTML)
            append_entry(&content, block, row, span_of(label));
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

static void report_shortfall(const char *partial) {
    uint64_t missing = wish.total - made.kept;
    scoped_buffer text = formatted(
        "%s; %s of %s %s missing", pending_signal() ? "interrupted" : "the time limit was reached",
        grouped(missing).text, so_many(wish.total, "puzzle").text, missing == 1 ? "is" : "are");
    for (size_t i = 0, listed = 0; wish.levels.count > 1 && i < wish.levels.count; i++) {
        uint64_t short_by = wish.levels.at[i].wanted - kept_of_level[i];
        if (short_by > 0)
            buffer_printf(&text, "%s%s %s", listed++ ? ", " : ": ", grouped(short_by).text,
                          wish.levels.at[i].name);
    }
    if (partial && made.kept > 0)
        buffer_printf(&text, "; those found are in %s", partial);
    say("%s", buffer_string(&text));
}

static void print_summary(uint64_t seed, double seconds) {
    short_text rate = hit_rate();
    fprintf(stderr, "Made %s in %s with seed %" PRIu64 "%s%s.\n", so_many(made.kept, "puzzle").text,
            duration(seconds).text, seed, *rate.text ? "; " : "", rate.text);
    print_grades(made.grades, 0);
    if (wish.implied_order)
        fprintf(stderr, "The order was %s. Give --order %s to rate or explain them alike.\n",
                wish.implied_order, wish.implied_order);
}

static int run(void) {
    static const char *const formats[] = {[FORMAT_CSV] = "csv", "jsonl", "text", "text", "html"};
    settle_wishes();
    double deadline = clock_seconds() + wish.time_limit;
    chosen.out = output_open(common.output, formats[wish.format]);
    const table_field *puzzle = find_field(&chosen.layout->schema.fields, span_of("puzzle"));
    complete_selection(NULL, columns_of_field(puzzle)); // A bare layout does not list it.
    read_lists();
    uint64_t seed = seed_to_use(wish.seed);
    for (size_t i = 0; i < wish.levels.count; i++)
        wish.levels.at[i].request.seed = seed;
    kept_of_level = allocate_zeroed(wish.levels.count, sizeof *kept_of_level);

    defer_interrupts();
    bar = progress_start(common.quiet);
    generate_levels(&(generation){&chosen.query, &openmp_crew, common.threads, deadline, NULL,
                                  is_interrupted, watch_block, collect},
                    &wish.levels);
    double seconds = progress_end(&bar);
    bool is_complete = made.kept == wish.total;
    write_held_puzzles();
    scoped_buffer partial = output_close_if(chosen.out, is_complete);
    if (!common.quiet)
        print_summary(seed, seconds);
    if (!is_complete)
        report_shortfall(partial.data);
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
    .run = run,
};
