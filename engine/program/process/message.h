// Standard error: messages, and a status line that they never collide with.
#pragma once

#include "base/buffer.h"

// Prints "gradoku: " and one line, with any control characters in it escaped.
void say(const char *format, ...) PRINTF_LIKE(1);
void say_list(const char *format, va_list arguments);

// Draws a line that the next one replaces. Erasing it is safe in a signal handler.
void draw_status_line(const char *text);
void erase_status_line(void);

// Whether the descriptor is a terminal that can redraw a line, and one on which colour is welcome.
bool is_screen(int descriptor);
bool wants_colour(int descriptor);

// A terminal's width in characters.
int screen_width(int descriptor);
