#include "output/progress.h"

#include "pipeline/pace.h"

#include <math.h>
#include <stdlib.h>
#include <unistd.h>

enum { WIDEST_BAR = 30, NARROWEST_BAR = 8, SLOWEST_RATE_SHOWN = 10 };

static const double seconds_between_draws = 0.1;

static bool speaks_utf8(void) {
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < sizeof variables / sizeof *variables; i++) {
        const char *locale = getenv(variables[i]);
        if (locale && *locale)
            return strcasestr(locale, "utf-8") || strcasestr(locale, "utf8");
    }
    return false;
}

void append_bar(buffer *text, double fraction, int width) {
    static const char *const eighths[] = {" ", "▏", "▎", "▍", "▌", "▋", "▊", "▉", "█"};
    bool utf8 = speaks_utf8();
    int filled = (int)ceil(fraction * width * 8);
    for (int i = 0; i < width; i++, filled -= 8) {
        int part = filled < 0 ? 0 : filled > 8 ? 8 : filled;
        buffer_append(text, span_of(utf8 ? eighths[part] : part > 0 ? "#" : " "));
    }
}

progress progress_start(bool quiet) {
    double now = clock_seconds();
    return (progress){!quiet && is_screen(STDERR_FILENO), now, now + seconds_between_draws};
}

void progress_update(progress *bar, uint64_t puzzles, double fraction, const char *note) {
    double now = bar->shown ? clock_seconds() : 0, elapsed = now - bar->start;
    if (!bar->shown || now < bar->next_draw)
        return;
    bar->next_draw = now + seconds_between_draws;
    fraction = fmin(fraction, 1);

    scoped_buffer words = {0}, line = {0};
    if (fraction >= 0)
        buffer_printf(&words, "%3.0f%%  ", floor(100 * fraction));
    // The time is what shows that slow work is going on.
    if ((double)puzzles < elapsed * SLOWEST_RATE_SHOWN)
        buffer_printf(&words, "%s in %s", so_many(puzzles, "puzzle").text, duration(elapsed).text);
    else
        buffer_printf(&words, "%s puzzles, %s a second", grouped(puzzles).text,
                      rounded((double)puzzles / elapsed).text);
    if (note)
        buffer_printf(&words, ", %s", note);
    if (fraction > 0)
        buffer_printf(&words, ", %s left", duration(elapsed * (1 - fraction) / fraction).text);

    // A line that wrapped could not be drawn over. The bar's width must not follow the words'.
    int room = screen_width(STDERR_FILENO) - 1, width = room - (note ? 84 : 64);
    if (fraction >= 0 && width >= NARROWEST_BAR) {
        width = width < WIDEST_BAR ? width : WIDEST_BAR;
        buffer_put(&line, '[');
        append_bar(&line, fraction, width);
        buffer_put(&line, ']');
        room -= width + 2;
    }
    buffer_printf(&line, "%.*s", room, buffer_string(&words));
    draw_status_line(buffer_string(&line));
}

double progress_end(progress *bar) {
    erase_status_line();
    return clock_seconds() - bar->start;
}
