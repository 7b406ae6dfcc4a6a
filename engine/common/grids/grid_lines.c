// A "break" is a gap or a rule between two rows. A "hollow" line could be either a break or a row
// with no clue, and most of this file is about telling which. The rest is about first lines that
// are like rows but are titles or headings. Taking a wrong line shifts all the rows, and then the
// clues nearly always clash, so that is the main test.
#include "grids/grid_lines.h"

#include "grids/marks.h"

enum { MOST_LINES = 48, NUMBERINGS = 1 << ROW_ENDS, BEST_FITNESS = 4, MOST_TITLES = 2 };

// Digits in prose are common, so a grid with text around all its rows needs this many good ones.
enum { FEWEST_ROWS_IN_TEXT = 6 };

// Where breaks may part the rows of one grid. Bit n is the place above row n.
enum { BETWEEN_BANDS = 1 << 3 | 1 << 6, BETWEEN_ALL = 0x1fe };

// The lines of a search. Each is read when it is first needed, once for each way of numbering.
typedef struct {
    grid_search search;
    grid_spacing before;
    bool is_starved; // A line was needed that has not come yet.
    int counts[NUMBERINGS];
    const char *starts[MOST_LINES + 1];
    grid_row lines[NUMBERINGS][MOST_LINES];
} window;

// One way to take some lines for a grid.
typedef struct {
    unsigned numbered_ends;
    int count, lines[SIDE];
    const grid_row *rows[SIDE];
    int good, plain, marks, near; // How many rows are so. Plain ones are good and have no text.
    char cells[CELLS];
    bool clashes;
} attempt;

static const grid_row *row_at(window *view, int line, unsigned numbered_ends) {
    static const grid_row nothing = {.kind = ROW_TEXT};
    const char *end = span_end(view->search.text);
    for (int *count = &view->counts[numbered_ends]; *count <= line; ++*count) {
        if (*count == MOST_LINES || view->starts[*count] == end) {
            view->is_starved |= *count < MOST_LINES && !view->search.final;
            return &nothing;
        }
        span text = line_starting(view->starts[*count], end);
        view->starts[*count + 1] = after_line_end(span_end(text), end);
        view->lines[numbered_ends][*count] = read_grid_row(text, numbered_ends);
    }
    return &view->lines[numbered_ends][line];
}

static bool is_heading(const grid_row *row) {
    return row->count == SIDE &&
           (!memcmp(row->cells, "123456789", SIDE) || !memcmp(row->cells, "012345678", SIDE));
}

// Any other line that is like a row may be a date, a number in a title, a heading or a break.
static bool is_surely_row(const grid_row *row) {
    return row->kind == ROW_GOOD && !is_heading(row) && (row->is_spaced || !row->has_label);
}

// Whether the grid from this line on has a hollow line as a rule after each of its first two bands.
// A file that rules its bands also parts its grids, so if a further row follows at once, the lines
// in doubt are rows after all.
static bool has_hollow_rules(window *view, int first) {
    for (int i = 0; i < SIDE + 2; i++) {
        row_kind kind = view->before.unruled ? ROW_TEXT : row_at(view, first + i, 0)->kind;
        if (i % 4 == 3 ? kind != ROW_HOLLOW : kind < ROW_HOLLOW)
            return false;
    }
    return row_at(view, first + SIDE + 2, 0)->kind < ROW_GOOD;
}

// A hollow line is a row if the grid writes its blanks that way, and it has a number if rows do.
static bool is_empty_row(window *view, int first, int line, unsigned numbered_ends) {
    char blank = 0;
    for (int i = first, rows = 0; !blank && rows < SIDE; i++) {
        const grid_row *row = row_at(view, i, numbered_ends);
        rows += row->kind == ROW_TEXT ? SIDE : row->kind >= ROW_GOOD;
        blank = row->kind == ROW_GOOD ? row->blank : 0;
    }
    const grid_row *hollow = row_at(view, line, numbered_ends);
    if (hollow->blank != (blank ? blank : EMPTY_FIELD))
        return false;
    if (numbered_ends)
        return hollow->numbers[numbered_ends & 1 ? LEFT_END : RIGHT_END] != NO_NUMBER;
    if (line == first)
        return !has_hollow_rules(view, first + 1);
    return (line - first) % 4 != 3 || !has_hollow_rules(view, first);
}

// Numbers are labels only while they keep rising, or keep falling.
static bool continues_numbers(const attempt *grid, const grid_row *row) {
    for (int row_end = 0; row_end < ROW_ENDS; row_end++) {
        int number = row->numbers[row_end];
        int first = grid->count > 0 ? grid->rows[0]->numbers[row_end] : NO_NUMBER;
        int last = grid->count > 0 ? grid->rows[grid->count - 1]->numbers[row_end] : NO_NUMBER;
        bool turns = number == last || (first != last && (number > last) != (last > first));
        if (grid->numbered_ends >> row_end & 1 && (number == NO_NUMBER || turns))
            return false;
    }
    return true;
}

// Breaks of one kind may part all the rows, or just the bands. Any other pattern shows that the
// grid ends sooner. Returns how many of so many rows are left to it.
static int rows_before_odd_break(unsigned breaks, int rows) {
    unsigned places = ((1U << rows) - 1) & BETWEEN_ALL;
    breaks &= places;
    if (breaks == 0 || (breaks == places && rows > 2) || breaks == (BETWEEN_BANDS & places))
        return rows;
    unsigned inside_bands = breaks & ~(unsigned)BETWEEN_BANDS;
    return __builtin_ctz(inside_bands ? inside_bands : breaks);
}

static void gather_rows(window *view, int first, attempt *grid) {
    unsigned gaps = 0, rules = 0, ends = grid->numbered_ends;
    for (int line = first; grid->count < SIDE; line++) {
        const grid_row *row = row_at(view, line, ends);
        bool is_row = row->kind >= ROW_GOOD ||
                      (row->kind == ROW_HOLLOW && is_empty_row(view, first, line, ends));
        if (row->kind == ROW_TEXT || row->kind == ROW_WIDE || (line == first && !is_row) ||
            (is_row && !continues_numbers(grid, row)))
            break;
        // After plain rows, a label with a plain row under it is the start of the next grid.
        if (grid->count == SIDE - 1 && row->has_label && !grid->rows[SIDE - 2]->has_label) {
            const grid_row *next = row_at(view, line + 1, ends);
            if (next->kind >= ROW_HOLLOW && !next->has_label)
                break;
        }
        if (is_row) {
            grid->rows[grid->count] = row;
            grid->lines[grid->count++] = line;
        } else if (row->kind == ROW_GAP || row->blank == EMPTY_FIELD) {
            gaps |= 1U << grid->count;
        } else {
            rules |= 1U << grid->count;
        }
    }
    // With fewer rows, breaks that made a pattern may no longer do so.
    for (int before = 0; before != grid->count;) {
        before = grid->count;
        grid->count = rows_before_odd_break(rules, rows_before_odd_break(gaps, grid->count));
    }
}

static attempt try_lines(window *view, int first, unsigned numbered_ends) {
    attempt grid = {.numbered_ends = numbered_ends};
    gather_rows(view, first, &grid);
    for (int i = 0; i < grid.count; i++) {
        const grid_row *row = grid.rows[i];
        grid.good += row->kind == ROW_GOOD || row->kind == ROW_HOLLOW;
        grid.plain += row->kind == ROW_GOOD && !row->has_text;
        grid.marks += row->kind == ROW_MARKS;
        grid.near += row->kind == ROW_NEAR && !row->has_text;
        if (row->count == SIDE)
            memcpy(grid.cells + SIDE * i, row->cells, SIDE);
    }
    if (grid.count == 0)
        return grid;
    grid.clashes = has_clash(grid.cells);
    // Any text with two bars in each line has spaces that could be blanks, but seldom many clues.
    bool has_clues =
        count_clues((span){grid.cells, CELLS}) >= (grid.rows[0]->blank == ' ' ? FEWEST_CLUES : 1U);
    bool is_grid = grid.plain > 0 || (grid.good >= FEWEST_ROWS_IN_TEXT && has_clues) ||
                   (!numbered_ends && (grid.marks > 1 || grid.near >= SIDE - 1));
    if (!is_grid || (grid.count == 1 && is_heading(grid.rows[0])))
        grid.count = grid.good = 0;
    return grid;
}

static int merit(const attempt *grid) {
    return grid->count + grid->good + (grid->good == SIDE && !grid->clashes);
}

// The best grid whose first row is this line.
static attempt best_from(window *view, int first) {
    attempt best = try_lines(view, first, 0);
    const char *start = view->starts[first < view->counts[0] ? first : 0];
    if (row_at(view, first, 0)->kind == ROW_TEXT &&
        !(start < span_end(view->search.text) && is_digit(*start)))
        return best; // Only a long number could have hidden a row.
    for (unsigned ends = 1; ends < NUMBERINGS && (best.good < SIDE || best.clashes); ends++) {
        attempt numbered = try_lines(view, first, ends);
        if (merit(&numbered) > merit(&best))
            best = numbered;
    }
    return best;
}

// How sure it is, up to BEST_FITNESS, that the grid has neither begun too early nor too late.
static int fitness(window *view, const attempt *grid) {
    if (grid->count < SIDE || grid->good < FEWEST_ROWS_IN_TEXT)
        return 0;
    bool is_packed = view->before.has_gap && view->before.gap == 0;
    const grid_row *next = row_at(view, grid->lines[SIDE - 1] + 1, grid->numbered_ends);
    return 1 + (!is_packed && !is_surely_row(next)) + 2 * !grid->clashes;
}

// The rows of one grid have the same style, and a title such as "Seed 123456789" mostly another.
typedef enum { NO_LABEL, LABEL_AND_NUMBER, LABEL_AND_SPACED_CELLS } label_style;

static label_style style_of_label(const grid_row *row) {
    return !row->has_label ? NO_LABEL : row->is_spaced ? LABEL_AND_SPACED_CELLS : LABEL_AND_NUMBER;
}

// Whether the first row of the grid is rather a title, a heading or a break above a better one.
static bool starts_later(window *view, const attempt *grid) {
    const grid_row *top = grid->rows[0];
    if (is_surely_row(top) || top->kind == ROW_MARKS || grid->numbered_ends)
        return false;
    const grid_spacing *last = &view->before;
    bool expects_gap = last->has_gap ? view->search.line - last->end < last->gap : last->end > 0;
    int own = fitness(view, grid);
    if (expects_gap && own == BEST_FITNESS && top->kind == ROW_HOLLOW)
        own--; // So an equally good grid further down wins.
    for (int i = 1; i < grid->count && !is_surely_row(grid->rows[i - 1]); i++) {
        if (i > MOST_TITLES && style_of_label(grid->rows[i]) == LABEL_AND_NUMBER)
            break;
        attempt later = best_from(view, grid->lines[i]);
        int other = fitness(view, &later);
        if (other > own || (other > 0 && style_of_label(later.rows[0]) != style_of_label(top)))
            return true;
    }
    return false;
}

static void judge_rows(const attempt *grid, reading *result) {
    *result = (reading){LIKE_BROKEN, .fault = {FAULT_ROW_COUNT, (uint32_t)grid->count}};
    if (grid->marks > 1)
        result->fault.kind = FAULT_PENCIL_GRID;
    if (grid->marks > 1 || grid->count < SIDE)
        return;
    for (int i = 0; i < SIDE; i++) {
        if (grid->rows[i]->count != SIDE) {
            result->fault = (fault){FAULT_ROW_LENGTH, (uint32_t)(256 * i + grid->rows[i]->count)};
            return;
        }
    }
    judge_values((span){grid->cells, CELLS}, result);
}

// Labels have fewer digits than a puzzle, and a solution has more.
static bool has_puzzle_beside(const attempt *grid) {
    int clues = 0, blanks = 0;
    for (int i = 0; i < grid->count; i++)
        clues += grid->rows[i]->spare_clues, blanks += grid->rows[i]->spare_blanks;
    return clues < CELLS && (clues > 2 * SIDE || (clues > SIDE && blanks > 3 * SIDE));
}

// Returns the last line of a 16 x 16 grid, or zero.
static int find_wide_grid(window *view, int first, int *rows) {
    int last = 0;
    for (int line = first; *rows < WIDE_SIDE; line++) {
        row_kind kind = row_at(view, line, 0)->kind;
        if (kind == ROW_TEXT || (kind >= ROW_GOOD && kind != ROW_WIDE))
            break;
        *rows += kind == ROW_WIDE;
        last = kind == ROW_WIDE ? line : last;
    }
    *rows = *rows >= SIDE - 1 ? *rows : 0;
    return last;
}

static bool is_break(window *view, int line) {
    row_kind kind = row_at(view, line, 0)->kind;
    return kind == ROW_GAP || kind == ROW_RULE ||
           (kind == ROW_HOLLOW && best_from(view, line).count == 0);
}

bool find_grid(grid_search search, grid_spacing *spacing, found_grid *found) {
    window view;
    view.search = search, view.before = *spacing, view.is_starved = false;
    view.starts[0] = search.text.data;
    memset(view.counts, 0, sizeof view.counts);
    const grid_row *top = row_at(&view, 0, 0);
    *found = (found_grid){.is_frame = top->kind == ROW_GAP || top->kind == ROW_RULE,
                          .may_be_title = top->kind == ROW_TEXT || top->has_label};
    int first = 0, last = 0;
    while (search.is_under_title && is_break(&view, first))
        first++;
    span marks;
    if (!find_ruled_marks(
            span_between(view.starts[MIN(first, view.counts[0])], span_end(search.text)),
            search.final, &marks))
        return false;
    if (marks.size > 0) {
        *found = (found_grid){SIDE, .place = marks,
                              .reading = {LIKE_BROKEN, .fault = {FAULT_PENCIL_GRID, 0}}};
        *spacing = (grid_spacing){.end = search.line + (uint64_t)first + count_line_ends(marks)};
        return true;
    }
    if (row_at(&view, first, 0)->kind == ROW_WIDE) {
        last = find_wide_grid(&view, first, &found->rows);
        found->reading = (reading){LIKE_BROKEN, .fault = {FAULT_SIXTEEN, 0}};
    }
    attempt grid = found->rows ? (attempt){0} : best_from(&view, first);
    if (grid.count > 0 && !starts_later(&view, &grid)) {
        found->rows = grid.count;
        found->has_second = has_puzzle_beside(&grid);
        last = grid.lines[grid.count - 1];
        judge_rows(&grid, &found->reading);
    }
    if (found->rows > 0 && !view.is_starved) {
        uint64_t line = search.line + (uint64_t)first;
        found->place = span_between(view.starts[first], view.starts[last + 1]);
        *spacing = (grid_spacing){search.line + (uint64_t)last + 1, line - spacing->end,
                                  spacing->end > 0, found->rows == SIDE && last - first < SIDE};
    }
    return !view.is_starved;
}
