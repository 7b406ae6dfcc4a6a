// A progress bar on standard error, where that is a terminal.
#ifndef GRADOKU_CLI_PROGRESS_H
#define GRADOKU_CLI_PROGRESS_H

#include "io/buffer.h"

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

// Numbers for people: 1,234,567; 1.23 M; 2.5 s or 3 min 20 s.
typedef struct {
    char text[32];
} short_text;

short_text grouped(uint64_t number);
short_text rounded(double number);
short_text duration(double seconds);

// Appends `width` characters, of which this fraction is filled.
void append_bar(buffer *text, double fraction, int width);

#endif
