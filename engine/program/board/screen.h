// Draws the board: the grid, the log beside it, a message, and the keys.
#pragma once

#include "board/game.h"

typedef struct {
    int cursor;
    int scrolled; // Log entries back from the latest.
    int delay_ms;
    bool solving;
    bool pencil; // Digits erase and restore marks.
    bool fits;
} view;

// Takes over the terminal, which is given back however the program ends. Keys come from it even if
// standard input was a pipe.
void open_terminal(void);
void close_terminal(void);

// The prompt, unless null, stands in place of the game's message. The keys are pairs such as
// "q quit", up to a null. False if the window is too small, in which case it says only that.
bool draw_screen(const game *play, const view *look, const char *prompt, const char *const *keys);
