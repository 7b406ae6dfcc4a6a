// What a user is shown while puzzles are generated.
#include "generating/generator.h"

#include "pipeline/pace.h"
#include "process/message.h"

#include <math.h>

static const double first_notice_seconds = 5, first_notice_of_climbs = 60;

short_text hit_rate(const mixture *mix) {
    double hits = 0, attempts = 0;
    for (int part = 0; part < mix->count; part++) {
        hits += (double)mix->parts[part].hits;
        attempts += (double)mix->parts[part].attempts;
    }
    return attempts > 0 ? short_printf("hit rate %s%%", rounded(100 * hits / attempts).text)
                        : (short_text){0};
}

// A run that finds nothing says so, at ever longer intervals.
static void notice_drought(generator *job, const set_part *part, double seconds) {
    if (seconds < ldexp(first_notice_seconds, job->notices))
        return;
    bool is_aimed = part->request.aims[0].column;
    bool only_climbs = gradoku_request_grain(job->common.table.variant, &part->request) == 1;
    if ((is_aimed || only_climbs) && seconds < ldexp(first_notice_of_climbs, job->notices))
        return;
    say("no puzzle in the last %s, and %s from %s %s in all; the request is very rare or "
        "impossible%s",
        duration(seconds).text, grouped(part->found).text, grouped(part->attempts).text,
        only_climbs ? "climbs" : "grids",
        job->common.where && !is_aimed ? " (the filter does not steer the search)" : "");
    job->notices++;
}

void watch_block(void *context, const set_part *part, const rows *block) {
    generator *job = context;
    double now = clock_seconds();
    if (part != job->latest || block->kept_count > 0)
        job->last_find = now;
    job->latest = part;
    notice_drought(job, part, now - job->last_find);
    count_rows(&job->made, block, true);
    progress_update(&job->bar, job->made.rows, (double)job->made.rows / (double)job->mix.total,
                    hit_rate(&job->mix).text);
}
