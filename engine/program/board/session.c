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

static const char board_keys[] =
    "o load  e edit  l lock  s step  a solve  +/- speed  r reset  n new grid  v verify  w save  "
    "PgUp/PgDn log  q quit";

typedef struct {
    game *play;
    view look;
    int speed;
    const reader_options *input;
} session;

// Draws the screen and waits for a key, or gives ERR when it is time for the next step. A window
// that is too small takes no key but q, so that nothing changes unseen.
static int next_key(session *self) {
    for (;;) {
        self->look.delay_ms = delays_ms[self->speed];
        bool fits = draw_screen(self->play, &self->look);
        timeout(self->look.solving && fits ? self->look.delay_ms : -1);
        int key = getch();
        if (key == ERR && !isatty(STDOUT_FILENO))
            end_by_signal(SIGHUP); // The terminal has gone, and under nohup nothing else says so.
        if (key != KEY_RESIZE && fits)
            return key;
        if (key == 'q')
            return self->look.prompt ? ESCAPE : key;
    }
}

static bool is_backspace(int key) {
    return key == KEY_BACKSPACE || key == DELETE || key == '\b';
}

static int ask_key(session *self, const char *question, const char *keys) {
    self->look.prompt = question;
    self->look.keys = keys;
    int key = next_key(self);
    self->look.prompt = NULL;
    self->look.keys = board_keys;
    return key;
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
static bool ask_path(session *self, const char *label, buffer *answer) {
    for (;;) {
        scoped_buffer question = formatted("%s: %s_", label, buffer_string(answer));
        int key = ask_key(self, question.data, "Enter accept  Esc cancel");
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

static void load(session *self) {
    scoped_buffer answer = {0};
    if (ask_path(self, "Load a file or a puzzle", &answer)) {
        char *path = (char *)buffer_string(&answer);
        struct stat file;
        // Reading a pipe or the keyboard could wait for ever.
        if (!strcmp(path, "-") || (stat(path, &file) == 0 && !S_ISREG(file.st_mode)))
            tell(self->play, "Cannot load %s: it is not an ordinary file.", path);
        else
            load_game(self->play, (reader_options){&path, 1, .column = self->input->column,
                                                   .variant = self->input->variant});
        clearok(stdscr, TRUE); // The reader may have written a warning over the screen.
    }
}

static bool may_write(session *self, const char *path) {
    scoped_buffer question = formatted("%s exists. Replace it?", path);
    return access(path, F_OK) != 0 || ask_key(self, question.data, "y replace  n keep it") == 'y';
}

static void save(session *self) {
    scoped_buffer answer = {0};
    if (ask_path(self, "Save as", &answer) && may_write(self, buffer_string(&answer)))
        save_game(self->play, buffer_string(&answer));
    else
        tell(self->play, "Not saved.");
}

static void move_cursor(view *look, int down, int right) {
    look->cursor = (look->cursor / 9 + 9 + down) % 9 * 9 + (look->cursor + 9 + right) % 9;
}

// While editing, the cursor moves on, so that a puzzle can be typed or pasted in one go.
static void type(session *self, int key) {
    int *cursor = &self->look.cursor;
    bool editing = !self->play->locked;
    if (editing && is_backspace(key))
        *cursor = (*cursor + GRADOKU_CELLS - 1) % GRADOKU_CELLS;
    game_enter(self->play, *cursor, (char)(key >= '1' && key <= '9' ? key : '.'));
    if (editing && !is_backspace(key) && key != KEY_DC)
        *cursor = (*cursor + 1) % GRADOKU_CELLS;
}

static void scroll_log(session *self, int entries) {
    size_t kept = self->play->log_count < LOG_ENTRIES ? self->play->log_count : LOG_ENTRIES;
    int scrolled = self->look.scrolled + entries;
    scrolled = scrolled < (int)kept ? scrolled : (int)kept - 1;
    self->look.scrolled = scrolled > 0 ? scrolled : 0;
}

// Keys that change nothing in the game, and so let a solve go on. False for any other.
static bool adjust_view(session *self, int key) {
    if (key == '+' || key == '=')
        self->speed += self->speed + 1 < (int)COUNT_OF(delays_ms);
    else if (key == '-')
        self->speed -= self->speed > 0;
    else if (key == KEY_UP || key == KEY_DOWN)
        move_cursor(&self->look, key == KEY_UP ? -1 : 1, 0);
    else if (key == KEY_LEFT || key == KEY_RIGHT)
        move_cursor(&self->look, 0, key == KEY_LEFT ? -1 : 1);
    else if (key == KEY_PPAGE || key == KEY_NPAGE)
        scroll_log(self, key == KEY_PPAGE ? SCROLL_ENTRIES : -SCROLL_ENTRIES);
    else
        return false;
    return true;
}

static void act(session *self, int key) {
    static void (*const commands[])(game *) = {['e'] = game_edit,
                                               ['l'] = game_lock,
                                               ['n'] = game_new_grid,
                                               ['r'] = game_reset,
                                               ['v'] = game_verify};
    bool was_solving = self->look.solving;
    self->look.solving = false;
    self->look.scrolled = 0;
    if (key == ERR ? was_solving : key == 'a' && !was_solving)
        self->look.solving = game_step(self->play);
    else if (key == 's' || (key == ' ' && self->play->locked && !was_solving))
        game_step(self->play);
    else if ((key >= '0' && key <= '9') || key == '.' || key == KEY_DC || is_backspace(key))
        type(self, key);
    else if (key == 'o')
        load(self);
    else if (key == 'w')
        save(self);
    else if (key > 0 && key < (int)COUNT_OF(commands) && commands[key])
        commands[key](self->play);
    if (key == 'n')
        self->look.cursor = 0;
}

void run_board(const settings *common) {
    static game play;
    game_start(&play, common->table.variant, common->table.isa, &common->table.order);
    const reader_options *input = &common->input;
    session self = {&play, {.keys = board_keys}, FIRST_SPEED, input};
    if (input->input_count > 0 || (!isatty(STDIN_FILENO) && is_screen(STDOUT_FILENO)))
        load_game(self.play, *input);
    open_terminal();
    for (int key; (key = next_key(&self)) != 'q';)
        if (!adjust_view(&self, key))
            act(&self, key);
    close_terminal();
}
