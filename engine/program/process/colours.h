// Styles of text on a terminal, numbered as in ANSI's escape sequences, and the colours of grades.
#pragma once

#include "gradoku.h"

enum {
    STYLE_PLAIN = 0,
    STYLE_BOLD = 1,
    STYLE_FAINT = 2,
    STYLE_RED = 31,
    STYLE_GREEN,
    STYLE_YELLOW,
    STYLE_BLUE,
    STYLE_MAGENTA,
    STYLE_CYAN,
    STYLE_GREY = 90,
    STYLE_BRIGHT_RED,
    STYLE_BRIGHT_GREEN,
};

static inline int grade_colour(gradoku_grade grade) {
    static const int colours[GRADOKU_BEYOND + 1] = {STYLE_GREEN,      STYLE_CYAN,    STYLE_BLUE,
                                                    STYLE_YELLOW,     STYLE_MAGENTA, STYLE_RED,
                                                    STYLE_BRIGHT_RED, STYLE_GREY};
    return colours[grade];
}
