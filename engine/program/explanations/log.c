#include "explanations/log.h"

#include "explanations/highlights.h"
#include "grids/marks.h"
#include "text/figures.h"

#include <time.h>

enum { STEP_INDENT = 2, PROOF_INDENT = 6, NARROWEST = 30 };

// Part of a text, to be shown in a colour.
typedef struct {
    size_t begin, end;
    int colour;
} coloured_part;

static void put(const logger *self, span text, int colour) {
    if (colour != STYLE_PLAIN && self->colour && text.size > 0)
        output_printf(self->out, "\033[%dm%.*s\033[m", colour, SPAN_ARGUMENTS(text));
    else
        output_write(self->out, text);
}

// Wraps and indents it.
static void put_paragraph(const logger *self, span whole, int indent, coloured_part part) {
    static const char spaces[PROOF_INDENT + 1] = "      ";
    const char *text = whole.data;
    size_t width = self->width < NARROWEST ? SIZE_MAX : (size_t)(self->width - indent);
    for (size_t at = 0; at < whole.size;) {
        size_t end = at + line_length((span){text + at, whole.size - at}, width);
        size_t from = MIN(MAX(part.begin, at), end), to = MIN(MAX(part.end, at), end);
        if (end > at) {
            output_write(self->out, (span){spaces, (size_t)indent});
            put(self, span_between(text + at, text + from), STYLE_PLAIN);
            put(self, span_between(text + from, text + to), part.colour);
            put(self, span_between(text + to, text + end), STYLE_PLAIN);
            output_write(self->out, span_of("\n"));
        }
        at = end + 1;
    }
}

static void wait_a_step(const logger *self) {
    uint64_t delay = self->delay_ms;
    if (delay == 0)
        return;
    output_flush(self->out);
    nanosleep(&(struct timespec){(time_t)(delay / 1000), (long)(delay % 1000 * 1000000)}, NULL);
}

static void put_cell(const logger *self, const gradoku_position *board, const highlights *marked,
                     int cell, int width) {
    int entry = entry_in(&board->grid, cell);
    for (int digit = 1; digit <= 9; digit++) {
        if (digit != entry && !has_mark(&board->candidates, cell, digit))
            continue;
        const char name[] = {'[', (char)('0' + digit), ']'};
        span shown = entry ? (span){name, 3} : (span){name + 1, 1};
        int colour = highlight_style(marked, cell, digit);
        put(self, shown, entry && colour == STYLE_PLAIN ? STYLE_BOLD : colour);
        width -= (int)shown.size;
    }
    output_printf(self->out, "%*s", width + 1, "");
}

static void put_rule(const logger *self, const int widths[9]) {
    output_printf(self->out, "%*s", STEP_INDENT + 3, "");
    for (int column = 0; column < 9; column++)
        output_printf(self->out, "%s%.*s", column % 3 ? "" : "+-", widths[column] + 1,
                      "----------");
    output_printf(self->out, "+\n");
}

// A filled cell is drawn as [5], and an open one as its candidates.
static void put_board(const logger *self, const gradoku_position *board, const highlights *marked) {
    int widths[9] = {3, 3, 3, 3, 3, 3, 3, 3, 3};
    for (int cell = 0; cell < GRADOKU_CELLS; cell++)
        widths[cell % 9] = MAX(widths[cell % 9], __builtin_popcount(board->candidates.cells[cell]));
    output_printf(self->out, "%*s", STEP_INDENT + 3, "");
    for (int column = 0; column < 9; column++)
        output_printf(self->out, "%sc%-*d", column % 3 ? "" : "  ", column < 8 ? widths[column] : 0,
                      column + 1);
    output_printf(self->out, "\n");
    for (int row = 0; row < 9; row++) {
        if (row % 3 == 0)
            put_rule(self, widths);
        output_printf(self->out, "%*sr%d ", STEP_INDENT, "", row + 1);
        for (int column = 0; column < 9; column++) {
            output_printf(self->out, "%s", column % 3 ? "" : "| ");
            put_cell(self, board, marked, row * 9 + column, widths[column]);
        }
        output_printf(self->out, "|\n");
    }
    put_rule(self, widths);
}

static void put_text(const logger *self, const char *text, int indent, int colour) {
    put_paragraph(self, span_of(text), indent, (coloured_part){0, SIZE_MAX, colour});
}

static void put_step(const logger *self, const gradoku_deduction *step) {
    static buffer text;
    buffer_keep(&text, span_of(step->reason));
    buffer_append(&text, span_of(", so "));
    coloured_part effect = {text.size, text.size + strlen(step->effect),
                            step->placement.digit ? STYLE_GREEN : STYLE_RED};
    buffer_append(&text, span_of(step->effect));
    buffer_put(&text, '.');
    put_paragraph(self, buffer_span(&text), STEP_INDENT, effect);
    put_text(self, step->proof, PROOF_INDENT, STYLE_FAINT);
    wait_a_step(self);
}

void write_position(const logger *self, const explained_record *explained,
                    const gradoku_turn *turn) {
    output_printf(self->out, "# %s, of %.81s\n", turn->heading, explained->puzzle.cells);
    put_board(self, &turn->before, &(highlights){0});
}

static void put_turn(const logger *self, const gradoku_turn *turn) {
    output_printf(self->out, "\n");
    put_text(self, turn->heading, 0, turn_colour(turn));
    if (self->boards) {
        highlights marked = {0};
        highlight_guess(&marked, turn);
        for (size_t i = 0; i < turn->step_count; i++)
            highlight_step(&marked, turn->steps[i]);
        put_board(self, &turn->before, &marked);
    }
    for (size_t i = 0; i < turn->step_count; i++)
        put_step(self, turn->steps[i]);
    if (turn->kind != GRADOKU_TURN_ROUND) {
        put_text(self, turn->text, STEP_INDENT, STYLE_PLAIN);
        wait_a_step(self);
    }
}

// The puzzle, with the clues that clash in red, or the cells in doubt in yellow.
static void put_culprits(const logger *self, const explained_record *explained) {
    const gradoku_summary *summary = &explained->summary;
    highlights marked = {0};
    gradoku_marks *marks = summary->status == GRADOKU_CONFLICT ? &marked.removed : &marked.pattern;
    for (int i = 0; i < summary->culprit_count; i++)
        marks->cells[summary->culprits[i]] = UINT16_MAX;
    put_board(self, &(gradoku_position){other_digits(&explained->ruled_out), explained->puzzle},
              &marked);
}

void write_log(const logger *self, explained_record *explained) {
    const gradoku_summary *summary = &explained->summary;
    if (summary->status != GRADOKU_MALFORMED)
        output_printf(self->out, "Puzzle %.81s\n", explained->puzzle.cells);
    if (explained->is_position) {
        char marks[CANDIDATES];
        put_marks(marks, &explained->ruled_out);
        output_printf(self->out, "Marks %.*s\n", CANDIDATES, marks);
    }
    put_text(self, summary->text, 0, summary->status == GRADOKU_OK ? STYLE_BOLD : STYLE_RED);
    if (self->boards && summary->culprit_count)
        put_culprits(self, explained);
    for (const gradoku_turn *turn; (turn = next_turn(explained));)
        put_turn(self, turn);
    if (summary->status == GRADOKU_OK) {
        output_printf(self->out, "\nSolution %.81s\n", summary->solutions[0].cells);
        if (self->boards)
            put_board(self, &(gradoku_position){.grid = summary->solutions[0]}, &(highlights){0});
    }
}
