#include "board/screen.h"

#include "process/exit.h"
#include "text/figures.h"

#include <curses.h>
#include <signal.h>
#include <termios.h>
#include <unistd.h>

enum { FEWEST_COLUMNS = 64, FEWEST_LINES = 21, FOOTER_LINES = 4 };
enum { GRID_TOP = 2, GRID_LEFT = 3, NARROWEST_LOG = 36, ESCAPE_WAIT_MS = 50 };

static struct termios first_modes;
static char farewell[256];
static bool coloured;

// What endwin does, by calls that are safe in a signal handler.
static void restore_terminal(void) {
    (void)!write(STDOUT_FILENO, farewell, strlen(farewell)); // There is nobody left to tell.
    tcsetattr(STDOUT_FILENO, TCSANOW, &first_modes);
}

static void prepare_farewell(void) {
    static const char *const capabilities[] = {"sgr0", "cnorm", "rmkx", "rmcup"};
    for (size_t i = 0; i < sizeof capabilities / sizeof *capabilities; i++) {
        const char *sequence = tigetstr(capabilities[i]);
        size_t used = strlen(farewell);
        if (sequence) // Less any padding, such as $<2>.
            snprintf(farewell + used, sizeof farewell - used, "%.*s", (int)strcspn(sequence, "$"),
                     sequence);
    }
}

void open_terminal(void) {
    FILE *keyboard = isatty(STDIN_FILENO) ? stdin : fopen("/dev/tty", "r");
    if (!keyboard || !is_screen(STDOUT_FILENO) || tcgetattr(STDOUT_FILENO, &first_modes) != 0)
        fail("the board needs a terminal; 'gradoku explain' writes the steps as text");
    if (!newterm(NULL, stdout, keyboard))
        fail("the board does not know this terminal; check TERM");
    prepare_farewell();
    on_early_exit(restore_terminal);
    sigaction(SIGQUIT, &(struct sigaction){.sa_handler = end_by_signal}, NULL);

    cbreak();
    noecho();
    keypad(stdscr, TRUE);
    curs_set(0);
    set_escdelay(ESCAPE_WAIT_MS);
    coloured = wants_colour(STDOUT_FILENO) && has_colors() && start_color() == OK;
    short background = coloured && use_default_colors() == OK ? -1 : COLOR_BLACK;
    for (short colour = COLOR_RED; coloured && colour <= COLOR_WHITE; colour++)
        init_pair(colour, colour, background);
}

void close_terminal(void) {
    endwin();
    on_early_exit(NULL);
}

// Curses numbers its colours as ANSI does.
static unsigned attributes_of(int style) {
    if (style == STYLE_BOLD || style == STYLE_FAINT)
        return style == STYLE_BOLD ? A_BOLD : A_DIM;
    if (!coloured)
        return A_NORMAL;
    return (unsigned)COLOR_PAIR(style % 10) | (style >= STYLE_GREY ? A_BOLD : A_NORMAL);
}

// A roomy grid rules off every cell and has space for pencil marks. A compact one rules off boxes.
typedef struct {
    int cell_width, cell_height;
    int ruled_every;
} layout;

static const layout roomy = {7, 3, 1}, compact = {3, 1, 3};

// Where the nth cell of a row or column begins. The rule before it, if any, is one place earlier.
static int offset_of(const layout *shape, int index, int cell_size) {
    return 1 + index * cell_size + index / shape->ruled_every;
}

static int x_of(const layout *shape, int column) {
    return GRID_LEFT + offset_of(shape, column, shape->cell_width);
}

static int y_of(const layout *shape, int row) {
    return GRID_TOP + offset_of(shape, row, shape->cell_height);
}

// Text from files and file names could hold anything, so only plain ASCII gets through.
static void put_text(int y, int x, span text, unsigned attributes) {
    for (int i = 0; i < (int)text.size && x + i < COLS; i++) {
        unsigned char letter = (unsigned char)text.data[i];
        mvaddch(y, x + i, (letter >= ' ' && letter <= '~' ? letter : '?') | attributes);
    }
}

// Wraps the text from line `y` on, draws what falls from `top` to before `bottom`, and returns how
// many lines it takes.
static int put_wrapped(int y, int x, span text, unsigned attributes, int top, int bottom) {
    size_t width = (size_t)(COLS - x);
    int count = 0;
    for (size_t at = 0; at < text.size; count++) {
        size_t length = line_length((span){text.data + at, text.size - at}, width);
        bool fits = length <= width;
        if (y + count >= top && y + count < bottom)
            put_text(y + count, x, (span){text.data + at, length}, attributes);
        at += fits ? length + 1 : width;
    }
    return count;
}

static void draw_rules(const layout *shape) {
    // By place: 0 for the first rule, 2 for the last, and 1 for any between, which is (n + 7) / 8.
    const chtype joints[3][3] = {{ACS_ULCORNER, ACS_TTEE, ACS_URCORNER},
                                 {ACS_LTEE, ACS_PLUS, ACS_RTEE},
                                 {ACS_LLCORNER, ACS_BTEE, ACS_LRCORNER}};
    for (int i = 0; i <= 9; i += shape->ruled_every) {
        chtype weight = i % 3 ? A_DIM | attributes_of(STYLE_BLUE) : A_BOLD;
        mvhline(y_of(shape, i) - 1, GRID_LEFT, ACS_HLINE | weight, x_of(shape, 9) - GRID_LEFT);
        mvvline(GRID_TOP, x_of(shape, i) - 1, ACS_VLINE | weight, y_of(shape, 9) - GRID_TOP);
    }
    for (int row = 0; row <= 9; row += shape->ruled_every)
        for (int column = 0; column <= 9; column += shape->ruled_every)
            mvaddch(y_of(shape, row) - 1, x_of(shape, column) - 1,
                    joints[(row + 7) / 8][(column + 7) / 8] |
                        (row % 3 && column % 3 ? A_DIM | attributes_of(STYLE_BLUE) : A_BOLD));
    attron(A_DIM);
    for (int i = 0; i < 9; i++) {
        mvprintw(GRID_TOP - 1, x_of(shape, i) + shape->cell_width / 2 - 1, "c%d", i + 1);
        mvprintw(y_of(shape, i) + shape->cell_height / 2, 0, "r%d", i + 1);
    }
    attroff(A_DIM);
}

// A candidate that the latest step removed stays in sight, in red.
static bool shows_mark(const game *play, int cell, int digit) {
    return has_mark(&play->candidates, cell, digit) || has_mark(&play->latest.removed, cell, digit);
}

static void draw_marks(const game *play, const layout *shape, int cell, unsigned base) {
    for (int digit = 1; digit <= 9; digit++) {
        int style = highlight_style(&play->latest, cell, digit);
        if (shows_mark(play, cell, digit))
            mvaddch(y_of(shape, cell / 9) + (digit - 1) / 3,
                    x_of(shape, cell % 9) + 1 + (digit - 1) % 3 * 2,
                    (chtype)('0' + digit) | base | (style ? attributes_of(style) | A_BOLD : A_DIM));
    }
}

// A cell too small for marks shows what the latest step did to any of them.
static chtype blank_of(const game *play, int cell) {
    int style = STYLE_PLAIN;
    for (int digit = 1; digit <= 9 && style != STYLE_RED; digit++)
        if (shows_mark(play, cell, digit) && highlight_style(&play->latest, cell, digit))
            style = highlight_style(&play->latest, cell, digit);
    if (style != STYLE_PLAIN)
        return (style == STYLE_RED       ? 'x'
                : style == STYLE_MAGENTA ? '+'
                                         : 'o') |
               attributes_of(style);
    bool on_diagonal = cell / 9 == cell % 9, on_antidiagonal = cell / 9 + cell % 9 == 8;
    if (common.table.variant == GRADOKU_DIAGONAL && (on_diagonal || on_antidiagonal))
        return (on_diagonal ? '\\' : '/') | A_DIM;
    return '.' | A_DIM;
}

static void draw_cell(const game *play, const layout *shape, int cell, unsigned base,
                      bool clashes) {
    int top = y_of(shape, cell / 9), left = x_of(shape, cell % 9);
    int y = top + shape->cell_height / 2, x = left + shape->cell_width / 2;
    for (int line = 0; line < shape->cell_height; line++)
        mvhline(top + line, left, ' ' | base, shape->cell_width);
    int digit = entry_in(&play->grid, cell);
    if (!digit && shape == &roomy && play->locked) {
        draw_marks(play, shape, cell, base);
    } else if (!digit) {
        mvaddch(y, x, blank_of(play, cell) | base);
    } else {
        int style = play->clues.cells[cell] == '.' ? STYLE_CYAN : STYLE_BOLD;
        clashes |= has_mark(&play->latest.removed, cell, digit);
        if (clashes || has_mark(&play->latest.placed, cell, digit))
            style = clashes ? STYLE_BRIGHT_RED : STYLE_BRIGHT_GREEN;
        // Brackets tell a digit from a lone pencil mark.
        const char text[] = {shape == &roomy ? '[' : ' ', play->grid.cells[cell],
                             clashes           ? '!'
                             : shape == &roomy ? ']'
                                               : ' '};
        put_text(y, x - 1, (span){text, sizeof text}, base | attributes_of(style));
    }
}

static void draw_grid(const game *play, const view *look, const layout *shape) {
    draw_rules(shape);
    bool has_clash = gradoku_find_clash(play->engine, &play->grid, (int[2]){0});
    for (int cell = 0; cell < GRADOKU_CELLS; cell++)
        draw_cell(play, shape, cell, cell == look->cursor ? A_REVERSE : A_NORMAL,
                  has_clash && game_clashes(play, cell));
    mvprintw(y_of(shape, 9), GRID_LEFT, "%s", gradoku_cell_name(look->cursor));
    if (!entry_in(&play->grid, look->cursor))
        printw(" can be");
    for (int digit = 1; digit <= 9; digit++)
        if (has_mark(&play->candidates, look->cursor, digit))
            printw(" %d", digit);
}

// Ends with the latest entry, or an earlier one when scrolled back.
static void draw_log(const game *play, const view *look, int left) {
    int top = 1, bottom = LINES - FOOTER_LINES, height = 0;
    const log_entry *end = play->log + play->log_count - look->scrolled, *entry = end;
    while (entry > play->log && height < bottom - top) {
        entry--;
        height += put_wrapped(0, left + entry->indent, span_of(entry->text), 0, 0, 0);
    }
    for (int y = height > bottom - top ? bottom - height : top; entry < end; entry++)
        y += put_wrapped(y, left + entry->indent, span_of(entry->text),
                         attributes_of(entry->colour), top, bottom);
}

static void draw_title(const game *play, const view *look) {
    const gradoku_summary *summary = &play->lock.summary;
    int clues = 0;
    for (int cell = 0; cell < GRADOKU_CELLS; cell++)
        clues += entry_in(&play->clues, cell) != 0;
    attron(A_BOLD);
    mvprintw(0, 0, "%s%s", common.table.variant == GRADOKU_DIAGONAL ? "Diagonal. " : "",
             play->locked ? "Locked" : "Editing");
    attroff(A_BOLD);
    printw(", %d clues", clues);
    if (play->locked)
        printw(": %s", gradoku_status_name(summary->status));
    if (play->locked && summary->status == GRADOKU_OK) {
        printw(", grade ");
        put_text(0, getcurx(stdscr), span_of(gradoku_grade_name(summary->grade)),
                 attributes_of(grade_colour(summary->grade)) | A_BOLD);
    }
    mvprintw(0, COLS - 16, "%-8s %4d ms",
             look->solving  ? "solving"
             : look->pencil ? "pencil"
                            : "",
             look->delay_ms);
}

static void draw_keys(const char *const *keys) {
    for (int y = LINES - 2, x = 0; *keys; keys++) {
        span item = span_of(*keys);
        if (x + (int)item.size >= COLS) {
            y++;
            x = 0;
        }
        put_text(y, x, item, A_NORMAL);
        put_text(y, x, (span){*keys, strcspn(*keys, " ")}, A_BOLD | attributes_of(STYLE_YELLOW));
        x += (int)item.size + 2;
    }
}

static void draw_message(span text) {
    int top = LINES - FOOTER_LINES, bottom = LINES - 2;
    // If it is too long, its end matters most: the cause of an error, or where one is typing.
    int excess = put_wrapped(0, 0, text, 0, 0, 0) - (bottom - top);
    put_wrapped(excess > 0 ? top - excess : top, 0, text, A_BOLD, top, bottom);
}

bool draw_screen(const game *play, const view *look, const char *prompt, const char *const *keys) {
    erase();
    bool fits = COLS >= FEWEST_COLUMNS && LINES >= FEWEST_LINES;
    if (fits) {
        bool has_room =
            COLS >= x_of(&roomy, 9) + NARROWEST_LOG && LINES > y_of(&roomy, 9) + FOOTER_LINES;
        const layout *shape = has_room ? &roomy : &compact;
        draw_title(play, look);
        draw_grid(play, look, shape);
        draw_log(play, look, x_of(shape, 9) + 2);
        draw_message(prompt ? span_of(prompt) : buffer_span(&play->message));
        draw_keys(keys);
    } else {
        scoped_buffer text =
            formatted("The window is too small. Make it %d x %d or more, or press q.%s%s",
                      FEWEST_COLUMNS, FEWEST_LINES, prompt ? "\n" : "", prompt ? prompt : "");
        put_wrapped(0, 0, buffer_span(&text), A_NORMAL, 0, LINES);
    }
    refresh();
    return fits;
}
