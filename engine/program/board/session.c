#include "board/session.h"

#include "board/game.h"
#include "board/screen.h"
#include "idioms.h"
#include "process/exit.h"
#include "text/figures.h"

#include <curses.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { ESCAPE = 27, ERASE_LINE = 21, DELETE = 127, SCROLL_ENTRIES = 4, FIRST_SPEED = 3 };

static const int delays_ms[] = {2000, 1000, 500, 250, 100, 30, 0};

static const char *const board_keys[] = {
    "o load",    "e edit",  "l lock", "p pencil", "u undo", "h hint",        "s step", "a solve",
    "+/- speed", "r reset", "n new",  "v verify", "w save", "PgUp/PgDn log", "q quit", NULL};

static game play;
static view look;
static int speed = FIRST_SPEED;

// Draws the screen and waits for a key, or gives ERR when it is time for the next step. A window
// that is too small takes no key but q, so that nothing changes unseen. The prompt may be null.
static int next_key(const char *prompt, const char *const *keys) {
    look.delay_ms = delays_ms[speed];
    for (;;) {
        bool fits = look.fits = draw_screen(&play, &look, prompt, keys);
        timeout(look.solving && fits ? look.delay_ms : -1);
        int key = getch();
        if (key == ERR && !isatty(STDOUT_FILENO))
            end_by_signal(SIGHUP); // The terminal has gone, and under nohup nothing else says so.
        if (key != KEY_RESIZE && fits)
            return key;
        if (key == 'q')
            return prompt ? ESCAPE : key;
    }
}

static bool is_backspace(int key) {
    return key == KEY_BACKSPACE || key == DELETE || key == '\b';
}

static void erase_letter(buffer *text) {
    while (text->size > 0 && (text->data[--text->size] & 0xc0) == 0x80)
        continue; // All the bytes of a UTF-8 letter go.
}

// There is no shell here to do it.
static void expand_home(buffer *path) {
    const char *home = getenv("HOME");
    if (!home || !span_starts_with(buffer_span(path), "~/"))
        return;
    scoped_buffer typed = *path;
    *path = formatted("%s%s", home, buffer_string(&typed) + 1);
}

// False if the user gives up.
static bool ask_path(const char *label, buffer *answer) {
    for (;;) {
        scoped_buffer question = formatted("%s: %s_", label, buffer_string(answer));
        int key = next_key(question.data, (const char *[]){"Enter accept", "Esc cancel", NULL});
        if (key == ESCAPE || key == '\n' || key == KEY_ENTER) {
            expand_home(answer);
            return key != ESCAPE && answer->size > 0;
        }
        if (is_backspace(key))
            erase_letter(answer);
        else if (key == ERASE_LINE)
            answer->size = 0;
        else if (key >= ' ' && key <= UCHAR_MAX && answer->size < PATH_MAX)
            buffer_put(answer, (char)key);
    }
}

static void load(void) {
    scoped_buffer answer = {0};
    if (!ask_path("Load a file or a puzzle", &answer))
        return;
    char *path = (char *)buffer_string(&answer);
    struct stat file;
    // Reading a pipe or the keyboard could wait for ever.
    if (!strcmp(path, "-") || (stat(path, &file) == 0 && !S_ISREG(file.st_mode)))
        tell(&play, "Cannot load %s: it is not an ordinary file.", path);
    else
        load_game(&play, (reader_options){&path, 1, .column = common.input.column,
                                          .variant = common.input.variant});
    clearok(stdscr, TRUE); // The reader may have written a warning over the screen.
}

static bool may_write(const char *path) {
    scoped_buffer question = formatted("%s exists. Replace it?", path);
    return access(path, F_OK) != 0 ||
           next_key(question.data, (const char *[]){"y replace", "n keep it", NULL}) == 'y';
}

static void save(void) {
    scoped_buffer answer = {0};
    if (ask_path("Save as", &answer) && may_write(buffer_string(&answer)))
        save_game(&play, buffer_string(&answer));
    else
        tell(&play, "Not saved.");
}

// Whether the key may go ahead. In a window that is too small, a second q is the answer.
static bool may_discard_by(int key) {
    if (key > CHAR_MAX || !is_among((char)key, "enoqr") || !play.is_unsaved || is_full(&play.grid))
        return true;
    look.solving = false;
    int answer = next_key("This game is not saved. Discard it?",
                          (const char *[]){"y discard", "n go on playing", NULL});
    return answer == 'y' || (answer == ESCAPE && !look.fits);
}

static void move_cursor(int down, int right) {
    look.cursor = (look.cursor / 9 + 9 + down) % 9 * 9 + (look.cursor + 9 + right) % 9;
}

// While editing, the cursor moves on, so that a puzzle can be typed or pasted in one go.
static void type(int key) {
    bool editing = !play.locked;
    if (look.pencil && !editing && key >= '1' && key <= '9') {
        game_toggle_mark(&play, look.cursor, key - '0');
        return;
    }
    if (editing && is_backspace(key))
        look.cursor = (look.cursor + GRADOKU_CELLS - 1) % GRADOKU_CELLS;
    game_enter(&play, look.cursor, (char)(key >= '1' && key <= '9' ? key : '.'));
    if (editing && !is_backspace(key) && key != KEY_DC)
        look.cursor = (look.cursor + 1) % GRADOKU_CELLS;
}

static void scroll_log(int entries) {
    look.scrolled = MAX(0, MIN(look.scrolled + entries, (int)play.log_count - 1));
}

// Keys that change nothing in the game, and so let a solve go on. False for any other.
static bool adjust_view(int key) {
    if (key == '+' || key == '=')
        speed += speed + 1 < (int)COUNT_OF(delays_ms);
    else if (key == '-')
        speed -= speed > 0;
    else if (key == 'p')
        look.pencil = !look.pencil;
    else if (key == KEY_UP || key == KEY_DOWN)
        move_cursor(key == KEY_UP ? -1 : 1, 0);
    else if (key == KEY_LEFT || key == KEY_RIGHT)
        move_cursor(0, key == KEY_LEFT ? -1 : 1);
    else if (key == KEY_PPAGE || key == KEY_NPAGE)
        scroll_log(key == KEY_PPAGE ? SCROLL_ENTRIES : -SCROLL_ENTRIES);
    else
        return false;
    return true;
}

static void act(int key) {
    static void (*const commands[])(game *) = {
        ['e'] = game_edit,  ['h'] = game_hint, ['l'] = game_lock,  ['n'] = game_new_grid,
        ['r'] = game_reset, ['u'] = game_undo, ['v'] = game_verify};
    bool was_solving = look.solving;
    look.solving = false;
    look.scrolled = 0;
    if (key == ERR ? was_solving : key == 'a' && !was_solving)
        look.solving = game_step(&play);
    else if (key == 's' || (key == ' ' && play.locked && !was_solving))
        game_step(&play);
    else if ((key >= '0' && key <= '9') || key == '.' || key == KEY_DC || is_backspace(key))
        type(key);
    else if (key == 'o')
        load();
    else if (key == 'w')
        save();
    else if (key > 0 && key < (int)COUNT_OF(commands) && commands[key])
        commands[key](&play);
    if (key == 'n')
        look.cursor = 0;
}

int run_board(void) {
    if (common.input.input_count > 1)
        fail_usage("board takes one puzzle or file");
    check_library(gradoku_engine_new(common.table.variant, common.table.isa, &play.engine));
    game_new_grid(&play);
    if (common.input.input_count > 0 || (!isatty(STDIN_FILENO) && is_screen(STDOUT_FILENO)))
        load_game(&play, common.input);
    open_terminal();
    for (int key = 0; key != 'q';) {
        key = next_key(NULL, board_keys);
        if (!may_discard_by(key))
            key = 0;
        else if (!adjust_view(key))
            act(key);
    }
    close_terminal();
    return EXIT_SUCCESS;
}
