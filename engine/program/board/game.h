// The state of the terminal board, and the actions on it. It knows nothing of the terminal.
#pragma once

#include "explanations/explained.h"
#include "explanations/highlights.h"
#include "options/settings.h"

enum { LOG_ENTRIES = 2000 };

typedef struct {
    char *text;
    int colour; // As in process/colours.h.
    int indent;
} log_entry;

// All that a move changes.
typedef struct {
    gradoku_grid grid;
    gradoku_marks erased; // By the player or by steps.
} game_state;

// While it is being edited, every digit of the grid is a clue. Locking fixes the clues; digits
// then come from the player or from the steps.
typedef struct {
    gradoku_engine *engine;
    gradoku_grid grid, clues;
    gradoku_marks erased;
    gradoku_marks candidates; // Of the grid and of a locked position, less those.
    LIST_OF(game_state) past; // Before each move, for undo.
    bool locked;
    bool is_unsaved;       // The player has made a move since the lock or the last save.
    explained_record lock; // The clues at the last lock. Zeroed until there is one.

    // Zeroed until a step is asked for, and again when the grid is changed by hand.
    explained_record solving;
    const gradoku_turn *turn; // The one being told, or null.
    size_t steps_told;        // Of that turn.
    int rounds;               // Since the log was cleared.
    highlights latest;        // What the latest step did.

    log_entry log[LOG_ENTRIES]; // The latest so many.
    size_t log_count;
    buffer message;
} game;

// Sets the message under the grid.
void tell(game *play, const char *format, ...) PRINTF_LIKE(2);

// Starts editing these clues.
void game_set_clues(game *play, gradoku_grid clues);

// Puts a digit or '.' in a cell, unless that is a locked clue.
void game_enter(game *play, int cell, char entry);

// Erases a candidate, or puts it back. The game must be locked.
void game_toggle_mark(game *play, int cell, int digit);

// Locks a position, or plain clues with null.
void game_start(game *play, const gradoku_grid *clues, const gradoku_marks *ruled_out);

// Takes up a saved game. A cell with no `notes` has all its candidates.
void game_resume(game *play, const gradoku_grid *grid, const gradoku_marks *notes);

// Whether the cell's digit is also in a cell that it sees.
bool game_clashes(const game *play, int cell);

void game_new_grid(game *play); // The first, for a game that has only its engine.
void game_edit(game *play);
void game_lock(game *play);
void game_reset(game *play);
void game_verify(game *play);
void game_undo(game *play);
void game_hint(game *play); // Shows one, and changes nothing.

// Takes one step, locking first if need be. False if there is none, or the player has gone wrong.
bool game_step(game *play);

static inline bool is_full(const gradoku_grid *grid) {
    return !memchr(grid->cells, '.', sizeof grid->cells);
}

// Takes the first record of the one input. An unfinished grid beside it is taken as progress. A
// failure to load or save leaves the game as it was, with a message.
void load_game(game *play, reader_options options);

// Writes the clues as one line or, once there is progress, a table with `puzzle`, `grid` and any
// `marks`.
void save_game(game *play, const char *path);
