// A progress bar on standard error, where that is a terminal.
#pragma once

#include "text/figures.h"

typedef struct {
    bool shown;
    double start, next_draw;
} progress;

progress progress_start(bool quiet);

// Redraws a few times a second. `fraction` is negative if unknown; `note` may be null. For one
// thread at a time.
void progress_update(progress *bar, uint64_t puzzles, double fraction, const char *note);

// Erases the bar, and returns the seconds since the start.
double progress_end(progress *bar);

// Appends `width` characters, of which this fraction is filled.
void append_bar(buffer *text, double fraction, int width);
