#include "grids/given.h"

#include "grids/position.h"
#include "grids/reading.h"

#include <stdio.h>

static const char blanks[] = ".0_-*xX?", separators[] = " ,\t\r\n", byte_order_mark[] = "\uFEFF";

bool refuse(refusal *why, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (why)
        vsnprintf(why->text, sizeof why->text, format, arguments);
    va_end(arguments);
    return false;
}

static bool refuse_for(fault problem, refusal *why) {
    scoped_buffer cause = {0};
    describe_fault(problem, &cause);
    return refuse(why, "%s", buffer_string(&cause));
}

static bool read_spaced(span spaced, gradoku_grid *grid, refusal *why) {
    size_t cells = 0,
           skipped = span_starts_with(spaced, byte_order_mark) ? strlen(byte_order_mark) : 0;
    for (const char *text = spaced.data + skipped; text < span_end(spaced); text++) {
        bool is_digit = *text >= '1' && *text <= '9';
        if (is_digit || is_among(*text, blanks))
            grid->cells[cells++ % GRADOKU_CELLS] = (char)(is_digit ? *text : '.');
        else if (!is_among(*text, separators))
            return refuse(why, "cell %zu is neither a digit nor a blank", cells + 1);
    }
    return cells == GRADOKU_CELLS ||
           refuse(why, "%zu cell%s, not 81", cells, cells == 1 ? "" : "s");
}

static bool read_inside(span text, likeness wanted, gradoku_grid *grid, refusal *why) {
    reading found;
    read_whole(text, &found);
    bool is_inside = found.likeness == LIKE_NOTHING;
    look_inside(text, wanted, &found);
    if (found.fault.kind)
        return is_inside && found.likeness > LIKE_PART && refuse_for(found.fault, why);
    *grid = found.grid;
    return true;
}

void read_given(span text, likeness inside, gradoku_grid *grid, refusal *why) {
    bool is_read = !text.data
                       ? refuse(why, "it is missing")
                       : (text.size == GRADOKU_CELLS && read_plainly(text.data, '0', '.', grid)) ||
                             read_spaced(text, grid, why) ||
                             (inside != LIKE_NOTHING && read_inside(text, inside, grid, why));
    if (!is_read)
        *grid = (gradoku_grid){0};
}

void read_given_position(span text, const written_marks *beside, gradoku_variant variant,
                         gradoku_grid *grid, gradoku_marks *ruled_out) {
    reading as_grid = {.grid = *grid};
    if (!grid->cells[0])
        as_grid.fault.kind = !text.data                ? FAULT_EMPTY
                             : text.size == CANDIDATES ? FAULT_PENCIL_MARKS
                                                       : FAULT_OTHER_TEXT;
    if (read_position(text, &as_grid, beside, variant, grid, ruled_out).kind)
        *grid = (gradoku_grid){0};
}

bool read_given_marks(span text, written_marks *found, refusal *why) {
    return read_marks(text, found) || refuse_for((fault){FAULT_BAD_MARKS, 0}, why);
}
