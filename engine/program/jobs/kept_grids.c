// Text is cut into cells under one notation after another. 81 of them in sequence are a grid if
// they show all the puzzle's clues, or else if they stand apart and are laid out in even rows.
#include "jobs/kept_grids.h"

#include "base/failure.h"
#include "idioms.h"

#include <ctype.h>

enum { SIDE = 9, CELLS = GRADOKU_CELLS, MARKS = SIDE * CELLS, FEWEST_CLUES = 17, NOT_A_CELL = -1 };

typedef struct written_cell {
    span text;
    uint16_t digits; // Bit n stands for n + 1. A blank has none, and candidates are several.
    uint16_t starts; // CELLS or MARKS, if so many that stand apart begin here.
} written_cell;

typedef struct kept_grid {
    size_t field, first_cell, size; // CELLS or MARKS.
    span text;
    bool is_mask; // It says yes or no with 1 and 0, so 1 is no digit.
} kept_grid;

typedef struct {
    const char *blanks; // If each cell is one letter; null if each is a word.
    bool has_empty_words, needs_clues;
} notation;

// Words come first, since 5.0 would pass for two letters. Any decimal fraction is a run of mixed
// blanks, so those are a grid only if the clues prove it.
static const notation notations[] = {{0},
                                     {.has_empty_words = true},
                                     {.blanks = "."},
                                     {.blanks = "0"},
                                     {.blanks = "_"},
                                     {.blanks = "-"},
                                     {.blanks = "*"},
                                     {.blanks = "xX"},
                                     {.blanks = "?"},
                                     {".0_xX?", .needs_clues = true}};

// The library gives no more than disguised grids. In the first of these probes each digit occurs as
// often as it says, which gives the labels away; the others number the rows and the columns.
disguise disguise_of(const gradoku_engine *engine, uint64_t seed, uint64_t number) {
    gradoku_grid probes[3];
    for (int cell = 0; cell < CELLS; cell++) {
        probes[1].cells[cell] = (char)('1' + cell / SIDE);
        probes[2].cells[cell] = (char)('1' + cell % SIDE);
        probes[0].cells[cell] = cell % SIDE <= cell / SIDE ? probes[1].cells[cell] : '.';
    }
    for (size_t i = 0; i < COUNT_OF(probes); i++)
        check_library(gradoku_disguise(engine, seed, number, &probes[i], 1, &probes[i]));
    disguise how;
    uint8_t counts[UINT8_MAX + 1] = {0};
    for (int cell = 0; cell < CELLS; cell++)
        counts[(uint8_t)probes[0].cells[cell]]++;
    for (int label = 0; label < SIDE; label++)
        how.labels[--counts['1' + label]] = (uint8_t)label;
    for (int cell = 0; cell < CELLS; cell++)
        how.sources[cell] = (uint8_t)(SIDE * counts[(uint8_t)probes[1].cells[cell]] +
                                      counts[(uint8_t)probes[2].cells[cell]]);
    return how;
}

static bool is_clue_digit(char letter) {
    return letter >= '1' && letter <= '9';
}

// A digit, which may be written as 5.0; candidates in rising order; or a word that has no digit.
static int digits_of_word(span word) {
    static const char *const without_digits[] = {"-1", "null", "none", "nan",
                                                 "na", "true", "false"};
    if (word.size > 2 && memcmp(span_end(word) - 2, ".0", 2) == 0)
        word.size -= 2;
    if (word.size == 1 && is_among(*word.data, ".0_-*xX?"))
        return 0;
    for (size_t i = 0; word.size > 1 && i < COUNT_OF(without_digits); i++)
        if (span_is_word(word, without_digits[i]))
            return 0;
    int digits = 0;
    for (const char *at = word.data; at < span_end(word); at++) {
        if (!is_clue_digit(*at) || digits >> (*at - '1'))
            return NOT_A_CELL;
        digits |= 1 << (*at - '1');
    }
    return digits;
}

// Adds a cell to the run that begins at `*run`, or else ends that. A short run is a label, and
// goes.
static void add_cell(kept_grids *found, size_t *run, span text, int digits) {
    size_t size = found->cells.count - *run;
    if (digits != NOT_A_CELL) {
        *LIST_ADD(found->cells) = (written_cell){text, (uint16_t)digits, 0};
        return;
    }
    if (size == CELLS || size == MARKS)
        found->cells.at[*run].starts = (uint16_t)size;
    *run = found->cells.count = size < SIDE ? *run : found->cells.count;
}

static bool is_decimal_point(const char *at, span text) {
    return *at == '.' && at + 1 < span_end(text) && is_digit(at[1]);
}

static void cut_into_letters(kept_grids *found, size_t *run, span text, const char *blanks) {
    for (const char *at = text.data; at < span_end(text); at++) {
        if (is_clue_digit(*at))
            add_cell(found, run, (span){at, 1}, 1 << (*at - '1'));
        else if (*at == blanks[0] || (blanks[1] && is_among(*at, blanks)))
            add_cell(found, run, (span){at, 1}, 0);
        else if (isalnum((unsigned char)*at) || *at == ':' || is_decimal_point(at, text))
            add_cell(found, run, text, NOT_A_CELL);
    }
}

// A word takes its quotes with it, or else null might land between a pair.
static void cut_into_words(kept_grids *found, size_t *run, span text, bool has_empty_words) {
    for (size_t at = 0, stop; at <= text.size; at = stop + 1) {
        bool is_rule = true;
        for (stop = at; stop < text.size; stop++) {
            bool is_sign = !isalnum((unsigned char)text.data[stop]);
            if (is_sign && !is_among(text.data[stop], "._-*?"))
                break;
            is_rule &= is_sign;
        }
        span word = {text.data + at, stop - at};
        char before = at > 0 ? word.data[-1] : '\n',
             after = stop < text.size ? text.data[stop] : '\n';
        size_t quotes = before == after && is_among(before, "\"'");
        bool is_empty_field = has_empty_words && ((before == ',' && is_among(after, ",\r\n")) ||
                                                  (before == '\n' && after == ','));
        if (word.size == 1 || !is_rule || (word.size == 0 && (quotes || is_empty_field)))
            add_cell(found, run, (span){word.data - quotes, word.size + 2 * quotes},
                     digits_of_word(word));
        if (after == ':')
            add_cell(found, run, text, NOT_A_CELL);
        stop += quotes;
    }
}

static bool shows_clues(const written_cell *cells, const gradoku_grid *puzzle) {
    for (int cell = 0; cell < CELLS; cell++)
        if (puzzle->cells[cell] != '.' && cells[cell].digits != 1 << (puzzle->cells[cell] - '1'))
            return false;
    return true;
}

// Words may be padded to line up.
static size_t gap_after(const written_cell *cell, const notation *form) {
    size_t size = 0;
    for (const char *at = span_end(cell->text); at < cell[1].text.data; at++)
        size += form->blanks || *at != ' ';
    return size;
}

static bool has_even_rows(const written_cell *cells, const notation *form) {
    for (int cell = SIDE; cell < CELLS; cell++)
        if ((cell + 1) % SIDE &&
            gap_after(&cells[cell], form) != gap_after(&cells[cell % SIDE], form))
            return false;
    return true;
}

static bool is_mask(const written_cell *cells, size_t size) {
    size_t ones = 0, i = 0;
    for (; i < size && cells[i].digits <= 1; i++)
        ones += cells[i].digits;
    return i == size && ones > SIDE;
}

// Nine for each cell, each in its own place. Ones and zeros might be in another sequence, such as
// digit by digit, so they must also agree with the solution.
static bool are_marks(const written_cell *marks, const gradoku_grid *solution) {
    bool are_bits = is_mask(marks, MARKS);
    for (int mark = 0; mark < MARKS; mark++) {
        int true_mark = mark - mark % SIDE + solution->cells[mark / SIDE] - '1';
        if (marks[mark].digits &&
            (are_bits ? !marks[true_mark].digits : marks[mark].digits != 1 << mark % SIDE))
            return false;
    }
    return true;
}

// Returns how many cells make the grid that begins here, or zero.
static size_t size_of_grid(const kept_grids *found, const written_cell *cells,
                           const notation *form) {
    if (cells->starts == MARKS && are_marks(cells, found->solution))
        return MARKS;
    bool stands_apart = cells->starts == CELLS && !form->needs_clues;
    return shows_clues(cells, found->puzzle) || (stands_apart && has_even_rows(cells, form)) ? CELLS
                                                                                             : 0;
}

// Only the cells of grids are kept.
static void find_in_notation(kept_grids *found, size_t field, span text, const notation *form) {
    size_t kept = found->cells.count, run = kept;
    if (form->blanks)
        cut_into_letters(found, &run, text, form->blanks);
    else
        cut_into_words(found, &run, text, form->has_empty_words);
    add_cell(found, &run, text, NOT_A_CELL);
    for (size_t at = kept, size; at + CELLS <= found->cells.count; at += size ? size : 1) {
        if (!(size = size_of_grid(found, found->cells.at + at, form)))
            continue;
        const written_cell *cells =
            memmove(found->cells.at + kept, found->cells.at + at, size * sizeof *cells);
        *LIST_ADD(found->grids) = (kept_grid){
            field, kept, size, span_between(cells->text.data, span_end(cells[size - 1].text)),
            is_mask(cells, size)};
        kept += size;
    }
    found->cells.count = kept;
}

// Whether the first nine digits of the grid come one after another, whatever stands between them.
static bool has_start_of(span digits, const gradoku_grid *grid) {
    char start[SIDE];
    size_t size = 0;
    for (int cell = 0; cell < CELLS && size < SIDE; cell++)
        if (grid->cells[cell] != '.')
            start[size++] = grid->cells[cell];
    return memmem(digits.data, digits.size, start, size);
}

// As a move such as r4c2 does, half a grid or more, or the record's own in an unknown notation.
static bool speaks_of_cells(const kept_grids *found, span text) {
    scoped_buffer digits = {0};
    bool speaks = false;
    size_t cells = 0, clues = 0; // Since the last letter.
    for (const char *at = text.data; at < span_end(text) && !speaks; at++) {
        if (is_clue_digit(*at) && text.size >= FEWEST_CLUES)
            buffer_put(&digits, *at);
        clues = isalpha((unsigned char)*at) ? 0 : clues + is_clue_digit(*at);
        cells = isalpha((unsigned char)*at) ? 0 : cells + (is_digit(*at) || *at == '.');
        bool names_cell = tolower((unsigned char)*at) == 'r' && span_end(text) - at >= 4 &&
                          is_clue_digit(at[1]) && tolower((unsigned char)at[2]) == 'c' &&
                          is_clue_digit(at[3]) &&
                          (at == text.data || !isalnum((unsigned char)at[-1]));
        speaks = names_cell || (cells > CELLS / 2 && clues >= FEWEST_CLUES);
    }
    speaks |= digits.size >= FEWEST_CLUES && (has_start_of(buffer_span(&digits), found->puzzle) ||
                                              has_start_of(buffer_span(&digits), found->solution));
    return speaks;
}

// What lies between the grids of one notation is left to the next.
static bool find_from(kept_grids *found, size_t field, span text, const notation *form) {
    if (text.size < CELLS || form == notations + COUNT_OF(notations))
        return !speaks_of_cells(found, text);
    size_t first = found->grids.count;
    find_in_notation(found, field, text, form);
    bool is_clean = true;
    for (size_t i = first, end = found->grids.count; i < end; i++) {
        span grid = found->grids.at[i].text;
        is_clean &= find_from(found, field, span_between(text.data, grid.data), form + 1);
        text = span_between(span_end(grid), span_end(text));
    }
    return find_from(found, field, text, form + 1) && is_clean;
}

bool find_kept_grids(kept_grids *found, size_t field, span text) {
    return find_from(found, field, text, notations);
}

// Candidates stay in rising order.
static char *put_relabelled(char *out, const written_cell *cell, const disguise *how) {
    unsigned labels = 0;
    FOR_EACH_BIT(digit, cell->digits)
        labels |= 1U << how->labels[digit];
    for (const char *at = cell->text.data; at < span_end(cell->text); at++) {
        bool is_label = labels && is_clue_digit(*at);
        *out++ = is_label ? (char)('1' + __builtin_ctz(labels)) : *at;
        labels &= labels - is_label;
    }
    return out;
}

static void put_grid(char *out, const kept_grid *grid, const written_cell *cells,
                     const disguise *how) {
    const char *copied = grid->text.data;
    for (size_t place = 0; place < grid->size; place++) {
        size_t source = how->sources[grid->size == MARKS ? place / SIDE : place];
        if (grid->size == MARKS) {
            const uint8_t *label = memchr(how->labels, (int)(place % SIDE), SIDE);
            source = SIDE * source + (size_t)(label - how->labels);
        }
        while (copied < cells[place].text.data)
            *out++ = *copied++;
        out = grid->is_mask ? put_bytes(out, cells[source].text.data, cells[source].text.size)
                            : put_relabelled(out, &cells[source], how);
        copied = span_end(cells[place].text);
    }
}

void put_disguised(char *copy, const kept_grids *found, size_t field, span text,
                   const disguise *how) {
    for (size_t i = 0; i < found->grids.count; i++) {
        const kept_grid *grid = &found->grids.at[i];
        if (grid->field == field)
            put_grid(copy + (grid->text.data - text.data), grid, found->cells.at + grid->first_cell,
                     how);
    }
}
