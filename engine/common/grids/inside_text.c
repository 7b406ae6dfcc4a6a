// A grid that stands inside a field's text, as in a prompt or an answer.
#include "grids/grid_lines.h"
#include "grids/reading.h"

enum { SHORTEST_TEXT = 40 };

typedef struct {
    likeness wanted;
    reading *best;
    int merit;
    bool has_rival;
} contest;

// A bad grid is more likely the one that was meant than a good one of the other kind.
static void consider(contest *found, const reading *next) {
    int merit = next->likeness == found->wanted ? 4
                : next->likeness == LIKE_BROKEN ? 3
                : next->fault.kind              ? 1
                                                : 2;
    if (merit > found->merit) {
        *found = (contest){found->wanted, found->best, merit, false};
        *found->best = *next;
    } else if (merit == found->merit && !next->fault.kind) {
        found->has_rival |= memcmp(&next->grid, &found->best->grid, sizeof next->grid) != 0;
    }
}

// The text may still be spelt as JSON, where "\n" ends a line, and so does the end of an object.
static span with_line_ends(span text, buffer *copy) {
    buffer_append(copy, text);
    for (char *at = copy->data; at + 1 < copy->data + copy->size; at++)
        if ((at[0] == '\\' && at[1] == 'n') || (at[0] == '"' && at[1] == '}'))
            at[0] = ' ', at[1] = '\n';
    return buffer_span(copy);
}

void look_inside(span text, likeness wanted, reading *result) {
    if (result->likeness != LIKE_NOTHING || text.size < SHORTEST_TEXT || count_clues(text) == 0)
        return;
    scoped_buffer copy = {0};
    contest found = {wanted, result, 0, false};
    grid_search search = {with_line_ends(text, &copy), .line = 1, .final = true};
    grid_spacing spacing = {0};
    for (const char *end = span_end(search.text); search.text.size > 0;) {
        span line = line_starting(search.text.data, end), place;
        const char *next = after_line_end(span_end(line), end);
        found_grid grid = {.rows = 0};
        reading next_found;
        bool has_grid = read_across_words(line, &next_found);
        if (has_grid)
            consider(&found, &next_found);
        else
            for (; read_next(&line, &place, &next_found); consider(&found, &next_found))
                has_grid |= next_found.likeness > LIKE_PART;
        if (!has_grid && find_grid(search, &spacing, &grid) && grid.rows > 0 &&
            grid.reading.fault.kind != FAULT_PENCIL_GRID)
            consider(&found, &grid.reading);
        search.text = span_between(grid.rows > 0 ? span_end(grid.place) : next, end);
        search.line = grid.rows > 0 ? spacing.end : search.line + 1;
    }
    if (found.has_rival)
        *result = (reading){LIKE_BROKEN, .fault = {FAULT_SEVERAL, 0}};
}
