#include "process/message.h"

#include "base/utf8.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { LONGEST_MESSAGE = 2048 };

static atomic_bool status_line_drawn;

void say_list(const char *format, va_list arguments) {
    char text[LONGEST_MESSAGE], shown[ESCAPE_GROWTH * LONGEST_MESSAGE];
    vsnprintf(text, sizeof text, format, arguments);
    *escape_controls(shown, span_of(text)) = '\0';
    erase_status_line();
    fprintf(stderr, "gradoku: %s\n", shown);
}

void say(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say_list(format, arguments);
    va_end(arguments);
}

void draw_status_line(const char *text) {
    status_line_drawn = true;
    fprintf(stderr, "\r%s\033[K", text);
}

void erase_status_line(void) {
    static const char erase[] = "\r\033[K";
    if (atomic_exchange(&status_line_drawn, false))
        status_line_drawn = write(STDERR_FILENO, erase, sizeof erase - 1) < 0;
}

bool is_screen(int descriptor) {
    const char *terminal = getenv("TERM");
    return isatty(descriptor) && !(terminal && strcmp(terminal, "dumb") == 0);
}

bool wants_colour(int descriptor) {
    const char *refusal = getenv("NO_COLOR");
    return is_screen(descriptor) && !(refusal && *refusal);
}

int screen_width(int descriptor) {
    struct winsize size;
    return ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}
