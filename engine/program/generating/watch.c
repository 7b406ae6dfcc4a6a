#include "generating/watch.h"

#include "pipeline/pace.h"

#include <math.h>

static const double first_notice_seconds = 5, first_notice_of_climbs = 60;

uint64_t total_wanted(const generation_watch *watch) {
    uint64_t total = 0;
    for (int part = 0; part < watch->part_count; part++)
        total += watch->parts[part].wanted;
    return total;
}

short_text hit_rate(const generation_watch *watch) {
    double hits = 0, attempts = 0;
    for (int part = 0; part < watch->part_count; part++) {
        hits += (double)watch->parts[part].hits;
        attempts += (double)watch->parts[part].attempts;
    }
    return attempts > 0 ? short_printf("hit rate %s%%", rounded(100 * hits / attempts).text)
                        : (short_text){0};
}

// A run that finds nothing says so, at ever longer intervals.
static void notice_drought(generation_watch *watch, const set_part *part, double seconds) {
    if (seconds < ldexp(first_notice_seconds, watch->notices))
        return;
    bool is_aimed = part->request.aims[0].column;
    bool only_climbs = gradoku_request_grain(watch->common->table.variant, &part->request) == 1;
    if ((is_aimed || only_climbs) && seconds < ldexp(first_notice_of_climbs, watch->notices))
        return;
    say("no puzzle in the last %s, and %s from %s %s in all; the request is very rare or "
        "impossible%s",
        duration(seconds).text, grouped(part->found).text, grouped(part->attempts).text,
        only_climbs ? "climbs" : "grids",
        watch->common->where && !is_aimed ? " (the filter does not steer the search)" : "");
    watch->notices++;
}

void watch_block(generation_watch *watch, const set_part *part, const rows *block) {
    double now = clock_seconds();
    if (part != watch->latest || block->kept_count > 0)
        watch->last_find = now;
    watch->latest = part;
    notice_drought(watch, part, now - watch->last_find);
    count_rows(&watch->made, block, true);
    progress_update(&watch->bar, watch->made.rows,
                    (double)watch->made.rows / (double)total_wanted(watch), hit_rate(watch).text);
}
