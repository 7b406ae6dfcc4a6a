#include "board/terminal.h"

#include "process/colours.h"
#include "process/exit.h"

#include <curses.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

enum { ESCAPE_WAIT_MS = 50 };

static SCREEN *screen;
static FILE *keyboard;
static struct termios first_modes;
static char farewell[256];
static bool coloured;

// What endwin does, by calls that are safe in a signal handler.
static void restore_terminal(void) {
    ssize_t written = write(STDOUT_FILENO, farewell, strlen(farewell));
    (void)written; // There is nobody left to tell.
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
    keyboard = isatty(STDIN_FILENO) ? stdin : fopen("/dev/tty", "r");
    if (!keyboard || !is_screen(STDOUT_FILENO) || tcgetattr(STDOUT_FILENO, &first_modes) != 0)
        fail("the board needs a terminal; 'gradoku explain' writes the steps as text");
    screen = newterm(NULL, stdout, keyboard);
    if (!screen)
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
    delscreen(screen);
    if (keyboard != stdin)
        fclose(keyboard);
}

// Curses numbers its colours as ANSI does.
unsigned attributes_of(int style) {
    if (style == STYLE_BOLD || style == STYLE_FAINT)
        return style == STYLE_BOLD ? A_BOLD : A_DIM;
    if (!coloured)
        return A_NORMAL;
    return (unsigned)COLOR_PAIR(style % 10) | (style >= STYLE_GREY ? A_BOLD : A_NORMAL);
}
