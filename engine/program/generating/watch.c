// What a user is shown while puzzles are generated.
#include "generating/generator.h"

#include "output/progress.h"
#include "pipeline/pace.h"
#include "process/exit.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

static const double first_notice_seconds = 5, first_notice_of_climbs = 60;

static progress bar;
static row_counts made;
static double seconds_taken;

// "hit rate 12%": the share of fresh grids that gave a puzzle. Empty before any block has ended.
static short_text hit_rate(void) {
    double hits = 0, attempts = 0;
    for (int part = 0; part < wish.part_count; part++) {
        hits += (double)wish.parts[part].hits;
        attempts += (double)wish.parts[part].attempts;
    }
    return attempts > 0 ? short_printf("hit rate %s%%", rounded(100 * hits / attempts).text)
                        : (short_text){0};
}

// A run that finds nothing says so, at ever longer intervals.
static void notice_drought(const set_part *part, double seconds) {
    static int notices;
    if (seconds < ldexp(first_notice_seconds, notices))
        return;
    bool is_aimed = part->request.aims[0].column;
    bool only_climbs = gradoku_request_grain(common.table.variant, &part->request) == 1;
    if ((is_aimed || only_climbs) && seconds < ldexp(first_notice_of_climbs, notices))
        return;
    say("no puzzle in the last %s, and %s from %s %s in all; the request is very rare or "
        "impossible%s",
        duration(seconds).text, grouped(part->found).text, grouped(part->attempts).text,
        only_climbs ? "climbs" : "grids",
        common.where && !is_aimed ? " (the filter does not steer the search)" : "");
    notices++;
}

void start_watch(void) {
    bar = progress_start(common.quiet);
}

void watch_block(void *context, const set_part *part, const rows *block) {
    (void)context;
    static const set_part *latest; // The part that had the last block.
    static double last_find;
    double now = clock_seconds();
    if (part != latest || block->kept_count > 0)
        last_find = now;
    latest = part;
    notice_drought(part, now - last_find);
    count_rows(&made, block);
    progress_update(&bar, made.kept, (double)made.kept / (double)wish.total, hit_rate().text);
}

uint64_t end_watch(void) {
    seconds_taken = progress_end(&bar);
    return made.kept;
}

static void report_shortfall(const char *partial) {
    uint64_t missing = wish.total - made.kept;
    scoped_buffer text = formatted(
        "%s; %s of %s %s missing", pending_signal() ? "interrupted" : "the time limit was reached",
        grouped(missing).text, so_many(wish.total, "puzzle").text, missing == 1 ? "is" : "are");
    for (int part = 0, listed = 0; wish.part_count > 1 && part < wish.part_count; part++) {
        int8_t grade = wish.parts[part].request.grade;
        uint64_t short_by = wish.parts[part].wanted - made.grades[grade];
        if (short_by > 0)
            buffer_printf(&text, "%s%s %s", listed++ ? ", " : ": ", grouped(short_by).text,
                          gradoku_grade_name((gradoku_grade)grade));
    }
    if (partial && made.kept > 0)
        buffer_printf(&text, "; those found are in %s", partial);
    say("%s", buffer_string(&text));
}

void tell_of_made(uint64_t seed, const char *partial) {
    short_text rate = hit_rate();
    if (!common.quiet) {
        fprintf(stderr, "Made %s in %s with seed %" PRIu64 "%s%s.\n",
                so_many(made.kept, "puzzle").text, duration(seconds_taken).text, seed,
                *rate.text ? "; " : "", rate.text);
        print_grades(made.grades);
    }
    if (!common.quiet && wish.takes_full_order)
        fprintf(stderr, "The order was full. Give --order full to rate or explain them alike.\n");
    if (made.kept < wish.total)
        report_shortfall(partial);
}
